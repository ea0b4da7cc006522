import { relative } from 'node:path';
import { Worker } from 'node:worker_threads';
import { counted } from '../analysis/figures.js';
import { GameError, messageOf } from '../engine/errors.js';
import type { GameBundle } from './game-module.js';
import { packagePath } from './package-files.js';

const THREAD_HEAP_MB = 2048;

/** Loads a game on a thread that can be ended. Nothing could stop a file that hangs this one, not even Ctrl-C. */
export async function requireLoadEnds(bundle: GameBundle, seconds: number): Promise<void> {
  const thread = new Worker(packagePath('dist', 'input', 'trial-load-worker.js'), {
    workerData: bundle,
    resourceLimits: { maxOldGenerationSizeMb: THREAD_HEAP_MB },
    execArgv: [],
  });
  const file = relative('.', bundle.entry);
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
  void thread.terminate();
  if (fault) throw new GameError(fault);
}
