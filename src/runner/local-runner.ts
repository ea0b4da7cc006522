import pLimit, { type LimitFunction } from 'p-limit';
import { messageOf } from '../engine/errors.js';
import type { GameBundle } from '../input/game-module.js';
import type { Attachment } from './attachment.js';
import type { BatchOrder, BatchResult, Runner } from './batch.js';
import type { BareOrder, BatchTasks, Order, OrderResult } from './batch-tasks.js';
import { unpackResult } from './packing.js';
import type { TimeSpent } from './profiler.js';
import { placeOf, SupervisedWorker, WorkerLost } from './supervised-worker.js';
import type { TrainingOrder } from './training-order.js';

/** A worker then has its next batch at hand while the last one is tallied, or travels. */
export const BATCHES_A_THREAD = 2;
const MOST_BYTES_KEPT = 64 * 2 ** 20;

/** One game of an order lost its worker. No result can be had, as none may rest on the clock. */
export class LostGame extends Error {
  constructor(
    message: string,
    readonly order: Order,
    /** Undefined if it is not known which. */
    readonly game: number | undefined,
  ) {
    super(message);
  }
}

/** The order without its attachments' bytes, and those attachments that are not yet in `sent`, which gains them. */
export function splitOrder(order: Order, sent: Set<string>): { bare: BareOrder; added: Attachment[] } {
  const hashes = Object.fromEntries(Object.entries(order.attachments).map(([name, { hash }]) => [name, hash]));
  const added = Object.values(order.attachments).filter(({ hash }) => !sent.has(hash) && sent.add(hash));
  return { bare: { ...order, attachments: hashes }, added };
}

interface Lane {
  worker: SupervisedWorker<BatchTasks>;
  sent: Set<string>;
  sentBytes: number;
}

/** Plays batches in workers on this machine. After a lost game, every batch fails with it. */
export class LocalRunner implements Runner {
  private readonly lanes: Lane[];
  private readonly limit: LimitFunction;
  private readonly orders = new WeakMap<object, Order>();
  private lost: LostGame | undefined;

  constructor(
    bundle: GameBundle,
    readonly width: number,
    timeoutSeconds: number,
    /** If it is given, the workers are profiled, and it is told where their time went when the runner closes. */
    private readonly onProfile?: (workers: TimeSpent[]) => void,
  ) {
    const options = { module: 'runner/batch-tasks.js', data: bundle, bundle, timeoutSeconds };
    this.lanes = Array.from({ length: width }, () => ({
      worker: new SupervisedWorker(options),
      sent: new Set(),
      sentBytes: 0,
    }));
    this.limit = pLimit(width * BATCHES_A_THREAD);
    // A worker that cannot start fails its first batch too.
    if (onProfile) for (const { worker } of this.lanes) worker.run('startProfile').catch(() => {});
  }

  async play(order: BatchOrder): Promise<BatchResult> {
    const { bytes, ms } = await this.carryOut(order);
    return { ...(unpackResult(Buffer.from(bytes)) as BatchResult), ms };
  }

  async train(order: TrainingOrder): Promise<Uint8Array> {
    return (await this.carryOut(order)).bytes;
  }

  carryOut(order: Order): Promise<OrderResult> {
    return this.limit(async () => {
      const lane = this.lanes.reduce((idlest, each) => (each.worker.load < idlest.worker.load ? each : idlest));
      const forgets = lane.sentBytes > MOST_BYTES_KEPT;
      if (forgets) Object.assign(lane, { sent: new Set(), sentBytes: 0 });
      const { bare, added } = splitOrder(order, lane.sent);
      for (const { bytes } of added) lane.sentBytes += bytes.length;
      this.orders.set(bare, order);
      try {
        return await lane.worker.run('carryOut', bare, added, forgets);
      } catch (error) {
        const culprit = (error instanceof WorkerLost && this.orders.get(error.args?.[0] as object)) || order;
        this.lost ??= new LostGame(messageOf(error), culprit, placeOf(error)?.game);
        void this.close();
        throw this.lost;
      }
    });
  }

  async close(): Promise<void> {
    const workers = this.lanes.map(({ worker }) => worker);
    try {
      if (this.onProfile && workers.every(({ load, end }) => load === 0 && !end))
        this.onProfile(await Promise.all(workers.map((worker) => worker.run('timeSpent'))));
    } finally {
      await Promise.all(workers.map((worker) => worker.stop()));
    }
  }
}
