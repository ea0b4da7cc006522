import { matchupText } from '../../agents/matchup.js';
import { COLUMN } from '../../analysis/columns.js';
import { type Estimate, estimateIfAny, estimateOf } from '../../analysis/estimate.js';
import type { Sample } from '../../analysis/sample.js';
import { useOfAction } from '../../analysis/standings.js';
import {
  BY_AMONG_WINNERS,
  BY_SCORE,
  BY_WIN_RATE,
  tagBasisOf,
  tagLift,
  tagMean,
  tagWinRate,
} from '../../analysis/tags.js';

export interface TagSummary {
  /** The games in which any seat had it. */
  games: number;
  win_rate: Estimate;
  /** Its win rate minus that of seats without it. Null if every seat had it. */
  lift: Estimate | null;
  /** Only where rivals split wins: as `lift`, in how often a seat is among the winners. */
  among_winners_lift?: Estimate | null;
  /** Only in a game that is played for score: the mean score of seats with it, and that minus the score of the others. */
  mean_score?: Estimate | null;
  score_lift?: Estimate | null;
}

export interface ActionSummary {
  /** The turns that offered this kind of action and another. */
  offered: number;
  /** The share of those that took it. */
  taken: Estimate;
}

/** From one matchup of equal agents: elsewhere a tag would get the credit for its agent. */
export function summariseTags(sample: Sample): Record<string, TagSummary> {
  const basis = tagBasisOf(sample);
  const entries = sample.namesIn(COLUMN.had).map((tag): [string, TagSummary] => [
    tag,
    {
      games: sample.count(COLUMN.had(tag)).value,
      win_rate: estimateOf(tagWinRate(sample, tag)),
      lift: estimateIfAny(tagLift(sample, tag, BY_WIN_RATE)),
      ...(basis === BY_AMONG_WINNERS && { among_winners_lift: estimateIfAny(tagLift(sample, tag, basis)) }),
      ...(basis === BY_SCORE && {
        mean_score: estimateIfAny(tagMean(sample, tag, basis)),
        score_lift: estimateIfAny(tagLift(sample, tag, basis)),
      }),
    },
  ]);
  return Object.fromEntries(entries);
}

/** By matchup, and then by kind of action. */
export function summariseActions(all: Sample): Record<string, Record<string, ActionSummary>> {
  const entries = all.byMatchup().map((sample) => {
    const kinds = sample.namesIn(COLUMN.offered).flatMap((kind): [string, ActionSummary][] => {
      const offered = sample.sum(COLUMN.offered(kind)).value;
      return offered > 0 ? [[kind, { offered, taken: estimateOf(useOfAction(sample, kind)) }]] : [];
    });
    return [matchupText(sample.tallies[0].matchup), Object.fromEntries(kinds)];
  });
  return Object.fromEntries(entries);
}
