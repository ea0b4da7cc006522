// An open auction of paintings. The learner was finished before this game was written, and was never tuned on it.

import { defineGame } from 'playproof';

const ARTISTS = ['arden', 'brook', 'cole', 'dale'] as const;
type Artist = (typeof ARTISTS)[number];

interface Lot {
  artist: Artist;
  worth: number;
}

interface Bidder {
  cash: number;
  worth: number;
  paintings: Record<Artist, number>;
  /** Secret. Each painting by this artist is worth more to this seat. */
  favourite: Artist | null;
  passed: boolean;
}

interface State {
  lot: Lot;
  lots_left: number;
  price: number;
  leader: number;
  current: number;
  bidders: Bidder[];
}

type Action = { type: 'pass' } | { type: 'bid'; amount: number };

const rules = { lots: 12, cash: 40, favourite_bonus: 4, pair_bonus: 3, cash_a_point: 2 };
const RAISES = [1, 2, 4];

function gainFrom({ artist, worth }: Lot, { favourite, paintings }: Bidder, own: typeof rules): number {
  return worth + (artist === favourite ? own.favourite_bonus : 0) + (paintings[artist] % 2 === 1 ? own.pair_bonus : 0);
}

/** The bonus for a favourite stays out of the public scores until the end. */
function scoresOf({ bidders, lots_left }: State, own: typeof rules): number[] {
  return bidders.map(({ cash, worth, paintings, favourite }) => {
    const pairs = ARTISTS.reduce((sum, artist) => sum + Math.floor(paintings[artist] / 2), 0);
    const secret = lots_left === 0 && favourite ? paintings[favourite] * own.favourite_bonus : 0;
    return worth + pairs * own.pair_bonus + secret + cash / own.cash_a_point;
  });
}

export default defineGame({
  name: 'auction',
  players: 3,
  rules,
  setup: ({ players, rules, random }): State => ({
    lot: { artist: random.pick(ARTISTS), worth: 1 + random.roll(8) },
    lots_left: rules.lots,
    price: 0,
    leader: -1,
    current: random.int(players),
    bidders: Array.from({ length: players }, () => ({
      cash: rules.cash,
      worth: 0,
      paintings: { arden: 0, brook: 0, cole: 0, dale: 0 },
      favourite: random.pick(ARTISTS),
      passed: false,
    })),
  }),
  turn: ({ current }) => current,
  actions: ({ price, bidders }, { seat }): Action[] => [
    { type: 'pass' },
    ...RAISES.filter((raise) => price + raise <= bidders[seat].cash).map(
      (raise): Action => ({ type: 'bid', amount: price + raise }),
    ),
  ],
  apply(state, action, { seat, players, random }) {
    const { bidders } = state;
    if (action.type === 'bid') [state.price, state.leader] = [action.amount, seat];
    else bidders[seat].passed = true;
    const others = Array.from({ length: players - 1 }, (_none, after) => (seat + 1 + after) % players);
    const next = others.find((other) => !bidders[other].passed && other !== state.leader);
    state.current = next ?? (seat + 1) % players;
    if (next !== undefined) return;
    const buyer = bidders[state.leader];
    if (buyer) {
      buyer.cash -= state.price;
      buyer.worth += state.lot.worth;
      buyer.paintings[state.lot.artist]++;
    }
    for (const bidder of bidders) bidder.passed = false;
    Object.assign(state, { price: 0, leader: -1, lots_left: state.lots_left - 1 });
    state.lot = { artist: random.pick(ARTISTS), worth: 1 + random.roll(8) };
  },
  outcome(state, { rules }) {
    if (state.lots_left > 0) return undefined;
    const scores = scoresOf(state, rules);
    return { winners: [...scores.keys()].filter((seat) => scores[seat] === Math.max(...scores)) };
  },
  scores: (state, { rules }) => scoresOf(state, rules),
  view: (state, { seat }): State => ({
    ...state,
    bidders: state.bidders.map((bidder, at) => ({ ...bidder, favourite: at === seat ? bidder.favourite : null })),
  }),
  imagine: (view, { random }) => ({
    ...view,
    bidders: view.bidders.map((bidder) => ({ ...bidder, favourite: bidder.favourite ?? random.pick(ARTISTS) })),
  }),
  agents: {
    // Raises by the least, up to a price that leaves it a profit, and pays more when its cash would outlast the lots.
    valuer({ lot, lots_left, bidders }, actions, { seat, rules, players }) {
      const own = bidders[seat];
      const gain = gainFrom(lot, own, rules);
      const cashALot = own.cash / Math.max(1, lots_left / players);
      const limit = Math.min(0.9 * gain * rules.cash_a_point, (cashALot * gain) / 8);
      return actions.find((action) => action.type === 'bid' && action.amount <= limit) ?? actions[0];
    },
  },
});
