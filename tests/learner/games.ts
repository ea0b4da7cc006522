// Tiny games of each kind, with a known best play.

const solo = {
  players: 1,
  turn: () => 0,
  outcome: ({ won }) => (won === null ? undefined : { winners: won ? [0] : [] }),
};

/** Name the card. With `shown`, the view has it. */
export const guess = {
  ...solo,
  name: 'guess',
  rules: { shown: false },
  setup: ({ random }) => ({ card: random.pick(['a', 'b', 'c', 'd']), won: null }),
  actions: () => ['a', 'b', 'c', 'd'],
  apply(state, action) {
    state.won = action === state.card;
  },
  view: ({ card }, { rules }) => ({ card: rules.shown ? card : null }),
};

/** Name the next roll, having seen the last. */
export const nextRoll = {
  ...solo,
  name: 'next-roll',
  setup: ({ random }) => ({ last: random.int(4), won: null }),
  actions: () => [0, 1, 2, 3],
  apply(state, action, { random }) {
    state.won = action === random.int(4);
  },
};

/** Five times, take one of three offers by its index. Always taking the largest scores 33.75 on average, and chance 22.5. */
export const offers = {
  name: 'offers',
  players: 1,
  objective: 'score',
  setup: ({ random }) => ({ round: 0, points: 0, offers: [0, 0, 0].map(() => ({ worth: random.int(10) })) }),
  turn: () => 0,
  actions: () => [0, 1, 2].map((index) => ({ type: 'take', index })),
  apply(state, { index }, { random }) {
    state.points += state.offers[index].worth;
    state.offers = state.offers.map(() => ({ worth: random.int(10) }));
    state.round++;
  },
  outcome: ({ round }) => (round < 5 ? undefined : {}),
  scores: ({ points }) => [points],
};

/** Step onto the coin, which lies beside you somewhere on a board. */
export const board = {
  ...solo,
  name: 'board',
  setup({ random }) {
    const [x, y] = [1 + random.int(5), 1 + random.int(5)];
    const cells = Array.from({ length: 7 }, () => new Array(7).fill('.'));
    const [across, down] = random.pick([
      [0, 1],
      [1, 0],
      [0, -1],
      [-1, 0],
    ]);
    cells[y + down][x + across] = 'coin';
    return { x, y, cells, won: null };
  },
  actions: ({ x, y }) => [
    { x, y: y + 1 },
    { x: x + 1, y },
    { x, y: y - 1 },
    { x: x - 1, y },
  ],
  apply(state, { x, y }) {
    state.won = state.cells[y][x] === 'coin';
  },
};

/** Twelve floors, each passed by one of four doors, which the floor's sign names. Random play never gets through. */
export const tower = {
  ...solo,
  name: 'tower',
  setup: ({ random }) => ({ floor: 0, sign: random.int(4), won: null }),
  actions: () => [0, 1, 2, 3],
  apply(state, door, { random }) {
    if (door !== state.sign) state.won = false;
    else if (++state.floor === 12) state.won = true;
    state.sign = random.int(4);
  },
  phase: ({ floor }) => floor,
};

/** Rock, paper, scissors. */
export const hands = {
  name: 'hands',
  players: 2,
  setup: () => ({ thrown: [] }),
  turn: () => [0, 1],
  actions: () => [0, 1, 2],
  apply: ({ thrown }, hand) => void thrown.push(hand),
  outcome: ({ thrown: [a, b] }) =>
    b === undefined ? undefined : { winners: a === b ? [] : [(a - b + 3) % 3 === 1 ? 0 : 1] },
};

/** Each seat in turn says the word that it was dealt, or not. Whoever says it gains a point for its team. */
export const words = {
  name: 'words',
  players: { min: 2, max: 12, default: 4 },
  setup: ({ players, random }) => ({
    turn: 0,
    seats: Array.from({ length: players }, () => ({
      word: random.pick(['up', 'down', 'left']),
      points: random.float(),
    })),
  }),
  turn: ({ turn }) => turn,
  actions: () => ['up', 'down', 'left'],
  apply(state, word, { seat }) {
    if (word === state.seats[seat].word) state.seats[seat].points++;
    state.turn++;
  },
  outcome({ turn, seats }) {
    const points = seats.map((each) => each.points);
    return turn < seats.length ? undefined : { winners: [points.indexOf(Math.max(...points))] };
  },
};

/** As a file: take 1 to 3 of the stones, and win by taking the last. `members` replace its own. */
export const nimFile = (members = '') => `const nim = {
  name: 'nim',
  players: 2,
  rules: { most: 3 },
  modifiers: { four: { text: 'Take up to four.', rules: { most: 4 } } },
  setup: ({ random }) => ({ stones: 3 + random.int(4), seat: 0 }),
  turn: ({ seat }) => seat,
  actions: ({ stones }, { rules }) => [1, 2, 3, 4].filter((take) => take <= Math.min(stones, rules.most)),
  apply(state, take) {
    state.stones -= take;
    state.seat = 1 - state.seat;
  },
  outcome: ({ stones, seat }) => (stones > 0 ? undefined : { winners: [1 - seat] }),
  view: (state) => state,
  // Training is sized by this, and so stays short.
  turnCost: 1200,
};
export default { ...nim, ${members} };
`;

/** A member for `nimFile` that makes it take longer to learn. */
export const MORE_STONES = 'setup: ({ random }) => ({ stones: 9 + random.int(8), seat: 0 })';
