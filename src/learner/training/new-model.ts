import type { Model } from '../model.js';
import { Network } from '../network/network.js';
import type { Reward } from '../reward.js';
import { rewardAt } from './recipes.js';
import type { TrainingGames } from './training-games.js';

/** One for each signal, all with the same random weights. */
export function newModels({ scenario, random }: TrainingGames, signals: readonly Reward['signal'][]): Model[] {
  const network = new Network(0);
  network.initialise(random);
  const weights = network.meanWeights();
  return signals.map((signal) => ({ weights, reward: rewardAt(scenario, signal, 0), scale: 0, turns: 0 }));
}
