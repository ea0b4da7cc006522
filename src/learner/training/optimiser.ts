import type { Random } from '../../engine/random.js';
import { exp, softmax } from '../exact-math.js';
import { MOST_TRAINED_ACTIONS } from '../network/layout.js';
import type { Network } from '../network/network.js';
import type { Decision } from './experience.js';

const EPOCHS = 2;
const DECISIONS_A_STEP = 128;
/** A decision stops pushing once its action's chance has moved by this share. */
const CLIP = 0.2;
const VALUE_WEIGHT = 1.5;
/** For all the other seats' values together. Only search uses them. */
const OTHER_VALUES_WEIGHT = 0.5;
/** A pull toward even chances that, unlike entropy, does not fade as a chance nears 0. It is a share of the entropy's. */
const EVEN_PULL = 0.1;
/** Below this log of a chance, a forced action is pushed no further down. */
const LEAST_FORCED = -6;
const NEGLIGIBLE_SLOPE = 1e-4;
const LEAST_SPREAD = 0.01;
const WARM_UP_STEPS = 10;
/** The share with which each step enters the mean square of the gradient. */
const SQUARE_SHARE = 0.01;
const SQUARE_FLOOR = 0.01;

export interface StepSettings {
  rate: number;
  /** The reward for keeping its chances spread, in units of the usual advantage. */
  entropy: number;
  /** The least share with which a step enters the mean of the weights. */
  meanShare: number;
}

/** Learns from decisions by proximal policy optimisation (Schulman and others, 2017). */
export class Optimiser {
  /** Of the last `weigh`. */
  readonly chances = new Float64Array(MOST_TRAINED_ACTIONS);
  readonly logChances = new Float64Array(MOST_TRAINED_ACTIONS);
  private steps = 0;

  constructor(
    private readonly network: Network,
    private readonly random: Random,
  ) {}

  /** Returns the number of actions. */
  weigh(lists: readonly number[]): number {
    const { network, logChances } = this;
    const count = lists.length - 2;
    network.see(lists[0], lists[1]);
    for (let at = 0; at < count; at++) logChances[at] = network.score(lists[at + 1], lists[at + 2], at);
    softmax(logChances, this.chances, count);
    return count;
  }

  learn(decisions: Decision[], settings: StepSettings): void {
    const squares = decisions.reduce((sum, { advantage }) => sum + advantage * advantage, 0);
    const spread = Math.sqrt(squares / decisions.length) + LEAST_SPREAD;
    const size = Math.ceil(decisions.length / Math.max(1, Math.round(decisions.length / DECISIONS_A_STEP)));
    for (let epoch = 0; epoch < EPOCHS; epoch++) {
      for (const [at, decision] of this.random.shuffle(decisions).entries()) {
        this.addGradient(decision, spread, settings.entropy);
        if ((at + 1) % size === 0 || at === decisions.length - 1) this.step(settings);
      }
    }
  }

  private addGradient(decision: Decision, spread: number, entropyWeight: number): void {
    const { network, chances, logChances } = this;
    const { lists, chosen, targets } = decision;
    const count = this.weigh(lists);
    const push = pushOf(decision, logChances[chosen]) / spread;
    let entropy = 0;
    for (let at = 0; at < count; at++) entropy -= chances[at] * logChances[at];
    for (let at = 0; at < count; at++) {
      const toEven = chances[at] * (logChances[at] + entropy) + EVEN_PULL * (chances[at] - 1 / count);
      const slope = push * (chances[at] - Number(at === chosen)) + entropyWeight * toEven;
      if (Math.abs(slope) > NEGLIGIBLE_SLOPE) network.addScoreGradient(lists[at + 1], lists[at + 2], at, slope);
    }
    for (let place = 0; place < targets.length; place++) {
      const weight = place === 0 ? VALUE_WEIGHT : OTHER_VALUES_WEIGHT / (targets.length - 1);
      network.addValueGradient(place, (weight * (network.value(place) - targets[place])) / spread);
    }

    network.addViewGradient(lists[0], lists[1]);
  }

  private step({ rate, meanShare }: StepSettings): void {
    const steps = ++this.steps;
    // Both means start as means of all the steps so far. That of the weights leans toward the latest.
    const shares = { square: Math.max(SQUARE_SHARE, 1 / steps), mean: Math.max(meanShare, 4 / (steps + 4)) };
    this.network.step(rate * Math.min(1, steps / WARM_UP_STEPS), shares.square, SQUARE_FLOOR, shares.mean);
  }
}

/** How hard the decision pushes its action's chance up. */
function pushOf({ advantage, logChance, isForced }: Decision, logChanceNow: number): number {
  if (isForced && logChanceNow < LEAST_FORCED) return Math.max(0, advantage);
  const change = logChanceNow - logChance;
  const ratio = change < 0 ? exp(change) : 1 / exp(-Math.min(change, 1));
  const isClipped = advantage > 0 ? ratio > 1 + CLIP : ratio < 1 - CLIP;
  return isClipped ? 0 : advantage * ratio;
}
