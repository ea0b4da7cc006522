import { expect, test } from 'vitest';
import { expectMean, measure } from '../agents/play.js';
import { scenarioOf } from '../harness/scenario.js';
import { carefulRandom, positionOf, withScripts } from './position.js';

const sound = await scenarioOf('five-dice');
const LOWER = ['three_alike', 'four_alike', 'full_house', 'short_run', 'long_run', 'five_alike', 'any_dice'];

/** The dice show these faces, and these boxes are already filled. */
function showing(faces, boxes = {}) {
  const position = positionOf(sound, [...faces].map(Number));
  Object.assign(position.state.boxes, boxes);
  return position;
}

const boxesOffered = (game) => game.actions().flatMap(({ box }) => box ?? []);
const scoresOf = (scenario, agent, games) =>
  measure(scenario, [agent], games, ({ position: { state } }) => sound.game.scores(state)[0]);

test.each([
  ['33356', 'threes', 9],
  ['33356', 'fours', 0],
  ['33356', 'three alike', 20],
  ['33356', 'four alike', 0],
  ['33355', 'full house', 25],
  ['33333', 'full house', 0],
  ['13456', 'short run', 30],
  ['12356', 'short run', 0],
  ['13456', 'long run', 0],
  ['23456', 'long run', 40],
  ['33333', 'five alike', 50],
  ['12356', 'any dice', 17],
])('%s in %s scores %i', (faces, box, points) => {
  const game = showing(faces);
  game.play(box);
  expect(game.scores()).toEqual([points]);
});

test('each distinct set of faces can be kept, but not all five dice', () => {
  const keeps = (faces) =>
    showing(faces)
      .choices()
      .filter((text) => /^(keep|reroll)/.test(text));
  expect(keeps('22225').sort()).toEqual([
    'keep 2',
    'keep 22',
    'keep 222',
    'keep 2222',
    'keep 2225',
    'keep 225',
    'keep 25',
    'keep 5',
    'reroll all',
  ]);
  expect(keeps('12345')).toHaveLength(31);
});

test('after two rerolls, the dice must be scored', () => {
  const game = showing('12366' + '621' + '54');
  game.play('keep 66', 'keep 666');
  expect(game.state.dice).toEqual([4, 5, 6, 6, 6]);
  expect(game.actions().map(({ type }) => type)).toEqual(new Array(13).fill('score'));
});

test.each([
  [44, 0],
  [45, 35],
])('three sixes on top of %i upper points earn a bonus of %i', (before, bonus) => {
  const game = showing('12666');
  game.state.upper_total = before;
  game.play('sixes');
  expect(game.scores()).toEqual([18 + bonus]);
});

test('a joker must go in its own upper box, then in a lower box, and only then anywhere', () => {
  expect(boxesOffered(showing('44444', { five_alike: 50 }))).toEqual(['fours']);
  expect(boxesOffered(showing('44444', { five_alike: 50, fours: 12 }))).toEqual(
    LOWER.filter((id) => id !== 'five_alike'),
  );
  const lowerFilled = Object.fromEntries(LOWER.map((id) => [id, 0]));
  expect(boxesOffered(showing('44444', { ...lowerFilled, fours: 12 }))).toEqual([
    'ones',
    'twos',
    'threes',
    'fives',
    'sixes',
  ]);
});

test.each([
  [50, 100],
  [0, 0],
])('with %i in the box for five alike, a joker scores a long run and a bonus of %i', (five_alike, extra_bonus) => {
  const game = showing('44444', { five_alike, fours: 12 });
  game.play('long run');
  expect(game.state).toMatchObject({ boxes: { long_run: 40 }, extra_bonus });
});

test('random play ends after thirteen turns, and every decision is a real choice', () => {
  const scenario = withScripts(sound, { careful: carefulRandom(sound) });
  const ends = measure(
    scenario,
    ['careful'],
    100,
    ({ position: { state }, outcome }) => `${state.turn} ${outcome.reason}`,
  );
  expect(new Set(ends)).toEqual(new Set(['13 boxes_filled']));
});

test('the sensible script averages about 220', () => {
  expectMean(scoresOf(sound, 'sensible', 1000), 220);
});

test.each(['random', 'sensible'])('with flat_boxes, %s scores 260 in every game', async (agent) => {
  const flat = await scenarioOf('five-dice', { with: 'flat_boxes' });
  expect(new Set(scoresOf(flat, agent, 200))).toEqual(new Set([260]));
});
