import { LEARNER, withCopy } from '../agents/learner-names.js';
import {
  type DefaultAgents,
  defaultMatchups,
  type Matchup,
  parseMatchup,
  usualTeams,
  withCopies,
  withDefaultBudget,
} from '../agents/matchup.js';
import { isScript, type SearchBudgets } from '../agents/registry.js';
import { canEvaluate } from '../agents/search/search-context.js';
import type { Thinking } from '../engine/clock.js';
import { InputError } from '../engine/errors.js';
import { canSearch, type Game, type Scenario } from '../engine/game.js';
import { listOf } from '../engine/lists.js';
import type { Opening } from '../engine/opening.js';
import { DEFAULT_TIMEOUT_SECONDS } from '../input/game-limits.js';
import { withinSeconds } from '../input/time-limit.js';
import {
  type ChoiceLimits,
  DEFAULTS,
  type Defaults,
  type LearnerLimits,
  type Limits,
  type VerdictLimits,
} from './defaults.js';
import { DEFAULT_SEED, type StudyOptions, thinkingOf } from './options.js';
import type { BestAgent } from './players/best-agent.js';

const MOST_SCRIPTS_ENTERED = 16;

/**
 * A study's options with every default filled in: who plays, and how much. It is stored with the run, so a later
 * release finds the same games whatever its own defaults are. Stores keep it, so it can only ever be added to.
 */
export interface Plan {
  seed: number;
  thinking: Thinking;
  /** Those that the user named; otherwise the game's default matchups, weakest first. */
  matchups: Matchup[];
  hasNamedAgents: boolean;
  /** In a game with teams, each seat's usual team, as a number. */
  teams?: readonly number[];
  /** The agent that retests a finding about one that does not search. Null if the game cannot be searched. */
  searcher: string | null;
  /** What a searching agent that is named without a budget gets. */
  budgets: SearchBudgets;
  /** The agents that the ladder ranks below the searching ones. */
  ladder: string[];
  limits: Limits;
  /** Playproof 0.1.0 had no learner. */
  learner?: LearnerLimits;
  /** Nor did it record any game in detail. */
  choices?: ChoiceLimits;
  /** And its sweeps gave every modifier and every matchup the same controls, none of them shared with a scenario. */
  verdicts?: VerdictLimits;
  /**
   * Who plays to find the best agent, the favourite first. Where the game lists matchups, they challenge the strongest of
   * those. Otherwise the winner and random play make the matchups.
   */
  tournament?: { entrants: string[]; fixedSeats: boolean };
  /** For a study that starts from a turn of a replay. */
  opening?: Opening;
  /** For a comparison that plays with the agent of a stored run: what that run found out about it. */
  storedBest?: BestAgent;
}

export function makePlan(scenario: Scenario, options: StudyOptions, defaults: Defaults = DEFAULTS): Plan {
  const { game } = scenario;
  const { thorough = false, fixedSeats = false } = options;
  const { agents, limits, learner } = defaults;
  const factor = thorough ? defaults.thoroughFactor : 1;
  const named = listOf(options.agents);
  const seconds = game.teams && (options.timeout ?? DEFAULT_TIMEOUT_SECONDS);
  const teams = withinSeconds(seconds, 'in its setup', () => usualTeams(scenario));
  const matchups =
    named.length > 0
      ? named.map((written) => parseMatchup(scenario, written, { fixedSeats, teams }))
      : defaultMatchups(scenario, thorough, { fixedSeats, teams }, agents);
  if (matchups.length === 0)
    throw new InputError(`None of the matchups of ${game.name} fits its seats. Give --agents.`);
  return {
    seed: options.seed ?? DEFAULT_SEED,
    thinking: thinkingOf(options),
    matchups,
    hasNamedAgents: named.length > 0,
    teams,
    searcher: canSearch(game) ? withDefaultBudget(game, agents.searcher, thorough, agents) : null,
    budgets: agents.budgets,
    ladder: [
      'random',
      ...(canSearch(game) && canEvaluate(game) ? ['greedy'] : []),
      ...Object.keys(game.agents ?? {}).slice(0, defaults.ladderScripts),
    ],
    limits: { ...limits, work: limits.work * factor },
    learner: learner && { ...learner, work: learner.work * factor },
    choices: defaults.choices,
    verdicts: defaults.verdicts,
    tournament:
      learner && named.length === 0 ? { entrants: entrantsOf(game, thorough, agents), fixedSeats } : undefined,
  };
}

function entrantsOf(game: Game, thorough: boolean, agents: DefaultAgents): string[] {
  const searching = canSearch(game) ? ['mcts', 'minimax', ...(canEvaluate(game) ? ['greedy'] : [])] : [];
  const entrants = [
    LEARNER,
    ...(game.matchups || isScript(game, LEARNER) ? [] : [withCopy(LEARNER, 2)]),
    ...searching.map((agent) => withDefaultBudget(game, agent, thorough, agents)),
    ...Object.keys(game.agents ?? {}).slice(0, MOST_SCRIPTS_ENTERED),
  ];
  return [...new Set(entrants)];
}

/** For a study of a change. Training is luck too, so a matchup of learners is played by several that were trained apart. */
export function matchupsWithCopies(game: Game, plan: Plan): Matchup[] {
  return strongestMatchups(plan).flatMap((matchup) => withCopies(game, matchup, plan.learner?.copies ?? 1));
}

/** For a study that needs only good play: all that the user named, or else the last of the defaults. */
export function strongestMatchups({ matchups, hasNamedAgents }: Plan): Matchup[] {
  return hasNamedAgents ? matchups : matchups.slice(-1);
}

/** Such a run holds only the games that Playproof 0.1.0 played, so a study of it must ask for no others. */
export function isFromFirstRelease(plan: Plan): boolean {
  return plan.choices === undefined;
}
