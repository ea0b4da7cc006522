import { COLUMN } from '../../analysis/columns.js';
import type { Estimate } from '../../analysis/estimate.js';
import { signed, withInterval } from '../../analysis/figures.js';
import type { Finding } from '../../analysis/finding.js';
import { differenceOf, isMeasured, type Measure } from '../../analysis/measure.js';
import { estimateOfMetric, metricDelta } from '../../analysis/metrics.js';
import type { HypothesisTest } from '../findings/hypothesis-test.js';
import type { GameRef } from '../variant.js';
import type { Controls } from './controls.js';
import type { PlayedScenario } from './modifier-effects.js';

const PAIR_DEPTH = 2;
/** The least interaction that matters: in fun, in a rate, and as a part of any other metric's baseline. */
const MATTERS = { fun: 0.5, rate: 0.05, other: 0.1 };

export interface PairSummary {
  ids: [string, string];
  /** What the two add together, minus what each adds alone. */
  interaction: Estimate;
}

export function preparePairs(controls: Controls, scenarios: readonly PlayedScenario[]): void {
  for (const { suite, stack } of scenarios) {
    if (suite === 'pairs') for (const part of [[], [stack[0]], [stack[1]]]) controls.reference(part, PAIR_DEPTH);
  }
}

export function interactions(
  controls: Controls,
  scenarios: readonly PlayedScenario[],
  metric: string,
): { pair: PairSummary; test: HypothesisTest }[] {
  return scenarios.flatMap(({ suite, label, stack, trial, variant }) => {
    if (suite !== 'pairs') return [];
    const [a, b] = stack;
    const trials = [trial, ...[[a], [b], []].map((part) => controls.reference(part, PAIR_DEPTH))];
    const [both, first, second, neither] = trials.map((each) => controls.scored(each, PAIR_DEPTH));
    if (!both || !first || !second || !neither) return [];
    const measure = differenceOf(metricDelta(metric, both, second), metricDelta(metric, first, neither));
    if (!isMeasured(measure)) return [];
    const estimate = estimateOfMetric(metric, measure);
    const side = measure.value > 0 ? 'above' : 'below';
    const matters = Math.sign(measure.value || -1) * marginOf(metric, neither.measure(metric) as Measure);
    const column = trial.sample().has(COLUMN.metric(metric)) ? COLUMN.metric(metric) : COLUMN.merit;
    const describe = (): Finding<GameRef> => ({
      kind: 'interaction',
      subject: label,
      text: `Together, ${a} and ${b} move ${metric} by ${withInterval(estimate, signed)} beyond what they do apart.`,
      advice: `Judge ${a} and ${b} as a pair.`,
      estimate,
      replay: variant.gameOf(trial.sample().example(column, side === 'above' ? 'most' : 'least')),
    });
    return [
      {
        pair: { ids: [a, b], interaction: estimate },
        test: { claim: { measure, side, sound: 0, matters }, describe },
      },
    ];
  });
}

function marginOf(metric: string, baseline: Measure): number {
  if (metric === 'fun') return MATTERS.fun;
  return baseline.rate ? MATTERS.rate : Math.max(MATTERS.other * Math.abs(baseline.value), Number.EPSILON);
}
