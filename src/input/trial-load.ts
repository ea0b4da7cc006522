import { relative } from 'node:path';
import { Worker } from 'node:worker_threads';
import { counted } from '../analysis/figures.js';
import { GameError, messageOf } from '../engine/errors.js';
import { THREAD_HEAP_MB } from './game-limits.js';
import type { GameBundle } from './game-module.js';
import { packagePath } from './package-files.js';

/**
 * Loads a game on a thread that can be ended, since nothing could stop a file that hangs this one, not even Ctrl-C. The
 * thread starts while the game is being compiled.
 */
export async function requireLoadEnds(compiling: Promise<GameBundle>, seconds: number): Promise<void> {
  const thread = new Worker(packagePath('dist', 'input', 'trial-load-worker.js'), {
    resourceLimits: { maxOldGenerationSizeMb: THREAD_HEAP_MB },
    execArgv: [],
  });
  try {
    const fault = await faultInLoading(thread, await compiling, seconds);
    if (fault) throw new GameError(fault);
  } finally {
    void thread.terminate();
  }
}

async function faultInLoading(thread: Worker, bundle: GameBundle, seconds: number): Promise<string | undefined> {
  const file = relative('.', bundle.entry);
  thread.postMessage(bundle);
  let timer: NodeJS.Timeout | undefined;
  const fault = await new Promise<string | undefined>((resolve) => {
    const stuck =
      `${file} did not finish loading in ${counted(seconds, 'second')}, and was stopped.\n` +
      'Look for a loop that never ends in the code that runs as it loads. If it is only slow, raise --timeout.';
    thread.once('message', () => {
      timer = setTimeout(resolve, seconds * 1000, stuck);
      thread.once('message', () => resolve(undefined));
    });
    thread.on('error', (error) => resolve(`${file} stopped its thread while loading: ${messageOf(error)}`));
    thread.on('exit', () =>
      resolve(`${file} never finished loading. Look for process.exit, or an await that nothing ends.`),
    );
  });
  clearTimeout(timer);
  return fault;
}
