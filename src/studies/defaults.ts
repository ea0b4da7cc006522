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

/** For the experiments on choices, and the surveys and tables that go with them. */
export interface ChoiceLimits {
  /** Games that are recorded in detail, for each agent that is surveyed. */
  surveyGames: number;
  /** An experiment that is still open goes on to the next of these counts of games. */
  stages: readonly number[];
  /** For all the experiments of `balance`, as a multiple of the work for the main games. */
  balanceFactor: number;
  /** The share of that work which a cross table may take. */
  tableShare: number;
}

/** For the controls behind a sweep's verdicts. */
export interface VerdictLimits {
  /** A quick matchup plays up to this many times the games of the slowest. */
  mostRepeats: number;
  /** A modifier that is still unsure goes on to this many times the games. */
  unsureFactor: number;
}

/** What a plan is made of, where the options are silent. It may change from release to release. */
export interface Defaults {
  agents: DefaultAgents;
  limits: Limits;
  /** Without it, there is no tournament either. */
  learner?: LearnerLimits;
  choices?: ChoiceLimits;
  verdicts?: VerdictLimits;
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
  choices: { surveyGames: 300, stages: [48, 160, 400, 1000], balanceFactor: 4.5, tableShare: 0.25 },
  verdicts: { mostRepeats: 4, unsureFactor: 2.4 },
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
  ladderScripts: 16,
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
