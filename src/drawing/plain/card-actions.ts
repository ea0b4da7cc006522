// Finds the card that each legal action names, so that the card can be its control.
import { canonicalJson, isFields } from '../../engine/plain-data.js';
import type { Areas, Pile, Stack } from './areas.js';
import type { CardReader } from './cards.js';
import { isHand, isStored, wordsOf } from './field-names.js';

interface CardActions {
  byStack: Map<Stack, unknown[]>;
  /** Rows of the game's tables that actions name and that the view does not hold. */
  offered: Stack[];
  /** The actions that no card stands for. */
  rest: unknown[];
}

/** A card with more actions than this leaves them to the buttons under the scene. */
const MOST_ON_A_CARD = 4;
/** These take a card from the table, even when the hand has one like it. */
const GAINING = /^(buy|gain|purchase|recruit|acquire|draft)/i;
const CARD_FIELD = /\b(card|id|uid)$/;
const POSITION_FIELD = /^((hand|card) (index|position|slot)|index)$/;
const VERB_FIELD = /^(type|kind|action|move)$/;

export function cardActionsOf(
  actions: readonly unknown[],
  areas: Areas,
  seat: number,
  reader: CardReader,
): CardActions {
  const own = areas.seats[seat]?.piles ?? [];
  const hands = own.filter(({ label }) => isHand(label));
  const others = areas.seats.flatMap(({ piles }) => piles);
  const open = [...areas.shared.piles, ...own].sort((a, b) => a.stacks.length - b.stacks.length);
  const found: CardActions = { byStack: new Map(), offered: [], rest: [] };
  const offered = new Map<unknown, Stack>();

  function offer(action: unknown): Stack | undefined {
    const id = possibleCardsIn(action).find((name) => typeof name === 'string' && reader.rowOf(name));
    if (id !== undefined && !offered.has(id)) offered.set(id, { card: reader.cardOf(id), count: 1, positions: [] });
    return offered.get(id);
  }

  for (const [verb, group] of groupedByVerb(actions)) {
    // A card may lie in several piles. The actions of one verb take from one pile, so it should hold them all.
    const piles = [...(GAINING.test(verb) ? areas.shared.piles : hands), ...open, ...others];
    const ranked = [...piles.filter(({ label }) => !isStored(label)), ...piles];
    const whole = ranked.find((pile) => group.every((action) => stackFor(action, pile)));
    for (const action of group) {
      const pile = whole ?? ranked.find((each) => !isStored(each.label) && stackFor(action, each));
      const stack = pile ? stackFor(action, pile) : offer(action);
      if (stack) found.byStack.set(stack, [...(found.byStack.get(stack) ?? []), action]);
    }
  }
  for (const [stack, list] of found.byStack) if (list.length > MOST_ON_A_CARD) found.byStack.delete(stack);
  const placed = new Set([...found.byStack.values()].flat(1));
  return { ...found, offered: [...offered.values()], rest: actions.filter((action) => !placed.has(action)) };
}

function groupedByVerb(actions: readonly unknown[]): Map<string, unknown[]> {
  const groups = new Map<string, unknown[]>();
  for (const action of actions) groups.set(verbOf(action), [...(groups.get(verbOf(action)) ?? []), action]);
  return groups;
}

/** Empty for an action that is only a card. */
function verbOf(action: unknown): string {
  if (typeof action === 'string') return /^(\w+)[: ]/.exec(action)?.[1] ?? '';
  if (Array.isArray(action)) return String(action[0]);
  const keys = isFields(action) ? Object.keys(action) : [];
  const field = keys.find((key) => VERB_FIELD.test(key));
  return field && isFields(action) ? String(action[field]) : keys.join();
}

function stackFor(action: unknown, { label, stacks }: Pile): Stack | undefined {
  const [name] = possibleCardsIn(action).filter((each) => stacks.some((stack) => isNamed(stack, each)));
  if (name !== undefined) return stacks.find((stack) => isNamed(stack, name));
  if (!isHand(label) || !isFields(action) || GAINING.test(verbOf(action))) return undefined;
  const field = Object.keys(action).find((key) => POSITION_FIELD.test(wordsOf(key)));
  return field === undefined ? undefined : stacks.find(({ positions }) => positions.includes(action[field] as number));
}

function isNamed({ card }: Stack, name: unknown): boolean {
  return card?.keys.includes(canonicalJson(name)) ?? false;
}

/** The values in an action that may be a card. A number counts only where it cannot be an amount. */
function possibleCardsIn(action: unknown): unknown[] {
  if (typeof action === 'string') return [action, action.replace(/^\w+[: ]/, '')];
  if (Array.isArray(action)) return action.length === 2 ? [action[1]] : [];
  if (!isFields(action)) return [action];
  const entries = Object.entries(action).filter(([key]) => !VERB_FIELD.test(key));
  const cards = entries.filter(([key]) => CARD_FIELD.test(wordsOf(key)) || key === 'play');
  const named = cards.length > 0 ? cards : entries.filter(([, value]) => typeof value === 'string' || isFields(value));
  return [...named.map(([, value]) => value), Object.fromEntries(entries)];
}
