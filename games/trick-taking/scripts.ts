// A yardstick that bids by counting its high cards, and wins tricks as cheaply as it can.
import type { ScriptContext } from 'playproof';
import { type Card, cardsById, type Rules } from './rules.js';
import { type Action, partnerOf, winningPlay } from './state.js';
import type { View } from './view.js';

type Ctx = ScriptContext<Rules>;

/** The tricks that a card is expected to take, by the number of cards above it in its suit. */
const TRICKS = { trump: [1, 0.9, 0.7, 0.4], plain: [0.9, 0.5] };
const TRICKS_OF_LOW_TRUMP = 0.25;

export function counter(view: View, actions: readonly Action[], ctx: Ctx): Action {
  const cards = cardsById(ctx.rules);
  const partnerSuit = suitLedByPartner(view, ctx);
  const legal = actions.flatMap((action) => (action.type === 'play' ? [cards[action.card]] : []));
  if (legal.length === 0) {
    const expected = view.hand.reduce((sum, id) => sum + tricksFrom(cards[id], ctx.rules), 0);
    return actions.findLast((action) => action.type === 'bid' && action.tricks <= expected) ?? actions[0];
  }
  // Cheapest first: plain cards from low to high, and then trumps.
  legal.sort((a, b) => Number(a.suit === view.trumps) - Number(b.suit === view.trumps) || a.rank - b.rank);
  const card = view.trick.length === 0 ? lead(legal, view, ctx, partnerSuit) : follow(legal, view, ctx);
  return { type: 'play', card: card.id };
}

/** The view shows who led only this trick and the last one, so the script must remember it. */
function suitLedByPartner({ deal, trick, last_trick }: View, { seat, rules, remember }: Ctx): string | undefined {
  const suitByDeal = remember(() => new Map<number, string>());
  for (const opening of [last_trick.at(0), trick.at(0)]) {
    if (opening?.seat === partnerOf(seat)) suitByDeal.set(deal, cardsById(rules)[opening.card].suit);
  }
  return suitByDeal.get(deal);
}

function cardsAbove(card: Card, rules: Rules): Card[] {
  return rules.cards.filter(({ suit, rank }) => suit === card.suit && rank > card.rank);
}

function tricksFrom(card: Card, rules: Rules): number {
  const above = cardsAbove(card, rules).length;
  return card.suit === rules.trumps ? (TRICKS.trump[above] ?? TRICKS_OF_LOW_TRUMP) : (TRICKS.plain[above] ?? 0);
}

/** Whether no other seat can hold a higher card of the suit. */
function isHighest(card: Card, { gone, hand }: View, rules: Rules): boolean {
  return cardsAbove(card, rules).every(({ id }) => gone.includes(id) || hand.includes(id));
}

/** A card that nothing in its suit beats; or else the suit that the partner last led; or else the cheapest card. */
function lead(legal: Card[], view: View, { rules }: Ctx, partnerSuit: string | undefined): Card {
  const highest = legal.find((card) => isHighest(card, view, rules));
  return highest ?? legal.find(({ suit }) => suit === partnerSuit) ?? legal[0];
}

/** The cheapest card that takes the lead, unless the partner has it. With seats still to play, a sure winner is better. */
function follow(legal: Card[], view: View, { seat, rules }: Ctx): Card {
  if (winningPlay(view.trick, rules).seat === partnerOf(seat)) return legal[0];
  const winners = legal.filter(({ id }) => winningPlay([...view.trick, { seat, card: id }], rules).seat === seat);
  const sure =
    view.trick.length < 3
      ? winners.find((card) => card.suit !== view.trumps && isHighest(card, view, rules))
      : undefined;
  return sure ?? winners[0] ?? legal[0];
}
