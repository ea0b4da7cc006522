import type { Scenario } from '../engine/game.js';
import { softmax } from './exact-math.js';
import { Encoder, MOST_ACTION_FEATURES, MOST_VIEW_FEATURES } from './features/encoder.js';
import type { GameTraits, Model } from './model.js';
import { FEATURE_BYTES } from './network/layout.js';
import { Network } from './network/network.js';
import { workToDecide } from './work.js';

/** A trained model at work: it gives a chance for each action, and a value for each seat. */
export class Policy {
  /** The work of the last `weigh`. */
  work = 0;
  private chances = new Float64Array(0);
  private scores = new Float64Array(0);
  private readonly network = new Network((MOST_VIEW_FEATURES + MOST_ACTION_FEATURES) * FEATURE_BYTES);
  private readonly encoder: Encoder;

  constructor(
    scenario: Scenario,
    readonly traits: GameTraits,
    readonly model: Model,
  ) {
    this.network.load(model.weights);
    this.encoder = new Encoder(scenario, traits.shapes, this.network);
  }

  /** The chances hold until the next call. */
  weigh(view: unknown, seat: number, actions: readonly unknown[]): Float64Array {
    const { network, encoder } = this;
    if (actions.length > this.scores.length) {
      this.scores = new Float64Array(2 * actions.length);
      this.chances = new Float64Array(2 * actions.length);
    }
    network.clearLists();
    network.see(encoder.writeView(view, seat), network.listEnd);
    let features = network.listedFeatures;
    for (let at = 0; at < actions.length; at++) {
      network.clearLists();
      this.scores[at] = network.score(encoder.writeAction(actions, at), network.listEnd);
      features += network.listedFeatures;
    }
    softmax(this.scores, this.chances, actions.length);
    this.work = workToDecide(encoder.viewWork, features, actions.length);
    return this.chances;
  }

  /** The reward still to come for the seat this many places after the one that was weighed last. */
  value(place: number): number {
    return this.network.value(place);
  }
}
