import type { ShownGame } from '../../src/live/studio/play-session.js';
import type { Args } from '../../src/live/studio/requests.js';
import { ask } from './link.js';
import { go } from './route.js';

const WARNING = 'A game is in progress, and has not been saved. End it and start this one?';

/** Starts a game in place of `current`, unless that is unfinished and the person wants to keep it. */
export async function newGame<Name extends 'start' | 'takeOver'>(
  name: Name,
  args: Args<Name>,
  current: ShownGame | undefined,
): Promise<void> {
  if (isInProgress(current) && !confirm(WARNING)) return;
  await ask(name, args);
  go('play');
}

export function isInProgress(game: ShownGame | undefined): boolean {
  return game !== undefined && game.stage !== 'over';
}
