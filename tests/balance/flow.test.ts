import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { compare, defineGame, run, sweep } from 'playproof';
import { describe, expect, test } from 'vitest';
import { runSteps } from '../../src/report/result-words.js';
import { runText } from '../../src/report/run-text.js';
import { sweepText } from '../../src/report/sweep-text.js';
import { folderWith, playproof } from '../harness/command.js';
import { walk } from '../harness/games.js';
import { decks, lanes, tower } from './games.js';

const idsOf = ({ findings }) => findings.map(({ id }) => id);
const RANDOM = { agents: 'random', games: 1000 };

describe('decks that meet', () => {
  test('get a table, and a finding for each lopsided pairing', async () => {
    const result = await run(decks, RANDOM);
    const { low, high } = result.tag_matchups.deck['deck:rush']['deck:ramp'].win_rate;
    expect([low < 0.9, high > 0.9, high - low < 0.1]).toEqual([true, true, true]);
    expect(idsOf(result).sort()).toEqual([
      'lopsided_matchup:deck:ramp against deck:wall',
      'lopsided_matchup:deck:rush against deck:ramp',
      'lopsided_matchup:deck:wall against deck:rush',
    ]);
    expect(idsOf(await run(decks, { ...RANDOM, set: { edge: 0.55 } }))).toEqual([]);
    expect(runSteps(await run(decks, { agents: 'mcts:2', games: 100 })).at(-1)).toMatch(/The deal alone decides 100/);
  });

  test('have no figures between unequal agents', async () => {
    const { tags, left_out } = await run(decks, { agents: 'mcts:5,random', games: 20 });
    expect([tags, left_out]).toEqual([{}, [expect.stringMatching(/figures of tags/)]]);
  });

  test('can be named in an expectation, as an agent can', async () => {
    const { expectations } = await run(decks, { agents: 'random', expect: 'tag_win_rate.deck:rush in 40%..60%' });
    const byAgent = await run(lanes, { agents: 'greedy,random', expect: 'agent_win_rate.greedy > 0.8' });
    expect([expectations[0].verdict, byAgent.passed]).toEqual(['met', true]);
  });
});

test('scripts that beat each other in turn are a cycle, with no ratings and no finding', async () => {
  const styles = defineGame({
    name: 'styles',
    players: 2,
    setup: () => ({ pick: [-1, -1] }),
    turn: () => [0, 1],
    actions: () => [0, 1, 2],
    apply(state, action, { seat }) {
      state.pick[seat] = action;
    },
    outcome: ({ pick: [a, b] }) => (b < 0 ? undefined : { winners: a === b ? [] : [(b - a + 3) % 3 === 1 ? 0 : 1] }),
    agents: { rush: () => 0, ramp: () => 1, wall: () => 2 },
    matchups: ['rush', 'ramp,rush', 'wall'],
  });
  const result = await run(styles, { games: 400 });
  expect(idsOf(result)).toEqual([]);
  expect(result.cross_table.cycles.map((cycle) => cycle.toSorted())).toEqual([['ramp', 'rush', 'wall']]);
  expect(result.ladder.filter(({ agent }) => agent in styles.agents).map(({ elo }) => elo)).toEqual([null, null, null]);
  expect(runText(result)).toMatch(/There is a cycle: \w+ beats \w+, which beats \w+, which beats/);
});

describe('a solo run', () => {
  test('shows where it ends. A hard last floor is no wall, and a medal that survivors earn is no finding', async () => {
    const result = await run(tower, RANDOM);
    expect(
      result.survival.map(({ lost }, at) => lost.low < tower.rules.danger[at] && lost.high > tower.rules.danger[at]),
    ).toEqual([true, true, true, true]);
    expect(result.tags['medal:gold'].lift.low).toBeGreaterThan(0.3);
    expect(idsOf(result)).toEqual([]);
  });

  test('that is nearly always won is pointed out, and is no finding', async () => {
    const easy = await run(tower, { ...RANDOM, set: { 'danger.1': 0, 'danger.2': 0, 'danger.3': 0 } });
    expect([idsOf(easy), runSteps(easy)]).toEqual([[], [expect.stringMatching(/9\d\.\d% of games are won/)]]);
    expect(runSteps(await run(tower, RANDOM))).toEqual([]);
  });

  test.each([0.7, 1])('has a wall named by its phase, when %s of the runs end there', async (danger) => {
    expect(idsOf(await run(tower, { ...RANDOM, set: { 'danger.1': danger } }))).toEqual(['difficulty_wall:2']);
  });

  test('that can hardly be won is less fun, and no advice rests on a fun score that measures so little', async () => {
    const { metrics, can_judge_fun } = await compare(tower, { ...RANDOM, vsWith: 'wall' });
    expect([metrics.fun.verdict, can_judge_fun]).toEqual(['lower', false]);
    const swept = await sweep(tower, { ...RANDOM, games: 200, suite: 'forced_first' });
    expect(swept.summary.top_modifiers).toMatchObject([{ verdict: 'unsure' }]);
    expect(sweepText(swept)).toMatch(/Too little is measured/);
  });

  test('is not advised to ship a modifier that brings a finding', async () => {
    const fun = { game: { length: { turns: { sweet_max: 12, hard_max: 24 } }, fairness: {} } };
    const swept = await sweep(tower, { ...RANDOM, games: 200, fun });
    expect(swept.summary.top_modifiers).toMatchObject([{ verdict: 'default', new_findings: ['difficulty_wall:2'] }]);
    expect([swept.awards.most_fun, /Ship switched on/.test(sweepText(swept))]).toEqual([null, false]);
  });
});

