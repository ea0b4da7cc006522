import { GameError, InputError } from '../../engine/errors.js';
import type { TableRow } from '../../engine/table-rows.js';
import { changeRules, settingsOf } from '../../input/rules/rule-options.js';
import { costColumn, median } from '../choices/peers.js';
import type { Study } from '../study.js';
import { Variant } from '../variant.js';

const STEPS = [1, 2, 3, 4];
/** How many there are of a card seldom changes what it is worth. */
const COUNT_KEY = /\.(copies|count|quantity|qty)$/i;

/** One number of a table, changed. */
export interface Change {
  key: string;
  before: number;
  after: number;
}

export interface Candidate extends Change {
  variant: Variant;
}

function numbersOf({ fields }: TableRow): [column: string, value: number][] {
  return Object.entries(fields).flatMap(([column, value]) =>
    column !== 'id' && typeof value === 'number' ? [[column, value]] : [],
  );
}

/** A step is one, or a sixth of a large number. Whole numbers stay whole, and no number changes its sign. */
function stepped(row: TableRow, column: string, steps: number): Change[] {
  const before = Number(row.fields[column]);
  const step = Number.isInteger(before) ? Math.max(1, Math.round(Math.abs(before) / 6)) : Math.abs(before) / 6;
  const after = Number((before + steps * step).toPrecision(4));
  const keepsSign = before < 0 ? after <= 0 : after >= 0;
  return keepsSign ? [{ key: `${row.table}.${row.id}.${column}`, before, after }] : [];
}

/** What is free can often be taken without end. */
const isNotFree = ({ after }: Change): boolean => after !== 0;

/**
 * Changes that may bring a row in line with its peers, the smallest first. Only a cost is known to work one way. Any other
 * number moves towards that of the peers, and the games show whether that helps.
 */
export function changesToward(row: TableRow, peers: readonly TableRow[], isTooStrong: boolean): Change[] {
  const cost = costColumn(row);
  const ofCost =
    cost === undefined
      ? []
      : STEPS.flatMap((steps) => stepped(row, cost, isTooStrong ? steps : -steps)).filter(isNotFree);
  const gaps = numbersOf(row)
    .filter(([column]) => column !== cost)
    .map(([column, value]) => ({
      column,
      value,
      gap: median(peers.map(({ fields }) => Number(fields[column] ?? 0))) - value,
    }))
    .filter(({ gap }) => Math.abs(gap) > 0);
  const toward = (share: number): Change[] =>
    gaps.flatMap(({ column, value, gap }) => {
      const after = Number.isInteger(value)
        ? value + Math.sign(gap) * Math.ceil(Math.abs(gap) * share)
        : Number((value + gap * share).toPrecision(3));
      return stepped(row, column, 0).map((change) => ({ ...change, after }));
    });
  const all = [...ofCost, ...[1 / 3, 2 / 3, 5 / 6, 1].flatMap(toward)];
  all.sort((a, b) => Number(COUNT_KEY.test(a.key)) - Number(COUNT_KEY.test(b.key)));
  return [...new Map(all.map((change) => [`${change.key}=${change.after}`, change])).values()];
}

export function sizeOf({ before, after }: Change): number {
  return Math.abs(after - before);
}

/** The change midway between `cure` and the next smaller one that was tried. None if no value is between them. */
export function changeHalfway(cure: Change, tried: readonly Change[]): Change[] {
  const { key, before, after } = cure;
  const way = Math.sign(after - before);
  const smaller = tried.filter((each) => each.key === key && sizeOf(each) < sizeOf(cure));
  const from = before + way * Math.max(0, ...smaller.map(sizeOf));
  const isWhole = Number.isInteger(before) && Number.isInteger(after);
  const halfway = isWhole ? after - Math.trunc((after - from) / 2) : Number(((from + after) / 2).toPrecision(3));
  return (halfway - from) * way > 0 && (after - halfway) * way > 0 ? [{ key, before, after: halfway }] : [];
}

/** One step either way in each number that these rows have, starting with the columns that fewest other rows use. */
export function changesEitherWay(rows: readonly TableRow[], all: readonly TableRow[]): Change[] {
  const users = (column: string): number => all.filter(({ fields }) => fields[column]).length;
  return rows
    .flatMap((row) => numbersOf(row).flatMap(([column, value]) => (value === 0 ? [] : { row, column })))
    .sort((a, b) => users(a.column) - users(b.column))
    .flatMap(({ row, column }) => [-1, 1].flatMap((steps) => stepped(row, column, steps)));
}

/** The changes that the game's rules allow. Each is played by the study's learners, adapted to it. */
export async function candidatesOf({ book, options, base }: Study, changes: readonly Change[]): Promise<Candidate[]> {
  const candidates: Candidate[] = [];
  for (const change of changes) {
    const set = { [change.key]: change.after };
    try {
      const asRun = { ...options, set: { ...Object.fromEntries(settingsOf(options.set)), ...set } };
      candidates.push({ ...change, variant: new Variant(await changeRules(book, { set }), asRun).adaptedFrom(base) });
    } catch (error) {
      if (!(error instanceof InputError || error instanceof GameError)) throw error;
    }
  }
  return candidates;
}
