import { normalQuantile } from '../../analysis/distributions.js';
import { ALPHA, roundedEstimate } from '../../analysis/estimate.js';
import { isRateName } from '../../analysis/figures.js';
import { UNBOUNDED } from '../../analysis/measure.js';
import type { Goal } from './goal.js';
import type { Predictions } from './predictions.js';
import type { Point, Space } from './space.js';
import type { Effect } from './tune-result.js';

const POINTS_ON_A_CURVE = 13;

/** Turns each parameter from end to end, with the others held at `centre`. */
export function effectsAround(centre: Point, space: Space, goals: readonly Goal[], predictions: Predictions): Effect[] {
  const metrics = goals.map(({ metric }) => metric);
  return space.parameters.flatMap(({ key, values }, parameter) => {
    const even = Array.from({ length: POINTS_ON_A_CURVE }, (_none, at) =>
      Math.round((at * (values.length - 1)) / (POINTS_ON_A_CURVE - 1)),
    );
    const stops = [...new Set([...even, centre[parameter], space.today[parameter]])].sort((a, b) => a - b);
    return [...new Set(metrics)].map((metric): Effect => {
      const [least, most] = isRateName(metric) ? [0, 1] : UNBOUNDED;
      const possible = (value: number): number => Math.max(least, Math.min(most, value));
      const points = stops.map((at) => {
        const { mean, deviation } = predictions.forecastsAt(centre.with(parameter, at))[metrics.indexOf(metric)];
        const reach = normalQuantile(ALPHA) * deviation;
        const [value, low, high] = [mean, mean - reach, mean + reach].map(possible);
        return { value: values[at], estimate: roundedEstimate({ value, low, high }) };
      });
      return { key, metric, points };
    });
  });
}
