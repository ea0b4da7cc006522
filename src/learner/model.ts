import type { Shapes } from './features/shape.js';
import type { Weights } from './network/network.js';
import type { Reward } from './reward.js';

/** What a survey of random games found out about a game. */
export interface GameTraits {
  shapes: Shapes;
  players: number;
  /** Whether it pays to be hard to predict. */
  needsMixing: boolean;
  /** In microseconds, as stated or guessed. */
  turnCost: number;
}

/** All that a learner has learned. */
export interface Model {
  weights: Weights;
  /** What its values predict. */
  reward: Reward;
  /** The usual spread of the reward's signal at the end of a game. 0 before any game. */
  scale: number;
  /** The turns of a usual game in its last training. */
  turns: number;
}

/** With more seats than this, a model gives only the value of the seat that looks. */
const MOST_VALUED_SEATS = 8;

export function valuedSeats(players: number): number {
  return players <= MOST_VALUED_SEATS ? players : 1;
}
