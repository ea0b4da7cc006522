import type { FinalOutcome } from './outcome.js';

/** A handle on one game in progress. Only a simulator can look inside, since the game may live in another process. */
export interface Position {
  /** The game's own state, or whatever names it where it lives. */
  state: unknown;
  phase: number;
  /** Undefined while play goes on. */
  outcome: FinalOutcome | undefined;
}

/** Stands in until a game has started. */
export const NO_POSITION: Position = { state: undefined, phase: 0, outcome: undefined };
