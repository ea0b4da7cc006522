import { InputError } from '../engine/errors.js';
import { canSearch, type Game, hasRivals, type Scenario } from '../engine/game.js';
import { itemsOf } from '../engine/lists.js';
import { Match } from '../engine/match.js';
import type { AgentMaker } from '../engine/playout.js';
import { deriveSeed } from '../engine/random.js';
import { splitAgent } from './agent-text.js';
import { LEARNER, learnerOf, namesCopy, withCopy } from './learner-names.js';
import { agentNames, FULL_BUDGETS, type Learners, parseAgent, type SearchBudgets, scaleBudget } from './registry.js';
import { byTeam } from './simple.js';

/** Who plays. Plain data, so that it can be sent to a worker. */
export interface Matchup {
  /** One agent for each seat, in the first game of each seed. */
  readonly agents: readonly string[];
  /** How many games share a seed: in each, every agent moves on by one seat, or by one team. */
  readonly rotations: number;
  /** Only for unlike agents in a game with teams: one agent for each team or, if they were named so, for each seat. */
  readonly lineup?: readonly string[];
}

interface SeatingOptions {
  /** Keeps unlike agents in their seats. */
  fixedSeats?: boolean;
  /** From `usualTeams`. Without them, agents are named by seat. */
  teams?: readonly number[];
}

const SEEDS_TRIED_FOR_TEAMS = 8;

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

/** Each seat's team at the start of a game, as a number. Where that varies, it is from a game with the most teams. */
export function usualTeams(scenario: Scenario): readonly number[] | undefined {
  if (!scenario.game.teams) return undefined;
  let most: readonly number[] = new Array(scenario.players).fill(0);
  for (let seed = 0; seed < SEEDS_TRIED_FOR_TEAMS; seed++) {
    try {
      const { startingTeams = most } = new Match(scenario).start(seed);
      if (Math.max(...startingTeams) > Math.max(...most)) most = startingTeams;
    } catch {
      // The study meets the same error, and reports it with its game.
    }
  }
  return most;
}

/** The agents go to the teams, if there are teams, or else to the seats. The last one named fills those that are left. */
export function parseMatchup(
  { game, players }: Scenario,
  written: string | readonly string[],
  { fixedSeats = false, teams }: SeatingOptions = {},
): Matchup {
  const named = namesIn(game, written);
  for (const agent of named) parseAgent(game, agent);
  const teamCount = teams ? Math.max(...teams) + 1 : 0;
  const places = teamCount > 1 && named.length < players ? teamCount : players;
  if (named.length === 0 || named.length > places) {
    const room =
      places < players
        ? `${places} teams and ${players} seats. Name one for each team, or one for each seat`
        : `${players} ${players === 1 ? 'seat' : 'seats'}`;
    throw new InputError(`The matchup "${named.join(',')}" names ${named.length} agents, but the game has ${room}.`);
  }
  const lineup = Array.from({ length: places }, (_none, place) => named[Math.min(place, named.length - 1)]);
  const repeatsAfter = (shift: number): boolean =>
    lineup.every((agent, place) => agent === lineup[(place + shift) % places]);
  let rotations = 1;
  while (!fixedSeats && !repeatsAfter(rotations)) rotations++;
  const agents = teams && places < players ? teams.map((team) => lineup[team]) : lineup;
  return teams && !repeatsAfter(1) ? { agents, rotations, lineup } : { agents, rotations };
}

function namesIn(game: Game, written: string | readonly string[]): string[] {
  if (typeof written !== 'string') return written.map((name) => name.trim());
  // A script's name may hold spaces, and so may a kind of action among an agent's options.
  const isAgent = (text: string): boolean => agentNames(game).includes(splitAgent(text).name);
  const [, ...later] = written.trim().split(/\s+/);
  return itemsOf(written, (text) => !/\s/.test(text) || (isAgent(text) && !later.every(isAgent)));
}

/** The game's own, or else the standard ones. */
export function defaultMatchups(
  scenario: Scenario,
  thorough: boolean,
  seating: SeatingOptions = {},
  defaults = DEFAULT_AGENTS,
): Matchup[] {
  const { game, players } = scenario;
  return (game.matchups ?? standardMatchups(scenario, defaults))
    .map((written) => namesIn(game, written))
    .filter((agents) => agents.length <= players)
    .map((agents) =>
      parseMatchup(
        scenario,
        agents.map((agent) => withDefaultBudget(game, agent, thorough, defaults)),
        seating,
      ),
    );
}

/** Whom people play against. Search needs no training and so starts at once, but plays games with secrets badly. */
export function defaultOpponent(scenario: Scenario, thorough: boolean): string {
  const { game } = scenario;
  return (game.view && !game.matchups ? undefined : defaultMatchups(scenario, thorough).at(-1)?.agents[0]) ?? LEARNER;
}

export function withDefaultBudget(game: Game, agent: string, thorough: boolean, defaults = DEFAULT_AGENTS): string {
  const hasSettings = splitAgent(agent).settings.length > 0;
  return thorough || hasSettings ? agent : scaleBudget(game, agent, defaults.quickShare, defaults.budgets);
}

function standardMatchups(scenario: Scenario, defaults: DefaultAgents): readonly string[] {
  if (!canSearch(scenario.game)) return ['random'];
  return hasRivals(scenario) ? defaults.withRivals : defaults.withoutRivals;
}

/** The matchup once for each of several copies of its learners. One with no learner, or that names a copy, stays as it is. */
export function withCopies(game: Game, matchup: Matchup, copies: number): Matchup[] {
  const learners = matchup.agents.filter((agent) => learnerOf(game, agent));
  if (learners.length === 0 || learners.some(namesCopy)) return [matchup];
  return Array.from({ length: copies }, (_none, at) => {
    const copied = (agent: string): string => (learners.includes(agent) ? withCopy(agent, at + 1) : agent);
    return {
      ...matchup,
      agents: matchup.agents.map(copied),
      ...(matchup.lineup && { lineup: matchup.lineup.map(copied) }),
    };
  });
}

export function isMirror({ agents }: Matchup): boolean {
  return agents.every((agent) => agent === agents[0]);
}

/** The shortest way to write the matchup for `--agents`. */
export function matchupText({ agents, lineup }: Omit<Matchup, 'rotations'>): string {
  if (lineup) return lineup.join(',');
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

export function isByTeam({ agents, lineup = agents }: Omit<Matchup, 'rotations'>): boolean {
  return lineup.length < agents.length;
}

/** The agent of each team, or else of each seat, in the game numbered `index`. */
function lineupOf({ agents, rotations, lineup = agents }: Matchup, index: number): string[] {
  const shift = lineup.length - (index % rotations);
  return lineup.map((_agent, place) => lineup[(place + shift) % lineup.length]);
}

/** The agent in each seat of the game numbered `index`, which began with these teams. */
export function seatingOf(matchup: Matchup, index: number, teams?: readonly number[]): string[] {
  const lineup = lineupOf(matchup, index);
  return isByTeam(matchup)
    ? matchup.agents.map((_agent, seat) => lineup[(teams?.[seat] ?? 0) % lineup.length])
    : lineup;
}

/** What makes each seat's agent for the game numbered `index`. */
export function agentMakers(game: Game, matchup: Matchup, index: number, learners?: Learners): AgentMaker[] {
  const makers = lineupOf(matchup, index).map((agent) => parseAgent(game, agent, learners));
  return isByTeam(matchup) ? matchup.agents.map(() => byTeam(makers)) : makers;
}
