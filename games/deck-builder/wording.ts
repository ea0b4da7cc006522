// Actions and events as people say them.
import type { GameEvent, TextContext } from 'playproof';
import type { Rules } from './rules.js';
import type { Action } from './state.js';

const VERBS: Record<string, string> = {
  play: 'plays',
  buy: 'buys',
  trash: 'trashes',
  gain: 'gains',
  take_back: 'takes back',
  block: 'blocks the attack with',
  discard: 'discards',
  cursed: 'is given',
};

export function actionText(action: Action): string {
  const verb = action.type.replace('_', ' ');
  return 'card' in action ? `${verb} ${action.card}` : verb;
}

export function eventText({ type, seat, card, turn, coins }: GameEvent, { names }: TextContext<Rules>): string {
  const name = names[seat as number];
  if (type === 'turn') return `${name} starts turn ${turn}.`;
  if (type === 'coins') return `${name} has ${coins} to spend.`;
  return `${name} ${VERBS[type]} ${card}.`;
}
