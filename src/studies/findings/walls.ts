import { COLUMN } from '../../analysis/columns.js';
import { estimateOf } from '../../analysis/estimate.js';
import { counted, percent, withInterval } from '../../analysis/figures.js';
import type { MatchupStats } from '../../analysis/matchup-stats.js';
import { survivalOf } from '../../analysis/survival.js';
import type { Variant } from '../variant.js';
import { playedBy } from './balance.js';
import type { HypothesisTest } from './hypothesis-test.js';

const HALF = 0.5;

/** Each phase but the last, for whether it ends over half the runs that reach it. */
export function wallTests(variant: Variant, stats: MatchupStats): HypothesisTest[] {
  return survivalOf(stats)
    .filter(({ isLast }) => !isLast)
    .map(({ phase, sample, lost }) => ({
      claim: { measure: lost, side: 'above', sound: HALF, matters: HALF },
      describe: () => ({
        kind: 'difficulty_wall',
        subject: phase,
        text: `${playedBy(sample)} phase ${phase} ends ${withInterval(estimateOf(lost), percent)} of the ${counted(sample.rows, 'run')} that reach it.`,
        advice: `Make phase ${phase} easier, or give players more before it.`,
        estimate: estimateOf(lost),
        replay: variant.gameOf(sample.example(COLUMN.ended('loss'))),
      }),
    }));
}
