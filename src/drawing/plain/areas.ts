// Sorts a view into what each seat has and what the table shares, and each of those into facts and piles of cards.
import type { DrawContext } from '../../engine/game.js';
import { isFields } from '../../engine/plain-data.js';
import type { Card, CardReader } from './cards.js';
import { holdsCards, isHand, isOpponents, isSeatList, isShared, isViewers, wordsOf } from './field-names.js';
import { asArray, entriesOf, isSimple, MOST_ITEMS } from './values.js';

/** Alike cards. Without a `card`, they are face down. */
export interface Stack {
  card: Card | undefined;
  count: number;
  /** Shown in place of the count, for a table's rows that each hold a value, such as the boxes of a score sheet. */
  value?: string;
  /** Where its cards are in the view's list. */
  positions: number[];
}

export interface Pile {
  label: string;
  stacks: Stack[];
}

export interface Fact {
  label: string;
  value: unknown;
}

export interface Area {
  facts: Fact[];
  piles: Pile[];
  /** Whatever is neither, such as a board. */
  others: Fact[];
}

export interface Areas {
  shared: Area;
  seats: Area[];
}

/** An object with more fields, or deeper in the view, is shown as a table. */
const MOST_FIELDS = 30;
const DEEPEST = 3;
/** A short row keeps its order, which may matter. */
const LONGEST_ROW = 8;

export function areasOf(view: unknown, { players, seat }: DrawContext, reader: CardReader): Areas {
  const newArea = (): Area => ({ facts: [], piles: [], others: [] });
  const shared = newArea();
  const seats = Array.from({ length: players }, newArea);
  const viewer = players === 1 ? 0 : seat;
  const opponent = players === 2 && seat >= 0 ? 1 - seat : -1;

  function add(area: Area, label: string, value: unknown, depth: number): void {
    const stacks = stacksOf(label, value, reader);
    const entries = isSimple(value) || asArray(value) ? undefined : entriesOf(value as object);
    const isEmpty = (asArray(value) ?? entries)?.length === 0;
    const isFewWords = Array.isArray(value) && value.length <= LONGEST_ROW && value.every(isWord);
    if (stacks) area.piles.push({ label, stacks });
    else if (isSimple(value) || isEmpty || isFewWords) area.facts.push({ label, value: isEmpty ? [] : value });
    else if (!entries || entries.length > MOST_FIELDS || depth >= DEEPEST) area.others.push({ label, value });
    else for (const [key, item] of entries) place(area, `${label} ${wordsOf(String(key))}`.trim(), item, depth + 1);
  }

  function place(area: Area, label: string, value: unknown, depth: number): void {
    const bySeat = area === shared ? bySeatOf(label, value, players, reader) : undefined;
    const owner = area === shared ? (isViewers(label) ? viewer : isOpponents(label) ? opponent : -1) : -1;
    if (bySeat) for (const [at, item] of bySeat.entries()) add(seats[at], labelForOne(label), item, depth);
    else if (owner >= 0 && (label.includes(' ') || isFields(value))) add(seats[owner], afterFirst(label), value, depth);
    else add(area, label, value, depth);
  }

  add(shared, '', view, 0);
  moveViewersCards(shared, seats, viewer);
  return { shared, seats };
}

function isWord(value: unknown): boolean {
  return typeof value === 'string' && value.length > 1;
}

/** A lone `hand` is the viewer's. So is a lone `deck`, if each seat has a `deck_size`. A spectator has neither. */
function moveViewersCards(shared: Area, seats: readonly Area[], viewer: number): void {
  const isOwn = ({ label }: Fact | Pile): boolean =>
    (isHand(label) && !isOpponents(label)) ||
    seats[0].facts.some((fact) => fact.label === `${label} size` || fact.label === `${label} count`);
  const isOwnAndEmpty = (fact: Fact): boolean => Array.isArray(fact.value) && isOwn(fact);
  if (viewer >= 0) {
    seats[viewer].piles.unshift(...shared.piles.filter(isOwn));
    seats[viewer].facts.push(...shared.facts.filter(isOwnAndEmpty));
    shared.piles = shared.piles.filter((pile) => !isOwn(pile));
  }
  shared.facts = shared.facts.filter((fact) => !isOwnAndEmpty(fact));
}

