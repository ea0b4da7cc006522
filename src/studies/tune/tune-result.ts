import type { Estimate } from '../../analysis/estimate.js';
import type { Finding } from '../../analysis/finding.js';
import type { Rules } from '../../engine/game.js';
import type { ExpectationResult } from '../expectation.js';
import type { Incomplete } from '../missing-games.js';
import type { ResultHead } from '../summaries.js';

/** `already_met` and `no_gain` change nothing. With `missed`, the rules are the nearest that were found. */
export type TuneVerdict = ExpectationResult['verdict'] | 'already_met' | 'no_gain';

export interface VariedResult {
  /** A rule's dotted key, or `with:ID`, which is true where that modifier is on. */
  key: string;
  before: unknown;
  after: unknown;
}

/** On fresh seeds. An estimate is null if no game had a figure for the metric. */
export interface GoalResult {
  text: string;
  metric: string;
  /** The bounds. Null where there is none. */
  min: number | null;
  max: number | null;
  before: Estimate | null;
  after: Estimate | null;
  /** After minus before, paired by seed. */
  delta: Estimate | null;
  /** Null for `max` and `min`. */
  verdict: ExpectationResult['verdict'] | null;
  /** Whether the metric is shown to have moved toward the goal. */
  gain: boolean;
}

/** How one varied rule moves one metric while the others stay as tuned: a fit to the search's games. */
export interface Effect {
  key: string;
  metric: string;
  points: { value: unknown; estimate: Estimate }[];
}

export interface SearchSummary {
  budget: number;
  games: number;
  /** Those that were played. */
  candidates: number;
  /** Candidates that the game's rules did not allow, and why for the first. */
  refused: number;
  first_refusal: string | null;
  /** Candidates in which a game threw, and the first such game. */
  crashed: number;
  first_crash: { text: string; replay: string } | null;
}

export interface TuneResult extends ResultHead, Incomplete {
  verdict: TuneVerdict;
  /** On each side of the fresh measurement. */
  games: number;
  /** Each with one agent for each seat. */
  matchups: { agents: string[] }[];
  varied: VariedResult[];
  goals: GoalResult[];
  /** With `no_gain`: the search's best, by key, and its difference from today in the metric of `max` or `min`. */
  challenger: { values: Record<string, unknown>; delta: Estimate | null } | null;
  /** What a rules file needs to turn the game's defaults into the tuned rules. */
  rules: Rules;
  effects: Effect[];
  search: SearchSummary;
  /** Crashes in the fresh games, and stalls and dead ends under the tuned rules. */
  findings: Finding[];
}
