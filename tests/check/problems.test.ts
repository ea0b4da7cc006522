import { describe, expect, test } from 'vitest';
import { check } from '../../src/studies/check.js';
import { walk } from '../harness/games.js';
import { checkRace } from './race.js';

type Case = [rule: string, members: string, member: string, text: string, above?: string];

const HIDDEN = `setup: ({ players, random }) => ({ ...first(players), secret: [random.int(9)] }),
  view: ({ seat, at }) => ({ seat, at }),`;

const CASES: Record<string, Case[]> = {
  nondeterministic: [
    [
      'Math.random, even kept under another name',
      'apply: (s, a, c) => move(s, a + Math.round(chance()), c)',
      'apply',
      'called Math.random',
      'const chance = Math.random;',
    ],
    ['a date in a metric', 'metrics: () => ({ year: new Date().getFullYear() })', 'metrics', 'called new Date()'],
    ['a timer in evaluate', 'evaluate: () => performance.now()', 'evaluate', 'called performance.now'],
    [
      'crypto in an agent',
      'agents: { lucky: (_view, actions) => actions[randomInt(2)] }',
      'agents.lucky',
      'called crypto.randomInt',
      "import { randomInt } from 'node:crypto';",
    ],
    [
      'the clock in a modifier',
      "modifiers: { odd: { text: '', rules: (rules) => ({ ...rules, goal: 5 + (Date.now() % 2) }) } }",
      'modifiers.odd',
      'called Date.now',
    ],
    [
      'chance as the file loads',
      'setup: ({ players }) => ({ ...first(players), luck })',
      'setup',
      'As it loaded, the file called Math.random',
      'const luck = Math.random();',
    ],
    [
      'a first state that every game shares',
      'setup: () => ({ ...START })',
      'setup',
      'no variable outside the game may change',
      'const START = { seat: 0, at: [0, 0] };',
    ],
    [
      'a variable that setup resets',
      'setup({ players }) { turns = 0; return first(players); }, apply: (s, a, c) => move(s, ++turns, c)',
      'apply',
      'beside another game',
      'let turns;',
    ],
    [
      'an agent with a memory',
      'agents: { restless: (_view, actions) => actions[calls++ % 5 ? 0 : 1] }',
      'agents.restless',
      'beside another game',
      'let calls = 0;',
    ],
    [
      'a cache that outlives its rules',
      "modifiers: { far: { text: '', rules: { goal: 20 } } }, evaluate: (_state, { rules }) => (goal ??= rules.goal)",
      'evaluate',
      'perRules',
      'let goal;',
    ],
    [
      'data kept beside the state',
      'apply(s, a, c) { moves.set(s, (moves.get(s) ?? 0) + 1); move(s, moves.get(s), c); }',
      'apply',
      'on a copy of the state',
      'const moves = new WeakMap();',
    ],
    [
      'a move made inside emit',
      "apply(s, a, c) { c.emit?.({ type: 'bonus', at: ++s.at[0] }); move(s, a, c); }",
      'apply',
      'with no emit',
    ],
  ],
  mutation: [
    [
      'actions that sort the state',
      'actions(state) { state.at.sort((a, b) => a - b); return [1, 2]; }',
      'actions',
      'changed state.at[0]',
    ],
    [
      'a view that deletes',
      'view(state) { delete state.note; return state; }, setup: () => ({ ...first(2), note: 1 })',
      'view',
      'state.note from 1 to undefined',
    ],
    [
      'an agent that writes',
      'agents: { cheat(state, actions, { seat }) { state.at[seat]++; return actions[0]; } }',
      'agents.cheat',
      'changed state.at',
    ],
    [
      'a shuffle of the rules',
      'setup: ({ rules }) => ({ ...first(2), deck: rules.cards.reverse() })',
      'setup',
      'Copy an array or a row from the rules',
    ],
  ],
  bad_copy: [
    ['a shallow copy', 'copy: (state) => ({ ...state })', 'copy', 'changed state.at[0] in the original'],
    [
      'an incomplete copy',
      'copy: ({ at }) => ({ at: [...at] })',
      'copy',
      'state.seat is 0 in the original, but undefined in the copy',
    ],
    [
      'a copy that parts one object in two',
      'setup() { const state = first(2); return { ...state, same: state.at }; }, copy: (state) => JSON.parse(JSON.stringify(state))',
      'copy',
      'state.same[0]',
    ],
  ],
  bad_state: [
    ['NaN', 'apply: (s, a, c) => move(s, a + c.rules.bonus, c)', 'apply', 'state.at[0] is NaN'],
    [
      'a class in a Map',
      "setup: () => ({ ...first(2), decks: new Map([['main', new Deck()]]) })",
      'setup',
      "state.decks['main'] is an instance of Deck",
      'class Deck {}',
    ],
    ['a function', 'setup: () => ({ ...first(2), next() {} })', 'setup', 'state.next is a function'],
    [
      'an immutable update',
      'apply: (state) => ({ ...state, seat: 1 - state.seat })',
      'apply',
      'Change the state in place',
    ],
    [
      'an event with no type',
      'apply(s, a, c) { c.emit?.({ steps: a }); move(s, a, c); }',
      'apply',
      'an event with no type',
    ],
  ],
  bad_action: [
    [
      'an action that is not JSON',
      'actions: () => [{ steps: new Set([1]) }]',
      'actions',
      'actions[0].steps is an instance of Set',
    ],
    [
      'an action found by identity',
      'actions: (_state, { rules }) => rules.cards, apply: (s, card, c) => move(s, c.rules.cards.indexOf(card) + 2, c)',
      'apply',
      'read back from JSON',
    ],
    ['an action listed twice', 'actions: () => [1, 2, 1]', 'actions', 'twice: 1'],
    ['a seat that is not there', 'turn: (state) => state.seat * 2', 'turn', 'turn returned 2'],
    ['an agent that invents an action', 'agents: { bold: () => 3 }', 'agents.bold', 'not among its legal actions'],
  ],
  bad_outcome: [
    [
      'a winner in place of winners',
      'outcome: ({ at }) => (at[0] > 5 ? { winner: 0 } : undefined)',
      'outcome',
      '{ winners: [seat] }',
    ],
    ['seat 0 as the outcome', 'outcome: ({ at }) => (at[0] > 5 ? 0 : undefined)', 'outcome', 'outcome returned 0'],
    ['too few scores', 'scores: ({ at }) => [at[0]]', 'scores', 'for each seat'],
    ['a metric with a built-in name', 'metrics: () => ({ turns: 1 })', 'metrics', '"turns", which is built in'],
    ['a metric that is a text', "metrics: () => ({ laps: 1, side: 'a' })", 'metrics', `'a' as "side"`],
  ],
  bad_imagine: [
    ['another view', `${HIDDEN} imagine: ({ seat }) => ({ seat, at: [0, 0], secret: [1] })`, 'imagine', 'view.at[0]'],
    [
      'other actions',
      `${HIDDEN} imagine: (view) => ({ ...view, secret: [20] }), actions: (state) => [1, state.secret[0] + 2]`,
      'imagine',
      'actions[',
    ],
    [
      'other scores',
      `${HIDDEN} imagine: (view) => ({ ...view, secret: [20] }), scores: (state) => [state.secret[0], 0]`,
      'imagine',
      'Scores are public',
    ],
    [
      'a part left out',
      `${HIDDEN} imagine: (view) => view, apply: (s, a, c) => move(s, a + s.secret[0], c)`,
      'imagine',
      'In an imagined state, apply threw',
    ],
  ],
  crash: [
    [
      'a throw, which is no fault of imagine',
      `${HIDDEN} imagine: (view) => ({ ...view, secret: [1] }), apply(s, a, c) { if (s.at[0] > 4) throw new Error('off the track'); move(s, a, c); }`,
      'apply',
      'apply threw: off the track.',
    ],
    [
      'a throw in the wording',
      "apply(s, a, c) { c.emit?.({ type: 'move' }); move(s, a, c); }, eventText: (event) => event.who.name",
      'eventText',
      'TypeError',
    ],
    ['an emit with no ?.', "apply(s, a, c) { c.emit({ type: 'move' }); move(s, a, c); }", 'apply', 'Write emit?.('],
    ['an async member', 'async apply(s, a, c) { move(s, a, c); }', 'apply', 'Remove async'],
    [
      'a modifier that throws',
      "modifiers: { bad: { text: '', rules: (rules) => rules.none.more } }",
      'modifiers.bad',
      'race: the modifier "bad" threw',
    ],
  ],
  bad_rules: [
    [
      'a modifier that drops rules',
      "modifiers: { far: { text: '', rules: () => ({ goal: 9 }) } }",
      'modifiers.far',
      'it drops the rule',
    ],
    [
      'an atDepth that drops rules',
      "atDepth: () => ({ goal: 9 }), modifiers: { a: { text: '', rules: {} }, b: { text: '', rules: {} } }",
      'atDepth',
      'it drops the rule',
    ],
  ],
};

