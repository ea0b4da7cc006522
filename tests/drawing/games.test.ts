import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { BLANK, pictureAfter, pictureOf } from '../../games/escalation/draw/picture.js';
import { layoutOf } from '../../games/life-road/draw/layout.js';
import { playersAfter, turnsIn } from '../../games/life-road/draw/turns.js';
import { lifeTileText, readLifeTileText } from '../../games/life-road/life-tile-text.js';
import { FramePacker } from '../../src/drawing/frame-packing.js';
import { framesOf } from '../../src/drawing/frames.js';
import { renderReplay } from '../../src/drawing/render-replay.js';
import { allowedProps, isAllowedCss, isAllowedTag } from '../../web/stage/whitelist.js';
import { scenarioOf } from '../harness/scenario.js';
import { record } from '../replays/recording.js';
import { controlsOf, textOf, watch, withClass } from './scenes.js';

const stacked = (depth, ...ids) => ({ set: [`depth=${depth}`, `sequence=${JSON.stringify(ids)}`] });

function expectSoundDrawing(rounds) {
  const packer = new FramePacker();
  for (const { frames, actions } of rounds) {
    const { scene } = frames.at(-1);
    expect(JSON.stringify(packer.pack(frames))).not.toMatch(/undefined|NaN|null/);
    expect(
      controlsOf(scene)
        .map(({ props }) => props.action)
        .sort(),
    ).toEqual([...actions.keys()].sort());
    expect(withClass(scene, 'stage-actions')).toEqual([]);
  }
  expect(JSON.stringify(packer.elements)).not.toMatch(/undefined|NaN|null|Infinity|stage-fault/);
  const refused = packer.elements.filter(([tag, { key: _key, action: _action, ...props }, ...children]) =>
    tag === 'style'
      ? !isAllowedCss(children.join(''))
      : !isAllowedTag(tag) || Object.keys(allowedProps(props)).length < Object.keys(props).length,
  );
  expect(refused).toEqual([]);
}

test.each([
  ['tic-tac-toe', {}],
  ['connect-four', {}],
  ['escalation', stacked(3, 'steal', 'bomb', 'crossfire')],
  ['escalation', { set: [...stacked(5, 'wildcard', 'shrink', 'rotating', 'decay', 'double_move').set, 'max_turns=8'] }],
  ['life-road', {}],
  ['life-road', { players: 2, with: ['placeholder'], set: ['spinner=30', 'offers=5'] }],
])('%s %j draws every round, with a control of its own for each legal action', async (game, options) => {
  const scenario = await scenarioOf(game, options);
  const rounds = watch(scenario, 0);
  expectSoundDrawing(rounds);
  expectSoundDrawing(
    [rounds[1], rounds.at(-1)].map(({ view, actions, outcome }) => ({
      actions,
      frames: framesOf(scenario, { view, actions, outcome, seat: 0 }),
    })),
  );
});

describe('Escalation', async () => {
  const scenario = await scenarioOf('escalation', { set: ['sequence=["gravity","aftershock","infection","mirror"]'] });
  const games = Array.from({ length: 10 }, (_none, seed) => watch(scenario, 1, seed));
  const rounds = games.flat();

  test('the chain of pictures ends on the position', () => {
    expectSoundDrawing(rounds);
    for (const { before, events, view } of rounds) {
      const picture = events.reduce(pictureAfter, before ? pictureOf(before, scenario.rules) : BLANK);
      expect(picture.cells).toEqual(pictureOf(view, scenario.rules).cells);
    }
  });

  test('a draw is announced, explains what joins, grows the board and mixes it, a frame an event', () => {
    const { frames, events } = rounds.find((round) => round.events.some(({ type }) => type === 'draw'));
    expect(frames).toHaveLength(events.length);
    expect(frames.map(({ scene }) => textOf(scene)).join('\n')).toMatch(
      /Escalation!.*on 3×3.*\n.*New complication Gravity Marks fall.*\n.*on 4×4.*\n.*scatter/,
    );
  });

  test('the winning line is struck through', () => {
    for (const game of games) expect(withClass(game.at(-1).frames.at(-1).scene, 'strike')).toHaveLength(1);
  });

  test('a rendered replay of 200 turns on 13×13 is under 150 KB', async () => {
    const endless = await scenarioOf('escalation', stacked(4, 'decay', 'rotating', 'time_pressure', 'steal'));
    const rendered = renderReplay(endless.game, record(endless));
    expect(rendered.rounds).toHaveLength(201);
    expect(gzipSync(JSON.stringify(rendered)).length).toBeLessThan(150_000);
  });
});

