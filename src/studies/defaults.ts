import { DEFAULT_AGENTS, type DefaultAgents } from '../agents/matchup.js';

/** How much a study plays when nobody says. Work is counted in turns, real or imagined, times the game's `turnCost`. */
export interface Limits {
  /** Games a matchup, if the work allows. */
  games: number;
  /** For the main games. */
  work: number;
  /** The shares of `work` that all the tests of findings together, and any one of them, may add. */
  allProbes: number;
  oneProbe: number;
  /** A finding is tested again by an agent with this many times the search budget. */
  retestFactor: number;
  /** Games a matchup in each scenario of a sweep. */
  fewestSweepGames: number;
  mostSweepGames: number;
  /** For a whole tuning. */
  tuneGames: number;
}

export interface LearnerLimits {
  /** What the training of one learner is sized by. */
  work: number;
  /** How many are trained apart for each side of a comparison. */
  copies: number;
  /** The best agent gets this many games with itself, if they take no more than the work for all the main games. */
  games: number;
  gamesAgainstRandom: number;
  /** The share of that work which the matchups start with, since the tournament has had some. */
  mainShare: number;
}

/** What a plan is made of, where the options are silent. It may change from release to release. */
export interface Defaults {
  agents: DefaultAgents;
  limits: Limits;
  /** Without it, there is no tournament either. */
  learner?: LearnerLimits;
  /** `--thorough` multiplies the work by this. */
  thoroughFactor: number;
  /** How many of the game's own agents the ladder ranks. */
  ladderScripts: number;
}

export const LEARNER_LIMITS: LearnerLimits = {
  work: 55e6,
  copies: 3,
  games: 1000,
  gamesAgainstRandom: 400,
  mainShare: 0.7,
};

export const DEFAULTS: Defaults = {
  agents: DEFAULT_AGENTS,
  learner: LEARNER_LIMITS,
  limits: {
    // Enough to find a seat that wins 56% more than nine times in ten.
    games: 2000,
    // About 20 seconds of a core.
    work: 20e6,
    allProbes: 0.6,
    oneProbe: 0.15,
    retestFactor: 4,
    fewestSweepGames: 10,
    mostSweepGames: 1000,
    tuneGames: 40_000,
  },
  thoroughFactor: 5,
  ladderScripts: 3,
};

/** Playproof 0.1.0 stored no plans, so those of its runs are made again from these. Never change them. */
export const DEFAULTS_OF_0_1_0: Defaults = {
  agents: {
    budgets: { nodes: 50_000, simulations: 2500 },
    quickShare: 1 / 25,
    searcher: 'mcts',
    withRivals: ['random', 'mcts,random', 'mcts'],
    withoutRivals: ['random', 'mcts'],
  },
  limits: {
    games: 2000,
    work: 20e6,
    allProbes: 0.6,
    oneProbe: 0.15,
    retestFactor: 4,
    fewestSweepGames: 10,
    mostSweepGames: 1000,
    tuneGames: 40_000,
  },
  thoroughFactor: 5,
  ladderScripts: 3,
};
