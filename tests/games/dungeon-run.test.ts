import { expect, test } from 'vitest';
import { expectMean, measure } from '../agents/play.js';
import { scenarioOf } from '../harness/scenario.js';
import { carefulRandom, mean, positionOf, withScripts } from './position.js';

const sound = await scenarioOf('dungeon-run');

/** The first round of a fight against a foe that attacks for 10. */
function fighting(hand, foe = {}) {
  const position = positionOf(sound);
  Object.assign(position.state, { hand, health: 20 });
  Object.assign(position.state.foe, { health: 50, armour: 0, attacks: [10], rage: 1, ...foe });
  return position;
}

function runsOf(scenario, games) {
  return measure(scenario, ['sums'], games, ({ position: { state }, outcome }) => ({
    hero: state.hero,
    cleared: state.floors_cleared,
    won: outcome.winners.length,
  }));
}

/** Of the runs that reach the floor, the share that end there. */
function shareEndedBy(floor, runs) {
  return mean(runs.filter(({ cleared }) => cleared >= floor - 1).map(({ cleared }) => cleared < floor));
}

const runs = runsOf(sound, 1500);

test('block is taken off one attack, and the round ends by itself when no card can be played', () => {
  const game = fighting(['duck']);
  game.play('play duck');
  expect(game.view(0)).toMatchObject({ health: 15, block: 0, round: 2, energy: 3, incoming: 11 });
});

test('strength and armour count for each hit', () => {
  const game = fighting(['sharpen', 'triple_cut', 'duck'], { armour: 1 });
  game.play('play sharpen', 'play triple cut');
  expect(game.state.foe.health).toBe(50 - 3 * (3 + 2 - 1));
});

test('a foe that dies of poison does not attack', () => {
  const game = fighting(['tainted_blade'], { health: 5 });
  game.play('play tainted blade');
  expect(game.state).toMatchObject({ floors_cleared: 1, health: 20 + sound.rules.rest });
});

test('a card cannot be drawn again in the round in which it was played', () => {
  const game = fighting(['trip_wire', 'duck']);
  Object.assign(game.state, { deck: [], discards: [] });
  game.play('play trip wire');
  expect(game.choices()).toEqual(['play duck', 'end round']);
});

test('after a fight, the hero takes one of three cards or skips, and only then is on the next floor', () => {
  const game = fighting(['swing'], { health: 1 });
  game.play('play swing');
  expect(game.choices()).toEqual(['take overhead chop', 'take shield shove', 'take triple cut', 'skip']);
  expect([sound.game.phase(game.state), game.scores()]).toEqual([1, [1]]);
  game.play('take triple cut');
  expect([sound.game.phase(game.state), game.state.cards.at(-1)]).toEqual([2, 'triple_cut']);
});

test('the view hides the order of the deck', () => {
  const game = fighting(['swing']);
  game.state.deck = ['swing', 'duck'];
  const before = structuredClone(game.view(0));
  game.state.deck.reverse();
  expect(game.view(0)).toEqual(before);
});

test.each([
  ['heroes.soldier.cards=lance', 'No card has the id "lance"'],
  ['foes.old_wyrm.floor=10', 'Floor 9 has no foe'],
])('the setting %s is refused', async (set, message) => {
  await expect(scenarioOf('dungeon-run', { set })).rejects.toThrow(message);
});

test('random play ends, and every decision is a real choice', () => {
  const scenario = withScripts(sound, { careful: carefulRandom(sound) });
  expect(measure(scenario, ['careful'], 200, ({ outcome }) => outcome)).not.toContain(undefined);
});

test.each(['soldier', 'archer', 'herbalist'])('as the %s, the script wins about two runs in five', (name) => {
  expectMean(
    runs.filter(({ hero }) => hero === name).map(({ won }) => won),
    0.4,
  );
});

test('each of the last four floors ends some runs, and none ends half', () => {
  for (const floor of [1, 2, 3, 4, 5, 6, 7, 8]) expect(shareEndedBy(floor, runs)).toBeLessThan(0.5);
  for (const floor of [5, 6, 7, 8]) expect(shareEndedBy(floor, runs)).toBeGreaterThan(0.02);
});

test('the wall ends nearly every run on floor 3', async () => {
  const walled = runsOf(await scenarioOf('dungeon-run', { with: 'wall' }), 300);
  expect(shareEndedBy(3, walled)).toBeGreaterThan(0.9);
  expect(mean(walled.map(({ won }) => won))).toBeLessThan(0.01);
});

test('with same_rewards, it makes no difference which card is taken', async () => {
  const same = await scenarioOf('dungeon-run', { with: 'same_rewards' });
  const rewards = same.rules.cards.filter(({ type }) => type === 'reward');
  expect(new Set(rewards.map(({ id: _id, ...card }) => JSON.stringify(card))).size).toBe(1);

  const last = (view, actions, ctx) =>
    actions.findLast(({ type }) => type === 'take') ?? same.game.agents.sums(view, actions, ctx);
  const healthOf = (agent) =>
    measure(withScripts(same, { last }), [agent], 200, ({ position: { state } }) => state.health);
  const withFirst = healthOf('sums');
  expectMean(
    healthOf('last').map((health, run) => health - withFirst[run]),
    0,
  );
});
