import { defineGame } from 'playproof';

/** Two pairs each add up their choices, and a coin settles a tie. Only one seat of the better pair is named a winner. */
export const pairs = defineGame({
  name: 'pairs',
  players: 4,
  rules: { head_start: 0 },
  setup: ({ rules }) => ({ step: 0, totals: [rules.head_start, 0] }),
  teams: () => ['red', 'blue', 'red', 'blue'],
  turn: ({ step }) => step % 4,
  actions: () => [0, 1],
  apply(state, action, { seat, random }) {
    state.totals[seat % 2] += action;
    if (++state.step === 8) state.totals[random.int(2)] += 0.5;
  },
  outcome: ({ step, totals }) => (step < 8 ? undefined : { winners: [totals[0] > totals[1] ? 0 : 1] }),
});

/** One seat, drawn by lot, is the wolf. It wins if it is the first to say yes. */
export const wolf = defineGame({
  name: 'wolf',
  players: 5,
  setup: ({ random }) => ({ wolf: random.int(5), step: 0, said: false }),
  teams: (state) => [0, 1, 2, 3, 4].map((seat) => (seat === state.wolf ? 'wolf' : 'village')),
  turn: (state) => (state.step === 0 ? state.wolf : (state.wolf + 1) % 5),
  actions: () => ['yes', 'no'],
  apply(state, action) {
    if (action === 'yes') state.said = true;
    else state.step++;
  },
  outcome: (state) =>
    state.said || state.step === 2
      ? { winners: [state.said && state.step === 1 ? (state.wolf + 1) % 5 : state.wolf] }
      : undefined,
  agents: { yes: () => 'yes', no: () => 'no' },
});

/** Player 1 wins alone with the chance `edge`, and otherwise the other three win together. No teams are declared. */
export const lone = defineGame({
  name: 'lone',
  players: 4,
  rules: { edge: 0.5 },
  setup: () => ({ alone: undefined as boolean | undefined }),
  turn: () => 0,
  actions: () => ['go'],
  apply(state, _action, { random, rules }) {
    state.alone = random.float() < rules.edge;
  },
  tags: (_state, { seat }) => [seat === 0 ? 'side:lone' : 'side:many'],
  outcome: ({ alone }) => (alone === undefined ? undefined : { winners: alone ? [0] : [1, 2, 3] }),
});

/** Each seat adds 0 to 3 to its score, eight times. */
export const adding = defineGame({
  name: 'adding',
  players: { min: 1, max: 3 },
  objective: 'score',
  rules: { worth: 1, head_start: 0 },
  setup: ({ players, rules }) => ({
    step: 0,
    points: Array.from({ length: players }, (_none, seat) => (seat === 0 ? rules.head_start : 0)),
  }),
  turn: ({ step }, { players }) => step % players,
  actions: () => [0, 1, 2, 3],
  apply(state, action, { seat, rules }) {
    state.points[seat] += action * rules.worth;
    state.step++;
  },
  outcome: ({ step }, { players }) => (step < 8 * players ? undefined : {}),
  scores: ({ points }) => points,
  gameTurns: ({ step }, { players }) => Math.floor(step / players / 2) + (step < 8 * players ? 1 : 0),
});

/** Each of four turns ends the game with a knockout one time in ten. */
export const boxing = defineGame({
  name: 'boxing',
  players: 2,
  rules: { chance: 0.1 },
  setup: ({ random }) => ({ step: 0, down: false, winner: random.int(2) }),
  turn: ({ step }) => step % 2,
  actions: () => ['jab', 'hook'],
  apply(state, _action, { random, rules }) {
    state.down = random.float() < rules.chance;
    state.step++;
  },
  outcome: ({ down, step, winner }) =>
    down || step === 4 ? { winners: [winner], reason: down ? 'knockout' : 'points' } : undefined,
});

export const covers = ({ low, high }, value) => low <= value && value <= high;
export const kindsOf = ({ findings }) =>
  findings.map(({ kind, subject }) => (subject === null ? kind : `${kind} ${subject}`));
