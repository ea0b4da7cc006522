const MOST_LETTERS = 60;

/** A game's name, in any script, as the name of a file or a folder. */
export function fileStemOf(game: string): string {
  return [...game.replace(/[^\p{L}\p{M}\p{N}_]+/gu, '-')].slice(0, MOST_LETTERS).join('');
}
