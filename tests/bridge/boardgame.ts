import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll } from 'vitest';
import { parseAgent } from '../../src/agents/registry.js';
import { actionLabel } from '../../src/bridges/boardgame-io/action.js';
import type { Scenario } from '../../src/engine/game.js';
import { Match, type Watcher } from '../../src/engine/match.js';
import { Playout } from '../../src/engine/playout.js';
import type { ScenarioOptions } from '../../src/input/rules/rule-options.js';
import { scenarioOf } from '../harness/scenario.js';

const scratch = mkdtempSync(join(tmpdir(), 'playproof-bridge-'));
afterAll(() => rmSync(scratch, { recursive: true }));
let files = 0;

export const fixture = (name: string) => fileURLToPath(new URL(`../fixtures/bridge/${name}`, import.meta.url));

export function saved(source: string, name = `game-${files++}.js`) {
  mkdirSync(dirname(join(scratch, name)), { recursive: true });
  writeFileSync(join(scratch, name), source);
  return join(scratch, name);
}

/** A file whose game has one move, `go`, but for the members given. */
export const gameWith = (members: string, rest = '') =>
  saved(`export default {
    setup: () => ({}), moves: { go() {} }, ai: { enumerate: () => [{ move: 'go' }] },
    ${members}
  }; ${rest}`);

export const started = async (path: string, options?: ScenarioOptions) =>
  new Match(await scenarioOf(path, options)).start(1);

export function playoutOf(scenario: Scenario, agents: string[], watcher?: Watcher) {
  const seats = Array.from({ length: scenario.players }, (_none, seat) => agents[seat] ?? agents[0]);
  return new Playout(
    scenario,
    seats.map((agent) => parseAgent(scenario.game, agent)),
    { watcher },
  );
}

/** The share of `games` that each seat won. */
export function winRates(scenario: Scenario, agents: string[], games: number) {
  const playout = playoutOf(scenario, agents);
  const wins = new Array(scenario.players).fill(0);
  for (let seed = 0; seed < games; seed++) {
    const { outcome } = playout.play(seed);
    if (!outcome) throw playout.error;
    for (const seat of outcome.winners) wins[seat]++;
  }
  return wins.map((count) => count / games);
}

/** Who is to act, and what they may do: `1: pay, plead`. */
export const offer = ({ choices: [{ seat, actions }] }: Match) => `${seat}: ${actions.map(actionLabel).join(', ')}`;

export function play(match: Match, ...texts: string[]) {
  for (const text of texts) {
    const [choice] = match.choices;
    choice.chosen = choice.actions.map(actionLabel).indexOf(text);
    if (choice.chosen < 0) throw new Error(`"${text}" is not among ${offer(match)}`);
    match.playRound();
  }
  return match;
}
