import { createContext, Script } from 'node:vm';
import { counted } from '../../analysis/figures.js';
import { GameError } from '../../engine/errors.js';

// A script's timeout also stops whatever the script calls, so a game can be stopped without a thread of its own.
const CALL = new Script('work()');
const context = createContext();

/** Throws if the work takes longer. It is cut off wherever it is, so it must not write a file. */
export function withTimeLimit<T>(seconds: number, work: () => T): T {
  context.work = work;
  try {
    return CALL.runInContext(context, { timeout: seconds * 1000, displayErrors: false });
  } catch (error) {
    if (Object(error).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
    throw new GameError(
      `The game or a bot did not answer for ${counted(seconds, 'second')}, and was stopped. ` +
        'Look for a loop that never ends, or give --agents a smaller budget.',
    );
  }
}
