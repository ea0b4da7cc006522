// Yardsticks: money alone, and money with one or two copies of one action card.
import type { ScriptContext } from 'playproof';
import { type Card, cardsById, type Rules } from './rules.js';
import type { Action } from './state.js';
import type { View } from './view.js';

type Script = (view: View, actions: readonly Action[], ctx: ScriptContext<Rules>) => Action;

/** The copies that each `money_CARD` script buys, best script first. */
const COPIES = {
  hex: 2,
  tollgate: 2,
  almanac: 2,
  windmill: 2,
  granary: 2,
  fence: 2,
  compost: 1,
  toolshed: 1,
  bunkhouse: 1,
  bell: 1,
};

/** A deck with fewer coins than this could no longer buy better ones. */
const COINS_TO_KEEP = 8;

/** Buys the best coin or top card that it can afford, and `copies` of the card `extra` on the way. */
export function moneyWith(extra?: string, copies = 0): Script {
  return (view, actions, { seat, rules }) => {
    const cards = cardsById(rules);
    const { owned } = view.players[seat];
    const first = (ids: string[]): Action | undefined =>
      ids.map((id) => actions.find((action) => 'card' in action && action.card === id)).find(Boolean);
    // Wherever an action can be declined, that is the last one listed.
    const decline = actions[actions.length - 1];

    switch (actions[0].type) {
      case 'buy':
      case 'gain': {
        const wanted = extra && extra in cards && (owned[extra] ?? 0) < copies ? [cards[extra]] : [];
        return first(shoppingList(view, wanted)) ?? decline;
      }
      case 'trash': {
        const coins = rules.cards.reduce((sum, card) => sum + card.coins * (owned[card.id] ?? 0), 0);
        const early = view.supply.valley > 4;
        return first(['blight', ...(early ? ['acre'] : []), ...(coins > COINS_TO_KEEP ? ['penny'] : [])]) ?? decline;
      }
      case 'discard':
        return first(view.hand.toSorted((a, b) => useInHand(cards[a]) - useInHand(cards[b]))) ?? decline;
      case 'play':
        return first(view.hand.toSorted((a, b) => cards[b].actions - cards[a].actions)) ?? decline;
      default:
        return actions[0];
    }
  };
}

/** Best first. Small point cards slow a deck down, so they wait until the game is nearly over. */
function shoppingList({ supply }: View, wanted: Card[]): string[] {
  // Only a card that costs 5 or more is worth passing up a sovereign for.
  const dear = wanted.filter(({ cost }) => cost >= 5).map(({ id }) => id);
  const cheap = wanted.filter(({ cost }) => cost < 5).map(({ id }) => id);
  if (supply.valley <= 2) return ['valley', 'meadow', 'florin', 'acre'];
  if (supply.valley <= 4) return ['valley', 'sovereign', 'meadow', ...cheap, 'florin'];
  return ['valley', ...dear, 'sovereign', ...cheap, 'florin'];
}

function useInHand(card: Card): number {
  return card.coins + 1.5 * card.cards;
}

export const scripts: Record<string, Script> = {
  money: moneyWith(),
  ...Object.fromEntries(Object.entries(COPIES).map(([card, copies]) => [`money_${card}`, moneyWith(card, copies)])),
};
