// Actions and events as people say them.
import type { GameEvent, TextContext } from 'playproof';
import type { Rules } from './rules.js';
import { type Action, partnerOf } from './state.js';

export function actionText(action: Action): string {
  return action.type === 'bid' ? `bid ${action.tricks}` : action.card;
}

export function eventText(event: GameEvent, { names }: TextContext<Rules>): string {
  const seat = event.seat as number;
  const name = names[seat];
  if (event.type === 'deal') return `Deal ${event.deal}: ${name} deals.`;
  if (event.type === 'bid') return `${name} bids ${event.tricks}.`;
  if (event.type === 'play') return `${name} plays ${event.card}.`;
  if (event.type === 'trick') return `${name} takes the trick with ${event.card}.`;
  return `${name} and ${names[partnerOf(seat)]} bid ${event.bid}, took ${event.tricks} and score ${event.points}.`;
}
