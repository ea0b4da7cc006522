import { COLUMN } from '../../analysis/columns.js';
import { ALPHA, type Estimate, estimateIfAny, gamesToReach, rounded } from '../../analysis/estimate.js';
import { averageOf, isMeasured, type Measure, total, UNMEASURED } from '../../analysis/measure.js';
import { estimateOfMetric, metricDelta } from '../../analysis/metrics.js';
import { COMPONENTS, type Component } from '../../engine/fun-settings.js';
import type { Results, Trial } from '../results.js';
import type { Controls } from './controls.js';
import type { PlannedScenario } from './stacks.js';

/** The most fun that a modifier may cost and still be offered. */
const TOLERATED_COST = 0.3;
/** Fewer games a matchup than this may agree by luck, and give an interval of little or no width. */
export const FEWEST_TO_JUDGE = 10;

export type Verdict = 'default' | 'unlockable' | 'rework' | 'unsure';

export interface PlayedScenario extends PlannedScenario {
  trial: Trial;
}

export interface ModifierSummary {
  id: string;
  text: string;
  /** Its scenarios minus the baseline at the same depth. It includes what their prefixes did. */
  marginal_fun_delta: Estimate | null;
  /** What it adds itself, over all prefixes. */
  own_fun_delta: Estimate | null;
  /** The same two for the metric that the sweep ranks by. */
  marginal_delta: Estimate | null;
  own_delta: Estimate | null;
  verdict: Verdict;
  /** The ids of the findings that its games show when it is alone, and the baseline's do not. With any, it is not advised. */
  new_findings?: string[];
  /** Games a matchup behind the own deltas. A quick matchup may have more. */
  games: number;
  /** For `unsure`: about how many games a matchup would settle it, if the estimate holds. */
  games_to_settle: number | null;
  /** Only with learners: its fun alone, minus the baseline's, with learners trained afresh. Unless that holds, it is `unsure`. */
  retest?: { verdict: 'held' | 'did_not_hold'; estimate: Estimate };
  /** The share of its games that reached the scored phase. */
  reach_rate: number;
  /** Each from 0 to 1, over the games that had it. */
  components: Record<Component, Estimate | null>;
  depths: { depth: number; own_delta: Estimate | null; marginal_delta: Estimate | null }[];
}

/** Whether the interval has no width only because its few games a matchup agreed. */
export function isPremature(delta: Estimate | null, games: number): boolean {
  return delta !== null && delta.low === delta.high && games < FEWEST_TO_JUDGE;
}

export function verdictOn(delta: Estimate | null): Verdict {
  if (!delta) return 'unsure';
  if (delta.low > 0) return 'default';
  if (delta.low >= -TOLERATED_COST) return 'unlockable';
  return delta.high < 0 ? 'rework' : 'unsure';
}

function gamesToSettle(delta: Estimate, games: number): number | null {
  if (isPremature(delta, games)) return FEWEST_TO_JUDGE;
  return gamesToReach(delta, Math.max(delta.value + TOLERATED_COST, -delta.value), games);
}

/** What each modifier is worth. */
export class ModifierEffects {
  constructor(
    private readonly controls: Controls,
    private readonly scenarios: readonly PlayedScenario[],
    /** For own deltas, which may be looked at more than once. */
    private readonly alpha: number,
  ) {}

  ownDelta(id: string, metric: string, depth?: number, alpha = this.alpha): Estimate | null {
    const contrasts = this.controls.contrastsOf(id).filter((each) => (depth ?? each.depth) === each.depth);
    return this.average(
      metric,
      contrasts.map((each) => this.delta(metric, each.with, each.without, each.depth)),
      alpha,
    );
  }

  summarise(id: string, text: string, metric: string, games: number): ModifierSummary {
    const { controls } = this;
    const contrasts = controls.contrastsOf(id);
    const scored = contrasts.flatMap((each) => controls.scored(each.with, each.depth) ?? []);
    const gamesOf = (results: Results, phase?: number): number =>
      results.sample(phase).count(COLUMN.metric('turns')).value;
    const played = total(contrasts.map((each) => gamesOf(each.with)));
    const reached = total(
      contrasts.map((each) => Math.min(gamesOf(each.with), gamesOf(each.with, controls.scoredPhase(each.depth)))),
    );
    const components = COMPONENTS.map((name) => [
      name,
      estimateIfAny(averageOf(scored.map((each) => each.components[name]))),
    ]);
    const ownFun = this.ownDelta(id, 'fun');
    const verdict = isPremature(ownFun, games) ? 'unsure' : verdictOn(ownFun);
    const atOneLook = verdict === 'unsure' && this.ownDelta(id, 'fun', undefined, ALPHA);
    return {
      id,
      text,
      marginal_fun_delta: this.marginalDelta(id, 'fun'),
      own_fun_delta: ownFun,
      marginal_delta: this.marginalDelta(id, metric),
      own_delta: this.ownDelta(id, metric),
      verdict,
      games,
      games_to_settle: atOneLook ? gamesToSettle(atOneLook, games) : null,
      reach_rate: rounded(reached / Math.max(1, played)),
      components: Object.fromEntries(components),
      depths: contrasts.map(({ depth }) => ({
        depth,
        own_delta: this.ownDelta(id, metric, depth),
        marginal_delta: this.marginalDelta(id, metric, depth),
      })),
    };
  }

  private marginalDelta(id: string, metric: string, depth?: number): Estimate | null {
    const own = this.scenarios.filter(({ target, stack }) => target === id && (depth ?? stack.length) === stack.length);
    return this.average(
      metric,
      own.map(({ trial, stack }) => this.delta(metric, trial, this.controls.reference([], stack.length), stack.length)),
    );
  }

  private delta(metric: string, results: Results, reference: Results, depth: number): Measure {
    const [b, a] = [this.controls.scored(results, depth), this.controls.scored(reference, depth)];
    return a && b ? metricDelta(metric, b, a) : UNMEASURED;
  }

  private average(metric: string, deltas: readonly Measure[], alpha = ALPHA): Estimate | null {
    const average = averageOf(deltas);
    return isMeasured(average) ? estimateOfMetric(metric, average, alpha) : null;
  }
}
