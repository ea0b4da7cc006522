// What the usual English names of a view's fields suggest. A view has no types, so its names are the best evidence.

/** `drawPile` and `draw_pile` are both "draw pile". */
export function wordsOf(name: string): string {
  return name
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .replaceAll('_', ' ')
    .toLowerCase();
}

/** Tests the last words of a name, in the singular or the plural. */
function endsWith(words: string): (name: string) => boolean {
  const pattern = new RegExp(`\\b(${words})s?$`);
  return (name) => pattern.test(wordsOf(name));
}

const STORED = 'deck|discard|discarded|(draw|discard) pile|library|stock|gone|trash|graveyard|owned';
const OFFERED = 'market|supply|shop|offer|display|community|river';

export const isHand = endsWith('hand|hole card');
/** Cards that are put away, and so are listed by name only. */
export const isStored = endsWith(STORED);
export const holdsCards = endsWith(`hand|card|pile|trick|tableau|played|${STORED}|${OFFERED}`);
/** A list of this name is not one item a seat, even when it has as many items as there are seats. */
export const isShared = endsWith(
  `hand|deck|pile|trick|board|grid|cell|row|column|lane|heap|dice|roll|move|history|log|order|winner|${OFFERED}`,
);
export const isSeatList = endsWith('player|seat|hands|decks|cards|role|team|faction|name|heroes');
export const isSeatNumber = endsWith(
  'seat|player|current|active|dealer|starter|leader|owner|winner|attacker|defender|to move|to act',
);
export const isScore = (name: string): boolean => /^(points|scores?)$/.test(name);
export const isViewers = (name: string): boolean => /^(me|you|self|my|your|own)\b/.test(wordsOf(name));
export const isOpponents = (name: string): boolean => /^(opponent|opp|rival|their)\b/.test(wordsOf(name));
