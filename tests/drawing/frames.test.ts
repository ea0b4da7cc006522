import { describe, expect, test } from 'vitest';
import { defineGame, h } from '../../src/authoring.js';
import { framesOf } from '../../src/drawing/frames.js';
import { renderReplay } from '../../src/drawing/render-replay.js';
import { frameUnpacker } from '../../web/stage/unpack-frames.js';
import { record } from '../replays/recording.js';
import { controlsOf, textOf, watch } from './scenes.js';

/** Each seat hides a number, and the higher wins. */
const hiding = defineGame({
  name: 'hiding',
  players: 2,
  setup: () => ({ hidden: [] }),
  turn: ({ hidden }) => hidden.length,
  actions: (_state, { seat }) => [{ hide: 701 + seat }],
  apply({ hidden }, { hide }, { emit, seat }) {
    hidden.push(hide);
    emit?.({ type: 'hid', number: hide, visibleTo: [seat] });
  },
  outcome: ({ hidden }) => (hidden.length === 2 ? { winners: [1] } : undefined),
  view: ({ hidden }, { seat }) => ({ own: hidden[seat] }),
});
const scenarioWith = (members = {}) => ({ game: { ...hiding, ...members }, rules: {}, players: 2 });
const drawn = (draw, sight = {}) => framesOf(scenarioWith({ draw }), { view: {}, ...sight });

describe('frames', () => {
  test('h flattens lists, writes numbers and leaves out what is false', () => {
    expect(h('p', null, [0, ['a']], false, null, undefined, true).children).toEqual(['0', 'a']);
  });

  test('a legal action becomes its index, and an element with no words is named after it', () => {
    const scene = h('svg', null, h('rect', { action: { y: 2, x: 1 } }), h('rect', { action: 'illegal' }));
    const [frame] = drawn(() => scene, { actions: [{ x: 1, y: 2 }] });
    expect(controlsOf(frame.scene).map(({ props }) => props)).toEqual([{ action: 0, 'aria-label': 'y 2, x 1' }]);
  });

  test('an action that the drawing forgets gets a button', () => {
    const [{ scene }] = drawn(() => h('b', { action: 'roll' }, 'Roll'), { actions: ['hold', 'roll'] });
    expect(controlsOf(scene).map((control) => [control.props.action, textOf(control)])).toEqual([
      [1, 'Roll'],
      [0, 'hold'],
    ]);
  });

  test('only the last frame has controls', () => {
    const frame = { scene: h('button', { action: 'roll' }) };
    expect(drawn(() => [frame, frame], { actions: ['roll'] }).map(({ scene }) => controlsOf(scene).length)).toEqual([
      0, 1,
    ]);
  });

  test('draw gets only the events that its seat may see, which also caption a lone scene', () => {
    const events = [{ type: 'open' }, { type: 'mine', visibleTo: [1] }, { type: 'theirs', visibleTo: [0] }];
    const [{ scene, caption }] = drawn(
      (_view, ctx) =>
        h(
          'p',
          null,
          ctx.events.map(({ type }) => type),
        ),
      { events, seat: 1 },
    );
    expect([textOf(scene), caption]).toEqual(['open mine', 'open · mine']);
  });

  test.each([
    ['throws', () => JSON.parse('{').board, /JSON/],
    ['returns nothing', () => undefined, /must return a scene/],
    ['returns no frames', () => [], /must return a scene/],
    ['returns scenes for frames', () => [h('p')], /must return a scene/],
    ['puts data among the children', () => h('p', null, { card: 7 }), /the child card 7/],
  ])('a draw that %s shows the fault, and the game can still be played', (_fault, draw, message) => {
    const [{ scene }] = drawn(draw, { actions: ['roll'] });
    expect(textOf(scene)).toMatch(message);
    expect(controlsOf(scene)).toHaveLength(1);
  });
});

describe('a rendered replay', () => {
  const replay = record(scenarioWith());

  test('tells a finished game in full', () => {
    const { rounds, closing } = renderReplay(hiding, replay);
    expect(rounds[1].turns).toEqual([{ action: 'Player 1: hide 701', events: ['hid: number 701'] }]);
    expect(closing).toBe('The game ends with a win for Player 2.');
  });

  test("keeps another's secrets from a seat, and everyone's from the spectator of an unfinished game", () => {
    const unfinished = { ...replay, turns: replay.turns.slice(0, 1), ending: null, outcome: null };
    expect(JSON.stringify(renderReplay(hiding, replay, 1))).toContain('702');
    expect(JSON.stringify(renderReplay(hiding, replay, 1))).not.toContain('701');
    expect(JSON.stringify(renderReplay(hiding, unfinished))).not.toContain('701');
    expect(renderReplay(hiding, unfinished).closing).toBe('');
  });

  test('says where the game no longer plays as recorded, or what it threw', () => {
    expect(renderReplay({ ...hiding, actions: () => ['pass'] }, replay).closing).toMatch(
      /at turn 1 the game no longer/,
    );
    expect(renderReplay({ ...hiding, apply: () => JSON.parse('{') }, replay).closing).toMatch(/threw an error: .*JSON/);
  });

  test('stores a repeated subtree once, and gives back the frames that were drawn', () => {
    const draw = (_view, { events }) => h('div', null, h('p', null, 'backdrop'), events.length);
    const scenario = scenarioWith({ draw, view: undefined });
    const rendered = JSON.parse(JSON.stringify(renderReplay(scenario.game, replay, 0)));
    const unpack = frameUnpacker(rendered.elements);
    const live = watch(scenario, 0).map((sight) => framesOf(scenario, { ...sight, actions: [] }));
    expect(JSON.stringify(rendered).match(/backdrop/g)).toHaveLength(1);
    expect(rendered.rounds.map(({ frames }) => unpack(frames))).toEqual(live);
  });
});
