// Whether a clear change in a metric is for the better.

import { scoreBand } from '../../analysis/band.js';
import { COLUMN } from '../../analysis/columns.js';
import { type Estimate, exactly, rounded } from '../../analysis/estimate.js';
import type { FunModel } from '../../analysis/fun-model.js';
import { estimateOfMetric, type Metrics } from '../../analysis/metrics.js';
import type { Sample } from '../../analysis/sample.js';
import { allWinners, hasSplitWins } from '../../analysis/standings.js';

export const WIN_RATES = /^(win|team_win|among_winners)_rate\./;
const LESS_IS_BETTER = /^((stall|dead_end|crash|timeout)_rate|(seat|timeout|among_winners)_gap)$/;

/** How good a figure is. Higher is better. */
interface Merit {
  value: number;
  /** How far the value moves within the figure's interval. */
  error: number;
  /** -1 if the figure is under its target, 1 if it is over, and otherwise 0. */
  side: number;
}

/** `figure` is the metric's estimate. The merit is the same for both sides where nothing says which way is up. */
export function meritOf(name: string, figure: Estimate, metrics: Metrics, model: FunModel, alpha: number): Merit {
  // Where wins are split, a seat that shares each of its wins has a low win rate in the fairest game.
  if (hasSplitWins(metrics.sample) && /^(win_rate\.|seat_gap$)/.test(name)) {
    const shared = name.replace(/^(win|seat)/, 'among_winners');
    const measure = metrics.measure(shared);
    return meritOf(shared, measure ? estimateOfMetric(shared, measure, alpha) : exactly(0), metrics, model, alpha);
  }
  const meritBy = (score: (at: number) => number, side = 0): Merit => {
    const value = score(figure.value);
    return { value, error: Math.max(Math.abs(score(figure.low) - value), Math.abs(score(figure.high) - value)), side };
  };
  if (name === 'fun') return meritBy((at) => at);
  if (LESS_IS_BETTER.test(name)) return meritBy((at) => -at);
  if (WIN_RATES.test(name)) {
    const fair = fairRate(name, metrics.sample);
    return meritBy((at) => -rounded(Math.abs(at - fair)), Math.sign(figure.value - fair));
  }
  const band = Object.values(model.game).find((bands) => Object.hasOwn(bands, name))?.[name];
  if (!band) return meritBy(() => 0);
  const { sweet_min: least = figure.value, sweet_max: most = figure.value } = band;
  return meritBy((at) => scoreBand(at, band), Number(figure.value > most) - Number(figure.value < least));
}

/** The merit gained, or 0 if luck could explain it. `delta` is the change in the metric itself. */
export function gainIn(name: string, after: Merit, before: Merit, delta: Estimate): number {
  const gain = after.value - before.value;
  // A figure that jumps over its target may land just as far from it.
  if (after.side * before.side < 0) return Math.abs(gain) > after.error + before.error ? gain : 0;
  // A win rate may only be following the fair rate, which moves with the draws.
  const error = delta.value > 0 ? delta.value - delta.low : delta.high - delta.value;
  return WIN_RATES.test(name) && Math.abs(gain) < error ? 0 : gain;
}

function fairRate(name: string, sample: Sample): number {
  if (name.startsWith('team_')) return sample.sum(COLUMN.ended('win')).value / sample.rows / sample.sides;
  return allWinners(sample).value / sample.rows / sample.players;
}
