import { hasRivals, playsForScore, type Scenario } from '../../engine/game.js';
import type { TrainingLog } from '../checkpoint.js';
import type { Reward } from '../reward.js';
import type { Lambdas } from './experience.js';
import type { StepSettings } from './optimiser.js';

type Signal = Reward['signal'];

/** How to learn, at one point of a course. */
export interface Recipe extends StepSettings {
  reward: Reward;
  lambdas: Lambdas;
  /** It learns at the end of the first game that brings this many decisions. */
  batch: number;
}

// At the start of a course, and at its end.
const RATE = [0.003, 0.0002];
const ENTROPY = [0.12, 0.02];
const MIXED_ENTROPY = [0.3, 0.12];
const ADVANTAGE_LAMBDA = [0.5, 0.15];
const VALUE_LAMBDA = [0.85, 0.6];
/** Among rivals, beside a signal. A win is a far noisier teacher than a lead. */
const WIN_WEIGHT = 0.3;
const MEAN_SHARE = 0.003;
const MIXED_PACE = 0.3;
const BATCH = 512;
/** Once a signal is dropped, what is left to gain is small beside the noise of wins, so each step rests on more games. */
const POLISHING = { batch: 4096, lambda: 0.7 };

/** The signals that may help to learn this game, the likeliest first. A short tournament chooses among them. */
export function signalsToTry(scenario: Scenario, winsTeach: boolean): Signal[] {
  const { game } = scenario;
  if (playsForScore(game)) return ['score'];
  const scores: Signal[] = game.scores ? ['score'] : [];
  if (hasRivals(scenario)) return [...scores, 'none'];
  const phases: Signal[] = game.phase ? ['phase'] : [];
  // Until it has won once, wins teach nothing. Lasting longer is then the one sign of progress that every game has.
  const others: Signal[] = winsTeach ? ['none'] : scores.length + phases.length === 0 ? ['turns', 'none'] : [];
  return [...scores, ...phases, ...others];
}

/**
 * The reward for the part of a course that is done. It goes from a seat's own signal to its lead, and then adds the win.
 * From wins alone, self-play settles on the first cheap rush that it finds.
 */
export function rewardAt(scenario: Scenario, signal: Signal, done: number): Reward {
  if (signal === 'none') return { signal, own: 0, rivals: 0, win: 1 };
  if (playsForScore(scenario.game)) return { signal, own: 1, rivals: 0, win: 0 };
  const between = (from: number, to: number): number => Math.max(0, Math.min(1, (done - from) / (to - from)));
  return { signal, own: 1, rivals: between(0, 0.3), win: hasRivals(scenario) ? WIN_WEIGHT * between(0.3, 0.7) : 1 };
}

/** Steps shrink, play sharpens, and values are trusted more as a course goes on. */
export function recipeAt(
  scenario: Scenario,
  { traits: { needsMixing }, hasDroppedSignal }: TrainingLog,
  signal: Signal,
  done: number,
): Recipe {
  const isPolishing = hasDroppedSignal && signal === 'none';
  const now = ([first, last]: readonly number[]): number => first + (last - first) * done;
  return {
    reward: rewardAt(scenario, signal, done),
    // Mixed play goes round in circles about the best mix, unless its steps are small and their mean is long.
    rate: now(RATE) * (needsMixing ? MIXED_PACE : 1),
    meanShare: needsMixing ? 0 : MEAN_SHARE,
    entropy: now(needsMixing ? MIXED_ENTROPY : ENTROPY),
    lambdas: { advantage: isPolishing ? POLISHING.lambda : now(ADVANTAGE_LAMBDA), value: now(VALUE_LAMBDA) },
    batch: isPolishing ? POLISHING.batch : BATCH,
  };
}
