import { expect, test } from 'vitest';
import { Match } from '../../src/engine/match.js';
import { errorsAbove, matchAfter, measure, playOn, winShare } from '../agents/play.js';
import { rulesAndStateOf } from '../harness/rules.js';
import { classic } from './classic.js';

const fight = await classic('deck-fight');

/** The first round of a fight with this hand. */
async function holding(hand, relics = []) {
  const set = fight.rules.cards.map(({ id }) => `cards.${id}.copies=${hand.filter((card) => card === id).length}`);
  return matchAfter(await classic('deck-fight', { set: [...set, 'picks=0'], with: relics }));
}

test('four picks join the deck and become tags, and then the fight starts', () => {
  const match = matchAfter(fight);
  const taken = [];
  while (match.position.state.round === 0) {
    expect(match.choices[0].actions).toHaveLength(3);
    taken.push(match.position.state.offer[0]);
    playOn(match, `take:${taken.at(-1)}`);
  }
  const { hand, deck } = match.position.state;
  expect([...hand, ...deck].filter((id) => id !== 'strike' && id !== 'guard').sort()).toEqual(taken.toSorted());
  expect([taken.length, hand.length, deck.length]).toEqual([4, 5, 7]);
  expect(fight.game.tags(match.position.state)).toEqual([...new Set(taken)].map((id) => `card:${id}`));
});

test('a card needs its energy', async () => {
  const match = playOn(await holding(['cleave', 'cleave', 'jab']), 'cleave');
  expect(match.choices[0].actions).toEqual(['jab', 'end_round']);
});

test('block lasts a round, poison lasts the fight, and the foe grows angrier', async () => {
  const match = playOn(await holding(['parry', 'venom']), 'parry', 'venom', 'end_round');
  expect(match.position.state).toMatchObject({ health: 30 - 1, foe: { health: 90 - 4 - 2, attack: 2 + 1 } });
  expect(playOn(match, 'end_round').position.state).toMatchObject({ health: 29 - 3, foe: { health: 84 - 2 } });
});

test('a foe that dies of poison does not attack', async () => {
  const match = await holding(['venom']);
  match.position.state.health = 1;
  match.position.state.foe.health = 2;
  expect(playOn(match, 'venom', 'end_round').ending).toBe('win');
});

test.each([
  ['whetstone', { foe: { health: 90 - 6 } }],
  ['bramble', { foe: { health: 90 - 5 - 2 } }],
  ['lantern', { energy: 4 }],
  ['satchel', { hand: new Array(6).fill('strike') }],
  ['glass_sword', { health: 10 - 5, foe: { health: 90 - 10 } }],
])('the %s does what it says', async (relic, state) => {
  expect(
    playOn(await holding(new Array(8).fill('strike'), [relic]), 'strike', 'end_round').position.state,
  ).toMatchObject(state);
});

test('the view says which cards are in the deck, but not their order', async () => {
  const { calls, state } = rulesAndStateOf(new Match(await classic('deck-fight', { set: 'picks=0' })).start(1));
  const viewWith = (deck) => calls.view({ ...state, deck }, 0);
  expect(viewWith(['jab', 'guard'])).toEqual(viewWith(['guard', 'jab']));
  expect(viewWith(['jab', 'guard'])).not.toEqual(viewWith(['jab', 'jab']));
});

test('mcts beats random play, on the same seeds', () => {
  const [strong, weak] = ['mcts:50', 'random'].map((agent) => measure(fight, [agent], 20, winShare(0)));
  expect(
    errorsAbove(
      strong.map((won, game) => won - weak[game]),
      0,
    ),
  ).toBeGreaterThan(3);
});
