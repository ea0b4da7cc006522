import { defineGame } from 'playproof';

const card = (id, cost, power, more = {}) => ({ id, type: 'unit', cost, power, ...more });

/** Each of two players spends gold on units, and the stronger army most often wins. Units are worth what they cost. */
export const market = defineGame({
  name: 'market',
  players: 2,
  rules: {
    gold: 12,
    /** What a smith and an anvil are worth together. */
    forge: 0,
    cards: [
      card('pike', 3, 3),
      card('bow', 3, 3),
      card('axe', 4, 4),
      card('ogre', 4, 4),
      card('smith', 2, 2),
      card('anvil', 2, 2),
    ],
  },
  setup: ({ rules, random }) => ({
    gold: [rules.gold, rules.gold],
    army: [[], []] as string[][],
    done: [false, false],
    first: random.int(2),
    winner: -1,
  }),
  turn: ({ done, first }) => (done[first] ? 1 - first : first),
  view: (state, { seat }) => ({ gold: state.gold[seat], army: state.army[seat] }),
  actions: (state, { seat, rules }) => [
    ...rules.cards.filter(({ cost }) => cost <= state.gold[seat]).map(({ id }) => ({ type: 'buy', card: id })),
    { type: 'done' },
  ],
  apply(state, action, { seat, rules, random }) {
    const bought = rules.cards.find(({ id }) => id === action.card);
    if (bought) {
      state.gold[seat] -= bought.cost;
      state.army[seat].push(bought.id);
    }
    state.done[seat] = !bought || rules.cards.every(({ cost }) => cost > state.gold[seat]);
    if (!state.done.every(Boolean)) return;
    const [a, b] = state.army.map((army) => powerOf(army, rules));
    state.winner = random.float() < 0.5 + (a - b) / 24 ? 0 : 1;
  },
  outcome: ({ winner }) => (winner < 0 ? undefined : { winners: [winner] }),
  maxTurns: 30,
  tags: ({ army }, { seat }) => army[seat].map((id) => `card:${id}`),
  modifiers: {
    cheap_ogre: { text: 'Too cheap.', rules: (rules) => withCard(rules, 'ogre', { cost: 2 }) },
    feeble_bow: { text: 'Never worth it.', rules: (rules) => withCard(rules, 'bow', { power: -3 }) },
  },
});

function withCard(rules, id, change) {
  return { ...rules, cards: rules.cards.map((each) => (each.id === id ? { ...each, ...change } : each)) };
}

function powerOf(army, { cards, forge }) {
  const together = army.includes('smith') && army.includes('anvil') ? forge : 0;
  return army.reduce((sum, id) => sum + cards.find((each) => each.id === id).power, together);
}

/** The market with nothing hidden, so that a one-move search plays it well: it takes the most power for its gold. */
export const openMarket = {
  ...market,
  view: undefined,
  evaluate: ({ army, gold, done }, { seat, rules }) =>
    army[seat].reduce((sum, id) => sum + rules.cards.find((each) => each.id === id).power, done[seat] ? 0 : gold[seat]),
};

/** Five rounds of three lanes. One is always worth `left` more, and another 2 more at random. */
export const lanes = defineGame({
  name: 'lanes',
  players: 2,
  rules: { left: 5 },
  setup: ({ random }) => ({ turn: 0, lucky: random.int(3), points: [0, 0] }),
  turn: ({ turn }) => turn % 2,
  actions: () => ['left', 'middle', 'right'],
  apply(state, lane, { seat, rules, random }) {
    const isLucky = ['left', 'middle', 'right'][state.lucky] === lane;
    state.points[seat] += random.roll(6) + (lane === 'left' ? rules.left : 0) + (isLucky ? 2 : 0);
    state.lucky = random.int(3);
    state.turn++;
  },
  outcome: ({ turn, points: [a, b] }) => (turn < 10 ? undefined : { winners: a === b ? [] : [Number(b > a)] }),
  scores: ({ points }) => points,
  gameTurns: ({ turn }) => Math.ceil(turn / 2),
  curves: ({ turn }) => ({ moves: turn }),
});

const DECKS = ['rush', 'ramp', 'wall'];

/** Three decks are dealt, and each beats the next as often as `edge` says. */
export const decks = defineGame({
  name: 'decks',
  players: 2,
  rules: { edge: 0.9 },
  setup: ({ random }) => ({ deck: [random.int(3), random.int(3)], step: 0, won: 0 }),
  turn: ({ step }) => step % 2,
  actions: () => ['go'],
  apply(state, _action, { random, rules }) {
    const chance = [0.5, rules.edge, 1 - rules.edge][(state.deck[1] - state.deck[0] + 3) % 3];
    state.step++;
    state.won = random.float() < chance ? 0 : 1;
  },
  outcome: ({ step, won }) => (step < 2 ? undefined : { winners: [won] }),
  tags: ({ deck }, { seat }) => [`deck:${DECKS[deck[seat]]}`],
});

/** A solo climb of four floors. Each ends a run as often as its `danger` says, and one that is cleared gives a medal. */
export const tower = defineGame({
  name: 'tower',
  players: 1,
  rules: { danger: [0.05, 0.1, 0.1, 0.6] },
  setup: () => ({ floor: 1, steps: 0, ended: '' }),
  turn: () => 0,
  actions: () => ['climb'],
  apply(state, _action, { random, rules, emit }) {
    emit?.({ type: 'climb' });
    if (++state.steps % 6 > 0) return;
    if (random.float() < rules.danger[state.floor - 1]) state.ended = 'lost';
    else if (state.floor === rules.danger.length) state.ended = 'won';
    else state.floor++;
  },
  outcome: ({ ended }) => (ended ? { winners: ended === 'won' ? [0] : [] } : undefined),
  phase: ({ floor }) => floor,
  tags: ({ floor }) => (floor > 3 ? ['medal:gold'] : []),
  modifiers: { wall: { text: 'Floor 2 is deadly.', rules: { danger: [0.05, 0.995, 0.1, 0.6] } } },
});

/** A turn lasts while its player has energy for a tool. One that gives back all that it costs can be used for ever. */
export const workshop = defineGame({
  name: 'workshop',
  players: 2,
  rules: {
    tools: [
      { id: 'saw', cost: 2, refund: 0 },
      { id: 'lathe', cost: 2, refund: 1 },
    ],
  },
  setup: ({ random }) => ({ turn: 0, energy: 4, winner: random.int(2) }),
  turn: ({ turn }) => turn % 2,
  actions: ({ energy }, { rules }) => [
    ...rules.tools.filter(({ cost }) => cost <= energy).map(({ id }) => ({ type: 'use', tool: id })),
    { type: 'end' },
  ],
  apply(state, action, { rules }) {
    const tool = rules.tools.find(({ id }) => id === action.tool);
    state.energy = tool ? state.energy - tool.cost + tool.refund : 4;
    if (!tool) state.turn++;
  },
  outcome: ({ turn, winner }) => (turn < 4 ? undefined : { winners: [winner] }),
  maxTurns: 150,
});
