import { hasRivals, type Outcome, playsForScore, type Scenario } from './game.js';

/** How a game ended, with all that payoffs are worked out from. */
export interface FinalOutcome extends Outcome {
  /** Only for a game that is played for score. */
  scores?: readonly number[];
  /** Only for a game with teams. */
  teams?: readonly string[];
}

/** Adds what the game need not say: the highest score wins, and a winner's partners win too. */
export function completeOutcome(
  scenario: Scenario,
  given: Partial<Outcome>,
  scores: readonly number[] | undefined,
  teams: readonly string[] | undefined,
): FinalOutcome {
  let winners = given.winners as readonly number[];
  if (scores && (winners ?? []).length === 0) winners = hasRivals(scenario) ? leadersBy(scores, teams) : [];
  // A match refuses winners that are not an array of seats, so those pass through as they are.
  if (teams && Array.isArray(winners) && winners.every((seat) => teams[seat] !== undefined)) {
    const won = new Set(winners.map((seat) => teams[seat]));
    winners = [...teams.keys()].filter((seat) => won.has(teams[seat]));
  }
  return { winners, reason: given.reason, scores: scores && Array.from(scores), teams: teams?.slice() };
}

/** A copy with only what Playproof reads. A game's own outcome may hold anything else, under any name. */
export function plainOutcome({ game }: Scenario, { winners, reason, scores, teams }: FinalOutcome): FinalOutcome {
  return {
    winners: [...winners],
    ...(isReason(reason) && { reason }),
    ...(playsForScore(game) && { scores }),
    ...(game.teams && { teams }),
  };
}

export function isReason(reason: unknown): reason is string {
  return typeof reason === 'string' && reason !== '';
}

/** The seats with the highest value. Partners go by the mean of their team. */
export function leadersBy(values: readonly number[], teams?: readonly string[]): number[] {
  const standing = teams ? teamMeans(values, teams) : values;
  let leaders: number[] = [];
  let best = Number.NEGATIVE_INFINITY;
  for (let seat = 0; seat < standing.length; seat++) {
    if (standing[seat] > best) [best, leaders] = [standing[seat], []];
    if (standing[seat] === best) leaders.push(seat);
  }
  return leaders;
}

/** For each seat, the mean value of its team. */
export function teamMeans(values: readonly number[], teams: readonly string[]): number[] {
  const totals = new Map<string, { sum: number; seats: number }>();
  const ofSeats = teams.map((team, seat) => {
    const total = totals.get(team) ?? { sum: 0, seats: 0 };
    totals.set(team, total);
    total.sum += values[seat];
    total.seats++;
    return total;
  });
  return ofSeats.map(({ sum, seats }) => sum / seats);
}

/** Each seat's team as a number, from 0, in the order of the teams' first seats. */
export function teamNumbers(teams: readonly string[]): number[] {
  const names = [...new Set(teams)];
  return teams.map((team) => names.indexOf(team));
}
