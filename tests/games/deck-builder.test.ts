import { expect, test } from 'vitest';
import { moneyWith } from '../../games/deck-builder/scripts.js';
import { errorsAbove, measure, winShare } from '../agents/play.js';
import { scenarioOf } from '../harness/scenario.js';
import { carefulRandom, mean, positionOf, withScripts } from './position.js';

const sound = await scenarioOf('deck-builder');
const PENNIES = ['penny', 'penny', 'penny'];

/** Player 1 is about to play an action card. The seats hold these hands, and have only florins left to draw. */
function holding(scenario, ...hands) {
  const position = positionOf(scenario);
  Object.assign(position.state, { step: 'play', coins: 0 });
  for (const [seat, hand] of hands.entries()) {
    position.state.players[seat] = { hand, deck: new Array(10).fill('florin'), discards: [], played: [] };
  }
  return position;
}

// The first player is drawn by lot, so the seats need no swapping.
const winsOf = (scenario, agents, games = 200) => measure(scenario, agents, games, winShare(0));

test('coins are played by themselves, and a player with one buy is not asked to end the turn', () => {
  const game = holding(sound, ['almanac', ...PENNIES, 'acre']);
  game.play('play almanac');
  expect(game.state).toMatchObject({ step: 'buy', coins: 9 });
  game.play('buy valley');
  expect(game.turn()).toBe(1);
  expect(game.state.supply.valley).toBe(7);
});

test('a second action card needs a spare action', () => {
  const game = holding(sound, ['bunkhouse', 'almanac', 'almanac', 'almanac', 'acre']);
  game.play('play bunkhouse', 'play almanac', 'play almanac');
  expect(game.state.step).toBe('buy');
});

test('the compost trashes up to three cards', () => {
  const game = holding(sound, ['compost', ...PENNIES, 'acre']);
  game.play('play compost', 'trash acre', 'trash penny', 'trash penny');
  expect(game.view(0).players[0].owned).toEqual({ compost: 1, florin: 10, penny: 1 });
  expect(game.state.step).toBe('buy');
});

test('the toolshed gains a card that costs up to 4', () => {
  const game = holding(sound, ['toolshed']);
  game.play('play toolshed');
  expect(game.choices()).toContain('gain almanac');
  expect(game.choices()).not.toContain('gain hex');
});

test('after a tollgate, the rival chooses what to discard', () => {
  const game = holding(sound, ['tollgate'], ['acre', 'meadow', ...PENNIES]);
  game.play('play tollgate');
  expect(game.turn()).toBe(1);
  game.play('discard meadow', 'discard acre');
  expect(game.state.players[1].hand).toEqual(PENNIES);
  expect(game.turn()).toBe(0);
});

test('a hex curses each rival who does not block it, while curses last', async () => {
  const game = holding(await scenarioOf('deck-builder', { players: 4 }), ['hex'], ['fence'], ['fence'], ['penny']);
  game.state.supply.blight = 1;
  game.play('play hex', 'block fence', 'decline');
  expect(game.state.players.map(({ discards }) => discards)).toEqual([[], ['fence'], ['blight'], []]);
  expect(game.state.players[1].hand).toEqual(['florin']);
});

test.each([
  ['top_pile', { valley: 0 }],
  ['empty_piles', { hex: 0, fence: 0, blight: 0 }],
])('the game ends as %s, and a tie goes to the player who had fewer turns', (reason, supply) => {
  const game = positionOf(sound);
  Object.assign(game.state.supply, supply);
  game.play('end turn');
  expect(game.outcome()).toEqual({ winners: [1], reason });
});

test("a view shows neither a rival's hand nor the order of any deck", () => {
  const game = holding(sound, ['hex'], ['fence']);
  game.state.players[0].deck = ['acre', 'penny'];
  const before = structuredClone(game.view(0));
  game.state.players[0].deck.reverse();
  game.state.players[1].hand[0] = 'florin';
  game.state.players[1].deck[0] = 'fence';
  expect(game.view(0)).toEqual(before);
});

test.each([2, 3, 4])('random play by %i ends, and every decision is a real choice', async (players) => {
  const scenario = withScripts(await scenarioOf('deck-builder', { players }), { careful: carefulRandom(sound) });
  expect(measure(scenario, ['careful'], 20, ({ outcome }) => outcome)).not.toContain(undefined);
});

test('money alone takes 16.8 turns to buy four top cards', async () => {
  // With a deep pile the script never turns to the smaller point cards.
  const deep = await scenarioOf('deck-builder', { set: ['cards.valley.pile=100', 'last_turn=28'] });
  const turns = [];
  const counted = (view, actions, ctx) => {
    const action = deep.game.agents.money(view, actions, ctx);
    if (action.card === 'valley' && view.players[ctx.seat].owned.valley === 3) turns.push(view.turn);
    return action;
  };
  measure(withScripts(deep, { counted }), ['counted'], 200, () => 0);
  expect(turns).toHaveLength(400);
  expect(Math.abs(errorsAbove(turns, 16.8))).toBeLessThan(4);
});

test('a game between two money players takes 16 to 18 turns', () => {
  const turns = mean(measure(sound, ['money'], 200, ({ position: { state } }) => state.turn));
  expect(turns).toBeGreaterThan(16);
  expect(turns).toBeLessThan(18);
});

test('each action card has a script', () => {
  const cards = sound.rules.cards.filter(({ type }) => type === 'action');
  expect(new Set(Object.keys(sound.game.agents))).toEqual(new Set(['money', ...cards.map(({ id }) => `money_${id}`)]));
});

test.each(['money', 'money_tollgate'])('against %s, money with hexes wins over seven games in ten', (rival) => {
  expect(errorsAbove(winsOf(sound, ['money_hex', rival]), 0.7)).toBeGreaterThan(4);
});

test('granaries add little to the best script at their right price, and beat it when cheap', async () => {
  const granaries = moneyWith('granary', 10);
  const both = (view, actions, ctx) => {
    const usual = sound.game.agents.money_hex(view, actions, ctx);
    return usual.type === 'buy' && usual.card === 'hex' ? usual : granaries(view, actions, ctx);
  };
  const cheap = await scenarioOf('deck-builder', { with: 'cheap_granary' });
  expect(Math.abs(errorsAbove(winsOf(withScripts(sound, { both }), ['both', 'money_hex']), 0.5))).toBeLessThan(4);
  expect(errorsAbove(winsOf(withScripts(cheap, { both }), ['both', 'money_hex']), 0.7)).toBeGreaterThan(4);
});

test('a bell takes back a cheap card, but not another bell', () => {
  const game = holding(sound, ['bell', 'bunkhouse', 'bell']);
  game.play('play bell', 'play bunkhouse', 'play bell');
  expect(game.choices()).toEqual(['take back bunkhouse', 'decline']);
});

test('with endless_bell, two bells make as many coins and buys as the player likes, and win in one turn', async () => {
  const game = holding(await scenarioOf('deck-builder', { with: 'endless_bell' }), ['bell', 'bell']);
  game.play('play bell');
  for (let loop = 0; loop < 100; loop++) game.play('play bell', 'take back bell');
  expect(game.state).toMatchObject({ turn: 1, current: 0, coins: 101, buys: 102 });
  game.play('play coins', ...new Array(8).fill('buy valley'), 'end turn');
  expect(game.outcome()).toEqual({ winners: [0], reason: 'top_pile' });
});
