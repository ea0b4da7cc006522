// What the seat to act may do.
import type { Context } from 'playproof';
import { type Card, cardsById, type Rules } from './rules.js';
import { type Action, type State, seatToAct } from './state.js';

type CardAction = Extract<Action, { card: string }>;

export function legalActions(state: State, { rules }: Context<Rules>): Action[] {
  const { hand, played } = state.players[seatToAct(state)];
  const supply = Object.keys(state.supply).filter((id) => state.supply[id] > 0);
  // Going through the table lists each card once, however many copies there are.
  const offer = (type: CardAction['type'], from: string[], fits = (_card: Card): boolean => true): Action[] =>
    rules.cards.filter((card) => from.includes(card.id) && fits(card)).map(({ id }) => ({ type, card: id }));

  const prompt = state.prompts.at(0);
  if (!prompt && state.step === 'play') {
    return [...offer('play', hand, ({ type }) => type === 'action' && state.actions > 0), { type: 'play_coins' }];
  }
  if (!prompt) {
    return [...offer('buy', supply, ({ cost }) => cost <= state.coins && state.buys > 0), { type: 'end_turn' }];
  }

  const { gain_up_to, take_back_up_to } = cardsById(rules)[prompt.card];
  switch (prompt.type) {
    case 'trash':
      return [...offer('trash', hand), { type: 'decline' }];
    case 'gain':
      return [...offer('gain', supply, ({ cost }) => cost <= (gain_up_to ?? 0)), { type: 'decline' }];
    case 'take_back': {
      // The last card played is the one that asks, and it cannot take itself back.
      const earlier = played.slice(0, -1);
      return [...offer('take_back', earlier, ({ cost }) => cost <= (take_back_up_to ?? 0)), { type: 'decline' }];
    }
    case 'respond':
      return [...offer('block', hand, ({ blocks }) => blocks), { type: 'decline' }];
    case 'discard':
      return offer('discard', hand);
  }
}
