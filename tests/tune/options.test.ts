import { expect, test } from 'vitest';
import { InputError, tune, z } from '../../src/index.js';
import { loadSide } from '../../src/studies/new-study.js';
import { readParameters } from '../../src/studies/tune/parameter.js';
import { oneShot, stall } from './games.js';

const rules = z.object({
  count: z.int().default(3),
  rate: z.number().default(0.25),
  size: z.number().default(1),
  coin: z.enum(['tin', 'gold']).default('tin'),
  wild: z.boolean().default(false),
  cards: z.array(z.object({ id: z.string(), cost: z.int() })).default([{ id: 'eel', cost: 2 }]),
  faces: z.array(z.int()).default([1, 2]),
});
const game = oneShot(rules, () => 0, { modifiers: { sprint: { text: '', rules: { count: 1 } } } });
const book = await loadSide(game, {});

test.each([
  ['count=1..4', [1, 2, 3, 4]],
  ['count=-2..1', [-2, -1, 0, 1]],
  ['count=0..10k/5k', [0, 3, 5000, 10_000]],
  ['count=8,4,6,4', [4, 6, 8]],
  ['rate=0.1..0.4/0.1', [0.1, 0.2, 0.25, 0.3, 0.4]],
  ['rate=50%..70%/10%', [0.5, 0.6, 0.7]],
  ['size=1..3', [1, 2, 3]],
  ['coin=Gold,tin', ['gold', 'tin']],
  ['wild=on,off', [true, false]],
  ['cards.eel.cost=1..3', [1, 2, 3]],
  ['faces=[[1,2],[3]]', [[1, 2], [3]]],
  ['with:sprint', [false, true]],
])('--vary %s tries %j', (vary, values) => {
  expect(readParameters(book, vary)[0].values).toEqual(values);
});

test.each([
  ['rate=0..1', [0, 0.002, 0.004]],
  ['size=1..2.0', [1, 1.002, 1.004]],
  ['count=1000..50000', [1000, 1100, 1200]],
])('--vary %s takes round steps from %j', (vary, values) => {
  expect(readParameters(book, vary)[0].values.slice(0, 3)).toEqual(values);
});

test.each([
  [{ vary: [] }, /Say what may change, with --vary/],
  [{ vary: 'count' }, /cannot read "count". Write it as target=30..200/],
  [{ vary: 'cuont=1..5' }, /--vary cuont: there is no rule "cuont". Did you mean "?count/],
  [{ vary: 'cards.elk.cost=1..5' }, /no row with the id "elk"/],
  [{ vary: 'count=5..1' }, /Put the lesser number first/],
  [{ vary: 'count=1..' }, /Write a range as LEAST..MOST/],
  [{ vary: 'count=1..x' }, /Write a range as LEAST..MOST/],
  [{ vary: 'count=1..5/0' }, /the step must lie/],
  [{ vary: 'count=1..2.5' }, /must be whole too/],
  [{ vary: 'count=5,000,10,000' }, /Write 5,000 as 5000/],
  [{ vary: 'count=3' }, /its value today/],
  [{ vary: 'coin=1..5' }, /only a number takes a range/],
  [{ vary: 'coin=tin,glod' }, /gold/],
  [{ vary: ['count=1..5', 'Count=1,2'] }, /already varied/],
  [{ vary: 'with:sprnt' }, /sprint/],
  [{ goal: undefined }, /Say what you want, with --goal/],
  [{ goal: 'more payoff' }, /cannot read "more payoff".*'max fun'/],
  [{ goal: 'payoff = 3' }, /give a bound or a range/],
  [{ goal: 'max payof' }, /--goal: there is no metric "payof".*payoff/],
  [{ goal: ['max payoff', 'min turns'] }, /give the other as a bound/],
  [{ games: 59 }, /Give 60 or more/],
  [{ until: 'payoff:1' }, /until/],
])('%j is refused', async (change, message) => {
  const error = await tune(game, { vary: 'count=1..5', goal: 'max payoff', games: 100, ...change }).catch(
    (thrown) => thrown,
  );
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toMatch(message);
});

test('a range that the rules refuse from end to end is refused', async () => {
  await expect(tune(stall, { vary: 'big=90..99', goal: 'max payoff', games: 100 })).rejects.toThrow(
    /refused every candidate. --vary big/,
  );
});
