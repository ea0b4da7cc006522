import { COLUMN } from './columns.js';
import type { MatchupStats } from './matchup-stats.js';
import type { Measure } from './measure.js';
import { endingRate } from './metrics.js';
import { Sample } from './sample.js';

/** What became of the runs that reached one phase. */
export interface PhaseSurvival {
  phase: number;
  sample: Sample;
  /** The share of them that were lost in it. */
  lost: Measure;
  /** Whether it is known to be the last: no run got further, and some finished in it. */
  isLast: boolean;
}

/** Empty unless runs can be lost to the game, in phases. */
export function survivalOf({ phases, games, matchup }: MatchupStats): PhaseSurvival[] {
  if (games.sum(COLUMN.ended('loss')).value === 0) return [];
  const last = [...phases.keys()].reduce((a, b) => Math.max(a, b), Number.NEGATIVE_INFINITY);
  return [...phases]
    .sort(([a], [b]) => a - b)
    .map(([phase, tally]) => {
      const sample = new Sample([tally], matchup.agents.length, 'phase');
      const isLast = phase === last && endingRate(sample, ['win', 'scored']).value > 0;
      return { phase, sample, lost: endingRate(sample, ['loss']), isLast };
    });
}
