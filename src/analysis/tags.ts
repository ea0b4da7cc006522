import { COLUMN } from './columns.js';
import { combine, type Measure, ratioOf, spreadOf, sumOf, total, UNMEASURED } from './measure.js';
import type { Sample } from './sample.js';
import { allWinners, scoreMargin } from './standings.js';

/** A way to say how well seats did. */
export interface TagBasis {
  /** The total over the seats that had the tag. */
  ofTag(sample: Sample, tag: string): Measure;
  ofAll(sample: Sample): Measure;
  isRate: boolean;
}

export const BY_WIN_RATE: TagBasis = {
  ofTag: (sample, tag) => sample.sum(COLUMN.won(tag)),
  ofAll: (sample) => sample.sumOverSeats(COLUMN.win),
  isRate: true,
};

export const BY_AMONG_WINNERS: TagBasis = {
  ofTag: (sample, tag) => sumOf([sample.sum(COLUMN.won(tag)), sample.sum(COLUMN.wonRest(tag))]),
  ofAll: allWinners,
  isRate: true,
};

export const BY_SCORE: TagBasis = {
  ofTag: (sample, tag) => sample.sum(COLUMN.scored(tag)),
  ofAll: (sample) => sample.sumOverSeats(COLUMN.score),
  isRate: false,
};

/** What findings about tags go by. */
export function tagBasisOf(sample: Sample): TagBasis {
  if (sample.hasAny(COLUMN.scored)) return BY_SCORE;
  // A store from Playproof 0.1.0 knows only the tags' win rates, so the tags' own columns decide.
  return sample.hasAny(COLUMN.wonRest) ? BY_AMONG_WINNERS : BY_WIN_RATE;
}

export function tagWinRate(sample: Sample, tag: string): Measure {
  return sample.share(COLUMN.won(tag), (tally) => tally.sum(COLUMN.had(tag)));
}

export function tagMean(sample: Sample, tag: string, basis: TagBasis): Measure {
  return ratioOf(basis.ofTag(sample, tag), sample.sum(COLUMN.had(tag)));
}

/**
 * The mean of seats with the tag minus that of seats without. Matchups are compared each within itself, with
 * Mantel-Haenszel weights, so that a tag does not get the credit for the agent that likes it.
 */
export function tagLift(sample: Sample, tag: string, basis: TagBasis): Measure {
  const parts = sample.byMatchup().map((matchup) => liftWithin(matchup, tag, basis));
  const known = parts.filter(({ weight }) => weight > 0);
  if (known.length === 0) return UNMEASURED;
  const weight = total(known.map((part) => part.weight));
  const lift = combine(
    known.map((part) => part.lift),
    (lifts) => total(lifts.map((value, at) => value * known[at].weight)) / weight,
  );
  // A rare tag can win or lose its few games by luck and show no spread, so the spread of a neutral tag is the least.
  const neutral = total(known.map((part) => part.weight * part.spread)) / (weight * weight);
  const addedVariance = Math.max(0, neutral - (spreadOf(lift).variance || 0));
  return { ...lift, range: basis.isRate ? [-1, 1] : undefined, addedVariance };
}

function liftWithin(sample: Sample, tag: string, basis: TagBasis): { lift: Measure; weight: number; spread: number } {
  const seats = (basis.isRate ? sample.rows : sample.count(COLUMN.score(0)).value) * sample.players;
  const [had, own, all] = [sample.sum(COLUMN.had(tag)), basis.ofTag(sample, tag), basis.ofAll(sample)];
  const lift = combine([had, own, all], ([h, o, a]) => o / h - (a - o) / (seats - h));
  const rate = (all.value + 1) / (seats + 2);
  const deviation = basis.isRate ? 0 : scoreMargin(sample, 1);
  const spread = basis.isRate ? rate * (1 - rate) : deviation * deviation;
  return { lift, weight: (had.value * (seats - had.value)) / seats, spread };
}
