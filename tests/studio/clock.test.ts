import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { loadGame } from '../../src/input/load-game.js';
import { openRulebook } from '../../src/input/rules/rule-options.js';
import { Jobs } from '../../src/live/studio/jobs.js';
import { PlaySession } from '../../src/live/studio/play-session.js';
import { agent, FIXTURES, person } from './studio.js';

test('the clock starts by itself, 3 seconds after the animation, for a page that never says it is ready', async () => {
  const game = join(FIXTURES, 'race.ts');
  const jobs = new Jobs({ game }, await openRulebook(await loadGame(game)));
  const seats = [person(), agent('walker')];
  const setup = { with: [], stacked: false, set: { clock: '10', target: '1' }, seats };
  const keep = vi.fn(async () => 'id');
  const session = new PlaySession(
    { run: async (job, ...args) => jobs[job](...args), keep, onChange() {} },
    { seats, setup },
  );
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());

  await session.begin();
  await vi.advanceTimersByTimeAsync(600 + 3_000 - 1);
  expect(session.play.clock).toEqual({ seconds: 10 });
  await vi.advanceTimersByTimeAsync(10_000);
  expect(session.play.stage).toBe('choosing');
  await vi.advanceTimersByTimeAsync(1);
  expect(keep.mock.calls).toMatchObject([[{ turns: [{ seat: 0, timed_out: true }] }]]);
});
