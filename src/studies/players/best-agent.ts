import { COLUMN } from '../../analysis/columns.js';
import { type Estimate, estimateOf, rounded } from '../../analysis/estimate.js';
import type { Sample } from '../../analysis/sample.js';
import type { TrainingLog } from '../../learner/checkpoint.js';
import { type Comparison, largeLoss, leadOf } from '../findings/comparison.js';

/** An agent that gains this much from one forced action has missed something large. */
const LARGE_GAIN = 0.1;

type ContestVerdict = 'stronger' | 'weaker' | 'level';

/** How a challenger did against the leader. */
export interface Contest {
  agent: string;
  games: number;
  comparison: Comparison;
  verdict: ContestVerdict;
}

/** Who played, and how good it is known to be. */
export interface BestAgent {
  name: string;
  /** `game` is the last of the game's own `matchups`, and `user` the last that was named. */
  chosen_by: 'tournament' | 'game' | 'user';
  /** How other agents did against it. */
  contests: ContestSummary[];
  /** Entrants that could not be tried, each with why. */
  not_tried: { agent: string; reason: string }[];
  /** Null unless it is a learner. */
  training: TrainingSummary | null;
  /** Why the tournament's choice is known to play poorly. There are then no findings about balance. */
  plays_poorly: string | null;
}

export interface ContestSummary {
  agent: string;
  games: number;
  /** The other agent's share of the wins; or its win rate, or its score, minus the best agent's. */
  metric: Comparison['metric'];
  estimate: Estimate;
  /** What equal agents would get. */
  even: number;
  /** What the other agent is. */
  verdict: ContestVerdict;
}

export interface TrainingSummary {
  games: number;
  /** Whether the last part of its training still made it clearly better. */
  still_improving: boolean;
  /** The searching agent that it plays as, or null if its policy alone was as good. */
  search: string | null;
  /** The kinds of action that it seldom takes and was made to take, and those of them that then helped it. */
  forced_actions: string[];
  missed_actions: string[];
}

export function summariseContest({ agent, games, comparison, verdict }: Contest): ContestSummary {
  const { metric, measure, even } = comparison;
  return { agent, games, metric, estimate: estimateOf(measure), even: rounded(even), verdict };
}

export function summariseTraining({ games, isImproving, search, forced }: TrainingLog): TrainingSummary {
  return {
    games,
    still_improving: isImproving,
    search,
    forced_actions: forced.map(({ kind }) => kind),
    missed_actions: forced.flatMap(({ kind, helps }) => (helps ? [kind] : [])),
  };
}

/** `alone` is its games by itself, where seats have no rivals. A script may have been barred from winning the tournament. */
export function whyPoor(
  contests: readonly Contest[],
  log: TrainingLog | undefined,
  alone: Sample | undefined,
  isBarred: (agent: string) => boolean,
): string | null {
  const random = contests.find(({ agent }) => agent === 'random');
  const missed = log?.forced.find(({ helps, gain }) => helps && gain >= LARGE_GAIN);
  if (missed) return `it does much better when it is made to take "${missed.kind}"`;
  const far = contests.find(
    ({ agent, verdict, comparison }) =>
      isBarred(agent) && verdict === 'stronger' && leadOf(comparison).low > largeLoss(comparison),
  );
  if (far) return `the script ${far.agent} beats it by far`;
  if (!random) return 'none of its games with random play could be judged';
  if (random.verdict === 'weaker') return null;
  const { measure, even, margin } = random.comparison;
  if (random.verdict === 'stronger' && measure.value > even + margin) return 'random play beats it';
  const hasNeverWon = alone && alone.sum(COLUMN.ended('win')).value + alone.sum(COLUMN.ended('scored')).value === 0;
  return hasNeverWon ? 'it never won. Either the game cannot be won, or no agent has found the way' : null;
}
