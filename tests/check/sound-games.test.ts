import { join } from 'node:path';
import { expect, test } from 'vitest';
import { shippedGames } from '../../src/input/package-files.js';
import { check } from '../../src/studies/check.js';
import { ROOT } from '../harness/command.js';
import { checkRace } from './race.js';

test.each([...shippedGames().keys()])('%s keeps the contract', async (name) => {
  expect(await check(name, { games: 2 })).toMatchObject({ game: name, problems: [], notes: [] });
});

test.each(['tic-tac-toe.js', 'market.ts', 'hidden-card-imagined.js', 'coming-die.cjs'])(
  'the boardgame.io game %s raises no alarm',
  async (file) => {
    expect((await check(join(ROOT, 'tests/fixtures/bridge', file), { games: 2 })).problems).toEqual([]);
  },
);

test('a state may hold collections, rows of the rules, and one object twice', async () => {
  const { problems } = await checkRace(
    `setup({ players, rules, random }) {
      const state = { ...first(players), deck: random.shuffle([...rules.cards]), bits: 1n, best: -Infinity, none: undefined };
      return Object.assign(state, { self: state, seen: new Set(), by: new Map(), cells: new Float64Array(2) });
    },
    actions: (state) => state.deck,
    apply(state, card, ctx) {
      state.seen.add(ctx.rules.cards[0]);
      state.by.set(card.id, [ctx.seat]);
      state.self.cells[ctx.seat] += new Date(0).getTime() + 1;
      move(state, square(card.steps), ctx);
    },
    agents: { any: (_state, actions, { random }) => ({ ...random.pick(actions) }) }`,
    'const squares = new Map(); const square = (n) => squares.get(n) ?? squares.set(n, n * n).get(n); const loadedAt = Date.now();',
  );
  expect(problems).toEqual([]);
});

test('a copy may share what play never changes', async () => {
  const members = 'setup: () => ({ ...first(2), map: [1, 2] }), copy: (state) => ({ ...state, at: [...state.at] })';
  expect((await checkRace(members)).problems).toEqual([]);
});

test('a view with no imagine, and a game with no end, get notes and no problem', async () => {
  const { problems, notes } = await checkRace('view: (state) => state.at, outcome() {}, maxTurns: 5');
  expect(problems).toEqual([]);
  expect(notes).toEqual([expect.stringContaining('no imagine'), expect.stringContaining('No game reached an outcome')]);
});
