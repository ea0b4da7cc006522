import { isScript } from '../../agents/registry.js';
import { STUBBORN } from '../../agents/stubborn.js';
import { DETAIL } from '../../analysis/details/detail-columns.js';
import { type Estimate, roundedEstimate, wilson } from '../../analysis/estimate.js';
import { counted, figure } from '../../analysis/figures.js';
import type { Finding } from '../../analysis/finding.js';
import type { Sample } from '../../analysis/sample.js';
import { playAffordable } from '../budget.js';
import type { Probes } from '../findings/probes.js';
import type { Trial } from '../results.js';
import type { Study } from '../study.js';
import type { GameRef, Variant } from '../variant.js';

const MOST_GAMES = 600;
const MOST_KINDS_NAMED = 4;

export interface EndlessTurn {
  finding: Finding<GameRef>;
  /** The kinds of choice that most of the loops are made of. */
  kinds: string[];
  /** The games that were played, and those of them that had such a turn. */
  games: number;
  endless: number;
}

export function loopTrial(study: Study, variant: Variant): Trial {
  return study.controlTrial(variant, [STUBBORN], { hasDetails: true });
}

export function endlessShare(sample: Sample): Estimate {
  return roundedEstimate(wilson(sample.count(DETAIL.endlessTurn).value / sample.rows, sample.rows));
}

/** Looks for a loop of choices that keeps one turn going for ever, in a game whose turns take several decisions. */
export async function findEndlessTurn({ study, trial, surveys }: Probes): Promise<EndlessTurn | undefined> {
  const random = (await surveys.of('random'))?.sample();
  if (!random || !(random.mean(DETAIL.longestTurn).value > 1) || isScript(study.game, STUBBORN)) return undefined;
  const { limits } = study.plan;
  const loops = loopTrial(study, trial.variant);
  const wanted = Math.min(MOST_GAMES, study.options.games ?? MOST_GAMES);
  await playAffordable(study, 'Looking for endless turns', loops, wanted, limits.work * limits.oneProbe);
  const sample = loops.sample();
  const endless = sample.count(DETAIL.endlessTurn).value;
  if (endless === 0) return undefined;
  const loopsWith = (kind: string): number => sample.sum(DETAIL.inLoop(kind)).value;
  const all = sample.namesIn(DETAIL.inLoop).sort((a, b) => loopsWith(b) - loopsWith(a));
  const kinds = all.filter((kind) => loopsWith(kind) > loopsWith(all[0]) / 2).slice(0, MOST_KINDS_NAMED);
  const named = kinds.map((kind) => `"${kind}"`).join(' and ');
  const finding: Finding<GameRef> = {
    kind: 'endless_turn',
    subject: kinds.toSorted().join(' + '),
    text: `A player can repeat ${named} without end. A player with fixed favourites did so in ${figure(endless, 0)} of ${counted(sample.rows, 'game')}, until the game hit its cap.`,
    advice: `A turn can go on for ever with ${named}. Break that loop, or limit how often it can be repeated in a turn.`,
    estimate: endlessShare(sample),
    replay: trial.variant.gameOf(sample.example(DETAIL.inLoop(kinds[0]))),
  };
  return { finding, kinds, games: sample.rows, endless };
}
