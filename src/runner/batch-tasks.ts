import { type GameBundle, importGame } from '../input/game-module.js';
import { type BatchOrder, type BatchResult, playBatch } from './batch.js';
import type { TaskContext } from './worker-protocol.js';

export interface BatchTasks {
  play(order: BatchOrder): BatchResult;
}

export default async function batchTasks(bundle: GameBundle, context: TaskContext): Promise<BatchTasks> {
  context.bundle = bundle;
  const game = await importGame(bundle);
  return { play: (order) => playBatch({ game, bundle }, order, context.heartbeat) };
}
