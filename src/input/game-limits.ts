import { counted } from '../analysis/figures.js';

/** The seconds that a game may spend in loading, or in one call, unless told otherwise. */
export const DEFAULT_TIMEOUT_SECONDS = 10;

/** For each process that loads or plays a game. */
export const GAME_MEMORY_MB = 2048;

export const OUT_OF_MEMORY = {
  cause: `The game ran out of memory (the limit is ${GAME_MEMORY_MB} MB), and was stopped.`,
  fix: 'Look for a loop that never ends, or an array that only grows.',
};

export function notReturning(seconds: number): { cause: string; fix: string } {
  return {
    cause: `The game did not return from a call for ${counted(seconds, 'second')}, and was stopped.`,
    fix: 'Look for a loop that never ends. If the game or an agent is only slow, raise --timeout.',
  };
}