/** The value's part for each seat, if it has one. */
function bySeatOf(label: string, value: unknown, players: number, reader: CardReader): unknown[] | undefined {
  const isKeyedBySeat = isFields(value) && Object.keys(value).every((key, at) => key === String(at));
  const items = isKeyedBySeat ? Object.values(value) : asArray(value);
  if (items?.length !== players) return undefined;
  if (isSeatList(label)) return players > 1 || !isSimple(items[0]) ? items : undefined;
  const arePiles = items.every((item) => item === null || asArray(item));
  if (arePiles && /\b(boards|discard piles?|draw piles?)$/.test(label)) return items;
  if (players === 1 || isShared(label)) return undefined;
  const isOnePile = !arePiles && (holdsCards(label) || items.some((item) => reader.isCard(item)));
  return isOnePile || items.every((item) => typeof item === 'string') ? undefined : items;
}

/** "players" adds nothing to a seat's name, and one of the "hands" is a hand. */
function labelForOne(label: string): string {
  return /\b(player|seat)s?$/.test(label) ? '' : label.replace(/\b(hand|deck|role|team|name|board|score)s$/, '$1');
}

function afterFirst(label: string): string {
  return label.split(' ').slice(1).join(' ');
}

/** Undefined for a value that is not cards. */
function stacksOf(label: string, value: unknown, reader: CardReader): Stack[] | undefined {
  const isCardPlace = holdsCards(label);
  const isCard = (item: unknown): boolean => reader.isCard(item) || (isCardPlace && !asArray(item));
  const items = asArray(value);
  if (items) {
    const isPile = items.some(isCard) && items.every((item) => item === null || isCard(item));
    return isPile && items.length <= MOST_ITEMS ? stacked(label, items, reader) : undefined;
  }
  if (isSimple(value)) {
    const isOneCard = typeof value === 'string' ? isCardPlace : value === null && /\b(hand|cards)$/.test(label);
    return isOneCard ? stacked(label, [value], reader) : undefined;
  }
  if (label !== '' && reader.isCard(value)) return stacked(label, [value], reader);
  return label === '' ? undefined : stacksOfCounts(label, entriesOf(value as object), reader);
}

function stacked(label: string, items: readonly unknown[], reader: CardReader): Stack[] {
  const isRow = items.length <= LONGEST_ROW && isShared(label) && !isHand(label) && !/deck|pile/.test(label);
  const stacks = new Map<unknown, Stack>();
  for (const [at, item] of items.entries()) {
    const key = isRow ? at : item;
    const card = (): Card | undefined => (item === null || item === undefined ? undefined : reader.cardOf(item));
    const stack = stacks.get(key) ?? { card: card(), count: 0, positions: [] };
    stack.count++;
    stack.positions.push(at);
    stacks.set(key, stack);
  }
  return [...stacks.values()];
}

/** For an object that holds a number for each of some rows. */
function stacksOfCounts(
  label: string,
  entries: readonly [unknown, unknown][],
  reader: CardReader,
): Stack[] | undefined {
  const isCount = ([id, count]: [unknown, unknown]): boolean =>
    reader.rowOf(id) !== undefined && (count === null || typeof count === 'number');
  if (entries.length === 0 || entries.length > MOST_ITEMS || !entries.every(isCount)) return undefined;
  const areValues = entries.some(([id, count]) => count === null || reader.rowOf(id)?.table === label);
  return entries.map(([id, count]) => ({
    // An object's keys are strings, but an action names the row by its own id.
    card: reader.cardOf(reader.rowOf(id)?.fields.id ?? id),
    count: areValues ? 1 : (count as number),
    value: areValues && count !== null ? String(count) : undefined,
    positions: [],
  }));
}
