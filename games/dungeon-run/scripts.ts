// A yardstick that attacks and blocks by simple sums. It does not plan a round, and it ignores strength and drawing.
import type { ScriptContext } from 'playproof';
import { type Card, cardsById, type Rules } from './rules.js';
import { type Action, damageOf } from './state.js';
import type { View } from './view.js';

/** Poison and weakening last, so each point is counted for this many rounds. */
const ROUNDS_AHEAD = 2;

export function sums(view: View, actions: readonly Action[], { rules }: ScriptContext<Rules>): Action {
  const lasting = (card: Card): number => ROUNDS_AHEAD * (card.poison + card.weaken);
  const unblocked = Math.max(0, view.incoming - view.block);

  const worth = (action: Action): number => {
    if (!('card' in action)) return -1;
    const card = cardsById(rules)[action.card];
    if (action.type === 'take') return (card.damage * card.hits + card.block + lasting(card)) / Math.max(1, card.cost);
    const damage = damageOf(card, view);
    if (damage >= view.foe.health) return Number.POSITIVE_INFINITY;
    // Health is kept from fight to fight, so a point blocked is worth more than a point of damage.
    return (damage + 1.5 * Math.min(card.block, unblocked) + lasting(card)) / Math.max(0.5, card.cost);
  };
  return actions.reduce((best, action) => (worth(action) > worth(best) ? action : best));
}
