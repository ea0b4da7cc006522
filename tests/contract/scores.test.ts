import { run } from 'playproof';
import { expect, test } from 'vitest';
import { runText } from '../../src/report/run-text.js';
import { adding, covers, kindsOf } from './small-games.js';

const meanScore = async (game, agents) => (await run(game, { agents, games: 50 })).metrics['score.0'].value;
const always = (winners) => ({
  ...adding,
  objective: undefined,
  outcome: ({ step }) => (step < 8 ? undefined : { winners }),
});

test.each([
  ['is played for score', adding],
  ['is always won', always([0])],
  ['is always lost', always([])],
])('in a solo game that %s, search gets the best score and skill is seen', async (_name, game) => {
  for (const agent of ['greedy', 'minimax:2000', 'mcts:100'])
    expect(await meanScore(game, agent)).toBeGreaterThan(23.8);
  const result = await run(game, { games: 200 });
  expect(covers(result.matchups[0].metrics['score.0'], 12)).toBe(true);
  expect(kindsOf(result)).not.toContain('no_skill');
  expect(result.ladder.map(({ mean_score }) => Math.round(mean_score.value))).toEqual([12, 24, 24, 24, 24]);
});

test('a sure win is not given up for a higher score', async () => {
  const trap = {
    ...always([0]),
    outcome: ({ step, points }) => (step < 1 ? undefined : { winners: points[0] === 0 ? [0] : [] }),
  };
  for (const agent of ['minimax', 'mcts:100'])
    expect((await run(trap, { agents: agent, games: 20 })).metrics['win_rate.0'].value).toBe(1);
});

test('a solo game for score is neither won nor lost, and its scores have a distribution', async () => {
  const result = await run(adding, { agents: 'random' });
  expect(result).toMatchObject({ objective: 'score', endings: { win: 0, loss: 0, scored: 2000 } });
  const [spread] = result.matchups[0].score_distributions;
  expect(spread).toMatchObject({ p10: 8, median: 12, p90: 16 });
  expect(spread.histogram.reduce((sum, { games }) => sum + games, 0)).toBe(2000);
  expect(runText(result)).toContain('median 12, 8 games in 10 from 8 to 16');
});

test('scores with fractions, or below zero, are binned too', async () => {
  const noisy = {
    ...adding,
    apply(state, _action, { random }) {
      state.step++;
      state.points[0] -= random.float();
    },
  };
  const [spread] = (await run(noisy, { agents: 'random', games: 6000 })).matchups[0].score_distributions;
  expect(spread.median).toBeCloseTo(-4, 1);
  expect(spread.histogram.length).toBeGreaterThan(10);
  expect(spread.histogram.length).toBeLessThan(33);
  expect(spread.histogram.reduce((sum, { games }) => sum + games, 0)).toBe(6000);
});

test('choices that change no score are found not to matter', async () => {
  expect(kindsOf(await run(adding, { set: { worth: 0 }, games: 100 }))).toContain('no_skill');
});

test('rivals play for their own score, the highest wins, and a head start is found in points', async () => {
  const [matchup] = (await run(adding, { players: 3, agents: 'mcts:100,random', games: 60 })).matchups;
  expect(matchup.agent_scores['mcts:100'].value).toBeGreaterThan(23);
  expect(matchup.agent_win_rates['mcts:100'].value).toBe(1);
  expect((await run(adding, { players: 2, agents: 'random' })).findings).toEqual([]);
  const { findings } = await run(adding, { players: 2, agents: 'random', set: { head_start: 1.5 }, games: 500 });
  expect(findings).toMatchObject([{ kind: 'seat_advantage', subject: 0 }]);
  expect(covers(findings[0].estimate, 1.5)).toBe(true);
});

test('a tag is judged by score', async () => {
  const game = {
    ...adding,
    setup({ random }) {
      const isRich = random.int(2) === 1;
      return { step: 0, points: [isRich ? 4 : 0], hero: isRich ? 'rich' : 'poor' };
    },
    apply(state, action) {
      state.points[0] += action;
      state.step++;
    },
    tags: ({ hero }) => [hero],
  };
  const result = await run(game, { agents: 'random', games: 500 });
  expect(covers(result.tags.rich.score_lift, 4)).toBe(true);
  expect(kindsOf(result)).toContain('tag_imbalance rich');
});

test('a game for score needs finite scores, and an objective that is a sentence is left alone', async () => {
  await expect(run({ ...adding, scores: undefined })).rejects.toThrow('has no "scores"');
  await expect(run({ ...adding, objective: 'points' })).rejects.toThrow("must be 'win' or 'score'");
  const { findings } = await run({ ...adding, scores: () => [Number.NaN] }, { agents: 'random', games: 2 });
  expect(findings[0].text).toContain('a finite number for each');
  const old = await run({ ...always([0]), objective: 'Add up to 24' }, { agents: 'random', games: 2 });
  expect([old.objective, old.endings.win]).toEqual([undefined, 2]);
});
