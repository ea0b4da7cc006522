import { type Estimate, gamesToReach, rounded } from '../../analysis/estimate.js';
import { canJudgeFun, type FunModel } from '../../analysis/fun-model.js';
import { differenceOf, type Measure, spreadOf } from '../../analysis/measure.js';
import { estimateOfMetric, type Metrics, metricDelta } from '../../analysis/metrics.js';
import { gainIn, meritOf, WIN_RATES } from './merit.js';

/** `higher` and `lower` are for a clear change that is not known to be good or bad. */
export type ChangeVerdict = 'better' | 'worse' | 'higher' | 'lower' | 'same' | 'unsettled';

export interface MetricChange {
  a: Estimate;
  b: Estimate;
  /** B minus A. */
  delta: Estimate;
  verdict: ChangeVerdict;
  /** For `unsettled`: about how many games a matchup would settle a difference of this size, four times in five. */
  games_to_settle: number | null;
  /** How many times as many games it would take without shared seeds. */
  pairing_gain: number | null;
}

/** An interval must reach only this part of the way to 0 to miss it four times in five: 1.96 / (1.96 + 0.84). */
const POWER = 0.7;

export function changeIn(
  name: string,
  b: Metrics,
  a: Metrics,
  model: FunModel,
  { alpha, rulesDiffer, hasRivals }: { alpha: number; rulesDiffer: boolean; hasRivals: boolean },
): MetricChange | undefined {
  const [before, after] = [a.measure(name), b.measure(name)];
  if (!before || !after) return undefined;
  // Other rules that have changed no game so far may yet change one, so their difference is never exact.
  const difference = rulesDiffer ? differenceOf(after, before) : metricDelta(name, b, a);
  const delta = estimateOfMetric(name, difference, alpha);
  // Against the game itself, or between unequal agents, no win rate is the fair one.
  const hasFairRate = hasRivals && a.sample.mirrors().rows === a.sample.rows;
  const isJudged = WIN_RATES.test(name) ? hasFairRate : name !== 'fun' || canJudgeFun(model, hasRivals);
  const [was, is] = [estimateOfMetric(name, before, alpha), estimateOfMetric(name, after, alpha)];
  const gain = isJudged
    ? gainIn(name, meritOf(name, is, b, model, alpha), meritOf(name, was, a, model, alpha), delta)
    : 0;
  const verdict = verdictOn(delta, gain);
  return {
    a: was,
    b: is,
    delta,
    verdict,
    games_to_settle:
      verdict === 'unsettled'
        ? gamesToReach(delta, POWER * Math.abs(delta.value), a.sample.rows / a.sample.tallies.length)
        : null,
    pairing_gain: pairingGain(before, after, difference),
  };
}

function verdictOn({ value, low, high }: Estimate, gain: number): ChangeVerdict {
  if (low === 0 && high === 0) return 'same';
  if (low <= 0 && high >= 0) return 'unsettled';
  if (gain !== 0) return gain > 0 ? 'better' : 'worse';
  return value > 0 ? 'higher' : 'lower';
}

function pairingGain(a: Measure, b: Measure, delta: Measure): number | null {
  const gain = (spreadOf(a).variance + spreadOf(b).variance) / spreadOf(delta).variance;
  return Number.isFinite(gain) && gain > 0 && gain < 1e9 ? rounded(gain, 2) : null;
}
