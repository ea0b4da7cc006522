import { normalQuantile, studentQuantile } from './distributions.js';
import { isMeasured, type Measure, type RateBasis, spreadOf, UNBOUNDED } from './measure.js';

/** A figure with its 95% interval. */
export interface Estimate {
  value: number;
  low: number;
  high: number;
}

/** How often an interval may miss. */
export const ALPHA = 0.05;

/** One normal observation x has its mean within 9.68 |x|, 95% of the time (Abbott and Rosenblatt, 1962). */
const LONE_OBSERVATION_REACH = 9.68;
/** A rate's measured variance is pulled toward the worst case as if by this many seeds, since a few may agree by luck. */
const CAUTION_SEEDS = 4;

export function rounded(value: number, decimals = 6): number {
  // Adding 0 turns -0 into 0.
  return Number(value.toFixed(decimals)) + 0;
}

export function roundedEstimate({ value, low, high }: Estimate, decimals?: number): Estimate {
  return { value: rounded(value, decimals), low: rounded(low, decimals), high: rounded(high, decimals) };
}

export function exactly(value: number): Estimate {
  return { value, low: value, high: value };
}

export function wilson(rate: number, trials: number, alpha = ALPHA): Estimate {
  const z = normalQuantile(alpha);
  const pull = (z * z) / trials;
  const centre = (rate + pull / 2) / (1 + pull);
  const reach = Math.sqrt(pull * (rate * (1 - rate) + pull / 4)) / (1 + pull);
  return { value: rate, low: Math.max(0, centre - reach), high: Math.min(1, centre + reach) };
}

/** A Wilson interval for a rate, and a jackknife interval for anything else. */
export function estimateOf(measure: Measure, alpha = ALPHA): Estimate {
  const { value, rate, range: [least, most] = UNBOUNDED } = measure;
  if (rate) {
    const share = Math.max(0, Math.min(1, value));
    return roundedEstimate(wilson(share, effectiveTrials(measure, rate, alpha), alpha));
  }
  const { variance, groups } = spreadOf(measure);
  const reach =
    groups > 1
      ? studentQuantile(alpha, groups - 1) * Math.sqrt(variance)
      : Math.max(
          LONE_OBSERVATION_REACH * Math.max(1, Math.abs(value)),
          Number.isFinite(most - least) ? most - least : 0,
        );
  return roundedEstimate({ value, low: Math.max(least, value - reach), high: Math.min(most, value + reach) });
}

export function estimateIfAny(measure: Measure | undefined, alpha = ALPHA): Estimate | null {
  return isMeasured(measure) ? estimateOf(measure, alpha) : null;
}

/** How many plain yes-or-no trials would pin the rate down as well as these seeds did (Kish's effective sample size). */
function effectiveTrials(measure: Measure, { seeds, isExact }: RateBasis, alpha: number): number {
  const worst = (measure.value * (1 - measure.value)) / seeds;
  const { variance, groups } = spreadOf(measure);
  if (isExact || groups < 2 || worst < 1e-15) return seeds;
  const share = (seeds * Math.min(1, variance / worst) + CAUTION_SEEDS) / (seeds + CAUTION_SEEDS);
  const widening = studentQuantile(alpha, groups - 1) / normalQuantile(alpha);
  return seeds / Math.min(1, share * widening * widening);
}

/** The games that would shrink the interval until it reaches only `reach` from its value; null if none would. */
export function gamesToReach({ low, high }: Estimate, reach: number, games: number): number | null {
  if (reach <= 0) return null;
  const shrink = (high - low) / 2 / reach;
  return Math.ceil(Number(Math.max(games * shrink * shrink, games * 1.1 + 1).toPrecision(2)));
}
