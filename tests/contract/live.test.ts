import { expect, test } from 'vitest';
import { SeatPresenter } from '../../src/live/studio/seat-presenter.js';
import { onAir } from '../broadcast/on-air.js';
import { scenarioOf } from '../harness/scenario.js';
import { adding, boxing, pairs } from './small-games.js';

async function resultsOf(game, options = {}) {
  const air = await onAir({ ...game, matchups: ['greedy'] }, options);
  air.runTo('results');
  const { headline, figures } = air.view().results;
  return { headline, ...Object.fromEntries(figures.map(({ label, value }) => [label, value])) };
}

test('a broadcast ends a solo game for score with the score, and counts no wins', async () => {
  const results = await resultsOf(adding, { players: 1, mode: 'seats' });
  expect(results).toMatchObject({ headline: 'It ends with a score of 24', Turns: '4' });
  expect(results).not.toHaveProperty('Wins: chat – bots');
});

test('a broadcast names the winning score, the winning team and the reason', async () => {
  expect(await resultsOf(adding, { players: 2, mode: 'seats' })).toHaveProperty('Winning score', '24');
  expect((await resultsOf(pairs, { mode: 'seats' })).Team).toMatch(/^(red|blue)$/);
  expect(await resultsOf(boxing, { set: { chance: 1 } })).toHaveProperty('Ended by', 'knockout');
});

test("the studio shows the game's own turn, and closes with the score", async () => {
  const presenter = new SeatPresenter(await scenarioOf(adding), [{ agent: 'greedy', name: 'Bot' }]);
  const turns = [];
  while (!presenter.live.isOver) {
    turns.push(presenter.show(0, false).gameTurn);
    presenter.live.chooseForAgents();
    presenter.proceed();
  }
  expect(turns).toEqual([1, 1, 2, 2, 3, 3, 4, 4]);
  expect(presenter.show(0, false).closing).toContain('a score of 24');
});
