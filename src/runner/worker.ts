import { threadId, workerData } from 'node:worker_threads';
import { type GameBundle, importGame } from '../input/game-module.js';
import { describeCrash } from '../input/game-stack.js';
import { type BatchOrder, type BatchResult, PULSE, playBatch } from './batch.js';

export interface Task<Order = BatchOrder> {
  order: Order;
  pulse: Int32Array;
}

const bundle: GameBundle = workerData;
const game = await importGame(bundle);

export default function playTask({ order, pulse }: Task): BatchResult {
  pulse[PULSE.thread] = threadId;
  try {
    return playBatch({ game, bundle }, order, pulse);
  } catch (error) {
    const { message, trace } = describeCrash(error, bundle);
    throw new Error([message, ...trace].join('\n    '));
  } finally {
    pulse[PULSE.thread] = 0;
  }
}
