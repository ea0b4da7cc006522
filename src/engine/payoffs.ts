import { hasRivals, type Outcome, type Scenario } from './game.js';

/**
 * How well each seat did in a finished game, from 0 to 1, for agents and statistics alike. Rivals who win together
 * split the win, and a draw is split by all. Seats without rivals each get all of a win, or nothing.
 */
export function payoffs(scenario: Scenario, { winners }: Outcome, into: number[]): number[] {
  const { players } = scenario;
  const isShared = hasRivals(scenario);
  const base = isShared ? (winners.length === 0 ? 1 / players : 0) : Math.sign(winners.length);
  for (let seat = 0; seat < players; seat++) into[seat] = base;
  if (isShared) for (let at = 0; at < winners.length; at++) into[winners[at]] = 1 / winners.length;
  return into;
}

/** The outcome that these values would give if the game ended now. */
export function leadersBy(values: ArrayLike<number>): Outcome {
  let winners: number[] = [];
  let best = Number.NEGATIVE_INFINITY;
  for (let seat = 0; seat < values.length; seat++) {
    if (values[seat] > best) [best, winners] = [values[seat], []];
    if (values[seat] === best) winners.push(seat);
  }
  return { winners };
}