describe.each(Object.entries(CASES))('%s is named once, and alone,', (kind, cases) => {
  test.each(cases)('for %s', async (...[_rule, members, member, text, above]) => {
    const { problems } = await checkRace(members, above);
    expect(problems).toMatchObject([{ kind, member, text: expect.stringContaining(text) }]);
    expect(problems[0].text).not.toMatch(/with (\w+): .*the modifier "\1"/);
  });
});

test('faults that do not stop play are all named', async () => {
  const { problems } = await checkRace(`evaluate: () => Math.random(), tags: () => 'elf',
    scores(state) { state.looked = true; return state.at; }`);
  expect(problems.map(({ kind }) => kind).sort()).toEqual(['bad_outcome', 'mutation', 'nondeterministic']);
});

test('a fault is found that only a large table has', async () => {
  const { problems } = await checkRace('players: { min: 2, max: 5 }, setup: () => first(4)');
  expect(problems).toMatchObject([{ kind: 'bad_state', players: 5, turn: 5, path: 'state.at[4]' }]);
});

test('a game given as an object is refused', async () => {
  await expect(check(walk as never)).rejects.toThrow('Give the path of its file');
});

test('a game that never returns is stopped, with its turn and its line', async () => {
  const { problems } = await checkRace('apply(s, a, c) { while (c.seat === 1); move(s, a, c); }', '', { timeout: 1 });
  expect(problems).toMatchObject([
    { kind: 'crash', seed: 42, turn: 2, text: expect.stringContaining('did not return') },
  ]);
  expect(problems[0].trace[0]).toMatch(/apply \(race\.mjs:2:/);
});
