import { type Matchup, seedIndexOf } from '../agents/matchup.js';
import type { ColumnSet } from './column-set.js';
import { COLUMN } from './columns.js';
import { GROUPS, type Measure } from './measure.js';

const NOTHING = new Float64Array(0);

/** All that is kept of one column. */
class ColumnTotals {
  /** By group. Typed arrays stay off the heap, which V8 lets grow to several times what is in use. */
  sums = NOTHING;
  counts = NOTHING;
  least = Number.POSITIVE_INFINITY;
  most = Number.NEGATIVE_INFINITY;
  /** The first games to show the least and the greatest value. */
  leastGame = 0;
  mostGame = 0;
  /** Whether every value was 0 or 1. */
  isYesOrNo = true;

  growTo(groups: number): void {
    if (this.sums.length >= groups) return;
    for (const name of ['sums', 'counts'] as const) {
      const grown = new Float64Array(Math.min(GROUPS, Math.max(groups, 2 * this[name].length)));
      grown.set(this[name]);
      this[name] = grown;
    }
  }

  add(value: number, group: number, game: number): void {
    if (Number.isNaN(value)) return;
    this.sums[group] += value;
    this.counts[group]++;
    if (value !== 0 && value !== 1) this.isYesOrNo = false;
    if (value < this.least) {
      this.least = value;
      this.leastGame = game;
    }
    if (value > this.most) {
      this.most = value;
      this.mostGame = game;
    }
  }
}

/** Running totals of the games, or of one phase of the games, of one matchup. Rows must come in the order of play. */
export class Tally {
  rows = 0;
  readonly columns = new Map<string, ColumnTotals>();
  private readonly groupRows: number[] = [];
  /** A report asks for the same totals again and again. */
  private readonly measured = new Map<Float64Array, Measure>();

  private readonly namesByPrefix = new Map<string, readonly string[]>();

  constructor(
    readonly matchup: Matchup,
    /** What each row counts for in sums and counts. */
    private readonly weight = 1,
  ) {}

  /** The same rows, each counting for this much. It holds until rows are added. */
  weighted(weight: number): Tally {
    const { rows, columns, groupRows } = this;
    return weight === 1 ? this : Object.assign(new Tally(this.matchup, weight), { rows, columns, groupRows });
  }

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
    this.namesByPrefix.clear();
    for (const [name, values] of recorded.columns) {
      if (name === COLUMN.game || name === COLUMN.ending || name === COLUMN.phase) continue;
      const totals = this.totalsOf(name);
      for (let at = 0; at < rows.length; at++) totals.add(values[rows[at]], groups[at], games[rows[at]]);
    }
    // Only whole games have sparse columns, and all their rows are added at once.
    for (const [name, column] of recorded.sparse) {
      if (column.rows.length === 0) continue;
      const totals = this.totalsOf(name);
      for (let at = 0; at < column.rows.length; at++)
        totals.add(column.values[at], groups[column.rows[at]], games[column.rows[at]]);
    }
  }

  private totalsOf(name: string): ColumnTotals {
    const totals = this.columns.get(name) ?? new ColumnTotals();
    this.columns.set(name, totals);
    totals.growTo(this.groupRows.length);
    return totals;
  }

  /** As it stands now, whatever is added later. */
  copy(): Tally {
    const copy = new Tally(this.matchup);
    copy.rows = this.rows;
    copy.groupRows.push(...this.groupRows);
    for (const [name, totals] of this.columns)
      copy.columns.set(name, Object.assign(new ColumnTotals(), structuredClone(totals)));
    return copy;
  }

  /** What follows the prefix in each column that has it, sorted. */
  namesAfter(prefix: string): readonly string[] {
    const names =
      this.namesByPrefix.get(prefix) ??
      [...this.columns.keys()].flatMap((name) => (name.startsWith(prefix) ? [name.slice(prefix.length)] : [])).sort();
    this.namesByPrefix.set(prefix, names);
    return names;
  }

  sum(column: string): Measure {
    return this.measure(this.columns.get(column)?.sums ?? NOTHING);
  }

  /** The rows that have a figure in the column. */
  count(column: string): Measure {
    return this.measure(this.columns.get(column)?.counts ?? NOTHING);
  }

  /** What is left without a group is scaled back up, so that leaving it out does not shift the mix of matchups. */
  private measure(byGroup: Float64Array): Measure {
    const known = this.measured.get(byGroup);
    if (known) return known;
    const { weight } = this;
    const value = weight * byGroup.reduce((sum, each) => sum + each, 0);
    const without = this.groupRows.map((rows, group) => {
      if (rows === 0) return undefined;
      return rows === this.rows ? value : ((value - weight * (byGroup[group] ?? 0)) * this.rows) / (this.rows - rows);
    });
    this.measured.set(byGroup, { value, without });
    return { value, without };
  }
}
