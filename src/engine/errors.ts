/** The call or its input is wrong. The message names the cause, the place and the fix. */
export class InputError extends Error {
  override readonly name = 'InputError';
}

/** The game's own code is at fault: it broke the contract, threw while loading, or never returned. */
export class GameError extends Error {
  override readonly name = 'GameError';
}

/** No further game can be played, so it ends the study, and not just one game. */
export class FatalGameError extends GameError {}

/** From a game in another process, which tells the places in its own files. */
export class TracedError extends GameError {
  constructor(
    message: string,
    readonly trace: string[],
  ) {
    super(message);
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** A member of the game broke its promise. `promise` completes "it must return". */
export function wrongAnswer(member: string, value: unknown, promise: string): GameError {
  // JSON would show NaN as null.
  const json = (): string =>
    JSON.stringify(value, (_key, item) => (Number.isNaN(item) ? 'NaN' : item)).replaceAll('"NaN"', 'NaN');
  const shown = typeof value === 'object' || typeof value === 'string' ? json() : String(value);
  return new GameError(`${member} returned ${shown.slice(0, 80)}, but it must return ${promise}.`);
}
