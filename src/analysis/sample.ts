import { isMirror, type Matchup } from '../agents/matchup.js';
import { COLUMN } from './columns.js';
import { isRateName } from './figures.js';
import { combine, type Measure, ratioOf, sumOf } from './measure.js';
import type { Tally } from './tally.js';

/** One game of a sample. */
export interface Example {
  matchup: Matchup;
  game: number;
}

const NEVER_RATES = ['turns', 'game_turns', 'events_per_turn', 'lead_changes'].map(COLUMN.metric);
/** Over the games squared: where no game differed, it lets three in that many do so (the rule of three). */
const UNSEEN_VARIANCE = 2.3;
const RATE_RANGE = [0, 1] as const;

/** The games of one or more matchups, pooled. */
export class Sample {
  readonly tallies: readonly Tally[];

  constructor(
    tallies: readonly Tally[],
    readonly players: number,
    readonly scope: 'game' | 'phase',
  ) {
    this.tallies = tallies.filter((tally) => tally.rows > 0);
  }

  get rows(): number {
    return this.tallies.reduce((rows, tally) => rows + tally.rows, 0);
  }

  /** Whether any game ran without throwing. Where none did, there is nothing else to learn. */
  get hasSoundGames(): boolean {
    return this.sum(COLUMN.ended('error')).value < this.rows;
  }

  /** How many sides compete in a game: the teams, or else the seats. */
  get sides(): number {
    return this.has(COLUMN.teamCount)
      ? this.sum(COLUMN.teamCount).value / this.count(COLUMN.teamCount).value
      : this.players;
  }

  /** Whether every game that has a figure in the column has the same one. */
  isConstant(column: string): boolean {
    const totals = this.tallies.flatMap((tally) => tally.columns.get(column) ?? []);
    return Math.min(...totals.map(({ least }) => least)) >= Math.max(...totals.map(({ most }) => most));
  }

  where(keep: (tally: Tally) => boolean): Sample {
    return new Sample(this.tallies.filter(keep), this.players, this.scope);
  }

  /** A sample for each of its matchups. */
  byMatchup(): Sample[] {
    return this.tallies.map((tally) => new Sample([tally], this.players, this.scope));
  }

  /** The matchups in which every seat has the same agent. */
  mirrors(): Sample {
    return this.where(({ matchup }) => isMirror(matchup));
  }

  has(column: string): boolean {
    return this.tallies.some((tally) => tally.columns.has(column));
  }

  /** The names that `column` turns into columns of this sample, sorted. */
  namesIn(column: (name: string) => string): string[] {
    return [...new Set(this.tallies.flatMap((tally) => tally.namesAfter(column(''))))].sort();
  }

  /** Whether `namesIn` would give any. */
  hasAny(column: (name: string) => string): boolean {
    return this.tallies.some((tally) => tally.namesAfter(column('')).length > 0);
  }

  sum(column: string): Measure {
    return sumOf(this.tallies.map((tally) => tally.sum(column)));
  }

  count(column: string): Measure {
    return sumOf(this.tallies.map((tally) => tally.count(column)));
  }

  /** The sum of a column that each seat has. */
  sumOverSeats(column: (seat: number) => string): Measure {
    return sumOf(Array.from({ length: this.players }, (_none, seat) => this.sum(column(seat))));
  }

  /** Over the rows that have a figure. A column of nothing but 0 and 1 is a rate if it is named as one, since a count may yet reach 2. */
  mean(column: string): Measure {
    const totals = this.tallies.flatMap((tally) => tally.columns.get(column) ?? []);
    const isYesOrNo = totals.every((each) => each.isYesOrNo) && !NEVER_RATES.includes(column);
    if (isYesOrNo && isRateName(column.replace(COLUMN.metric(''), ''))) return this.rate(column);
    const count = this.count(column);
    const floor = totals.every(({ least }) => least >= 0) ? 0 : Number.NEGATIVE_INFINITY;
    const addedVariance = isYesOrNo && count.value > 0 ? UNSEEN_VARIANCE / (count.value * count.value) : 0;
    return { ...ratioOf(this.sum(column), count), range: [floor, Number.POSITIVE_INFINITY], addedVariance };
  }

  /** The mean of a column whose figures lie from 0 to 1. */
  rate(column: string): Measure {
    return this.share(column, (tally) => tally.count(column));
  }

  /** The sum of a column as a share of `trials`, which is never smaller. */
  share(column: string, trials: (tally: Tally) => Measure): Measure {
    const wholes = this.tallies.map(trials);
    const seeds = this.tallies.map((tally, at) =>
      Math.ceil(Math.min(tally.count(column).value, wholes[at].value) / tally.matchup.rotations - 1e-9),
    );
    const whole = sumOf(wholes);
    const isYesOrNo = this.tallies.every((tally) => tally.columns.get(column)?.isYesOrNo);
    const rate = { seeds: Math.max(1, ...seeds), isExact: isYesOrNo && whole.value === Math.max(...seeds) };
    return { ...ratioOf(this.sum(column), whole), range: RATE_RANGE, rate };
  }

  /** Any other figure from 0 to 1 that every game has a part in. */
  asRate(measures: readonly Measure[], formula: (values: readonly number[]) => number): Measure {
    const seeds = Math.max(1, ...this.tallies.map((tally) => Math.ceil(tally.rows / tally.matchup.rotations)));
    return { ...combine(measures, formula), range: RATE_RANGE, rate: { seeds, isExact: false } };
  }

  /** The first game with the greatest, or the least, figure in the column. Later matchups, being stronger, win ties. */
  example(column: string, extreme: 'most' | 'least' = 'most'): Example {
    const sign = extreme === 'most' ? 1 : -1;
    const heightOf = (tally: Tally): number =>
      sign * (tally.columns.get(column)?.[extreme] ?? -sign * Number.MAX_VALUE);
    const tally = this.tallies.reduce((best, each) => (heightOf(each) >= heightOf(best) ? each : best));
    return { matchup: tally.matchup, game: tally.columns.get(column)?.[`${extreme}Game`] ?? 0 };
  }

  /** Whether nothing that was recorded tells the games of the two samples apart. */
  isSameAs(other: Sample): boolean {
    const columns = new Set([...this.namesIn((name) => name), ...other.namesIn((name) => name)]);
    const totalIn = (sample: Sample, column: string): number =>
      sample.tallies.reduce((sum, tally) => sum + tally.sum(column).value, 0);
    // Rows can be summed in another order on the two sides.
    const isClose = (a: number, b: number): boolean => Math.abs(a - b) <= 1e-11 * Math.max(Math.abs(a), 1);
    return (
      this.rows === other.rows && [...columns].every((column) => isClose(totalIn(this, column), totalIn(other, column)))
    );
  }
}
