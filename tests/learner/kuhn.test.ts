import { expect, test } from 'vitest';
import { DEFAULT_THINKING } from '../../src/engine/clock.js';
import { AgentStream } from '../../src/engine/random.js';
import { logOf } from '../../src/learner/checkpoint.js';
import { openLearner } from '../../src/learner/learner.js';
import { attach } from '../../src/runner/attachment.js';
import { trainStep } from '../../src/runner/training-order.js';
import { scenarioOf } from '../harness/scenario.js';

const CARDS = ['jack', 'queen', 'king'];
const DRAWS = 4096;

const isOver = (moves) => ['fold', 'call'].includes(moves.at(-1)) || moves[1] === 'check';
const legalAfter = (moves) => (moves.at(-1) === 'bet' ? ['fold', 'call'] : ['check', 'bet']);
const winnerOf = (cards, moves) =>
  moves.at(-1) === 'fold' ? moves.length % 2 : Number(CARDS.indexOf(cards[1]) > CARDS.indexOf(cards[0]));
const chips = (cards, moves, seat) => (winnerOf(cards, moves) === seat ? 1 : -1) * (moves.includes('call') ? 2 : 1);
const wins = (cards, moves, seat) => (winnerOf(cards, moves) === seat ? 0.5 : -0.5);

/** The chance that the trained learner bets or calls, found by giving it every part of the range of one draw. */
function boldnessOf(scenario) {
  const order = { players: 2, thinking: DEFAULT_THINKING, seed: 42, copy: 1, work: 4e6 };
  const attachments = { rules: attach(JSON.stringify(scenario.rules)), from: undefined };
  do attachments.from = attach(trainStep(scenario.game, { ...order, attachments }));
  while (!logOf(attachments.from.bytes).isFinished);
  const random = new AgentStream(0, 0);
  const agent = openLearner(scenario, attachments.from.bytes).agent(scenario, random, { spend() {} });
  return (card, moves) => {
    const seat = moves.length % 2;
    const match = { turns: moves.length, view: () => ({ cards: seat === 0 ? [card, null] : [null, card], moves }) };
    let bold = 0;
    for (let draw = 0; draw < DRAWS; draw++) {
      random.float = () => (draw + 0.5) / DRAWS;
      bold += agent(legalAfter(moves), seat, match);
    }
    return bold / DRAWS;
  };
}

/** What the best reply gains in a hand, over both seats. It is 0 against an equilibrium. */
function exploitability(boldness, payoff) {
  const bestValue = (seat, card, moves, reaches) => {
    const cardsWith = (other) => (seat === 0 ? [card, other] : [other, card]);
    if (isOver(moves))
      return reaches.reduce((sum, [other, reach]) => sum + reach * payoff(cardsWith(other), moves, seat), 0);
    const isOwn = moves.length % 2 === seat;
    const [meek, bold] = legalAfter(moves).map((move, isBold) => {
      const chanceOf = (other) => (isBold ? boldness(other, moves) : 1 - boldness(other, moves));
      return bestValue(
        seat,
        card,
        [...moves, move],
        isOwn ? reaches : reaches.map(([other, reach]) => [other, reach * chanceOf(other)]),
      );
    });
    return isOwn ? Math.max(meek, bold) : meek + bold;
  };
  const dealt = (card) => CARDS.filter((other) => other !== card).map((other) => [other, 1 / 6]);
  return (
    [0, 1].flatMap((seat) => CARDS.map((card) => bestValue(seat, card, [], dealt(card)))).reduce((a, b) => a + b) / 2
  );
}

test('in Kuhn poker played for the win, it is next to unexploitable', async () => {
  const found = exploitability(boldnessOf(await scenarioOf('kuhn-poker')), wins);
  expect(found).toBeLessThan(0.005);
});

test('played for chips, it bluffs some of the time, and is harder to exploit than any fixed way of playing', async () => {
  const scenario = await scenarioOf('kuhn-poker');
  const scores = ({ cards, moves }) => [0, 1].map((seat) => (isOver(moves) ? chips(cards, moves, seat) : 0));
  const boldness = boldnessOf({ ...scenario, game: { ...scenario.game, objective: 'score', scores } });
  expect(exploitability(() => 0.5, chips)).toBeCloseTo(11 / 24, 6);
  expect(boldness('jack', ['check'])).toBeGreaterThan(0.1);
  expect(boldness('jack', ['check'])).toBeLessThan(0.6);
  expect(exploitability(boldness, chips)).toBeLessThan(1 / 18);
});
