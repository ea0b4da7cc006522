import { InputError } from '../engine/errors.js';
import { canSearch, type Game, hasRivals, type Scenario } from '../engine/game.js';
import { deriveSeed } from '../engine/random.js';
import { FULL_BUDGETS, parseAgent, type SearchBudgets, scaleBudget } from './registry.js';

/** Who plays. Plain data, so that it can be sent to a thread. */
export interface Matchup {
  /** One agent for each seat, in the first game of each seed. */
  readonly agents: readonly string[];
  /** How many games share a seed: in each, every agent moves on by one seat. */
  readonly rotations: number;
}

/** Who plays when nobody is named. */
export interface DefaultAgents {
  budgets: SearchBudgets;
  /** Default agents search on this part of their budget, unless asked to be thorough. */
  quickShare: number;
  searcher: string;
  /** The matchups of a game that lists none, weakest first. */
  withRivals: readonly string[];
  withoutRivals: readonly string[];
}

export const DEFAULT_AGENTS: DefaultAgents = {
  budgets: FULL_BUDGETS,
  quickShare: 1 / 25,
  searcher: 'mcts',
  withRivals: ['random', 'mcts,random', 'mcts'],
  withoutRivals: ['random', 'mcts'],
};

/** The last agent named fills the seats that are left. */
export function parseMatchup(scenario: Scenario, written: string | readonly string[], fixedSeats = false): Matchup {
  const { game, players } = scenario;
  const named = namesIn(written);
  for (const agent of named) parseAgent(game, agent);
  if (named.length === 0 || named.length > players) {
    throw new InputError(
      `The matchup "${named.join(',')}" names ${named.length} agents, but the game has ${players} seats.`,
    );
  }
  const agents = Array.from({ length: players }, (_none, seat) => named[Math.min(seat, named.length - 1)]);
  const repeatsAfter = (shift: number): boolean =>
    agents.every((agent, seat) => agent === agents[(seat + shift) % players]);
  let rotations = 1;
  while (!fixedSeats && !repeatsAfter(rotations)) rotations++;
  return { agents, rotations };
}

function namesIn(written: string | readonly string[]): string[] {
  return (typeof written === 'string' ? written.split(',') : written).map((name) => name.trim());
}

/** The game's own, or else the standard ones. */
export function defaultMatchups(
  scenario: Scenario,
  thorough: boolean,
  fixedSeats = false,
  defaults = DEFAULT_AGENTS,
): Matchup[] {
  const { game, players } = scenario;
  return (game.matchups ?? standardMatchups(scenario, defaults))
    .map(namesIn)
    .filter((agents) => agents.length <= players)
    .map((agents) =>
      parseMatchup(
        scenario,
        agents.map((agent) => withDefaultBudget(game, agent, thorough, defaults)),
        fixedSeats,
      ),
    );
}

export function withDefaultBudget(game: Game, agent: string, thorough: boolean, defaults = DEFAULT_AGENTS): string {
  return thorough || agent.includes(':') ? agent : scaleBudget(game, agent, defaults.quickShare, defaults.budgets);
}

function standardMatchups(scenario: Scenario, defaults: DefaultAgents): readonly string[] {
  if (!canSearch(scenario.game)) return ['random'];
  return hasRivals(scenario) ? defaults.withRivals : defaults.withoutRivals;
}

export function isMirror({ agents }: Matchup): boolean {
  return agents.every((agent) => agent === agents[0]);
}

/** The shortest way to write the matchup for `--agents`. */
export function matchupText({ agents }: Pick<Matchup, 'agents'>): string {
  let length = agents.length;
  while (length > 1 && agents[length - 1] === agents[length - 2]) length--;
  return agents.slice(0, length).join(',');
}

/** Which seed the game numbered `index` plays. Games that share a seed are one observation. */
export function seedIndexOf({ rotations }: Matchup, index: number): number {
  return Math.floor(index / rotations);
}

export function seedOf(matchup: Matchup, studySeed: number, index: number): number {
  return deriveSeed(studySeed, seedIndexOf(matchup, index));
}

/** The agent in each seat of the game numbered `index`. */
export function seatingOf({ agents, rotations }: Matchup, index: number): string[] {
  const shift = agents.length - (index % rotations);
  return agents.map((_agent, seat) => agents[(seat + shift) % agents.length]);
}
