// The legal actions, and all that changes the state.
import type { Context, PlayContext } from 'playproof';
import { dealOut } from './dealing.js';
import { cardsById, handSize, type Rules, SEATS, TEAMS } from './rules.js';
import { type Action, type Deal, leftOf, type Player, partnerOf, type State, winningPlay } from './state.js';

type Ctx = PlayContext<Rules>;

export function setup(ctx: Ctx): State {
  const dealer = ctx.random.stream('dealer').pick(SEATS);
  const points = Object.fromEntries(TEAMS.map((team) => [team, 0]));
  return { deal: 1, first_dealer: dealer, total_tricks: 0, points, ...newDeal(1, dealer, ctx) };
}

function newDeal(deal: number, dealer: number, { rules, random, emit }: Ctx): Deal {
  const players = SEATS.map((): Player => ({ bid: null, tricks: 0, lacks: [] }));
  const deck = rules.cards.map(({ id }) => id);
  const sizes = SEATS.map(() => handSize(rules));
  // Each deal has its own stream, so the hands do not depend on what happened before.
  const hands = dealOut(deck, sizes, players, rules, random.stream(`deal:${deal}`));
  emit?.({ type: 'deal', deal, seat: dealer });
  return { dealer, current: leftOf(dealer), players, trick: [], last_trick: [], gone: [], hands };
}

export function isOver({ total_tricks }: State, rules: Rules): boolean {
  return total_tricks === rules.deals * handSize(rules);
}

export function actions({ current, players, hands, trick }: State, { rules }: Context<Rules>): Action[] {
  const hand = hands[current];
  if (players[current].bid === null) {
    return Array.from({ length: hand.length + 1 }, (_none, tricks) => ({ type: 'bid', tricks }));
  }
  const cards = cardsById(rules);
  const following = trick.length > 0 ? hand.filter((id) => cards[id].suit === cards[trick[0].card].suit) : [];
  return (following.length > 0 ? following : hand).map((card) => ({ type: 'play', card }));
}

export function apply(state: State, action: Action, ctx: Ctx): void {
  const seat = state.current;
  ctx.emit?.({ ...action, seat });
  state.current = leftOf(seat);
  if (action.type === 'bid') state.players[seat].bid = action.tricks;
  else playCard(state, seat, action.card, ctx);

  // A seat with only one legal card is not asked.
  const next = isOver(state, ctx.rules) ? [] : actions(state, ctx);
  if (next.length === 1) apply(state, next[0], ctx);
}

function playCard(state: State, seat: number, card: string, ctx: Ctx): void {
  const cards = cardsById(ctx.rules);
  const { lacks } = state.players[seat];
  state.hands[seat] = state.hands[seat].filter((id) => id !== card);
  state.trick.push({ seat, card });
  const led = cards[state.trick[0].card].suit;
  if (cards[card].suit !== led && !lacks.includes(led)) lacks.push(led);
  if (state.trick.length === SEATS.length) endTrick(state, ctx);
}

function endTrick(state: State, ctx: Ctx): void {
  const winner = winningPlay(state.trick, ctx.rules);
  state.players[winner.seat].tricks++;
  state.total_tricks++;
  state.current = winner.seat;
  state.gone.push(...state.trick.map(({ card }) => card));
  state.last_trick = state.trick.splice(0);
  ctx.emit?.({ type: 'trick', ...winner });
  if (state.hands[winner.seat].length === 0) endDeal(state, ctx);
}

function endDeal(state: State, ctx: Ctx): void {
  const { bid_points, extra_points } = ctx.rules;
  for (const [seat, team] of TEAMS.entries()) {
    const [one, other] = [state.players[seat], state.players[partnerOf(seat)]];
    const bid = (one.bid ?? 0) + (other.bid ?? 0);
    const tricks = one.tricks + other.tricks;
    const points = tricks >= bid ? bid * bid_points + (tricks - bid) * extra_points : -bid * bid_points;
    state.points[team] += points;
    ctx.emit?.({ type: 'result', seat, bid, tricks, points });
  }
  if (isOver(state, ctx.rules)) return;
  state.deal++;
  Object.assign(state, newDeal(state.deal, leftOf(state.dealer), ctx));
}
