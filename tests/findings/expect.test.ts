import { run } from 'playproof';
import { describe, expect, it } from 'vitest';
import { folderWith, playproof } from '../harness/command.js';
import { gameFile, walk } from '../harness/games.js';

const gated = (options) => run(walk, { agents: 'random', set: 'turns=2', ...options });

describe('an expectation', () => {
  it.each([
    ['win_rate.0 < 0.6', 0],
    ['win_rate.0 > 0.8', 1],
    ['win_rate.0 < 0.5', 3],
  ])('%s gives the status %d', async (claim, status) => {
    const played = await playproof(
      ['run', 'game.ts', '--agents', 'random', '--games', '800', '--expect', 'turns in 5..7', '--expect', claim],
      folderWith({ 'game.ts': gameFile() }),
    );
    expect([played.status, played.stdout.includes(claim)]).toEqual([status, true]);
  });

  it('fits in a unit test, and plays only the strong matchup', async () => {
    const { passed, matchups } = await run(walk, {
      set: 'turns=2',
      expect: ['win_rate.0 in 30%..70%', 'turns <= 2', 'stall_rate<0.1'],
    });
    expect([passed, matchups.map(({ agents }) => String(agents))]).toEqual([true, ['learner,learner']]);
  });

  it('gets as many games as it needs', async () => {
    const { expectations } = await gated({ expect: ['win_rate.0 < 0.9', 'win_rate.0 < 0.53'] });
    expect(expectations.map(({ verdict }) => verdict)).toEqual(['met', 'met']);
    expect([expectations[0].games, expectations[1].games > 400]).toEqual([100, true]);
  });

  it('is missed at its bound only if it is strict', async () => {
    const { expectations } = await gated({ expect: ['turns < 2', 'turns >= 2'] });
    expect(expectations.map(({ verdict }) => verdict)).toEqual(['missed', 'met']);
  });

  it('takes numbers as a designer writes them', async () => {
    const { expectations } = await gated({ expect: ['turns < 1,500', 'turns in 1k..$2k'] });
    expect(expectations.map(({ verdict }) => verdict)).toEqual(['met', 'missed']);
  });

  it('comes from a file as people save it', async () => {
    const file = `${folderWith({ 'gate.txt': Buffer.from('\ufeff# Balance\r\n\r\nturns ≤ 2  # short\r\n"fun > 1"\r\n', 'utf16le') })}/gate.txt`;
    for (const given of [file, `@${file}`])
      expect((await gated({ expect: given })).expectations.map(({ text }) => text)).toEqual(['turns <= 2', 'fun > 1']);
  });

  it.each([
    ['winrate.0 < 0.5', /no metric "winrate.0". Did you mean "win_rate.0"/],
    ['gold < 3', /no metric "gold". Choose from turns, fun/],
    ['turns == 2', /give a bound or a range/],
    ['win_rate.0 < 55', /lies from 0 to 1.*write 55%/],
    ['draw_rate in 0..5', /write 5%/],
    ['turns in 9..3', /cannot read/],
    ['turns < 0,5', /cannot read/],
  ])('%s is refused', async (claim, message) => {
    await expect(gated({ expect: claim })).rejects.toThrow(message);
  });
});

describe('--until', () => {
  it('plays until the interval is that narrow, the same at any number of threads', async () => {
    const [one, three] = await Promise.all(
      [1, 3].map((threads) => run('tic-tac-toe', { agents: 'random', until: 'draw_rate:0.05', games: 6400, threads })),
    );
    const { low, high } = one.metrics.draw_rate;
    expect([high - low <= 0.05, one.stopped]).toEqual([true, { reason: 'settled', games: 1600 }]);
    expect(three).toEqual(one);
  });

  it('stops at the cap', async () => {
    expect((await gated({ until: 'win_rate.0:0.001', games: 500 })).stopped).toEqual({ reason: 'cap', games: 500 });
  });
});
