import { readdirSync } from 'node:fs';
import { run } from 'playproof';
import { describe, expect, it, vi } from 'vitest';
import ticTacToe from '../../games/classics/tic-tac-toe.js';
import { seeLines } from '../../src/report/findings-text.js';
import { folderWith, playproof, startPlayproof, wordsOf } from '../harness/command.js';
import { gameFile, walk } from '../harness/games.js';

describe('run', () => {
  it('gives the same result from the command, from a path and from the object', async () => {
    const { default: pig } = await import('../../games/classics/pig.js');
    const options = { games: 30, agents: 'hold_at_20,random', set: 'target=20' };
    const { stdout } = await playproof(
      'run pig --games 30 --agents hold_at_20,random --set target=20 --json',
      folderWith(),
    );
    expect(await run('pig', options)).toEqual(JSON.parse(stdout));
    expect(await run(pig, options)).toEqual(JSON.parse(stdout));
  });

  it('gives unlike agents each seat in turn on the same seed, unless told not to', async () => {
    const game = { ...walk, agents: { a: () => 'left', b: () => 'right' } };
    const rates = async (options) =>
      (await run(game, { agents: 'a,b', games: 30, players: 3, set: 'edge=1', ...options })).matchups[0]
        .agent_win_rates;
    expect(await rates({})).toMatchObject({ a: { value: 0.333333 }, b: { value: 0.333333 } });
    expect(await rates({ fixedSeats: true })).toMatchObject({ a: { value: 1 }, b: { value: 0 } });
  });

  it('counts a shared win as a fraction, except in a cooperative game', async () => {
    const shared = { ...walk, outcome: () => ({ winners: [0, 1] }) };
    const rate = async (game) => (await run(game, { agents: 'random', games: 3 })).metrics['win_rate.0'].value;
    expect([await rate(shared), await rate({ ...shared, cooperative: true })]).toEqual([0.5, 1]);
  });

  it('plays 2,000 games a matchup, or fewer of a slow game, and says so', async () => {
    const { matchups, left_out } = await run({ ...walk, turnCost: 300 }, { agents: ['random', 'mcts:10'] });
    expect(matchups[0].games).toBe(2000);
    expect(matchups[1].games).toBeLessThan(200);
    expect(left_out[0]).toMatch(/of the usual 2,000 games of mcts:10/);
  });

  it('counts lead changes and comebacks from the scores', async () => {
    const leaders = [0, 0, -1, 1, 1, 1, -1, 1, 1, 1, 1, 0];
    const scores = (state) => [0, 1].map((seat) => Number(seat === leaders[state.turn - 1]));
    const { metrics } = await run({ ...walk, scores }, { agents: 'random', games: 2, set: 'edge=1' });
    expect([metrics.lead_changes.value, metrics.comeback_rate.value, metrics.early_leader_win_rate.value]).toEqual([
      2, 1, 0,
    ]);
  });

  it('prints the scores of one game as they change, and says why its number may be large', async () => {
    const members =
      'scores: ({ turn }) => [Math.floor(turn / 4), 0], outcome: ({ turn }) => (turn < 6 ? undefined : { winners: [0] })';
    const { stdout } = await playproof(
      'run game.ts --agents random --only 0',
      folderWith({ 'game.ts': gameFile(members) }),
    );
    expect(stdout).toMatch(
      /^4\. .*\n +\(scores of 1 \/ 0\)\n5\. .*\n6\. .*\n\nAfter 6 turns: a win for Player 1, and scores of 1 \/ 0\./m,
    );
    expect([7, 999_999_999].map((game) => seeLines(`playproof run pig --only ${game}`).length)).toEqual([1, 2]);
  });

  it('ranks a ladder of agents in Elo', async () => {
    const { ladder } = await run({ ...ticTacToe, matchups: ['random', 'mcts'] }, { games: 60 });
    expect(ladder.map(({ agent }) => agent)).toEqual(expect.arrayContaining(['random', 'mcts:100', 'mcts:400']));
    expect(ladder[0].elo.value).toBe(0);
    expect(ladder.at(-1).elo.low).toBeGreaterThan(200);
  });

  it("saves every game asked for, and overwrites no other run's", async () => {
    const saveReplays = folderWith();
    for (const set of ['turns=2', 'turns=3', 'turns=3']) await run(walk, { games: 4, set, saveReplays });
    expect(readdirSync(saveReplays)).toHaveLength(24);
  });

  it('stops when its signal says so', async () => {
    const stop = new AbortController();
    await expect(
      run('pig', {
        games: 1e8,
        signal: stop.signal,
        onProgress: ({ done }) => done > 0 && stop.abort(),
        agents: 'random',
      }),
    ).rejects.toThrow(/abort/i);
  });
});