test("curves follow the score and the game's own numbers, for winners and losers", async () => {
  const { curves } = await run(lanes, { agents: 'random', games: 200 });
  expect(curves.moves.winners.map(({ turn, median }) => [turn, median]).at(-1)).toEqual([5, 10]);
  const [won, lost] = [curves.score.winners.at(-1), curves.score.losers.at(-1)];
  expect([won.median > lost.median, won.low < won.median, won.median < won.high]).toEqual([true, true, true]);
});

test('each matchup has lengths of its own', async () => {
  const { matchups } = await run('tic-tac-toe', { agents: ['random', 'minimax'], games: 20 });
  const lengths = matchups.map(({ turns_histogram: bins }) => bins.map(({ from }) => from));
  expect([lengths[0].length > 1, lengths[1]]).toEqual([true, [9]]);
});

test('luck is the share of the result that the deal decides', async () => {
  const shareOf = async (game) =>
    (await run({ ...game, curves: () => ({}) }, { agents: 'mcts:5', games: 300 })).luck.deal_share;
  expect((await shareOf(walk)).value).toBeCloseTo(1);
  // The same race, but each choice moves the dice on, so that the seed no longer says who wins.
  const stirred = {
    ...walk,
    apply(state, action, ctx) {
      for (let draws = 0; action === 'left' && draws < 2 ** (state.turn % 6); draws++) ctx.random.int(2);
      walk.apply(state, action, ctx);
    },
  };
  expect((await shareOf(stirred)).high).toBeLessThan(0.3);
});

test('a count that has only been 0 or 1 may yet be more, and a rate may not', async () => {
  const { metrics } = await run(
    { ...walk, metrics: () => ({ rescues: 1, rescue_rate: 1 }) },
    { agents: 'random', games: 20 },
  );
  expect([metrics.rescues.high > 1, metrics.rescue_rate.high]).toEqual([true, 1]);
});

test('several numbers of seats are played side by side', async () => {
  const result = await run(walk, { agents: 'random', games: 200, players: [2, 3] });
  expect(result.by_players[1]).toEqual(await run(walk, { agents: 'random', games: 200, players: 3 }));
  expect(result.findings.map(({ id, players }) => `${players} ${id}`).sort()).toEqual([
    '3 seat_advantage:0',
    '3 seat_advantage:2',
  ]);
  expect(runText(result)).toMatch(/With 3 players: Player 1 has an edge/);
  await expect(run(walk, { players: [2, 9] })).rejects.toThrow(/9/);
});

describe('a comparison', () => {
  test("does not call a strong player's lost edge better", async () => {
    const options = { agents: 'greedy,random', fixedSeats: true, games: 400, vs: { left: 0 } };
    const { metrics, side_names } = await compare(lanes, options);
    expect([metrics['win_rate.0'].verdict, metrics['agent_win_rate.greedy'].verdict]).toEqual(['lower', 'lower']);
    expect(side_names).toEqual({ a: 'left=5', b: 'left=0' });
  });

  test('that is stopped sets only the same seeds against each other', async () => {
    const stop = new AbortController();
    const onProgress = ({ stage }) => stage.startsWith('Playing side B, part 3') && stop.abort();
    const result = await compare(walk, {
      agents: 'random',
      games: 1024,
      vs: { turns: 12 },
      onProgress,
      interrupt: stop.signal,
    });
    expect([result.partial, result.games, result.metrics['win_rate.0'].verdict]).toEqual([true, 64, 'same']);
  });

  test('takes two stored runs', async () => {
    const folder = folderWith();
    for (const target of [30, 60])
      await playproof(`run pig --agents hold_at_20 --games 100 --set target=${target}`, folder);
    const stored = JSON.parse((await playproof('compare 1 2 --json', folder)).stdout);
    const direct = await compare('pig', { agents: 'hold_at_20', games: 100, set: { target: 30 }, vs: { target: 60 } });
    expect(stored.metrics).toEqual(direct.metrics);
  });
});

describe('a study from a turn of a replay', () => {
  async function recorded() {
    const folder = folderWith();
    await run('pig', { agents: 'hold_at_20', games: 1, saveReplays: join(folder, 'first') });
    const filesIn = (name) =>
      readdirSync(join(folder, name), { recursive: true })
        .filter((file) => file.endsWith('.json'))
        .map((file) => join(folder, name, file));
    const [from] = filesIn('first');
    return { folder, filesIn, from, replay: JSON.parse(readFileSync(from, 'utf8')) };
  }

  test('keeps the turns before it, rolls afresh after it, and saves replays that verify', async () => {
    const { folder, filesIn, from, replay } = await recorded();
    const turn = replay.turns.length - 3;
    const result = await run('pig', { agents: 'hold_at_20', games: 40, from, turn, saveReplays: join(folder, 'next') });
    expect([result.from_turn, result.findings, result.distinct_games > 5]).toEqual([turn, [], true]);
    for (const file of filesIn('next'))
      expect(JSON.parse(readFileSync(file, 'utf8')).turns.slice(0, turn - 1)).toEqual(replay.turns.slice(0, turn - 1));
    expect((await playproof(['replay', filesIn('next')[3], '--quiet'])).stdout).toMatch(/^Verified/);
  });

  test('is refused if the replay does not fit', async () => {
    const { from, replay } = await recorded();
    await expect(run('pig', { from })).rejects.toThrow(/--from and --turn go together/);
    await expect(run('pig', { from, turn: 9999 })).rejects.toThrow(`has ${replay.turns.length} turns`);
    await expect(run('pig', { from, turn: 20, set: { sides: 4 } })).rejects.toThrow(
      /no longer fits these rules at turn/,
    );
    await expect(run('tic-tac-toe', { from, turn: 2 })).rejects.toThrow(/is a game of pig/);
  });
});
