import { createContext, Script } from 'node:vm';
import { counted } from '../analysis/figures.js';
import { GameError } from '../engine/errors.js';

// Node can stop code on its own thread only from a script, but that reaches whatever the script calls.
const CALL = new Script('work()');
const context = createContext();

/**
 * Runs a game's code on this thread, and stops it if it takes too long: wherever it is, so it must not write a file.
 * `when` places it, as in "at turn 3".
 */
export function withinSeconds<T>(seconds: number | undefined, when: string, work: () => T): T {
  if (seconds === undefined) return work();
  context.work = work;
  try {
    return CALL.runInContext(context, { timeout: seconds * 1000, displayErrors: false });
  } catch (error) {
    if ((error as NodeJS.ErrnoException | undefined)?.code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    throw new GameError(
      `The game did not return for ${counted(seconds, 'second')} ${when}, and was stopped.\n` +
        'Look for a loop that never ends. If the game is only slow, raise --timeout.',
    );
  }
}
