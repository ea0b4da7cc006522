// Shares out cards at random. The real deal and an imagined one both go through here.
import { perRules, type Random } from 'playproof';
import { cardsById, handSize, type Rules } from './rules.js';
import type { Player } from './state.js';

const fixedTrumps = perRules((rules: Rules): string[] =>
  rules.cards
    .filter(({ suit }) => suit === rules.trumps)
    .sort((a, b) => b.rank - a.rank)
    .slice(0, Math.min(rules.fixed_trumps, handSize(rules)))
    .map(({ id }) => id),
);

/** Gives each seat `sizes[seat]` of the cards, and none that it is known not to hold. */
export function dealOut(ids: string[], sizes: number[], players: Player[], rules: Rules, random: Random): string[][] {
  const mayHold = (seat: number, id: string): boolean =>
    !players[seat].lacks.includes(cardsById(rules)[id].suit) && (seat % 2 === 0 || !fixedTrumps(rules).includes(id));

  const holders = sizes.flatMap((size, seat) => new Array<number>(size).fill(seat));
  const cards = random.shuffle([...ids]);
  // A swap always moves a misplaced card to a seat that may hold it, so the cards already settled stay settled.
  for (const at of cards.keys()) {
    while (!mayHold(holders[at], cards[at])) {
      const other = random.int(cards.length);
      if (mayHold(holders[other], cards[at])) [cards[at], cards[other]] = [cards[other], cards[at]];
    }
  }
  // Each hand keeps the order of `ids`, which is easier to read.
  return sizes.map((_size, seat) => ids.filter((id) => holders[cards.indexOf(id)] === seat));
}
