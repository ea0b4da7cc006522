import { COLUMN } from './columns.js';
import { combine, differenceOf, type Measure, ratioOf, sumOf, total } from './measure.js';
import type { Sample } from './sample.js';

export function bySeat<T>({ players }: Sample, value: (seat: number) => T): T[] {
  return Array.from({ length: players }, (_none, seat) => value(seat));
}

/** An agent's part of the wins for each seat that it held, in the games that were finished. A draw is shared by all. */
export function winShareOf(sample: Sample, agent: string): Measure {
  const { sides } = sample;
  const parts = [COLUMN.agentWin(agent), COLUMN.ended('win'), COLUMN.ended('draw')].map((column) => sample.sum(column));
  const share = sample.asRate(parts, ([won, wins, draws]) => (won + draws / sides) / (wins + draws));
  const finished = (parts[1].value + parts[2].value) / sample.rows;
  return { ...share, rate: { seeds: Math.ceil((share.rate?.seeds ?? 1) * finished), isExact: false } };
}

/** Whether rivals ever split a win. Only then does being among the winners differ from the win rate. */
export function hasSplitWins(sample: Sample): boolean {
  return bySeat(sample, COLUMN.winRest).some((column) => sample.has(column));
}

/** The games in which the seat was among the winners. */
export function timesAmongWinners(sample: Sample, seat: number): Measure {
  const won = sample.sum(COLUMN.win(seat));
  return sample.has(COLUMN.winRest(seat)) ? sumOf([won, sample.sum(COLUMN.winRest(seat))]) : won;
}

export function amongWinnersRate(sample: Sample, seat: number): Measure {
  if (!sample.has(COLUMN.winRest(seat))) return sample.rate(COLUMN.win(seat));
  return sample.asRate([timesAmongWinners(sample, seat), sample.count(COLUMN.win(seat))], ([won, all]) => won / all);
}

/** How many seats were among the winners, over all games. */
export function allWinners(sample: Sample): Measure {
  return sumOf(bySeat(sample, (seat) => timesAmongWinners(sample, seat)));
}

/** How much more often the seat is among the winners than the mean seat is. */
export function amongWinnersLead(sample: Sample, seat: number): Measure {
  const parts = [allWinners(sample), sample.count(COLUMN.win(seat))];
  return differenceOf(
    amongWinnersRate(sample, seat),
    sample.asRate(parts, ([winners, games]) => winners / games / sample.players),
  );
}

/** A seat's part of the games that somebody won. */
export function shareOfDecided(sample: Sample, seat: number): Measure {
  return sample.share(COLUMN.win(seat), (tally) => tally.sum(COLUMN.ended('win')));
}

export function hasScores(sample: Sample): boolean {
  return sample.has(COLUMN.squaredScore);
}

/** The mean final score of a seat, over all seats. */
function meanScore(sample: Sample): Measure {
  const perSeat = combine([sample.sumOverSeats(COLUMN.score)], ([sum]) => sum / sample.players);
  return ratioOf(perSeat, sample.count(COLUMN.score(0)));
}

/** The seat's mean score minus that of the other seats. */
export function scoreLead(sample: Sample, seat: number): Measure {
  const means = bySeat(sample, (each) => sample.mean(COLUMN.score(each)));
  return combine(means, (values) => values[seat] - (total(values) - values[seat]) / (values.length - 1));
}

/** The smallest difference in score that an estimate can show. */
const LEAST_SCORE_MARGIN = 1e-6;

/** This part of the standard deviation of a seat's final score. Scores have no other scale to judge a gap by. */
export function scoreMargin(sample: Sample, deviations: number): number {
  const mean = meanScore(sample).value;
  const variance = Math.max(0, sample.mean(COLUMN.squaredScore).value - mean * mean);
  return Math.max(LEAST_SCORE_MARGIN, deviations * Math.sqrt(variance));
}

/** How often a kind of action was taken, of the turns that offered it and another kind. */
export function useOfAction(sample: Sample, kind: string): Measure {
  return sample.share(COLUMN.taken(kind), (tally) => tally.sum(COLUMN.offered(kind)));
}
