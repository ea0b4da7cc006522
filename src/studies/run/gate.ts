import type { Estimate } from '../../analysis/estimate.js';
import { estimateOfMetric } from '../../analysis/metrics.js';
import { type Expectation, type ExpectationResult, verdictOf } from '../expectation.js';
import type { Trial } from '../results.js';
import { type Precision, type Stop, StoppingSchedule } from '../stopping-schedule.js';
import type { Study } from '../study.js';

export interface GateResult {
  expectations: ExpectationResult[];
  stopped: Stop;
  /** The level at which intervals hold, given the checks that were allowed. */
  alpha: number;
}

/** Plays until every expectation is settled and every interval is as narrow as asked, or the cap is reached. */
export async function playUntilSettled(
  study: Study,
  trial: Trial,
  expectations: readonly Expectation[],
  precisions: readonly Precision[],
): Promise<GateResult> {
  const schedule = new StoppingSchedule(study);
  const results: ExpectationResult[] = [];
  const stopped = await schedule.take(async (games) => {
    await study.play(`Playing up to ${games} games a matchup`, trial.upTo(games));
    const metrics = trial.metrics();
    const estimateFor = (metric: string, option: string): Estimate | null => {
      if (!study.isCutShort) metrics.requireName(metric, option);
      const measure = metrics.measure(metric);
      return measure ? estimateOfMetric(metric, measure, schedule.alpha) : null;
    };
    expectations.forEach((expectation, at) => {
      if ((results[at]?.verdict ?? 'unsettled') !== 'unsettled') return;
      const { text, metric } = expectation;
      const estimate = estimateFor(metric, '--expect');
      results[at] = {
        text,
        metric,
        verdict: schedule.trusts(estimate, games) ? verdictOf(expectation, estimate) : 'unsettled',
        estimate,
        games: trial.fewestGames,
      };
    });
    const narrow = precisions.map((precision) =>
      schedule.isPrecise(estimateFor(precision.metric, '--until'), precision, games),
    );
    return narrow.every(Boolean) && results.every(({ verdict }) => verdict !== 'unsettled');
  });
  return { expectations: results, stopped, alpha: schedule.alpha };
}
