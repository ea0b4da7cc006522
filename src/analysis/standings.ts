import { COLUMN } from './columns.js';
import { combine, type Measure, spreadOf, total, UNMEASURED } from './measure.js';
import type { Sample } from './sample.js';

/** An agent's part of the wins for each seat that it held, in the games that were finished. A draw is shared by all. */
export function scoreOf(sample: Sample, agent: string): Measure {
  const parts = [COLUMN.agentWin(agent), COLUMN.ended('win'), COLUMN.ended('draw')].map((column) => sample.sum(column));
  const score = sample.asRate(parts, ([won, wins, draws]) => (won + draws / sample.players) / (wins + draws));
  const finished = (parts[1].value + parts[2].value) / sample.rows;
  return { ...score, rate: { seeds: Math.ceil((score.rate?.seeds ?? 1) * finished), isExact: false } };
}

/** A seat's part of the games that somebody won. */
export function shareOfDecided(sample: Sample, seat: number): Measure {
  return sample.share(COLUMN.win(seat), (tally) => tally.sum(COLUMN.ended('win')));
}

export function tagWinRate(sample: Sample, tag: string): Measure {
  return sample.share(COLUMN.won(tag), (tally) => tally.sum(COLUMN.had(tag)));
}

/**
 * The win rate of seats with the tag less that of seats without. Matchups are compared each within itself, with
 * Mantel-Haenszel weights, so that a tag does not get the credit for the agent that likes it.
 */
export function tagLift(sample: Sample, tag: string): Measure {
  const parts = sample.byMatchup().map((matchup) => liftWithin(matchup, tag));
  const known = parts.filter(({ weight }) => weight > 0);
  if (known.length === 0) return UNMEASURED;
  const weight = total(known.map((part) => part.weight));
  const lift = combine(
    known.map((part) => part.lift),
    (lifts) => total(lifts.map((value, at) => value * known[at].weight)) / weight,
  );
  // A rare tag can win or lose its few games by luck and show no spread, so the spread of a neutral tag is the least.
  const neutral = total(known.map((part) => part.weight * part.spread)) / (weight * weight);
  return { ...lift, range: [-1, 1], addedVariance: Math.max(0, neutral - (spreadOf(lift).variance || 0)) };
}

function liftWithin(sample: Sample, tag: string): { lift: Measure; weight: number; spread: number } {
  const seats = sample.rows * sample.players;
  const [had, won, wins] = [sample.sum(COLUMN.had(tag)), sample.sum(COLUMN.won(tag)), sample.sumOverSeats(COLUMN.win)];
  const lift = combine([had, won, wins], ([h, w, all]) => w / h - (all - w) / (seats - h));
  const rate = (wins.value + 1) / (seats + 2);
  return { lift, weight: (had.value * (seats - had.value)) / seats, spread: rate * (1 - rate) };
}

/** How often a kind of action was taken, of the turns that offered it and another kind. */
export function useOfAction(sample: Sample, kind: string): Measure {
  return sample.share(COLUMN.taken(kind), (tally) => tally.sum(COLUMN.offered(kind)));
}
