import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { framesOf, seatViewOf } from '../../src/drawing/frames.js';
import { renderReplay } from '../../src/drawing/render-replay.js';
import { Match } from '../../src/engine/match.js';
import { scenarioOf } from '../harness/scenario.js';
import { record } from '../replays/recording.js';
import { controlsOf, elementsOf, textOf, watch, withClass } from './scenes.js';

const names = ['Ann', 'Bob'];
const plainly = (view, { rules = {}, actions = [], seat = 0 } = {}) =>
  framesOf({ game: { name: 'plain' }, rules, players: 2 }, { view, actions, seat, names })[0].scene;

/** The part of a scene that lies in these groups, one inside the other. */
const within = (scene, ...labels) =>
  labels.reduce((outer, label) => elementsOf(outer).find(({ props }) => props['aria-label'] === label), scene);
const facesIn = (scene, ...labels) => withClass(within(scene, ...labels), 'card').map(textOf);
const actionsIn = (scene, ...labels) => controlsOf(within(scene, ...labels)).map(({ props }) => props.action);
const sceneOf = (round) => round.frames[0].scene;

test.each(['deck-builder', 'dungeon-run', 'trick-taking', 'five-dice', 'card-draft', 'deck-fight', 'kuhn-poker'])(
  '%s is drawn in every round, with one control for each legal action',
  async (game) => {
    for (const round of watch(await scenarioOf(game), 0)) {
      const indexes = controlsOf(sceneOf(round)).map(({ props }) => props.action);
      expect(indexes.sort()).toEqual([...round.actions.keys()].sort());
      expect(textOf(sceneOf(round))).not.toMatch(/undefined|NaN|null|\[object|could not be drawn/);
    }
  },
);

describe('the deck-builder', async () => {
  const scenario = await scenarioOf('deck-builder');
  const rounds = watch(scenario, 0);

  test('says what each card costs and does, and what its words mean', () => {
    const scene = sceneOf(rounds[0]);
    expect(facesIn(scene, 'supply')).toContain('bunkhouse 3 cards 1 actions 2 action ×10');
    expect(textOf(withClass(scene, 'legend')[0])).toMatch(/cards +Cards to draw\./);
  });

  test('buys from the supply, and plays from the hand of the seat that holds it', () => {
    const places = { buy: ['supply'], play: ['Player 1', 'hand'], trash: ['Player 1', 'hand'] };
    const seen = new Set();
    for (const round of rounds) {
      for (const [index, { type }] of round.actions.entries()) {
        if (!places[type]) continue;
        expect(actionsIn(sceneOf(round), ...places[type])).toContain(index);
        seen.add(type);
      }
    }
    expect([...seen].sort()).toEqual(['buy', 'play', 'trash']);
  });

  test('has a rendered replay of under 60 KB', () => {
    expect(gzipSync(JSON.stringify(renderReplay(scenario.game, record(scenario)))).length).toBeLessThan(60_000);
  });
});

describe('teams', async () => {
  const scenario = await scenarioOf('trick-taking');

  test('are shown beside the seats', () => {
    expect(textOf(within(sceneOf(watch(scenario, 0)[0]), 'East'))).toMatch(/^East east west/);
  });

  test('are kept secret when they depend on a state that is hidden', () => {
    const teams = ({ hands }) => hands.map((hand) => (hand.includes('AS') ? 'traitor' : 'loyal'));
    const match = new Match({ ...scenario, game: { ...scenario.game, teams } }).start(1);
    expect(seatViewOf(match, 0).teams).toBeUndefined();
  });
});

describe('a view of another shape', () => {
  const cards = [
    { id: 1, name: 'Imp', cost: 1, attack: 2, copies: 9 },
    { id: 2, name: 'Ogre', cost: 4, attack: 5, text: 'Acts last.' },
  ];

  test('has numeric ids in a list for each seat, and an amount is not taken for a card', () => {
    const view = { hands: [[1, 1, 2], null], gold: [2, 1], market: { 2: 3 } };
    const actions = [{ type: 'play', card: 2 }, { type: 'buy', card: 2 }, { bid: 1 }];
    const scene = plainly(view, { rules: { cards }, actions });
    expect(facesIn(scene, 'Ann', 'hand')).toEqual(['Imp 1 attack 2 ×2', 'Ogre 4 attack 5 Acts last. play']);
    expect(textOf(within(scene, 'Bob'))).toMatch(/gold +1/);
    expect([['Ann'], ['market'], ['Actions']].map((place) => actionsIn(scene, ...place))).toEqual([[0], [1], [2]]);
  });

  test('has cards as objects, one of them with two actions', () => {
    const imp = { uid: 'c7', name: 'Imp', cost: 1, health: 3 };
    const view = { me: { hand: [imp] }, opponent: { hand: [null, null], field: [{ ...imp, uid: 'c8', health: 1 }] } };
    const scene = plainly(view, { seat: 1, actions: [{ play: 'c7' }, { type: 'burn', index: 0 }] });
    expect(actionsIn(scene, 'Bob', 'hand')).toEqual([0, 1]);
    expect(facesIn(scene, 'Ann')).toEqual(['×2', 'Imp 1 health 1']);
  });

  test('has playing cards with no table, and seats as the keys of an object', () => {
    const queen = { suit: 'hearts', rank: 'Q' };
    const view = { players: { 0: { hand: [queen] }, 1: { handSize: 4 } }, currentPlayer: 1 };
    const scene = plainly(view, { actions: [{ type: 'play', ...queen }] });
    expect(textOf(controlsOf(within(scene, 'Ann'))[0])).toMatch(/^♥ Q/);
    expect(textOf(scene)).toMatch(/current player +Bob.*Bob hand size +4/);
  });

  test('has shared lists that are as long as there are seats', () => {
    const view = { tavern: ['eel', 'cod'], moves: ['check', 'bet'], dice: [3, 4] };
    const scene = plainly(view, { rules: { fish: [{ id: 'eel' }, { id: 'cod' }] } });
    expect(names.map((name) => textOf(within(scene, name)))).toEqual(['Ann you', 'Bob']);
  });

  test.each([
    [{ hand: new Set(['ace', 'two']) }, 'hand ace two'],
    [new Map([['gold', { coins: 3 }]]), 'gold coins  3'],
    [{ cells: Int8Array.of(1, -1) }, 'cells 1 -1'],
    [{ fleet: [{ hp: 0.1 + 0.2 }, { sunk: true }, {}] }, '# hp sunk 0 0.3 – 1 – yes'],
    [{ deck: [], card: null }, 'deck  none card  –'],
    [7, '7'],
  ])('shows %o', (view, text) => {
    expect(textOf(plainly(view))).toContain(text);
  });

  test('shows rows of one length as a grid', () => {
    const rows = elementsOf(plainly([[1, 2], Uint8Array.of(3, 4)])).filter(({ tag }) => tag === 'tr');
    expect(rows.map(textOf)).toEqual(['1 2', '3 4']);
  });

  test('cuts short a huge list and a loop', () => {
    const view = { big: new Uint8Array(1000) };
    view.self = view;
    expect(textOf(plainly(view))).toMatch(/and 600 more.*…/);
  });

  test('shows the scores and the winner', () => {
    const game = { name: 'plain', scores: ({ total }) => [total, 9] };
    const [{ scene }] = framesOf({ game, rules: {}, players: 2 }, { view: { total: 4 }, outcome: { winners: [1] } });
    expect(textOf(scene)).toMatch(/Player 1 score +4 Player 2 wins score +9/);
  });
});
