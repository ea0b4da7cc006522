import { learnersOf } from '../../agents/learner-names.js';
import { withCopies } from '../../agents/matchup.js';
import { isMeasured } from '../../analysis/measure.js';
import { estimateOfMetric, metricDelta } from '../../analysis/metrics.js';
import { playAffordable } from '../budget.js';
import { strongestMatchups } from '../plan.js';
import type { Trial } from '../results.js';
import type { Study } from '../study.js';
import { Variant } from '../variant.js';
import type { ModifierSummary } from './modifier-effects.js';

const COPIES = 2;
const MOST_CONFIRMED = 4;

/**
 * A sweep's learners are only adapted from the baseline's. So the strongest advice, to ship a modifier or to rework it, is
 * tried again with learners that are trained for that modifier from the start. Each must agree, or the advice is dropped.
 */
export async function confirmVerdicts(study: Study, modifiers: ModifierSummary[], leftOut: string[]): Promise<void> {
  const { game, plan, options } = study;
  const matchups = strongestMatchups(plan)
    .filter(({ agents }) => learnersOf(game, agents).length > 0)
    .flatMap((matchup) => withCopies(game, matchup, COPIES));
  const sizeOf = ({ own_fun_delta: delta }: ModifierSummary): number => Math.abs(delta?.value ?? 0);
  const advised = modifiers
    .filter(({ verdict }) => verdict === 'default' || verdict === 'rework')
    .sort((a, b) => sizeOf(b) - sizeOf(a));
  if (matchups.length === 0 || advised.length === 0) return;
  const rest = advised.splice(MOST_CONFIRMED).map(({ id }) => id);
  if (rest.length > 0) leftOut.push(`fresh training for ${rest.join(', ')}: compare --vs-with gives it`);

  const trialOf = (stack: string[]): Trial =>
    study.trial(new Variant(study.book, options, { stack, depth: 1 }), matchups);
  const stage = 'Confirming with fresh training';
  const baseline = trialOf([]);
  await playAffordable(
    study,
    stage,
    baseline,
    options.games ?? plan.limits.mostSweepGames,
    plan.limits.work * plan.limits.oneProbe,
  );
  for (const modifier of advised) {
    const trial = trialOf([modifier.id]);
    await study.play(stage, trial.upTo(baseline.matchupStats.map(({ games }) => games.rows)));
    const delta = metricDelta('fun', trial.metrics(), baseline.metrics());
    if (!isMeasured(delta)) continue;
    const sign = modifier.verdict === 'default' ? 1 : -1;
    const isHeld = trial.matchupStats.every(
      (stats, at) =>
        sign *
          metricDelta('fun', trial.matchupMetrics(stats), baseline.matchupMetrics(baseline.matchupStats[at])).value >
        0,
    );
    modifier.retest = { verdict: isHeld ? 'held' : 'did_not_hold', estimate: estimateOfMetric('fun', delta) };
    if (!isHeld) modifier.verdict = 'unsure';
  }
}
