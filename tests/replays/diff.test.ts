import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadGame } from '../../src/input/load-game.js';
import { openRulebook, scenarioOf } from '../../src/input/rules/rule-options.js';
import { diffReplays } from '../../src/replay/diff.js';
import { changesBetween } from '../../src/replay/diff-rules.js';
import { diff } from '../../src/replay/files/diff-files.js';
import { replayFile } from '../../src/replay/files/verify.js';
import { Playback } from '../../src/replay/playback.js';
import { diffText } from '../../src/report/diff-text.js';
import { folder } from '../data-files/saved.js';
import { edited, record, TOLL_FILE, toll } from './recording.js';

const lifeRoad = await openRulebook(await loadGame('life-road'));
const told = async (file) => diffText(await diff(TOLL_FILE, file), 'a.json', 'b.json');

test('a dearer toll shows as a rule, a first divergence, and totals for each seat', async () => {
  const save = join(folder, 'dear.json');
  await replayFile(TOLL_FILE, { game: toll, with: 'dear', save });
  const totals = [
    { account: 0, a: -2, b: -5, delta: -3 },
    { account: 1, a: 2, b: 5, delta: 3 },
  ];
  expect(await diff(TOLL_FILE, save)).toMatchObject({
    format: 1,
    game: 'toll',
    seed: 1,
    identical: false,
    header: [],
    rules: [{ key: 'toll', a: 2, b: 5 }],
    first_divergence: { kind: 'event', turn: 1, a: { amount: 2 }, b: { amount: 5 } },
    same_choices: 5,
    same_events: [
      { type: 'start', count: 1 },
      { type: 'move', count: 5 },
    ],
    groups: [{ type: 'coins', reason: 'toll', first_turn: 1, count: { a: 3, b: 3 }, totals }],
    totals,
  });
  expect(await told(save)).toMatch(/coins: toll +1 +3 → 3 +-3 +\+3\n/);
});

test.each([
  [() => {}, 'The replays are the same.'],
  [(r) => (r.agents[0] = 'mcts'), 'The games play alike: every choice, every event and the ending are the same.'],
  [(r) => (r.game = 'pig'), 'These are replays of different games.'],
  [(r) => (r.outcome.winners = [1]), 'Only the ending differs.'],
  [(r) => r.turns.pop(), 'until B stops, after turn 4. With the same seed and rules, B is cut short'],
  [(r) => (r.turns[2].action = 'fly'), 'The choices differ from turn 3.'],
  [(r) => r.turns.pop() && r.setup_events.pop(), 'The choices are the same until B stops, after turn 4.'],
  [(r) => r.turns[0].events.reverse(), 'Only the order of events differs.'],
  [(r) => r.turns[1].events.push(r.turns[0].events.pop()), 'Only coins differs.'],
])('the headline says what differs: %#', async (edit, headline) => {
  expect(await told(edited(edit))).toContain(headline);
});

test('changed rules are named as --set names them, and a reordered table is a change', () => {
  const [eel, cod] = ['eel', 'cod'].map((id) => ({ id, points: 1 }));
  const a = { cards: [eel, cod], dice: [4, 6], old: 1 };
  expect(changesBetween(a, { cards: [{ ...eel, points: 6 }], dice: [4, 8] })).toEqual([
    { key: 'cards.eel.points', a: 1, b: 6 },
    { key: 'cards.cod', a: cod },
    { key: 'dice.1', a: 6, b: 8 },
    { key: 'old', a: 1 },
  ]);
  expect(changesBetween(a, { ...a, cards: [cod, eel] })).toMatchObject([{ key: 'cards' }]);
});

test.each([
  [4, 8],
  [20, 1],
])('at %i seats, a Life Road game and its placeholder twin differ in money alone', (players, games) => {
  const real = scenarioOf(lifeRoad, players);
  const placeholder = scenarioOf(lifeRoad.withModifiers(['placeholder']), players);
  for (let seed = 0; seed < games; seed++) {
    const replay = record(real, seed);
    const twin = new Playback(placeholder, replay, { choicesOnly: true }).seek();
    const found = diffReplays(replay, twin.replay);
    expect(found).toMatchObject({ same_choices: replay.turns.length, different_types: ['money'] });
    expect(found.totals.slice(0, players).map(({ b }) => b)).toEqual(
      twin.match.position.state.players.map(({ cash }) => cash),
    );
    const text = diffText(found, 'real.json', 'twin.json');
    expect(text).toContain('Only money differs');
    expect(text.split('\n').length).toBeLessThan(50);
  }
});
