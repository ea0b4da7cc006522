import type { PlayContext, Random } from 'playproof';
import { startId } from './board.js';
import { CAREERS, type Career } from './careers.js';
import type { Rules } from './rules.js';

export type Ctx = PlayContext<Rules>;

export interface Player {
  /** The id of the tile under the car. */
  tile: number;
  cash: number;
  loans: number;
  opening: 'college' | 'work' | null;
  career: Career | null;
  children: number;
  /** Only a count: the values are drawn at retirement, so there is nothing to leak. */
  lifeTiles: number;
  /** An index into the rules' houses. */
  house: number | null;
  carInsured: boolean;
  homeInsured: boolean;
  boughtStock: boolean;
  // These three lists are replaced and never changed, so copies of a state can share them.
  /** The number on each certificate. */
  stocks: readonly number[];
  jobOffers: readonly Career[];
  houseOffers: readonly number[];
  retired: boolean;
  /** Whether they retired with the net worth that Millionaire Estates asks. */
  millionaire: boolean;
}

export interface State {
  players: Player[];
  firstSeat: number;
  spinsThisRound: number;
  /** The seats still on the road that hold each career, so that no turn looks at every seat. */
  workers: Record<Career, readonly number[]>;
  /** The same by stock number, with a seat once for each certificate. */
  shareholders: (readonly number[])[];
}

export function emptyState({ players, rules }: Ctx): State {
  return {
    players: Array.from({ length: players }, () => newPlayer(startId(rules))),
    firstSeat: 0,
    spinsThisRound: 0,
    workers: Object.fromEntries(CAREERS.map((career) => [career, [] as readonly number[]])) as State['workers'],
    shareholders: Array.from({ length: rules.stocks.numbers + 1 }, () => []),
  };
}

function newPlayer(tile: number): Player {
  return {
    tile,
    cash: 0,
    loans: 0,
    opening: null,
    career: null,
    children: 0,
    lifeTiles: 0,
    house: null,
    carInsured: false,
    homeInsured: false,
    boughtStock: false,
    stocks: [],
    jobOffers: [],
    houseOffers: [],
    retired: false,
    millionaire: false,
  };
}

export function copyState(state: State): State {
  return {
    ...state,
    players: state.players.map((player) => ({ ...player })),
    workers: { ...state.workers },
    shareholders: [...state.shareholders],
  };
}

/** The acting seat's own chance for one purpose, which nothing else in the game can disturb. */
export function ownStream(purpose: 'spins' | 'jobs' | 'houses' | 'stocks' | 'life', { random, seat }: Ctx): Random {
  return random.stream(purpose).stream(seat);
}

export function takeJob(state: State, seat: number, career: Career): void {
  leaveWorkers(state, seat);
  state.players[seat].career = career;
  state.workers[career] = [...state.workers[career], seat];
}

export function takeStock(state: State, seat: number, number: number): void {
  const player = state.players[seat];
  player.stocks = [...player.stocks, number];
  state.shareholders[number] = [...state.shareholders[number], seat];
}

/** From here on the seat gets no routed payment and no dividend. */
export function leaveRoad(state: State, seat: number): void {
  const player = state.players[seat];
  player.retired = true;
  leaveWorkers(state, seat);
  for (const number of player.stocks) state.shareholders[number] = without(state.shareholders[number], seat);
}

function leaveWorkers(state: State, seat: number): void {
  const { career } = state.players[seat];
  if (career) state.workers[career] = without(state.workers[career], seat);
}

function without(seats: readonly number[], seat: number): number[] {
  return seats.filter((other) => other !== seat);
}
