import { normalQuantile } from '../../analysis/distributions.js';
import { ALPHA, estimateOf } from '../../analysis/estimate.js';
import { type Measure, spreadOf, sumOf, total } from '../../analysis/measure.js';
import type { Point } from './space.js';

/** What one candidate's games of one round said of one metric. */
export interface Observation {
  point: Point;
  value: number;
  games: number;
  /** The variance that the figure would have if it rested on one game. */
  noise: number;
  /** The observations of a round share their seeds. */
  round: number;
  /** The part of their luck that they therefore share, from 0 to 1. */
  sharedLuck: number;
}

/** Observations that agree exactly must still be told apart. */
const MOST_SHARED_LUCK = 0.98;

export function observationsOf(
  round: number,
  games: number,
  played: readonly { point: Point; measure: Measure }[],
): Observation[] {
  const usable = played.filter(({ measure }) => Number.isFinite(varianceOf(measure)));
  const sharedLuck = meanCorrelation(usable.map(({ measure }) => measure));
  return usable.map(({ point, measure }) => ({
    point,
    value: measure.value,
    games,
    noise: varianceOf(measure) * games,
    round,
    sharedLuck,
  }));
}

/** A rate's comes from its Wilson interval, since a few games that all went one way are not certainty. */
function varianceOf(measure: Measure): number {
  if (!measure.rate) return spreadOf(measure).variance;
  const { low, high } = estimateOf(measure);
  const error = (high - low) / 2 / normalQuantile(ALPHA);
  return error * error;
}

/** From how much more the measures' sum varies than it would if each had seeds of its own. */
function meanCorrelation(measures: readonly Measure[]): number {
  if (measures.length < 2) return 0;
  const variances = measures.map(({ value, without }) => spreadOf({ value, without }).variance || 0);
  const [apart, inStep] = [total(variances), total(variances.map(Math.sqrt))];
  const correlation = (spreadOf(sumOf(measures)).variance - apart) / (inStep * inStep - apart);
  return Math.max(0, Math.min(MOST_SHARED_LUCK, correlation || 0));
}
