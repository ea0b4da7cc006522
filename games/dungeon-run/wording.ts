// Actions and events as people say them.
import type { GameEvent, TextContext } from 'playproof';
import type { Rules } from './rules.js';
import type { Action } from './state.js';

const spaced = (id: unknown): string => String(id).replaceAll('_', ' ');

export function actionText(action: Action): string {
  return spaced('card' in action ? `${action.type} ${action.card}` : action.type);
}

export function eventText(event: GameEvent, { names: [name] }: TextContext<Rules>): string | undefined {
  const { card, foe, health } = event;
  switch (event.type) {
    case 'hero':
      return `${name} is the ${spaced(event.hero)}, with ${health} health.`;
    case 'floor':
      return `Floor ${event.floor}: the ${spaced(foe)} has ${health} health.`;
    case 'round':
      return `Round ${event.round}: the foe will attack for ${event.attack}.`;
    case 'play':
      return `${name} plays ${spaced(card)}, and has ${event.block} block. The ${spaced(foe)} has ${health} health.`;
    case 'poison':
      return `Poison leaves the ${spaced(foe)} with ${health} health.`;
    case 'attack':
      return `The ${spaced(foe)} does ${event.damage} damage. ${name} has ${health} health.`;
    case 'cleared':
      return `${name} clears floor ${event.floor}.`;
    case 'take':
      return `${name} takes ${spaced(card)}.`;
    case 'skip':
      return `${name} takes no card.`;
    default:
      return undefined;
  }
}
