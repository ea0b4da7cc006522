// Actions and events as people say them.
import type { GameEvent, TextContext } from 'playproof';
import type { Rules } from './rules.js';
import type { Action } from './state.js';

const spaced = (id: string): string => id.replaceAll('_', ' ');

export function actionText(action: Action): string {
  if (action.type === 'score') return spaced(action.box);
  return action.dice.length > 0 ? `keep ${action.dice.join('')}` : 'reroll all';
}

export function eventText(event: GameEvent, { names: [name] }: TextContext<Rules>): string {
  if (event.type === 'score') return `${name} scores ${event.points} in ${spaced(event.box as string)}.`;
  if (event.type !== 'roll') return `${name} earns the ${spaced(event.type)} of ${event.points}.`;
  const kept = (event.kept as number[]).join(' ');
  const rolled = (event.rolled as number[]).join(' ');
  return kept ? `${name} keeps ${kept} and rolls ${rolled}.` : `${name} rolls ${rolled}.`;
}
