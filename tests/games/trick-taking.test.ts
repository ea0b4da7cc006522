import { expect, test } from 'vitest';
import { errorsAbove, expectMean, measure } from '../agents/play.js';
import { scenarioOf } from '../harness/scenario.js';
import { carefulRandom, mean, positionOf, withScripts } from './position.js';

const sound = await scenarioOf('trick-taking');
const fixed = await scenarioOf('trick-taking', { with: 'fixed_trumps' });
const TOP_TRUMPS = ['QS', 'KS', 'AS'];

/** Everyone has bid 1, and North is to lead. */
function holding(...hands) {
  const position = positionOf(sound);
  position.play('bid 1', 'bid 1', 'bid 1', 'bid 1');
  Object.assign(position.state, { current: 0, hands: hands.map((hand) => hand.split(' ')) });
  return position;
}

/** 1 if North and South win, and a half for a tie. */
const northSouth = ({ outcome }) => (outcome.winners.length === 0 ? 0.5 : Number(outcome.winners.includes(0)));

test('a seat must follow suit if it can, and is not asked when it has one such card', () => {
  const game = holding('9H 5C 6C', '5H AH AS', '6H 7C 8C', '5D 6D 5S');
  game.play('9H');
  expect(game.choices()).toEqual(['5H', 'AH']);
  game.play('AH');
  expect(game.choices()).toEqual(['5D', '6D', '5S']);
});

test.each([
  ['AD', 1],
  ['5S', 3],
])('when West plays %s on hearts, seat %i takes the trick and leads', (card, winner) => {
  const game = holding('9H 5C 6C', 'KH 7C 8C', '6H 9C JC', 'AD 6D 5S');
  game.play('9H', card);
  expect([game.turn(), game.state.players[winner].tricks]).toEqual([winner, 1]);
  expect(game.view(0).players[3].lacks).toEqual(['hearts']);
});

test('partners add their bids and their tricks, and the deal then passes to the left', () => {
  const game = holding('AS KS', '5H 5C', '6H 6C', '7H 7C');
  Object.assign(game.state.players[2], { bid: 3, tricks: 3 });
  Object.assign(game.state.players[1], { bid: 5, tricks: 5 });
  game.play('AS', '5H', '6H', '7H');
  expect(game.scores()).toEqual([41, -60, 41, -60]);
  expect(game.state).toMatchObject({ deal: 2, dealer: 1, current: 2 });
});

test('both partners win, and a tie has no winner', () => {
  const game = positionOf(sound);
  Object.assign(game.state, { total_tricks: 40, points: { north_south: 10, east_west: 20 } });
  expect(game.outcome()).toEqual({ winners: [1, 3], reason: 'most_points' });
  game.state.points.north_south = 20;
  expect(game.outcome()).toEqual({ winners: [], reason: 'tie' });
});

test('an imagined deal has every card once, and gives no seat a suit that it lacks', () => {
  const suitOf = Object.fromEntries(sound.rules.cards.map(({ id, suit }) => [id, suit]));
  const imagining = (view, actions, ctx) => {
    const { hands, players, gone, trick } = sound.game.imagine(structuredClone(view), ctx);
    expect([...hands.flat(), ...gone, ...trick.map(({ card }) => card)].sort()).toEqual(Object.keys(suitOf).sort());
    expect(hands.flatMap((hand, seat) => hand.filter((id) => players[seat].lacks.includes(suitOf[id])))).toEqual([]);
    return ctx.random.pick(actions);
  };
  measure(withScripts(sound, { imagining }), ['imagining'], 10, () => 0);
});

test('the script leads the suit that it saw its partner lead, though the view no longer shows it', () => {
  const game = holding('5C 9H 6D', '7C 8C 9C', '7H 8H JC', '7D 8D 9D');
  const scriptOfNorth = () => {
    let memory: unknown;
    const ctx = { seat: 0, rules: sound.rules, remember: (start) => (memory ??= start()) };
    return (seen) => sound.game.agents.counter({ ...game.view(0), ...seen }, game.actions(), ctx).card;
  };
  const north = scriptOfNorth();
  expect(north({})).toBe('5C');
  north({ last_trick: [{ seat: 2, card: '6H' }] });
  expect(north({})).toBe('9H');
  expect(north({ deal: 2 })).toBe('5C');
});

test('random play ends after 100 to 220 decisions, each a real choice', () => {
  const scenario = withScripts(sound, { careful: carefulRandom(sound) });
  for (const [turns, tricks] of measure(scenario, ['careful'], 50, ({ turns, position: { state } }) => [
    turns,
    state.total_tricks,
  ])) {
    expect([turns >= 100 && turns <= 220, tricks]).toEqual([true, 40]);
  }
});

test('the script nearly always beats random play', () => {
  expect(mean(measure(sound, ['counter', 'random', 'counter', 'random'], 100, northSouth))).toBeGreaterThan(0.95);
});

test('between equal teams, each wins half the games', () => {
  expectMean(measure(sound, ['counter'], 400, northSouth), 0.5);
});

test('with fixed_trumps, East and West never hold a top trump, and North and South win over 80%', () => {
  const watching = (view, actions, ctx) => {
    if (ctx.seat % 2 === 1 && view.hand.some((id) => TOP_TRUMPS.includes(id))) throw new Error(`${view.hand}`);
    return fixed.game.agents.counter(view, actions, ctx);
  };
  expect(errorsAbove(measure(withScripts(fixed, { watching }), ['watching'], 300, northSouth), 0.8)).toBeGreaterThan(4);
});