describe('Life Road', async () => {
  const scenario = await scenarioOf('life-road', { players: 20, set: ['careers.accountant.degree=false'] });
  const rounds = watch(scenario, 19);
  const frames = rounds.flatMap((round) => round.frames);

  test('a crowded round lasts at most 45 seconds, and the viewer is always on the leaderboard', () => {
    expectSoundDrawing(rounds);
    for (const round of rounds) {
      expect(round.frames.reduce((sum, { ms = 0 }) => sum + ms, 0)).toBeLessThanOrEqual(45_000);
      expect(textOf(withClass(round.frames.at(-1).scene, 'own')[0])).toContain('Player 20');
    }
  });

  test('each card stays for as long as it takes to read, and a retirement for longer', () => {
    for (const { scene, ms } of frames) {
      const [card] = withClass(scene, 'card');
      if (!card) continue;
      const least = textOf(card).match(/\S+/g).length * 200 + (withClass(card, 'turned').length > 0 ? 2000 : 0);
      expect(ms).toBeGreaterThanOrEqual(least);
    }
    expect(frames.some(({ scene }) => withClass(scene, 'turned').length > 0)).toBe(true);
  });

  test('the values of LIFE tiles are read back from the text of their event', () => {
    const values = [0, 500, 60_000, 1_250_000];
    expect(readLifeTileText(lifeTileText(values))).toEqual({ summary: '4 LIFE tiles turned over', values });
  });

  test('the turns, shown in any order, add up to the players after the round', () => {
    for (const { before, events, view } of rounds.slice(1)) {
      expect(playersAfter(before.players, turnsIn(events).reverse(), view.players)).toEqual(view.players);
    }
  });

  test('a tax is seen flowing to each Accountant', () => {
    const { scene } = frames.find((frame) =>
      /shared with each Accountant/.test(withClass(frame.scene, 'sums').map(textOf)),
    );
    const round = rounds.find((each) => each.frames.some((frame) => frame.scene === scene));
    const shares = round.events.filter(({ reason, to }) => reason === 'tax' && to !== 'bank');
    const payees = withClass(scene, 'world')[0].children[2].children.map(({ props }) => props.key);
    expect(new Set(payees)).toEqual(new Set(shares.map(({ to }) => to)));
  });

  test('the finale names the winner and both destinations', () => {
    const [finale] = withClass(frames.at(-1).scene, 'finale');
    const [winner] = rounds.at(-1).outcome.winners;
    expect(textOf(finale)).toMatch(
      new RegExp(`Player ${winner + 1} wins with .*Millionaire Estates.*Countryside Acres`),
    );
  });

  test.each([
    ['the shipped board', []],
    ['a board with a fork inside a fork and a short cut', ['board=@tests/fixtures/drawing/tangled-board.csv']],
  ])('%s is laid out with no tile on another', async (_board, set) => {
    const { rules } = set.length > 0 ? await scenarioOf('life-road', { set }) : scenario;
    const spots = [...layoutOf(rules).spots.values()];
    const gaps = spots.flatMap((a, at) => spots.slice(0, at).map((b) => Math.hypot(a.x - b.x, a.y - b.y)));
    expect(spots).toHaveLength(rules.board.length);
    expect(Math.min(...gaps)).toBeGreaterThanOrEqual(54);
  });
});
