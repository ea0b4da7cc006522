import { relative } from 'node:path';
import { counted } from '../analysis/figures.js';
import { GameError } from '../engine/errors.js';
import { waiting } from '../input/external/waiting.js';
import { DEFAULT_TIMEOUT_SECONDS } from '../input/game-limits.js';
import type { GameBundle } from '../input/game-module.js';
import { type GameSource, type LoadedGame, loadGame } from '../input/load-game.js';
import { SupervisedWorker, WorkerLost } from './supervised-worker.js';
import type { TrialLoadTasks } from './trial-load-tasks.js';

/** Loads a game first in a worker, since nothing could stop a file that hangs this thread, not even Ctrl-C. */
export function loadWatched(source: GameSource, timeoutSeconds = DEFAULT_TIMEOUT_SECONDS): Promise<LoadedGame> {
  waiting.timeoutSeconds = timeoutSeconds;
  return loadGame(source, (compiling) => requireLoadEnds(compiling, timeoutSeconds));
}

/** The worker starts while the game is being compiled. */
async function requireLoadEnds(compiling: Promise<GameBundle>, timeoutSeconds: number): Promise<void> {
  const worker = new SupervisedWorker<TrialLoadTasks>({ module: 'runner/trial-load-tasks.js', timeoutSeconds });
  try {
    await worker.run('load', await compiling);
  } catch (error) {
    if (!(error instanceof WorkerLost)) throw error;
    const causes = {
      stuck:
        `did not finish loading in ${counted(timeoutSeconds, 'second')}, and was stopped.\n` +
        'Look for a loop that never ends in the code that runs as it loads. If it is only slow, raise --timeout.',
      exited: 'never finished loading. Look for process.exit, or an await that nothing ends.',
      memory: `did not finish loading. ${error.message}`,
      crashed: `did not finish loading. ${error.message}`,
    };
    throw new GameError(`${relative('.', (await compiling).entry)} ${causes[error.how]}`);
  } finally {
    void worker.stop();
  }
}
