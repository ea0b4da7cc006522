import { playerName } from '../engine/wording.js';
import type { EventDiff, EventGroup, Total } from '../replay/diff-events.js';
import { cut, moreLines } from './replay-values.js';
import { table } from './terminal.js';

const MOST_GROUPS = 14;
const MOST_SEATS = 5;
const LONGEST_LABEL = 32;

/** A row for each type and reason that differs, the largest first, and a column for each seat that it moved most. */
export function differencesTable({ groups, totals }: EventDiff): string[] {
  if (groups.length === 0) return [];
  const allSeats = groups.some((group) => group.totals.length > 0) ? totals.filter(isSeat) : [];
  const seats = largest(allSeats, MOST_SEATS, ({ delta }) => Math.abs(delta))
    .map(({ account }) => account)
    .sort((a, b) => Number(a) - Number(b));
  const hasSum = allSeats.length > seats.length;
  const cells = (of: readonly Total[], field: 'a' | 'b' | 'delta'): string[] => {
    const sum = (some: readonly Total[]): number => some.reduce((all, total) => all + total[field], 0);
    const amounts = seats.map((seat) => sum(of.filter(({ account }) => account === seat)));
    if (hasSum) amounts.push(sum(of.filter(isSeat)));
    return amounts.map((amount) => amountText(amount, field === 'delta'));
  };

  const shown = largest(groups, MOST_GROUPS, sizeOf);
  const rows = [
    [
      'Event',
      'First turn',
      'Count',
      ...seats.map((seat) => playerName(Number(seat))),
      ...(hasSum ? ['All seats'] : []),
    ],
    ...shown.map(({ type, reason, first_turn, count, totals: moved }) => [
      cut(reason === null ? type : `${type}: ${reason}`, LONGEST_LABEL),
      String(first_turn),
      `${count.a} → ${count.b}`,
      ...(moved.length > 0 ? cells(moved, 'delta') : []),
    ]),
  ];
  if (seats.length > 0) {
    rows.push(
      ['Total in A', '', '', ...cells(totals, 'a')],
      ['Total in B', '', '', ...cells(totals, 'b')],
      ['B minus A', '', '', ...cells(totals, 'delta')],
    );
  }
  return [
    ...table(rows, 'l'.padEnd(rows[0].length, 'r')).map((line) => `  ${line}`),
    ...moreLines(groups.length - shown.length, 'more kinds of event'),
    ...moreLines(allSeats.length - seats.length, 'more seats'),
  ];
}

function isSeat({ account }: Total): boolean {
  return typeof account === 'number';
}

function sizeOf({ totals }: EventGroup): number {
  return totals.reduce((size, { delta }) => size + Math.abs(delta), 0);
}

function largest<T>(items: readonly T[], count: number, size: (item: T) => number): T[] {
  return items.toSorted((a, b) => size(b) - size(a)).slice(0, count);
}

function amountText(amount: number, signed: boolean): string {
  return amount.toLocaleString('en-US', { signDisplay: signed ? 'exceptZero' : 'auto' });
}
