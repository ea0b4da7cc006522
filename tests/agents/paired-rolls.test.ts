import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compareByRoll } from '../../src/agents/search/paired-rolls.js';

const total = (values) => values.reduce((sum, each) => sum + each, 0);
const value = fc.integer({ min: -9, max: 9 });
/** For each roll: the best action's value, this action's, and how tight a bound a cut-off search gives. */
const rolls = fc.array(fc.tuple(value, value, fc.boolean()), { minLength: 1, maxLength: 8 });

test('cutting rolls short changes no comparison, and a better action has exact values', () => {
  const property = fc.property(rolls, (rolled) => {
    const [best, own] = [0, 1].map((side) => rolled.map((each) => each[side]));
    const valueAt = (roll, floor) => (rolled[roll][2] ? own[roll] : Math.max(own[roll], floor));
    const { isBetter, values } = compareByRoll(best, valueAt);
    expect(isBetter).toBe(total(own) > total(best));
    if (isBetter) expect(values).toEqual(own);
    else expect(values.every((bound, roll) => bound >= own[roll])).toBe(true);
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

test('an action that is worse under every roll is searched once for each, with the best as its floor', () => {
  const floors = [];
  compareByRoll([5, -2, 7], (_roll, floor) => floors.push(floor) && floor);
  expect(floors).toEqual([5, -2, 7]);
});