describe('a mistake', () => {
  it.each([
    ['run escalaton', /Unknown game "escalaton". Did you mean "escalation"/],
    ['run gaem.ts', /no game file gaem.ts. Did you mean game.ts/],
    ['run pig --agents minmax', /Unknown agent "minmax". Did you mean "minimax"/],
    ['run escalation --with gravty', /Unknown modifier "gravty". Did you mean "gravity"/],
    ['run escalation --with rotating --with aftershock', /exclude each other/],
    ['run pig --set taget=5', /no rule "taget". Did you mean "target"/],
    ['sweep pig --suite basline', /Unknown suite "basline". Did you mean "baseline"/],
    ['run pig --gmes 5', /unknown option '--gmes'\s+\(Did you mean --games/],
    ['swep pig', /Did you mean sweep/],
    ['tune pig --until fun:1', /tune has a budget instead: give --games/],
    ['run', /missing required argument 'game'\s+Add --help/],
    ['compare pig --vs target 50', /'target' is invalid. Write it as KEY=VALUE/],
    ['run pig --agents mcts random', /"random" is a word too many for run.*--agents mcts,random/],
    ['run pig --games 0', /--games must be a whole number from 1/],
    ['run pig --threads two', /must be a whole number/],
    ['run pig --csv .', /--csv: cannot write/],
  ])('in `%s` gets one message and status 2', async (line, message) => {
    const { status, stdout, stderr } = await playproof(line, folderWith({ 'game.ts': '' }));
    expect([status, stdout]).toEqual([2, '']);
    expect(stderr).toMatch(message);
    expect(stderr).not.toMatch(/^\s+at /m);
  });

  it("in a library's option is named too", async () => {
    await expect(run('pig', { gmes: 3 })).rejects.toThrow(/Unknown option "gmes". Did you mean "games"/);
    await expect(run('pig', { games: Number.NaN })).rejects.toThrow(/but is NaN/);
  });
});

describe('a game at fault', () => {
  it('that throws is counted, beside the other games, with a command that throws again', async () => {
    const folder = folderWith({
      'my game.ts': gameFile(
        "apply(state) {\n if (state.luck === 3) throw new RangeError('Unlucky');\n state.turn++; }",
      ),
    });
    const { status, stdout } = await playproof(
      ['run', 'my game.ts', '--agents', 'random', '--games', '100', '--seed', '7', '--set', 'turns=4', '--json'],
      folder,
    );
    const { endings, findings } = JSON.parse(stdout);
    expect([status, endings.error + endings.win, endings.error > 0, endings.win > 50]).toEqual([1, 100, true, true]);
    expect(findings[0]).toMatchObject({
      kind: 'crash',
      text: expect.stringContaining('RangeError: Unlucky'),
      trace: [expect.stringMatching(/^at apply \(my game\.ts:17:/)],
    });
    expect(stdout).not.toContain(folder);

    const again = await playproof(wordsOf(findings[0].replay), folder);
    expect(again.status).toBe(1);
    expect(again.stdout).toMatch(/RangeError: Unlucky\s+at apply \(my game\.ts:17/);
  });

  it('that never returns is stopped, and the place is named', async () => {
    const folder = folderWith({
      'game.ts': gameFile('apply(state) {\n while (state.luck === 3) state.turn = 0;\n state.turn++; }'),
    });
    const { status, stderr } = await playproof('run game.ts --agents random --timeout 2', folder);
    expect(status).toBe(1);
    expect(stderr).toMatch(/mine: The game did not return.*\n\s+at apply \(game\.ts:17:/);
    expect(stderr).toMatch(/playproof run game\.ts --agents random --only \d+/);
  });

  it('that ends its worker is named', async () => {
    const folder = folderWith({ 'game.ts': gameFile('apply: () => process.exit(0)') });
    const { status, stderr } = await playproof('run game.ts --agents random --games 5', folder);
    expect([status, /stopped its worker[\s\S]*--only \d/.test(stderr)]).toEqual([1, true]);
  });

  it('that never returns still gives way to Ctrl-C, workers and all', async () => {
    const folder = folderWith({ 'game.ts': gameFile("apply() { console.log('stuck'); for (;;); }") });
    const { child, printed, finished } = startPlayproof(['run', 'game.ts', '--timeout', '600', '--no-check'], folder);
    await vi.waitFor(() => expect(printed.stderr).toContain('stuck'), 60_000);
    child.kill('SIGINT');
    // The process ends only once every worker has.
    expect((await finished).status).toBe(130);
  });
});

it('--profile names the function that takes the time, and changes no result', async () => {
  const game = `function ponder() { let sum = 0; for (let at = 0; at < 1e6; at++) sum += Math.sqrt(at); return sum; }
    ${gameFile('apply(state) { state.turn += Math.sign(ponder()); }')}`;
  const folder = folderWith({ 'game.ts': game });
  const line = 'run game.ts --agents random --games 20 --threads 1 --json';
  const [plain, profiled] = await Promise.all([playproof(line, folder), playproof(`${line} --profile`, folder)]);
  expect(profiled.stdout).toBe(plain.stdout);
  expect(profiled.stderr).toMatch(/with all that it calls:\n.* apply \(game\.ts:\d+\)/);
  expect(profiled.stderr).toMatch(/each by itself:\n.* ponder \(game\.ts:1\)/);
});
