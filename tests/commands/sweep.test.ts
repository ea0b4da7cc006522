import { readFileSync } from 'node:fs';
import { parse } from 'csv-parse/sync';
import { run, type SweepResult, sweep } from 'playproof';
import { beforeAll, describe, expect, it } from 'vitest';
import { folderWith, playproof, wordsOf } from '../harness/command.js';
import { gameFile, walk } from '../harness/games.js';

// The default matchups on a smaller budget: the same plan, at a small part of the cost.
const QUICK = 'sweep escalation --agents random --agents minimax:40,random --games 2';

describe("Escalation's sweep", () => {
  // The whole default sweep takes over a minute of a core, so one part has its scenarios, and the other has its agents.
  let result: SweepResult;
  let alone: SweepResult;
  beforeAll(async () => {
    result = await sweep('escalation', { agents: ['random', 'greedy,random', 'greedy'], games: 2 });
    alone = await sweep('escalation', { suite: 'forced_first' });
  });

  it('plays 57 scenarios of three matchups, by default with ten games each', () => {
    const count = (suite) => result.scenarios.filter((scenario) => scenario.suite === suite).length;
    expect(['baseline', 'forced_first', 'forced_depth'].map(count)).toEqual([1, 14, 42]);
    expect(result.summary).toMatchObject({
      total_games: 57 * 3 * 2,
      avg_draws: expect.any(Number),
      avg_turns: expect.any(Number),
    });
    expect(alone.summary.total_games).toBe(14 * 3 * 10);
    expect(alone.scenarios[0].matchups.map(({ agents }) => String(agents))).toEqual([
      'random,random',
      'minimax:2000,random',
      'minimax:2000,minimax:2000',
    ]);
    expect(result.scenarios.map(({ endings }) => endings.error)).toEqual(new Array(57).fill(0));
  });

  it('puts each target last in a compatible stack of its depth', () => {
    for (const { suite, label, forced_sequence: stack, target, expected_depth: depth } of result.scenarios.slice(1)) {
      expect(label).toBe(suite === 'forced_first' ? `forced_first:${target}` : `forced_depth:${depth}:${target}`);
      expect([new Set(stack).size, stack.at(-1)]).toEqual([depth, target]);
      expect(stack.includes('rotating') && stack.includes('aftershock')).toBe(false);
    }
  });

  it('ranks all 14 by what each adds itself, and finds that Decay hurts and stalls', () => {
    const ranked = alone.summary.top_modifiers;
    const deltas = ranked.map((each) => each.own_fun_delta.value);
    expect(deltas).toHaveLength(14);
    expect(deltas).toEqual(deltas.toSorted((a, b) => b - a));
    expect(alone.awards.most_fun.subject).toBe(ranked.find((each) => each.new_findings.length === 0).id);
    expect(ranked.find(({ id }) => id === 'decay').verdict).toBe('rework');
    expect(alone.findings.map(({ smallest_stack }) => smallest_stack)).toContainEqual(['decay']);
  });

  it('gives a command that plays a game which never ends, for Make It Stop', async () => {
    const { stdout } = await playproof([...wordsOf(alone.awards.make_it_stop.replay), '--json'], folderWith());
    expect(JSON.parse(stdout)).toMatchObject({ games: 1, endings: { max_turns: 1 } });
  });
});

