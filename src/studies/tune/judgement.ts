import type { Estimate } from '../../analysis/estimate.js';
import { isMeasured, type Measure } from '../../analysis/measure.js';
import { estimateOfMetric, type Metrics, metricDelta } from '../../analysis/metrics.js';
import { verdictOf } from '../expectation.js';
import { type Goal, isAim, roomIn } from './goal.js';
import type { GoalResult, TuneVerdict } from './tune-result.js';

export function judgeGoal(goal: Goal, before: Metrics, after: Metrics): GoalResult {
  const { text, metric } = goal;
  const estimate = (measure: Measure | undefined): Estimate | null =>
    isMeasured(measure) ? estimateOfMetric(metric, measure) : null;
  const [a, b, delta] = [before.measure(metric), after.measure(metric), metricDelta(metric, after, before)].map(
    estimate,
  );
  const [min, max] = isAim(goal)
    ? [null, null]
    : [goal.least, goal.most].map((end) => (Number.isFinite(end) ? end : null));
  const merit = ({ value }: Estimate): number =>
    isAim(goal) ? goal.direction * value : Math.min(0, roomIn(goal, value));
  const hasMoved = delta !== null && (delta.low > 0 || delta.high < 0);
  const gain = hasMoved && a !== null && b !== null && merit(b) > merit(a);
  return {
    text,
    metric,
    min,
    max,
    before: a,
    after: b,
    delta,
    verdict: isAim(goal) ? null : verdictOf(goal, b),
    gain,
  };
}

/** Today's rules stay if they keep every bound, unless the winner keeps them too and is shown to serve the aim better. */
export function verdictOn(today: readonly GoalResult[], winner: readonly GoalResult[]): TuneVerdict {
  const verdict = worstOf(winner);
  if (worstOf(today) !== 'met') return verdict;
  const aim = winner.find((goal) => goal.verdict === null);
  if (!aim) return 'already_met';
  return aim.gain && verdict !== 'missed' ? verdict : 'no_gain';
}

function worstOf(goals: readonly GoalResult[]): TuneVerdict {
  if (goals.some(({ verdict }) => verdict === 'missed')) return 'missed';
  return goals.some(({ verdict, after }) => verdict === 'unsettled' || after === null) ? 'unsettled' : 'met';
}
