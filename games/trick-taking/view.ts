// What a seat may see: its own hand, and all that was bid and played in this deal.
import type { AgentContext, Context } from 'playproof';
import { dealOut } from './dealing.js';
import { handSize, type Rules, SEATS } from './rules.js';
import type { State } from './state.js';

export interface View extends Omit<State, 'hands'> {
  /** Empty for a spectator. */
  hand: string[];
  trumps: string;
}

export function view({ hands, ...open }: State, { seat, rules }: Context<Rules>): View {
  return { hand: hands[seat] ?? [], trumps: rules.trumps, ...open };
}

export function imagine({ hand, trumps: _trumps, ...open }: View, { seat, rules, random }: AgentContext<Rules>): State {
  const seen = [...hand, ...open.gone, ...open.trick.map(({ card }) => card)];
  const unseen = rules.cards.map(({ id }) => id).filter((id) => !seen.includes(id));
  const tricksLeft = handSize(rules) - open.gone.length / SEATS.length;
  const sizeOf = (other: number): number => tricksLeft - open.trick.filter((play) => play.seat === other).length;
  const sizes = SEATS.map((other) => (other === seat ? 0 : sizeOf(other)));
  const hands = dealOut(unseen, sizes, open.players, rules, random);
  return { ...open, hands: hands.map((guess, holder) => (holder === seat ? hand : guess)) };
}