describe('the sweep command', () => {
  it('gives the same bytes at 1, 2 and 4 threads, and others with another seed', async () => {
    const printed = [];
    for (const more of ['--threads 1', '--threads 2', '--threads 4', '--seed 43']) {
      printed.push((await playproof(`${QUICK} --suite forced_first --json ${more}`, folderWith())).stdout);
    }
    expect(JSON.parse(printed[0]).scenarios).toHaveLength(14);
    expect(printed.map((text) => text === printed[0])).toEqual([true, true, true, false]);
  });

  it('prints about a screen, and puts the rest in a CSV file', async () => {
    const folder = folderWith();
    const { status, stdout } = await playproof(`${QUICK} --csv out/sweep.csv`, folder);
    expect(status).toBe(0);
    expect(stdout.split('\n').length).toBeLessThan(60);
    for (const words of [
      'Most Fun',
      'Chaos Goblin',
      'Make It Stop',
      'First seat',
      'cannot say whether a game feels good',
    ])
      expect(stdout).toContain(words);
    expect(parse(readFileSync(`${folder}/out/sweep.csv`), { columns: true })).toHaveLength(57);
  });

  it("keeps a game's names as text in the terminal and in the CSV", async () => {
    const modifiers = `modifiers: { '=1+1': { text: '', rules: { turns: 2 } }, '\\x1b[2J\\u009b': { text: '', rules: { turns: 8 } } }`;
    const folder = folderWith({ 'game.ts': gameFile(modifiers) });
    const { stdout } = await playproof('sweep game.ts --games 4 --agents random --csv out.csv', folder);
    const rows = parse(readFileSync(`${folder}/out.csv`), { columns: true });
    expect(stdout.replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
    expect(rows[1].target).toBe("'=1+1");
    expect(Number(rows[1].own_fun_delta)).toBeLessThan(0);
  });
});

describe('a sweep', () => {
  const fun = {
    weights: { length: 1, progression: 0, complexity: 0, resolution: 0, fairness: 0 },
    game: { length: { turns: { hard_min: 0, sweet_min: 40 } } },
  };
  const adding = (turns) => ({ text: '', rules: (rules) => ({ ...rules, turns: rules.turns + turns }) });
  const game = {
    ...walk,
    fun,
    modifiers: { long: adding(8), short: adding(-4), slight: adding(-1), extra: { ...adding(2), excludes: ['long'] } },
  };
  const swept = (options = {}, members = {}) =>
    sweep({ ...game, ...members }, { agents: 'random', games: 20, ...options });

  it('credits a modifier with what it adds itself, and not with its prefix', async () => {
    const { summary } = await swept();
    expect(summary.top_modifiers.map(({ id, own_fun_delta, verdict }) => [id, own_fun_delta.value, verdict])).toEqual([
      ['long', 2, 'default'],
      ['extra', 0.5, 'default'],
      ['slight', -0.25, 'unlockable'],
      ['short', -1, 'rework'],
    ]);
    expect(summary.top_modifiers[3].marginal_fun_delta.value).toBeGreaterThan(-1);
  });

  it('skips and lists the stacks that cannot be made', async () => {
    const { skipped } = await swept();
    expect(skipped.map(({ label }) => label)).toEqual(
      ['long', 'short', 'slight', 'extra'].map((id) => `forced_depth:4:${id}`),
    );
  });

  it.each([
    ['baseline', 1],
    ['forced_first', 4],
    ['forced_depth', 8],
    ['pairs', 5],
  ])('has a %s suite', async (suite, count) => {
    expect((await swept({ suite })).scenarios.map((scenario) => scenario.suite)).toEqual(new Array(count).fill(suite));
  });

  it('ranks by another metric', async () => {
    const { summary } = await swept({ metric: 'turns' });
    expect(summary.top_modifiers.map(({ own_delta }) => own_delta.value)).toEqual([8, 2, -1, -4]);
    await expect(swept({ metric: 'trns' })).rejects.toThrow(/--metric: .*Did you mean "turns"/);
  });

  it("marks where the first seat's advantage inverts", async () => {
    const modifiers = { flip: { text: '', rules: { edge: 0.1 } }, more: { text: '', rules: { edge: 1 } } };
    const { scenarios } = await swept({ set: 'edge=0.9', games: 50 }, { modifiers });
    expect(scenarios.map(({ inverts }) => inverts)).toEqual([false, true, false]);
  });

  it('gives no estimate where too few games reach the scored phase', async () => {
    const { summary } = await sweep('escalation', {
      agents: 'random',
      games: 6,
      suite: 'forced_first',
      set: 'start=natural',
    });
    expect(
      summary.top_modifiers.map(({ own_fun_delta, verdict, reach_rate }) => [own_fun_delta, verdict, reach_rate < 1]),
    ).toEqual(new Array(14).fill([null, 'unsure', true]));
  });

  it('plays on only where a verdict is unsure', async () => {
    const noisy = { text: '', rules: { edge: 0.45 } };
    const sure = { text: '', rules: { edge: 0 } };
    const { summary, stopped } = await swept(
      { suite: 'forced_first', until: 'win_rate.0:0.01', games: 3200, set: 'turns=2' },
      { modifiers: { noisy, sure }, sweepGames: 50 },
    );
    const games = Object.fromEntries(summary.top_modifiers.map((each) => [each.id, each.games]));
    expect([stopped.reason, games.sure]).toEqual(['settled', 50]);
    expect(games.noisy).toBeGreaterThan(50);
  });

  it('gives more games by itself to a modifier that is unsure, unless the games were given', async () => {
    const members = {
      modifiers: { long: adding(8), noisy: { text: '', rules: { edge: 0.6 } } },
      sweepGames: 10,
      metrics: ({ winners }, _events, { rules }) => ({ luck: rules.edge === 0.6 ? Number(winners[0] === 0) : 0.7 }),
      fun: { ...fun, game: { length: { ...fun.game.length, luck: { hard_min: 0, sweet_min: 1 } } } },
    };
    const gamesOf = async (games) =>
      (await swept({ suite: 'forced_first', games }, members)).summary.top_modifiers
        .map((each) => [each.id, each.games])
        .sort();
    expect(await gamesOf(undefined)).toEqual([
      ['long', 10],
      ['noisy', 24],
    ]);
    expect(await gamesOf(10)).toEqual([
      ['long', 10],
      ['noisy', 10],
    ]);
  });

  it("does not play a modifier's scenario again as its control", async () => {
    const { summary } = await swept({ suite: 'forced_first' });
    // Played again, the four scenarios alone would make as many control games.
    expect(summary.control_games).toBeLessThan(summary.total_games);
  });

  it('gives a quick matchup more games, and no more weight', async () => {
    const members = {
      agents: { left: () => 'left' },
      setup: () => ({ turn: 0, lefts: 0, winners: undefined }),
      apply(state, action, context) {
        state.lefts += Number(action === 'left');
        walk.apply(state, action, context);
      },
      evaluate: (state) => -state.lefts,
      metrics: ({ lefts }, _events, { rules }) => ({ extra: lefts === rules.turns ? rules.turns - 12 : 0 }),
      modifiers: { long: adding(8) },
    };
    const { summary } = await swept({ suite: 'forced_first', metric: 'extra', agents: ['left', 'medium'] }, members);
    expect(summary.control_games).toBeGreaterThan(2 * 2 * 20);
    // The script gains 8 in every game, and the search gains nothing.
    expect(summary.top_modifiers[0].own_delta.value).toBe(4);
  });

  it('plays a scenario as `run` does with its stack', async () => {
    const { scenarios } = await swept();
    const { forced_sequence: stack, metrics } = scenarios.at(-1);
    expect((await run(game, { stack, agents: 'random', games: 20 })).metrics).toEqual(metrics);
  });
});
