import { expect, test } from 'vitest';
import { AgentStream } from '../../src/engine/random.js';
import { matchAfter, measure, playOn } from '../agents/play.js';
import { rulesAndStateOf, rulesOf } from '../harness/rules.js';
import { classic } from './classic.js';

const draft = await classic('card-draft', { players: 2 });

function scoresOf(scenario, ...kept) {
  return rulesOf(matchAfter(scenario)).scores({ kept: kept.map((cards) => cards.split(' ')) });
}

test.each([
  ['eel lobster', 8],
  ['crab crab crab', 3 + 5],
  ['herring herring', 2],
  ['herring herring herring', 3 + 9],
  ['lemon lemon oyster', 4 + 4],
  ['shrimp', 1],
  ['shrimp shrimp', 2 + 6],
])('beside a seat with one shrimp, %s scores %i', (kept, points) => {
  expect(scoresOf(draft, kept, 'shrimp')[0]).toBe(points);
});

test('a card is changed through its row of the table', async () => {
  const changed = await classic('card-draft', { players: 2, set: 'cards.eel.points=6', with: 'no_sets' });
  expect(scoresOf(changed, 'eel', 'crab crab')).toEqual([6, 2]);
});

test('a partner that is no card is refused', async () => {
  await expect(classic('card-draft', { set: 'cards.lemon.partner=oister' })).rejects.toThrow(
    /No card has the id "oister"/,
  );
});

test('each seat keeps a card, and passes the rest to the next', async () => {
  const match = matchAfter(await classic('card-draft', { players: 3 }));
  const hands = structuredClone(match.position.state.hands);
  playOn(
    match,
    hands.map(([first]) => first),
  );
  expect(match.position.state.kept).toEqual(hands.map(([first]) => [first]));
  expect(match.position.state.hands).toEqual([hands[2], hands[0], hands[1]].map((hand) => hand.slice(1)));
});

test('hands shrink to what a short deck can deal', async () => {
  const crowded = await classic('card-draft', { players: 5, set: 'hand_size=20' });
  const [kept] = measure(crowded, ['random'], 1, ({ position }) => position.state.kept.map((cards) => cards.length));
  expect(kept).toEqual([10, 10, 10, 10, 10]);
});

test('a seat sees its own hand, and imagines the other from the cards it has not seen', async () => {
  // The whole deck is dealt, so only one hand fits what the seat has seen.
  const whole = await classic('card-draft', {
    players: 2,
    set: ['hand_size=20', 'cards.herring.copies=0', 'cards.eel.copies=6'],
  });
  const match = matchAfter(whole);
  const { calls, state } = rulesAndStateOf(
    playOn(
      match,
      match.position.state.hands.map(([first]) => first),
    ),
  );
  const view = calls.view(state, 0);
  expect(view.hands).toEqual([state.hands[0], null]);
  const imagined = whole.game.imagine(view, { ...calls.look(0), random: new AgentStream(1, 0) });
  expect(imagined.hands[1].toSorted()).toEqual(state.hands[1].toSorted());
});

test('a seat is tagged once with each card that it kept', () => {
  expect(draft.game.tags({ kept: [['crab'], ['eel', 'lemon', 'eel']] }, { seat: 1 })).toEqual([
    'card:eel',
    'card:lemon',
  ]);
});
