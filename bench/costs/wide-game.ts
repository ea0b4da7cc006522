import { defineGame, type Modifier } from 'playproof';

const MODIFIERS = 14;
const RULES = { tags: 0, actions: 3, turns: 20, bonus: 0, table: [{ id: 'card', cost: 1, text: 'Never read.' }] };

function withBonus(bonus: number): Modifier<typeof RULES> {
  return { text: `Dice have ${bonus} more sides.`, rules: (rules) => ({ ...rules, bonus: rules.bonus + bonus }) };
}

/** A race whose tags, table, actions and length can each be made huge. */
export default defineGame({
  name: 'wide-game',
  players: 2,
  rules: RULES,
  modifiers: Object.fromEntries(Array.from({ length: MODIFIERS }, (_none, at) => [`bonus_${at}`, withBonus(at + 1)])),
  setup: ({ random, rules }) => ({
    turn: 0,
    points: [0, 0],
    tags: rules.tags > 0 ? [random.int(rules.tags), random.int(rules.tags)] : [],
  }),
  turn: (state) => state.turn % 2,
  actions: (_state, { rules }) => Array.from({ length: rules.actions }, (_none, at) => at),
  apply(state, action, { random, rules, seat }): void {
    state.points[seat] += random.roll(6 + rules.bonus) + (action % 3);
    state.turn++;
  },
  outcome: ({ turn, points: [first, second] }, { rules }) =>
    turn < rules.turns ? undefined : { winners: first === second ? [] : [first > second ? 0 : 1] },
  scores: (state) => state.points,
  tags: (state, { seat }) => (state.tags.length > 0 ? [`card_${state.tags[seat]}`] : []),
  maxTurns: ({ rules }) => rules.turns + 1,
});
