import { expect, test } from 'vitest';
import { scriptAgent } from '../../src/agents/script.js';
import { deriveSeed } from '../../src/engine/random.js';
import { choiceOf, expectMean, matchAfter, measure, playOn, replayOf, winShare } from '../agents/play.js';
import { rulesOf } from '../harness/rules.js';
import { classic } from './classic.js';

const pig = await classic('pig');
const TARGET = 100;

/** Value iteration (Neller and Presser, 2004): the chance of winning, by both banks and the points held. */
function solvePig() {
  const chances = new Float64Array(TARGET * TARGET * TARGET);
  const indexOf = (mine, theirs, held) => (mine * TARGET + theirs) * TARGET + held;
  const chance = (mine, theirs, held) => (mine + held >= TARGET ? 1 : chances[indexOf(mine, theirs, held)]);
  const onHold = (mine, theirs, held) => (mine + held >= TARGET ? 1 : 1 - chance(theirs, mine + held, 0));
  const onRoll = (mine, theirs, held) => {
    let sum = 1 - chance(theirs, mine, 0);
    for (let face = 2; face <= 6; face++) sum += chance(mine, theirs, held + face);
    return sum / 6;
  };
  const improve = (mine, theirs) => {
    const before = chance(mine, theirs, 0);
    for (let held = TARGET - 1 - mine; held >= 0; held--) {
      chances[indexOf(mine, theirs, held)] = Math.max(onRoll(mine, theirs, held), onHold(mine, theirs, held));
    }
    return Math.abs(chance(mine, theirs, 0) - before);
  };
  // Banks only grow, so each pair of them rests on itself and on higher pairs alone.
  for (let high = TARGET - 1; high >= 0; high--) {
    for (let low = high; low >= 0; low--) while (improve(high, low) + improve(low, high) > 1e-8);
  }
  return { chance, bestAction: (...position) => (onRoll(...position) > onHold(...position) ? 'roll' : 'hold') };
}

test('the first player wins 53.47% when both hold at 20', () => {
  expectMean(measure(pig, ['hold_at_20'], 20_000, winShare(0)), 0.534698);
});

test('holding at 20 makes 8.14 points a turn', () => {
  const match = matchAfter(pig);
  const points = Array.from({ length: 20_000 }, (_none, index) => {
    match.start(deriveSeed(42, index));
    const [choice] = match.choices;
    while (choice.seat === 0) {
      choice.chosen = choice.actions.indexOf(
        pig.game.agents.hold_at_20(match.position.state, choice.actions, rulesOf(match).look(0)),
      );
      match.playRound();
    }
    return match.position.state.banked[0];
  });
  expectMean(points, 8.141795);
});

test('the first player wins 53.06% with best play', () => {
  const { chance, bestAction } = solvePig();
  const best = scriptAgent('best', ({ banked, held }, _actions, { seat }) =>
    bestAction(banked[seat], banked[1 - seat], held),
  );
  expect(chance(0, 0, 0)).toBeCloseTo(0.5306, 4);
  expectMean(measure(pig, [best], 20_000, winShare(0)), 0.5306);
});

test.each([
  [0, 19, 'roll'],
  [0, 20, 'hold'],
  [95, 4, 'roll'],
  [95, 5, 'hold'],
])('with %i banked and %i held, hold_at_20 will %s', (banked, held, action) => {
  const match = matchAfter(pig);
  Object.assign(match.position.state, { held, banked: [banked, 0] });
  expect(choiceOf('hold_at_20', match)).toBe(action);
});

test('a sprint is won by banking 50', async () => {
  const match = matchAfter(await classic('pig', { with: 'sprint' }));
  match.position.state.held = 50;
  expect(playOn(match, 'hold').outcome).toEqual({ winners: [0] });
});

test('the d8 has eight faces', async () => {
  const { turns } = replayOf(await classic('pig', { with: 'd8', players: 6 }), ['hold_at_20']);
  const faces = turns.flatMap(({ events }) => events).map(({ face = 1 }) => face);
  expect([...new Set(faces)].sort()).toEqual([1, 2, 3, 4, 5, 6, 7, 8]);
});
