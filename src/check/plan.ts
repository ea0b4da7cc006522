import { playerRange, seatCount } from '../input/game-members.js';
import { conflictOf } from '../input/rules/modifiers.js';
import type { Rulebook } from '../input/rules/rulebook.js';
import type { CheckOrder } from './tasks.js';

/** What the seat counts share, and then what the modifiers share. Work is counted in the values of the states played. */
const MOST = { games: 200, work: 200_000 };
const LEAST_LARGER_TABLE = 6;

export interface CheckedScenario {
  players: number;
  modifier?: string;
  most: CheckOrder['most'];
}

/** The usual, the least and a larger number of seats, then each modifier that fits the rules. */
export function planOf(book: Rulebook, asked: { players?: number; games?: number }): CheckedScenario[] {
  const { min, max } = playerRange(book.game);
  const usual = seatCount(book.game, asked.players);
  const larger = Math.min(max, Math.max(LEAST_LARGER_TABLE, 2 * usual + 1));
  const seats = asked.players === undefined ? [...new Set([usual, min, larger])] : [usual];
  const { modifiers, stack } = book;
  const ids = [...modifiers.keys()].filter((id) => !stack.some((other) => conflictOf(modifiers, other, id)));
  const shareOf = (ways: number): CheckOrder['most'] =>
    asked.games === undefined
      ? { games: Math.ceil(MOST.games / ways), work: MOST.work / ways }
      : { games: asked.games, work: Number.POSITIVE_INFINITY };
  return [
    ...seats.map((players) => ({ players, most: shareOf(seats.length) })),
    ...ids.map((modifier) => ({ players: usual, modifier, most: shareOf(ids.length) })),
  ];
}
