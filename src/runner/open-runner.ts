import { availableParallelism } from 'node:os';
import { setImmediate } from 'node:timers/promises';
import pLimit from 'p-limit';
import { InputError } from '../engine/errors.js';
import { externalOf } from '../engine/external.js';
import { DEFAULT_TIMEOUT_SECONDS } from '../input/game-limits.js';
import type { LoadedGame } from '../input/load-game.js';
import { playBatch, type Runner } from './batch.js';
import { LocalRunner } from './local-runner.js';
import { profileLines } from './profile-text.js';
import type { TimeSpent } from './profiler.js';
import { trainStep } from './training-order.js';

export interface RunnerOptions {
  /** All cores unless given. It never changes a result. */
  threads?: number;
  /** The seconds that a game may spend in one call before it is stopped. 10 unless given. */
  timeout?: number;
  /** A `redis://` or `rediss://` URL. The games are then played by the workers there, and not on this machine. */
  queue?: string;
  /** Tells `onNotice` which of the game's functions took the time. It never changes a result. */
  profile?: boolean;
  /** Gets news in words, such as that no worker has joined the queue yet. */
  onNotice?(text: string): void;
}

export async function openRunner(loaded: LoadedGame, options: RunnerOptions): Promise<Runner> {
  const { game, bundle } = loaded;
  const { threads = availableParallelism(), timeout = DEFAULT_TIMEOUT_SECONDS, queue, onNotice = () => {} } = options;
  if (options.profile && (!bundle || queue !== undefined || externalOf(game)))
    throw new InputError('--profile needs a game in a JavaScript or TypeScript file, played without --queue.');
  const onProfile = (workers: TimeSpent[]): void => {
    for (const line of profileLines(workers)) onNotice(line);
  };
  if (queue === undefined)
    return bundle
      ? new LocalRunner(bundle, threads, timeout, options.profile ? onProfile : undefined)
      : callingThread(loaded);
  if (!bundle) throw new InputError('A game given as an object cannot be sent to a queue. Give the path of its file.');
  if (externalOf(game))
    throw new InputError(
      `A queue can carry only JavaScript and TypeScript games, and ${game.name} runs in a program of its own. Leave out --queue.`,
    );
  const { QueueRunner } = await import('./queue/queue-runner.js');
  return QueueRunner.open(queue, { game: game.name, bundle, timeout }, onNotice);
}

/** A game given as an object cannot be sent to a worker. */
function callingThread(loaded: LoadedGame): Runner {
  const oneAtATime = pLimit(1);
  let isClosed = false;
  // One task to a turn of the event loop, so that progress shows and an abort is heard.
  const inTurn = <T>(task: () => T): Promise<T> =>
    oneAtATime(async () => {
      await setImmediate();
      if (isClosed) throw new Error('The runner is closed.');
      return task();
    });
  return {
    width: 1,
    play: (order) =>
      inTurn(() => {
        const start = performance.now();
        return { ...playBatch(loaded, order), ms: performance.now() - start };
      }),
    train: (order) => inTurn(() => trainStep(loaded.game, order)),
    async close() {
      isClosed = true;
    },
  };
}
