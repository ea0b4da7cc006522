import { expect, test } from 'vitest';
import { parseAgent } from '../../src/agents/registry.js';
import { AgentStream } from '../../src/engine/random.js';
import { scenarioOf } from '../harness/scenario.js';
import { choicesOf, errorsAbove, expectMean, matchAfter, measure, winShare } from './play.js';

const outcome = ({ won }) => (won === null ? undefined : { winners: won ? [0] : [] });
const DOORS = ['d0', 'd1', 'd2', 'd3'];

/** `safe` wins 60%. `scout` shows which of four doors wins, which is then chosen after `wait` more moves. */
const scout = {
  name: 'scout',
  players: 1,
  rules: { wait: 0 },
  setup: () => ({ step: 0, door: -1, picked: null, won: null }),
  turn: () => 0,
  actions: ({ step }) => (step === 0 ? ['safe', 'scout'] : step === 1 ? DOORS : ['wait']),
  apply(state, action, { random, rules }) {
    if (action === 'safe') state.won = random.float() < 0.6;
    else if (action === 'scout') state.door = random.int(4);
    else state.picked ??= action;
    if (++state.step === 2 + rules.wait) state.won = state.picked === DOORS[state.door];
  },
  outcome,
  agents: { reader: ({ door }, actions) => (actions.includes('scout') ? 'safe' : (actions[door] ?? actions[0])) },
};

/** The same, but the door is drawn at the start and hidden. Without `canScout`, it stays hidden. */
const hiddenDoor = {
  ...scout,
  rules: { wait: 0, canScout: true },
  setup: ({ random }) => ({ step: 0, door: random.int(4), won: null }),
  apply(state, action, { random }) {
    if (action === 'safe') state.won = random.float() < 0.6;
    else if (state.step++ === 1) state.won = action === DOORS[state.door];
  },
  view: (state, { rules }) => ({ ...state, door: state.step > 0 && rules.canScout ? state.door : null }),
  imagine: (view, { random }) => ({ ...view, door: view.door ?? random.int(4) }),
};

/** After `delay` moves that do not matter, one action wins 90% and nine win 30%. `safe` wins 50% at once. */
const lottery = {
  name: 'lottery',
  players: 1,
  rules: { delay: 0 },
  setup: () => ({ step: 0, won: null }),
  turn: () => 0,
  actions: ({ step }, { rules }) => (step < rules.delay ? ['on', 'safe'] : [0, 1, 2, 3, 4, 5, 6, 7, 8, 9]),
  apply(state, action, { random }) {
    state.step++;
    if (action !== 'on') state.won = random.float() < (action === 'safe' ? 0.5 : action === 0 ? 0.9 : 0.3);
  },
  outcome,
};

const wins = async (game, agent, set = {}, games = 400) =>
  measure(await scenarioOf(game, { set }), [agent], games, winShare(0));

test('mcts pays to learn what it will then use', async () => {
  expect(errorsAbove(await wins(scout, 'mcts:100'), 0.95)).toBeGreaterThan(3);
  expect(errorsAbove(await wins(scout, 'mcts:2000', { wait: 2 }, 100), 0.7)).toBeGreaterThan(3);
  expect(errorsAbove(await wins(hiddenDoor, 'mcts:2000', {}, 100), 0.7)).toBeGreaterThan(3);
});

test('mcts does not count on a secret that it will never see', async () => {
  expectMean(await wins(hiddenDoor, 'mcts:500', { canScout: false }), 0.6);
});

test('minimax takes a mean over chance, at the first move and at a later one', async () => {
  for (const agent of ['minimax', 'minimax:2000', 'greedy']) expectMean(await wins(lottery, agent), 0.9);
  expectMean(await wins(lottery, 'minimax', { delay: 1 }), 0.9);
});

test("search that plays on by a script improves on that script's own choice", async () => {
  expectMean(await wins(scout, 'reader'), 0.6);
  expect(errorsAbove(await wins(scout, 'mcts:100:guide=reader'), 0.85)).toBeGreaterThan(3);
});

/** Two moves, each a number from 0 to 29. Higher is better, by more than the die that is added to it. */
const highest = {
  name: 'highest',
  players: 2,
  setup: () => ({ points: [0, 0], turns: 0 }),
  turn: ({ turns }) => turns % 2,
  actions: () => [...new Array(30).keys()],
  apply(state, action, { seat, random }) {
    state.points[seat] += 10 * action + (state.turns++ === 0 ? random.roll(6) : 0);
  },
  outcome: ({ turns }) => (turns < 9 ? undefined : { winners: [] }),
  scores: ({ points }) => points,
  searchDepth: () => 2,
};

test('minimax stops rolling once that is costly and does not change its choice', async () => {
  const match = matchAfter(await scenarioOf(highest));
  const [{ actions }] = match.choices;
  let nodes = 0;
  const meter = { spend: (turns) => (nodes += turns) };
  const choose = parseAgent(match.scenario.game, 'minimax:2000')(match.scenario, new AgentStream(1, 0), meter);
  expect(actions[choose(actions, 0, match)]).toBe(29);
  expect(nodes).toBeLessThan(2000);
});

test('while rolls are cheap, a few lucky ones do not make a gamble look as good as a sure win', async () => {
  const gamble = {
    ...lottery,
    actions: () => ['gamble', 'sure'],
    apply(state, action, { random }) {
      state.won = action === 'sure' || random.float() < 0.7;
    },
  };
  expect(choicesOf('minimax:2000', matchAfter(await scenarioOf(gamble)), 100)).toEqual(['sure']);
});

test('minimax finds a forced win behind the worst-looking of many actions, though another action rolls a die', async () => {
  const sacrifice = {
    ...highest,
    setup: () => ({ points: [0, 0], turns: 0, first: null }),
    apply(state, action, { seat, random }) {
      state.first ??= action;
      state.points[seat] += 10 * action + (state.turns++ === 0 && action === 1 ? random.roll(6) : 0);
    },
    outcome: ({ first, turns }) => (first === 0 && turns === 3 ? { winners: [0] } : highest.outcome({ turns })),
    searchDepth: () => 3,
  };
  expect(choicesOf('minimax:2000', matchAfter(await scenarioOf(sacrifice)), 20)).toEqual([0]);
});
