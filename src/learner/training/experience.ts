import { valuedSeats } from '../model.js';

/** One choice of self-play, as it is kept until it has been learned from. */
export interface Decision {
  seat: number;
  /** The addresses of the features of its view and of each action, and then the end of the last. */
  lists: number[];
  /** What sort of choice it is, such as a bid or a purchase. */
  type: unknown;
  chosen: number;
  logChance: number;
  /** Whether the action was taken to try it, and not by the policy's choice. */
  isForced: boolean;
  /** By seat, the reward earned before it. */
  earned: readonly number[];
  /** The reward that its seat expected still to come. */
  value: number;
  /** How much better it turned out than that. */
  advantage: number;
  /** What the values should have been, from its own seat on. */
  targets: number[];
}

/** How far each estimate trusts what really followed, from 0 to 1, rather than the next value. */
export interface Lambdas {
  advantage: number;
  value: number;
}

/**
 * Fills in the advantages and targets of one game's decisions, given each seat's reward at their end (generalised advantage
 * estimation: Schulman and others, 2015). Each seat goes by its own later decisions, since only they know its secrets.
 * An advantage looks ahead to the next choice of the same type: a bid is judged by the whole hand that follows it.
 */
export function judgeDecisions(decisions: readonly Decision[], final: readonly number[], lambdas: Lambdas): void {
  const players = final.length;
  const forValue = final.slice();
  const forAdvantage = final.map(() => new Map<unknown, number>());
  for (const decision of decisions.toReversed()) {
    const { seat, type, earned, isForced } = decision;
    const expected = earned[seat] + decision.value;
    decision.advantage = (forAdvantage[seat].get(type) ?? final[seat]) - expected;
    // What follows a forced action says nothing of how the policy would have done.
    forAdvantage[seat].set(type, expected + (isForced ? 0 : lambdas.advantage * decision.advantage));
    for (let place = 0; place < valuedSeats(players) && !isForced; place++) {
      const other = (seat + place) % players;
      decision.targets.push(forValue[other] - earned[other]);
    }
    forValue[seat] = expected + (isForced ? 0 : lambdas.value * (forValue[seat] - expected));
  }
}
