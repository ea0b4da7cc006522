import { type Estimate, estimateIfAny, rounded } from '../../analysis/estimate.js';
import { firstSeatAdvantage } from '../../analysis/fairness.js';
import type { ReportedFindings } from '../../analysis/finding.js';
import { total } from '../../analysis/measure.js';
import type { Incomplete } from '../missing-games.js';
import type { Stop } from '../stopping-schedule.js';
import { type Lengths, type ResultHead, type ScenarioSummary, summariseScenario } from '../summaries.js';
import type { Awards } from './awards.js';
import type { ForbiddenStack } from './broken-stacks.js';
import type { PairSummary } from './interactions.js';
import type { ModifierSummary, PlayedScenario } from './modifier-effects.js';
import type { Skipped, Suite } from './stacks.js';

export interface SweepScenario extends ScenarioSummary {
  suite: Exclude<Suite, 'all'>;
  label: string;
  forced_sequence: string[];
  target: string | null;
  expected_depth: number;
  /** The first seat's win rate minus the mean of the others', between equal agents. */
  first_seat_advantage: Estimate | null;
  /** Whether that advantage has the other sign than the baseline's. Its interval says how surely. */
  inverts: boolean;
}

interface SweepSummary {
  total_games: number;
  control_games: number;
  avg_game_fun: number;
  avg_turns: number;
  avg_draw_rate: number;
  /** And one for each of the game's own metrics. */
  [average: `avg_${string}`]: number;
  baseline_first_seat_advantage: Estimate | null;
  /** Every modifier, best first. */
  top_modifiers: ModifierSummary[];
}

export interface SweepResult extends ResultHead, Lengths, ReportedFindings, Incomplete {
  suite: Suite;
  /** What the modifiers are ranked by. */
  metric: string;
  summary: SweepSummary;
  scenarios: SweepScenario[];
  /** Stacks that could not be made. */
  skipped: Skipped[];
  /** For the `pairs` suite. */
  pairs: PairSummary[];
  awards: Awards;
  /** The smallest parts of the broken stacks. A result that Playproof 0.1.0 stored has no such list. */
  stacks_to_forbid?: ForbiddenStack[];
  /** With `until`: why play stopped. */
  stopped: Stop | null;
}

export function summariseStack(
  { suite, label, stack, target, trial }: PlayedScenario,
  baseline: Estimate | null,
): SweepScenario {
  const advantage = estimateIfAny(firstSeatAdvantage(trial.sample()));
  return {
    suite,
    label,
    forced_sequence: stack,
    target,
    expected_depth: stack.length,
    ...summariseScenario(trial),
    first_seat_advantage: advantage,
    inverts: (advantage?.value ?? 0) * (baseline?.value ?? 0) < 0,
  };
}

/** Over all games that have a figure for the metric. */
export function averages(
  scenarios: readonly PlayedScenario[],
): Pick<SweepSummary, 'avg_game_fun' | 'avg_turns' | 'avg_draw_rate'> {
  const all = scenarios.map(({ trial }) => trial.metrics());
  const averageOf = (name: string): number => {
    const parts = all.map((metrics) => ({ value: metrics.measure(name)?.value ?? 0, games: metrics.gamesWith(name) }));
    return rounded(
      total(parts.map(({ value, games }) => value * games)) / Math.max(1, total(parts.map(({ games }) => games))),
      3,
    );
  };
  const own = [...new Set(all.flatMap(({ ownNames }) => ownNames))]
    .sort()
    .map((name) => [`avg_${name}`, averageOf(name)]);
  return {
    avg_game_fun: averageOf('fun'),
    avg_turns: averageOf('turns'),
    avg_draw_rate: averageOf('draw_rate'),
    ...Object.fromEntries(own),
  };
}
