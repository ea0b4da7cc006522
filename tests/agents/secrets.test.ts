import { defineGame } from 'playproof';
import { describe, expect, test } from 'vitest';
import { agentNames } from '../../src/agents/registry.js';
import { GAME_SALT, Stream } from '../../src/engine/random.js';
import { scenarioOf } from '../harness/scenario.js';
import { errorsAbove, expectMean, measure, SEARCHERS, winShare, withMembers } from './play.js';

const AGENTS = ['random', 'stubborn', ...SEARCHERS];
const GAMES = 600;

const guessing = {
  players: 1,
  turn: () => 0,
  actions: () => [0, 1],
  outcome: ({ guess, answer }) => (guess === null ? undefined : { winners: guess === answer ? [0] : [] }),
};

function coinGame(flip) {
  return defineGame({
    ...guessing,
    name: 'coin',
    setup: () => ({ guess: null, answer: null }),
    apply: (state, guess, { random }) => Object.assign(state, { guess, answer: flip(random) }),
  });
}

const hiddenCard = defineGame({
  ...guessing,
  name: 'hidden-card',
  setup: ({ random }) => ({ guess: null, answer: random.int(2) }),
  apply: (state, guess) => Object.assign(state, { guess }),
  view: ({ guess }) => ({ guess }),
  imagine: ({ guess }, { random }) => ({ guess, answer: random.int(2) }),
});

const rockPaperScissors = defineGame({
  name: 'rock-paper-scissors',
  players: 2,
  setup: () => ({ hands: [] }),
  turn: () => [0, 1],
  actions: () => [0, 1, 2],
  apply: ({ hands }, hand) => hands.push(hand),
  outcome: ({ hands }) => (hands.length < 2 ? undefined : { winners: [[], [0], [1]][(hands[0] - hands[1] + 3) % 3] }),
});

const wins = (scenario, agents, seat = 0) => measure(scenario, agents, GAMES, winShare(seat));

/** Cheats once in two games, and otherwise guesses. */
const halfCheat = (peek) => (_scenario, random) => (actions, _seat, match) =>
  random.int(2) === 0 ? peek(match) : random.int(actions.length);

test('these tests cover every built-in agent but the learner, which has its own', () => {
  expect([...AGENTS.map((agent) => agent.split(':')[0]), 'learner'].sort()).toEqual(agentNames(hiddenCard).sort());
});

describe.each([
  ['the main stream', (random) => random.int(2)],
  ['a named stream', (random) => random.stream('coin').int(2)],
])('a coin that is flipped afterwards, from %s', async (_name, flip) => {
  const scenario = await scenarioOf(coinGame(flip));

  test.each(AGENTS)('%s guesses it no better than chance', (agent) => {
    expectMean(wins(scenario, [agent]), 1 / 2);
  });

  test("an agent that read the game's stream would be caught", () => {
    const cheat = halfCheat(({ seed }) => flip(new Stream(seed, GAME_SALT)));
    expect(errorsAbove(wins(scenario, [cheat]), 1 / 2)).toBeGreaterThan(4);
  });
});

describe('a hidden card', async () => {
  const scenario = await scenarioOf(hiddenCard);

  test.each(AGENTS)('%s guesses it no better than chance', (agent) => {
    expectMean(wins(scenario, [agent]), 1 / 2);
  });

  test("a game's own agent is given the view, and not the card", () => {
    expectMean(wins(withMembers(scenario, { agents: { nosy: (view) => view.answer ?? 0 } }), ['nosy']), 1 / 2);
  });

  test.each(SEARCHERS)('%s would be caught if the card were not hidden', (agent) => {
    const open = withMembers(scenario, { view: undefined, imagine: undefined });
    expect(errorsAbove(wins(open, [agent]), 1 / 2)).toBeGreaterThan(4);
  });
});

describe('seats that choose at once', async () => {
  const scenario = await scenarioOf(rockPaperScissors);

  test.each(SEARCHERS)("%s never sees the other's choice, from either seat", (agent) => {
    expectMean(wins(scenario, [agent, 'random'], 0), 1 / 3);
    expectMean(wins(scenario, ['random', agent], 1), 1 / 3);
  });

  test.each(SEARCHERS)('%s would be caught if it chose second', (agent) => {
    const inTurn = withMembers(scenario, { turn: ({ hands }) => hands.length });
    expect(errorsAbove(wins(inTurn, ['random', agent], 1), 1 / 3)).toBeGreaterThan(4);
  });
});
