import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { loadGame } from '../../src/input/load-game.js';
import { openRulebook } from '../../src/input/rules/rule-options.js';
import { Jobs } from '../../src/live/studio/jobs.js';
import { PlaySession } from '../../src/live/studio/play-session.js';
import { agent, FIXTURES, person } from './studio.js';

test('the clock runs only while some page shows the turn', async () => {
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
  const [page, other] = [{}, {}];

  await session.begin();
  await vi.advanceTimersByTimeAsync(60_000);
  expect(session.play.clock).toEqual({ seconds: 10 });
  for (const each of [page, other]) session.ready(session.play.step, each);
  session.away(other);
  await vi.advanceTimersByTimeAsync(4_000);
  session.away(page);
  await vi.advanceTimersByTimeAsync(60_000);
  expect(session.play.clock).toEqual({ seconds: 10, left: 6, isHeld: true });
  session.ready(session.play.step, page);
  await vi.advanceTimersByTimeAsync(6_000);
  expect(keep.mock.calls).toMatchObject([[{ turns: [{ seat: 0, timed_out: true }] }]]);
});
