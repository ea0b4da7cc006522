import type { TableRow } from '../../engine/table-rows.js';
import type { ChoiceUse } from './choice-use.js';

const COST_COLUMN = /^(\w+[ _])?(cost|price|mana)$/i;
const TYPE_COLUMN = /^(\w+[ _])?(type|kind|category)$/i;
/** Two costs are alike if they differ by one, or by this share of the higher. */
const LIKE_COST = 0.34;

export function costColumn({ fields }: TableRow): string | undefined {
  return Object.keys(fields).find((column) => COST_COLUMN.test(column) && typeof fields[column] === 'number');
}

function costOf(row: TableRow | undefined): number {
  const column = row && costColumn(row);
  return column === undefined ? 0 : Number(row?.fields[column]);
}

function typeOf(row: TableRow | undefined): unknown {
  return Object.entries(row?.fields ?? {}).find(([column]) => TYPE_COLUMN.test(column))?.[1];
}

export function isSameSort(a: ChoiceUse, b: ChoiceUse): boolean {
  return a.verb === b.verb && a.row?.table === b.row?.table && typeOf(a.row) === typeOf(b.row);
}

/** What a designer would hold a choice against: the same thing done with another row of its table and type, at a like cost. */
export function peersOf(use: ChoiceUse, all: readonly ChoiceUse[]): ChoiceUse[] {
  const cost = costOf(use.row);
  const isLikeCost = (other: number): boolean =>
    Math.abs(cost - other) <= Math.max(1, LIKE_COST * Math.max(cost, other));
  return all.filter((other) => other !== use && isSameSort(use, other) && isLikeCost(costOf(other.row)));
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[Math.floor((sorted.length - 1) / 2)] + sorted[Math.floor(sorted.length / 2)]) / 2;
}
