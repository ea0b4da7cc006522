import pLimit, { type LimitFunction } from 'p-limit';
import { messageOf } from '../engine/errors.js';
import type { GameBundle } from '../input/game-module.js';
import type { BatchOrder, BatchResult, Runner } from './batch.js';
import type { BatchTasks } from './batch-tasks.js';
import { SupervisedWorker, WorkerLost } from './supervised-worker.js';
import type { TrainingOrder } from './training-order.js';
import { HEARTBEAT } from './worker-protocol.js';

/** A thread then has its next batch at hand while the last one is tallied, or travels. */
export const BATCHES_A_THREAD = 2;

export type Order = BatchOrder | TrainingOrder;

/** One game of an order lost its thread. No result can be had, as none may rest on the clock. */
export class LostGame extends Error {
  constructor(
    message: string,
    readonly order: Order,
    readonly game: number,
  ) {
    super(message);
  }
}

/** Plays batches on this machine's threads. After a lost game, every batch fails with it. */
export class ThreadRunner implements Runner {
  private readonly workers: SupervisedWorker<BatchTasks>[];
  private readonly limit: LimitFunction;
  private lost: LostGame | undefined;

  constructor(
    bundle: GameBundle,
    readonly width: number,
    timeoutSeconds: number,
  ) {
    const options = { module: 'runner/batch-tasks.js', data: bundle, bundle, timeoutSeconds };
    this.workers = Array.from({ length: width }, () => new SupervisedWorker(options));
    this.limit = pLimit(width * BATCHES_A_THREAD);
  }

  play(order: BatchOrder): Promise<BatchResult> {
    return this.onIdlest(order, (worker) => worker.run('play', order));
  }

  train(order: TrainingOrder): Promise<Uint8Array> {
    return this.onIdlest(order, (worker) => worker.run('train', order));
  }

  private onIdlest<T>(order: Order, task: (worker: SupervisedWorker<BatchTasks>) => Promise<T>): Promise<T> {
    return this.limit(async () => {
      const worker = this.workers.reduce((idlest, each) => (each.load < idlest.load ? each : idlest));
      try {
        return await task(worker);
      } catch (error) {
        const culprit = (error instanceof WorkerLost && (error.args?.[0] as Order)) || order;
        this.lost ??= new LostGame(messageOf(error), culprit, worker.heartbeat[HEARTBEAT.game]);
        void this.close();
        throw this.lost;
      }
    });
  }

  async close(): Promise<void> {
    await Promise.all(this.workers.map((worker) => worker.stop()));
  }
}
