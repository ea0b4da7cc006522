import { run } from 'playproof';
import { expect, test } from 'vitest';
import { exp, log } from '../../src/learner/exact-math.js';
import { covers } from '../contract/small-games.js';
import { board, guess, hands, nextRoll, offers, tower, words } from './games.js';

const agents = 'learner:work=10';
const winRate = async (game, options = {}) =>
  (await run(game, { agents, games: 2000, ...options })).metrics['win_rate.0'];

test('it uses a card that it is shown, and does no better than chance with one that is hidden, or with a coming die', async () => {
  expect((await winRate(guess, { set: { shown: true } })).low).toBeGreaterThan(0.99);
  // Four standard errors above a quarter.
  for (const game of [guess, nextRoll]) expect((await winRate(game)).value).toBeLessThan(0.29);
});

test('it plays for score, with actions that are indexes into a list', async () => {
  expect((await run(offers, { agents, games: 1000 })).metrics['score.0'].low).toBeGreaterThan(33);
});

test('it reads the cell that an action points at', async () => {
  expect((await winRate(board)).low).toBeGreaterThan(0.98);
});

test('it wins a game that random play never does, by its phases or by lasting longer', async () => {
  for (const game of [tower, { ...tower, phase: undefined }]) expect((await winRate(game)).low).toBeGreaterThan(0.95);
});

test('it finds its own entry among twelve seats, and plays in teams', async () => {
  const share = async (game, players) => {
    const [matchup] = (await run(game, { agents: `${agents},random`, games: 1200, players })).matchups;
    return matchup.agent_win_rates[agents];
  };
  // It always scores, so it wins as often as it is the luckiest of those that do.
  expect(
    (await share({ ...words, scores: ({ seats }) => seats.map(({ points }) => points) }, 12)).high,
  ).toBeGreaterThan((1 - (2 / 3) ** 12) / 4);
  const teams = () => ['a', 'b', 'a', 'b'];
  expect((await share({ ...words, teams }, 4)).low).toBeGreaterThan(0.72);
});

test('where seats choose at once, it mixes its play', async () => {
  const { actions } = await run(hands, { agents, games: 3000 });
  for (const { taken } of Object.values(actions[agents])) expect(Math.abs(taken.value - 1 / 3)).toBeLessThan(0.07);
});

test('a small game takes a small part of the work that is allowed', async () => {
  const stages = [];
  const { best_agent } = await run(guess, {
    agents: 'learner',
    games: 10,
    set: { shown: true },
    onProgress: (each) => stages.push(each),
  });
  expect(best_agent.training).toMatchObject({ still_improving: false, missed_actions: [] });
  expect(stages.filter(({ unit }) => unit === 'percent').map(({ done }) => done)).toEqual([0, 100]);
});

test('thousands of actions and endless texts train, and a huge view is refused with the cause', async () => {
  const many = Array.from({ length: 5000 }, (_none, at) => ({ id: `x${at}`, good: at % 5 === 2 }));
  const noisy = {
    ...guess,
    setup: ({ random }) => ({ note: String(random.float()), [`key${random.int(1e9)}`]: 1, won: null }),
    actions: () => many,
    // The list is built once, and so costs less than would be guessed.
    turnCost: 1,
    apply(state, { good }) {
      state.won = good;
    },
    view: undefined,
  };
  expect((await winRate(noisy, { agents: 'learner:work=3', games: 40 })).value).toBeGreaterThan(0.9);

  const huge = { ...guess, view: () => ({ cells: new Array(20_000).fill(0) }) };
  await expect(winRate(huge)).rejects.toThrow(/cannot learn guess: .* more than 20,000 values/);
  const { best_agent } = await run(huge, { games: 10 });
  expect(best_agent.not_tried[0]).toMatchObject({ agent: 'learner', reason: expect.stringContaining('20,000') });
  expect(best_agent.plays_poorly).not.toBeNull();
  const large = { ...guess, view: () => ({ cells: new Array(19_998).fill(0) }) };
  expect(covers(await winRate(large, { agents: 'learner:work=1', games: 40 }), 0.25)).toBe(true);
});

const CARDS = ['a', 'b', 'c', 'd'];
const PLACES = [...'abcdefghijklmnopqrst'];

test.each([
  ['names that lead to each other', { view: ({ card }) => ({ card, beats: { a: 'b', b: 'c', c: 'a' } }) }],
  [
    'names that are linked by very many paths',
    {
      view: ({ card }) => ({
        card,
        roads: PLACES.map((to) => Object.fromEntries(PLACES.map((from) => [from, to]))),
      }),
    },
  ],
  [
    'a card that has the name of its own type',
    { rules: { shown: true, cards: CARDS.map((id, cost) => ({ id, type: cost < 2 ? 'a' : 'other', cost })) } },
  ],
])('it plays a game with %s', async (_what, members) => {
  const { metrics } = await run({ ...guess, ...members }, { agents: 'learner:work=1', games: 40 });
  expect(metrics.crash_rate.value).toBe(0);
});

test('its exp and log agree with the usual ones', () => {
  for (let x = 0; x < 30; x += 0.37) {
    expect(exp(-x) / Math.exp(-x)).toBeCloseTo(1, 5);
    expect(log(1 + x * x)).toBeCloseTo(Math.log(1 + x * x), 6);
  }
});
