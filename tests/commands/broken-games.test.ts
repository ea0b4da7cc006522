import { join } from 'node:path';
import { compare, run, sweep } from 'playproof';
import { describe, expect, test } from 'vitest';
import { check } from '../../src/studies/check.js';
import { folderWith, playproof } from '../harness/command.js';
import { gameFile } from '../harness/games.js';
import { play, query, raceProject, raceThat } from '../store/project.js';

const gameWith = (members: string) => join(folderWith({ 'game.ts': gameFile(members) }), 'game.ts');
const FEW = { games: 10, agents: 'random', threads: 1 };

describe('a study stops before it plays', () => {
  test.each([
    ['state.isOver is a getter', 'setup: () => ({ turn: 0, luck: 1, get isOver() { return this.turn > 5; } })'],
    ['scores returned [ NaN', 'scores: (state) => [state.gold * 1, 0]'],
    ['apply returned a new state', 'apply: (state) => ({ ...state, turn: state.turn + 1 })'],
    ['apply returned a promise', 'async apply(state) { await 0; state.turn++; }'],
    ['Math.random', 'setup: () => ({ turn: 0, luck: Math.floor(Math.random() * 1e9) })'],
    ['scores changed state.luck', 'scores: (state) => [state.luck++, 0]'],
    ['gameTurns went down', 'gameTurns: (state) => 6 - state.turn'],
    ['"winner", which is not read', 'outcome: (state) => (state.turn < 6 ? undefined : { winner: 0 })'],
  ])('where %s', async (cause, members) => {
    const { name, message } = await run(gameWith(members), FEW).catch((error) => error);
    expect(name).toBe('GameError');
    expect(message).toContain(cause);
    expect(message).toMatch(/could not be trusted.*playproof check .*--no-check/s);
  });

  test('whatever the study, and --no-check plays on', async () => {
    const game = gameWith('scores: (state) => [state.luck++, 0], modifiers: { long: { rules: { turns: 8 } } }');
    await expect(sweep(game, FEW)).rejects.toThrow('could not be trusted');
    await expect(compare(game, { ...FEW, vs: 'turns=8' })).rejects.toThrow('could not be trusted');
    expect((await playproof(['run', game, '--games=10', '--agents=random', '--no-check'])).status).toBe(0);
  });

  test('where a sweep would play a modifier that breaks the contract', async () => {
    const game = gameWith(`modifiers: { long: { text: '', rules: { turns: 8 } } },
      setup: ({ rules }) => ({ turn: 0, luck: rules.turns === 8 ? Math.floor(Math.random() * 1e9) : 1 })`);
    await expect(sweep(game, FEW)).rejects.toThrow(/With long, seed 42.*Math\.random/);
  });

  test('but not for a slip that leaves its figures true', async () => {
    const game = gameWith('setup: ({ random }) => ({ turn: 0, luck: random.int(10), unused: NaN })');
    expect((await check(game, { games: 2 })).problems).not.toEqual([]);
    expect((await run(game, FEW)).games).toBe(10);
  });
});

test('scores that turn NaN after the quick check are a crash, and not a figure', async () => {
  const result = await run(gameWith('scores: ({ luck }) => [luck === 3 ? NaN : 1, 0]'), {
    ...FEW,
    games: 80,
    check: false,
  });
  expect(result.findings).toContainEqual(
    expect.objectContaining({ kind: 'crash', text: expect.stringContaining('NaN') }),
  );
});

test.each([
  ["matchups: ['radnom']", /In matchups: .*radnom/],
  ['fun: { game: { length: { trns: { sweet_min: 5 } } } }', /In fun: .*trns/],
  ['fun: { weights: { length: -1 } }', /In fun: .*length/],
])('check refuses %s', async (members, text) => {
  expect((await check(gameWith(members), { games: 2 })).problems).toEqual([
    expect.objectContaining({ kind: 'bad_settings', text: expect.stringMatching(text) }),
  ]);
});

test('an agent that is denied a misspelt kind of action gets a notice', async () => {
  const notices = [];
  const agents = 'random:never=Left,random:once=right';
  await run(gameWith(''), { ...FEW, agents, onNotice: (text) => notices.push(text) });
  expect(notices).toEqual([expect.stringMatching(/the kind "Left".*Did you mean "left"/)]);
});

test('check names the columns that the game does not get', async () => {
  const folder = folderWith({
    'cards.csv': 'id,Theft\neel,1\n',
    'game.ts': `import { z } from 'playproof';
      ${gameFile(`rules: z.object({ turns: z.int().default(6), cards: z.array(z.object({ id: z.string() })) }),
      tables: { cards: 'cards.csv' }`)}`,
  });
  expect((await check(join(folder, 'game.ts'), { games: 2 })).notes).toEqual([
    expect.stringContaining('does not get: Theft'),
  ]);
});

describe('a function modifier', () => {
  const withModifier = (rules: string) =>
    gameWith(`rules: { turns: 6, dice: { sides: 6, count: 2 }, cards: { eel: { cost: 1 }, ox: { cost: 2 } } },
      modifiers: { changed: { rules: ${rules} } }`);

  test.each([
    ['() => ({ turns: 8 })', '"dice", "cards"'],
    ['(rules) => ({ ...rules, dice: { sides: 8 } })', '"dice.count"'],
  ])('that forgets the other rules is refused: %s', async (rules, names) => {
    const game = withModifier(rules);
    await expect(run(game, { ...FEW, with: 'changed' })).rejects.toThrow(names);
    const { status, stdout, stderr } = await playproof(['check', game, '--games=2']);
    expect([status === 0, stdout + stderr]).toEqual([false, expect.stringContaining(names)]);
  });

  test('may take a card out', async () => {
    const game = withModifier('(rules) => ({ ...rules, cards: { eel: rules.cards.eel } })');
    expect((await run(game, { ...FEW, with: 'changed' })).games).toBe(10);
  });
});

describe('a game that takes all memory gets the usual message', () => {
  test.each([
    ['one array', 'for (const all = []; ; ) all.push(0.5)'],
    ['buffers outside the heap', 'for (const all = []; ; ) all.push(Buffer.alloc(1e8, 1))'],
    ['one allocation', "'x'.repeat(2 ** 28).split('')"],
  ])('with %s, and what was played is kept', async (_way, statement) => {
    const late = `globalThis.begun = (globalThis.begun ?? 0) + 1; if (globalThis.begun === 150) ${statement}`;
    const folder = raceProject({ 'race.mjs': raceThat(late) });
    const { status, stderr } = await play('run race.mjs --games 200 --agents random', folder);
    expect([status, stderr]).toEqual([1, expect.stringMatching(/memory.*--only \d+/s)]);
    expect(stderr).not.toMatch(/FATAL|Last few GCs/);
    expect(query(folder, 'SELECT count(*) AS games FROM games')[0].games).toBeGreaterThan(50);
  });
});
