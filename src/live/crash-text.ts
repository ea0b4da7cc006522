import type { GameBundle } from '../input/game-module.js';
import { describeCrash } from '../input/game-stack.js';

/** What a game threw, over the places in its own files. */
export function crashText(error: unknown, bundle: GameBundle | undefined): string {
  const { message, trace } = describeCrash(error, bundle);
  return [message, ...trace].join('\n    ');
}
