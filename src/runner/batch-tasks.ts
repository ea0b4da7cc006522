import { type GameBundle, importGame } from '../input/game-module.js';
import { type BatchOrder, type BatchResult, playBatch } from './batch.js';
import { type TrainingOrder, trainStep } from './training-order.js';
import type { TaskContext } from './worker-protocol.js';

export interface BatchTasks {
  play(order: BatchOrder): BatchResult;
  train(order: TrainingOrder): Uint8Array;
}

export default async function batchTasks(bundle: GameBundle, context: TaskContext): Promise<BatchTasks> {
  context.bundle = bundle;
  const game = await importGame(bundle);
  return {
    play: (order) => playBatch({ game, bundle }, order, context.heartbeat),
    train: (order) => trainStep(game, order, context.heartbeat),
  };
}
