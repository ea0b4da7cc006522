import { expect, test } from 'vitest';
import { maySee } from '../../src/engine/wording.js';
import { expectMean, matchAfter, measure, replayOf } from '../agents/play.js';
import { rulesAndStateOf } from '../harness/rules.js';
import { classic } from './classic.js';

const poker = await classic('kuhn-poker');
const CARDS = ['jack', 'queen', 'king'];
const DEALS = CARDS.flatMap((first) => CARDS.filter((card) => card !== first).map((second) => [first, second]));

const chips = ({ state, calls }) => calls.game.metrics(state, [], calls.look(-1)).first_seat_chips;
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

// A strategy lists the actions that it is equally likely to take.
const uniform = (_view, actions) => actions;
const equilibrium = (view, actions, seat) =>
  [0, 1, 2].map((draw) => poker.game.agents.equilibrium(view, actions, { seat, random: { int: () => draw } }));

/** One bit for each card, with a bet to face and without. */
const pure = (bits) => (view, actions, seat) => {
  const situation = CARDS.indexOf(view.cards[seat]) * 2 + Number(actions.includes('call'));
  return [actions[(bits >> situation) & 1]];
};

/** The first seat's chips, over every deal and every line of play. */
function exactValue(...strategies) {
  const { calls } = rulesAndStateOf(matchAfter(poker));
  const value = (state) => {
    if (calls.outcome(state)) return chips({ state, calls });
    const seat = calls.turn(state);
    const actions = strategies[seat](calls.view(state, seat), calls.actions(state, seat), seat);
    const children = actions.map((action) => {
      const child = { ...state, moves: [...state.moves] };
      calls.apply(child, seat, action);
      return child;
    });
    return mean(children.map(value));
  };
  return mean(DEALS.map((cards) => value({ cards, moves: [] })));
}

test.each([
  ['equilibrium', equilibrium, -1 / 18],
  ['random', uniform, 1 / 8],
])('the first seat makes the known chips when both play %s', (agent, strategy, value) => {
  expect(exactValue(strategy, strategy)).toBeCloseTo(value, 12);
  expectMean(
    measure(poker, [agent], 20_000, (match) => chips(rulesAndStateOf(match))),
    value,
  );
});

test('no strategy does better against the equilibrium, from either seat', () => {
  const strategies = Array.from({ length: 64 }, (_none, bits) => pure(bits));
  expect(Math.max(...strategies.map((first) => exactValue(first, equilibrium)))).toBeCloseTo(-1 / 18, 12);
  expect(Math.min(...strategies.map((second) => exactValue(equilibrium, second)))).toBeCloseTo(-1 / 18, 12);
});

test('a card is seen only by its holder, unless there is a showdown', () => {
  const cardsSeen = (match) => [0, 1, -1].map((seat) => match.view(seat).cards);
  const folded = matchAfter(poker, 'bet', 'fold');
  const [first, second] = folded.position.state.cards;
  expect(cardsSeen(folded)).toEqual([
    [first, null],
    [null, second],
    [null, null],
  ]);
  expect(cardsSeen(matchAfter(poker, 'bet', 'call'))).toEqual(new Array(3).fill([first, second]));
});

test('a seat is told of its own card, and a spectator of none', () => {
  const deals = replayOf(poker, ['random']).setup_events;
  const told = (seat) => deals.filter((event) => maySee(event, seat)).map((event) => event.seat);
  expect([0, 1, -1].map(told)).toEqual([[0], [1], []]);
});
