import { lineupName } from '../../analysis/agent-name.js';
import { COLUMN } from '../../analysis/columns.js';
import { type Estimate, estimateOf } from '../../analysis/estimate.js';
import { figure, percent, withInterval } from '../../analysis/figures.js';
import { endingRate, estimateOfMetric } from '../../analysis/metrics.js';
import type { Example } from '../../analysis/sample.js';
import type { Trial } from '../results.js';
import { FEWEST_TO_JUDGE } from './modifier-effects.js';

const LEAST_FUN = 3;
/** Of a stack's games, the share that may stall, and the share that may throw. */
export const MOST_FAILURES = 1 / 4;

export interface Breakage {
  /** Completes "it …". */
  words: string;
  estimate: Estimate;
  example: Example;
  /** Stalled games are a fault however few; a low score may be bad luck. */
  isSure: boolean;
}

/** The games that hit the cap or ran out of actions. */
export function stallsOf(trial: Trial): { estimate: Estimate; example: Example } {
  const sample = trial.sample();
  const [capped, stuck] = [COLUMN.ended('max_turns'), COLUMN.ended('no_legal_actions')];
  return {
    estimate: estimateOf(endingRate(sample, ['max_turns', 'no_legal_actions'])),
    example: sample.example(sample.sum(capped).value >= sample.sum(stuck).value ? capped : stuck),
  };
}

/** `judgesFun` is false where a low fun score means little. */
export function breakageOf(trial: Trial, judgesFun: boolean): Breakage | undefined {
  if (trial.games === 0) return undefined;
  const errors = estimateOf(endingRate(trial.sample(), ['error']));
  if (errors.value > MOST_FAILURES) {
    const words = `throws in ${withInterval(errors, percent)} of its games`;
    return { words, estimate: errors, example: trial.sample().example(COLUMN.ended('error')), isSure: true };
  }
  const stalls = stallsOf(trial);
  if (stalls.estimate.value > MOST_FAILURES)
    return { ...stalls, isSure: true, words: `stalls in ${withInterval(stalls.estimate, percent)} of its games` };
  if (!judgesFun) return undefined;
  const scores = trial.matchupStats.flatMap((stats) => {
    const metrics = trial.matchupMetrics(stats);
    const fun = metrics.measure('fun');
    return fun ? [{ metrics, matchup: stats.matchup, estimate: estimateOfMetric('fun', fun) }] : [];
  });
  const [worst] = scores.sort((a, b) => a.estimate.value - b.estimate.value);
  if (!worst || worst.estimate.value >= LEAST_FUN) return undefined;
  const words = `scores ${withInterval(worst.estimate, figure)} for fun with ${lineupName(worst.matchup)}`;
  const example = worst.metrics.sample.example(COLUMN.merit, 'least');
  const isSure = worst.estimate.high < LEAST_FUN && worst.metrics.sample.rows >= FEWEST_TO_JUDGE;
  return { words, estimate: worst.estimate, example, isSure };
}
