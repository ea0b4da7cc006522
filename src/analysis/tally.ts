import { type Matchup, seedIndexOf } from '../agents/matchup.js';
import type { ColumnSet } from './column-set.js';
import { COLUMN } from './columns.js';
import { GROUPS, type Measure } from './measure.js';

const NOTHING: readonly number[] = [];

/** All that is kept of one column. */
class ColumnTotals {
  readonly sums: number[] = [];
  readonly counts: number[] = [];
  least = Number.POSITIVE_INFINITY;
  most = Number.NEGATIVE_INFINITY;
  /** The first games to show the least and the greatest value. */
  leastGame = 0;
  mostGame = 0;
  /** Whether every value was 0 or 1. */
  isYesOrNo = true;
}

/** Running totals of the games, or of one phase of the games, of one matchup. Rows must come in the order of play. */
export class Tally {
  rows = 0;
  readonly columns = new Map<string, ColumnTotals>();
  private readonly groupRows: number[] = [];
  /** A report asks for the same totals again and again. */
  private readonly measured = new Map<readonly number[], Measure>();

  constructor(readonly matchup: Matchup) {}

  /** Adds the given rows of the column set. */
  add(recorded: ColumnSet, rows: Int32Array): void {
    const games = recorded.columns.get(COLUMN.game) as Float64Array;
    const groups = new Int32Array(rows.length);
    for (let at = 0; at < rows.length; at++) {
      const group = (seedIndexOf(this.matchup, games[rows[at]]) | 0) % GROUPS;
      groups[at] = group;
      while (this.groupRows.length <= group) this.groupRows.push(0);
      this.groupRows[group]++;
    }
    this.rows += rows.length;
    this.measured.clear();
    for (const [name, values] of recorded.columns) {
      if (name === COLUMN.game || name === COLUMN.ending || name === COLUMN.phase) continue;
      const totals = this.columns.get(name) ?? new ColumnTotals();
      this.columns.set(name, totals);
      while (totals.sums.length < this.groupRows.length) {
        totals.sums.push(0);
        totals.counts.push(0);
      }
      addColumn(totals, values, rows, groups, games);
    }
  }

  /** As it stands now, whatever is added later. */
  copy(): Tally {
    const copy = new Tally(this.matchup);
    copy.rows = this.rows;
    copy.groupRows.push(...this.groupRows);
    for (const [name, totals] of this.columns) copy.columns.set(name, structuredClone(totals));
    return copy;
  }

  sum(column: string): Measure {
    return this.measure(this.columns.get(column)?.sums ?? NOTHING);
  }

  /** The rows that have a figure in the column. */
  count(column: string): Measure {
    return this.measure(this.columns.get(column)?.counts ?? NOTHING);
  }

  /** What is left without a group is scaled back up, so that leaving it out does not shift the mix of matchups. */
  private measure(byGroup: readonly number[]): Measure {
    const known = this.measured.get(byGroup);
    if (known) return known;
    const value = byGroup.reduce((sum, each) => sum + each, 0);
    const without = this.groupRows.map((rows, group) => {
      if (rows === 0) return undefined;
      return rows === this.rows ? value : ((value - (byGroup[group] ?? 0)) * this.rows) / (this.rows - rows);
    });
    this.measured.set(byGroup, { value, without });
    return { value, without };
  }
}

function addColumn(
  totals: ColumnTotals,
  values: Float64Array,
  rows: Int32Array,
  groups: Int32Array,
  games: Float64Array,
): void {
  const { sums, counts } = totals;
  for (let at = 0; at < rows.length; at++) {
    const value = values[rows[at]];
    if (Number.isNaN(value)) continue;
    sums[groups[at]] += value;
    counts[groups[at]]++;
    if (value !== 0 && value !== 1) totals.isYesOrNo = false;
    if (value < totals.least) {
      totals.least = value;
      totals.leastGame = games[rows[at]];
    }
    if (value > totals.most) {
      totals.most = value;
      totals.mostGame = games[rows[at]];
    }
  }
}
