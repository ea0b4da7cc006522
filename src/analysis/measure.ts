/**
 * Seeds are dealt into this many groups, and only each group's sums are kept: memory stays flat however many games are
 * played, and games that share a seed always share a group, which is what pairs them.
 */
export const GROUPS = 128;

/** What a Wilson interval needs to know of a rate. */
export interface RateBasis {
  /** The fewest independent observations that it rests on. */
  seeds: number;
  /** Whether each of those is one plain yes or no. */
  isExact: boolean;
}

/**
 * A figure, and what it would be without each group of seeds in turn. Any function of measures is again a measure, and
 * the spread of those values (the jackknife) gives its interval.
 */
export interface Measure {
  /** NaN where there is nothing to measure. */
  value: number;
  /** By group. A hole is a group with no game, which leaves the figure as it is. */
  without: readonly (number | undefined)[];
  /** The values that it could have at all. */
  range?: readonly [number, number];
  rate?: RateBasis;
  /** Uncertainty that the games cannot show, such as that of a difference between two rates that were never seen apart. */
  addedVariance?: number;
}

export const UNBOUNDED = [Number.NEGATIVE_INFINITY, Number.POSITIVE_INFINITY] as const;
export const UNMEASURED: Measure = { value: Number.NaN, without: [] };

export function isMeasured(measure: Measure | undefined): measure is Measure {
  return measure !== undefined && Number.isFinite(measure.value);
}

/** `formula` is handed the same list each time, and may not keep it. */
export function combine(measures: readonly Measure[], formula: (values: readonly number[]) => number): Measure {
  const values = measures.map(({ value }) => value);
  const value = formula(values);
  const groups = measures.reduce((most, { without }) => Math.max(most, without.length), 0);
  const without: (number | undefined)[] = [];
  for (let group = 0; group < groups; group++) {
    let hasGames = false;
    for (let at = 0; at < measures.length; at++) {
      const left = measures[at].without[group];
      hasGames ||= left !== undefined;
      values[at] = left ?? measures[at].value;
    }
    without.push(hasGames ? formula(values) : undefined);
  }
  return { value, without };
}

export function total(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0);
}

export function sumOf(measures: readonly Measure[]): Measure {
  return measures.length === 1 ? measures[0] : combine(measures, total);
}

export function ratioOf(top: Measure, bottom: Measure): Measure {
  return combine([top, bottom], ([a, b]) => (b > 0 ? a / b : Number.NaN));
}

/** The mean of those that were measured. */
export function averageOf(measures: readonly Measure[]): Measure {
  const measured = measures.filter(isMeasured);
  if (measured.length === 0) return UNMEASURED;
  const meanEnd = (end: 0 | 1): number =>
    total(measured.map((each) => (each.range ?? UNBOUNDED)[end])) / measured.length;
  const range = [meanEnd(0), meanEnd(1)] as const;
  const addedVariance = total(measured.map((each) => each.addedVariance ?? 0)) / (measured.length * measured.length);
  return { ...combine(measured, (values) => total(values) / values.length), range, addedVariance };
}

/** B minus A, paired by seed. */
export function differenceOf(b: Measure, a: Measure): Measure {
  const range = a.range && b.range ? ([b.range[0] - a.range[1], b.range[1] - a.range[0]] as const) : undefined;
  // Half a game won each way (Agresti and Min, 2005), so that rates which happened to agree are not certain to.
  const seeds = a.rate && b.rate ? Math.min(a.rate.seeds, b.rate.seeds) : Number.POSITIVE_INFINITY;
  const addedVariance = 1 / (seeds * seeds) + (a.addedVariance ?? 0) + (b.addedVariance ?? 0);
  return { ...combine([b, a], ([x, y]) => x - y), range, addedVariance };
}

/** The jackknife's variance, and the number of groups that it rests on. */
export function spreadOf({ without, addedVariance = 0 }: Measure): { variance: number; groups: number } {
  const values = without.filter((value): value is number => Number.isFinite(value));
  const groups = values.length;
  const mean = total(values) / groups;
  const squares = total(values.map((value) => (value - mean) * (value - mean)));
  return { variance: groups > 1 ? (squares * (groups - 1)) / groups + addedVariance : Number.NaN, groups };
}
