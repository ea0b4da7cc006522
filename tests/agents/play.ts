import { expect } from 'vitest';
import { parseAgent } from '../../src/agents/registry.js';
import { Match } from '../../src/engine/match.js';
import { Playout } from '../../src/engine/playout.js';
import { AgentStream, deriveSeed } from '../../src/engine/random.js';
import { ReplayRecorder } from '../../src/replay/replay.js';

/** Every built-in agent that searches, on a budget that suits a test. */
export const SEARCHERS = ['greedy', 'easy:200', 'medium:200', 'minimax:200', 'hard:200', 'mcts:30'];

/** An agent is its name or its maker. The last one fills the seats that are left. */
function playoutOf(scenario, agents, watcher?) {
  const makers = agents.map((agent) => (typeof agent === 'string' ? parseAgent(scenario.game, agent) : agent));
  const seats = Array.from({ length: scenario.players }, (_none, seat) => makers[seat] ?? makers.at(-1));
  return new Playout(scenario, seats, { watcher });
}

function finish(playout, index) {
  const match = playout.play(deriveSeed(42, index));
  if (match.ending === 'error') throw playout.error;
  return match;
}

/** One figure from each of so many seeded games. */
export function measure(scenario, agents, games, figure) {
  const playout = playoutOf(scenario, agents);
  return Array.from({ length: games }, (_none, index) => figure(finish(playout, index)));
}

export function replayOf(scenario, agents, index = 0) {
  const recorder = new ReplayRecorder();
  return recorder.replayOf(finish(playoutOf(scenario, agents, recorder), index), []);
}

export function winShare(seat) {
  return ({ outcome }) => (outcome?.winners.includes(seat) ? 1 / outcome.winners.length : 0);
}

/** How many standard errors the mean of the sample lies above `value`. */
export function errorsAbove(sample, value) {
  const mean = sample.reduce((sum, each) => sum + each, 0) / sample.length;
  const variance = sample.reduce((sum, each) => sum + (each - mean) * (each - mean), 0) / (sample.length - 1);
  return (mean - value) / Math.sqrt(variance / sample.length);
}

export function expectMean(sample, value) {
  expect(Math.abs(errorsAbove(sample, value))).toBeLessThan(4);
}

/** Plays one round for each entry: an action, or a list of them where seats choose at once. */
export function playOn(match, ...rounds) {
  for (const round of rounds) {
    for (const [at, action] of [round].flat().entries()) {
      expect(match.choices[at].actions).toContain(action);
      match.choices[at].chosen = match.choices[at].actions.indexOf(action);
    }
    match.playRound();
  }
  return match;
}

export function matchAfter(scenario, ...rounds) {
  return playOn(new Match(scenario).start(42), ...rounds);
}

/** What the agent would play for the first seat that must choose. */
export function choiceOf(agent, match, seed = 0) {
  const [{ seat, actions }] = match.choices;
  const choose = parseAgent(match.scenario.game, agent)(match.scenario, new AgentStream(seed, seat), { spend() {} });
  return actions[choose(actions, seat, match)];
}

/** The different actions that it plays there under different seeds, in order. */
export function choicesOf(agent, match, seeds = 20) {
  return [...new Set(Array.from({ length: seeds }, (_none, seed) => choiceOf(agent, match, seed)))].sort();
}

export function withMembers(scenario, members) {
  return { ...scenario, game: { ...scenario.game, ...members } };
}
