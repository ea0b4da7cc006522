import { type Job, Worker } from 'bullmq';
import type { Redis } from 'ioredis';
import { type Attachment, attach } from '../attachment.js';
import { type BatchOrder, countOf } from '../batch.js';
import type { BareOrder, Order } from '../batch-tasks.js';
import { BATCHES_A_THREAD, LocalRunner, LostGame } from '../local-runner.js';
import { keyOf, PREFIX, type QueuedGame, send } from './protocol.js';

/** A killed worker's batches go to another once its locks have run out. Games are in other processes, so locks are renewed. */
const LOCK_MS = 5000;
const STALL_CHECK_MS = 1000;
const MOST_ATTACHMENTS_KEPT = 64;

/** A worker's time on one queued run. */
export class WorkerSession {
  games = 0;
  /** Whether it was asked to wind down, and has no batch left in hand. */
  isDone = false;
  private readonly worker: Worker<BareOrder>;
  private readonly batchIds = new WeakMap<Order, string>();
  private readonly attachments = new Map<string, Attachment>();
  private runner: LocalRunner | undefined;
  private isOver = false;

  constructor(
    private readonly redis: Redis,
    private readonly run: string,
    private readonly queued: QueuedGame,
    private readonly threads: number,
  ) {
    this.worker = new Worker(run, (job) => this.play(job), {
      connection: redis,
      prefix: PREFIX,
      concurrency: threads * BATCHES_A_THREAD,
      lockDuration: LOCK_MS,
      stalledInterval: STALL_CHECK_MS,
      maxStalledCount: Number.MAX_SAFE_INTEGER,
    });
    // A lost connection is told of elsewhere, and a lost lock only means that a batch is played twice.
    this.worker.on('error', () => {});
  }

  /** Takes no more batches. */
  windDown(): void {
    const done = (): void => {
      this.isDone = true;
    };
    this.worker.pause().then(done, done);
  }

  async end(): Promise<void> {
    this.isOver = true;
    await Promise.all([this.worker.close(true), this.runner?.close()]);
  }

  private async play({ id = '', data }: Job<BareOrder>): Promise<void> {
    const { redis, run, queued } = this;
    const order = await this.orderOf(data);
    if (this.isOver || !order) return never();
    this.runner ??= new LocalRunner(queued.bundle, this.threads, queued.timeout);
    const { runner } = this;
    this.batchIds.set(order, id);
    try {
      const { bytes, ms } = await runner.carryOut(order);
      const packed = Buffer.from(bytes).toString('base64');
      await send(redis, run, { kind: 'result', batch: id, packed, ms });
      if ('games' in order) this.games += countOf(order.games);
    } catch (error) {
      if (this.isOver) return never();
      if (error instanceof LostGame && this.runner === runner) {
        this.runner = undefined;
        const { message, game } = error;
        await runner.close();
        await send(redis, run, { kind: 'lost', batch: this.batchIds.get(error.order) ?? id, message, game });
      }
      throw error;
    }
  }

  /** Undefined if the queued run has been cleared away. */
  private async orderOf(queued: BareOrder): Promise<Order | undefined> {
    const attachments = {} as BatchOrder['attachments'];
    if (this.attachments.size > MOST_ATTACHMENTS_KEPT) this.attachments.clear();
    for (const [name, hash] of Object.entries(queued.attachments)) {
      const found = this.attachments.get(hash) ?? (await this.redis.hgetBuffer(keyOf(this.run, 'attachments'), hash));
      if (!found) return undefined;
      attachments[name] = 'hash' in found ? found : attach(found);
      this.attachments.set(hash, attachments[name]);
    }
    return { ...queued, attachments };
  }
}

/** BullMQ would record an abandoned batch's end, and so write to a queued run that has been cleared away. */
function never(): Promise<never> {
  return new Promise(() => {});
}
