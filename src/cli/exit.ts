import { CommanderError } from 'commander';
import { GameError, InputError } from '../engine/errors.js';
import { printableLines } from '../report/printable.js';

export const EXIT = { done: 0, gameAtFault: 1, wrongInput: 2, unsettled: 3, interrupted: 130 } as const;

/** A user's mistake gets one message and no stack. Anything else is a fault of Playproof's, and is thrown on. */
export function reportFailure(error: unknown): void {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? EXIT.done : EXIT.wrongInput;
  } else if (error instanceof InputError || error instanceof GameError) {
    process.stderr.write(`error: ${printableLines(error.message)}\n`);
    process.exitCode = error instanceof InputError ? EXIT.wrongInput : EXIT.gameAtFault;
  } else if (error instanceof Error && error.name === 'AbortError') {
    process.stderr.write('Stopped.\n');
    process.exitCode = EXIT.interrupted;
  } else {
    throw error;
  }
}
