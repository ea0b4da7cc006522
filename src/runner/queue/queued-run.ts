import { randomUUID } from 'node:crypto';
import type { Queue } from 'bullmq';
import type { Redis } from 'ioredis';
import { VERSION } from '../../input/package-files.js';
import type { BareOrder, Order } from '../batch-tasks.js';
import { splitOrder } from '../local-runner.js';
import { clearAway, keyOf, LEASE_MS, type Lease, PREFIX, QUEUED_RUNS, type QueuedGame } from './protocol.js';

/** A batch fails only when its worker does, so it is offered again for as long as the run lasts. */
const JOB_OPTIONS = { attempts: 1e9, backoff: 1000, removeOnComplete: true, removeOnFail: true };

/** A coordinator's game and batches, as they stand in Redis. */
export class QueuedRun {
  private readonly sentHashes = new Set<string>();

  private constructor(
    private readonly redis: Redis,
    readonly id: string,
    private readonly lease: Lease,
    private readonly queue: Queue<BareOrder>,
  ) {}

  static async open(redis: Redis, queued: QueuedGame): Promise<QueuedRun> {
    const id = randomUUID();
    const lease = { version: VERSION, game: queued.game, isOpen: true };
    await redis
      .multi()
      .set(keyOf(id, 'game'), JSON.stringify(queued))
      .set(keyOf(id, 'lease'), JSON.stringify(lease), 'PX', LEASE_MS)
      .sadd(QUEUED_RUNS, id)
      .exec();
    return new QueuedRun(redis, id, lease, await openQueue(redis, id));
  }

  async add(batches: readonly (readonly [id: string, order: Order])[]): Promise<void> {
    const unsent = new Map<string, Buffer>();
    const jobs = batches.map(([jobId, order]) => {
      const { bare, added } = splitOrder(order, this.sentHashes);
      for (const { hash, bytes } of added) unsent.set(hash, Buffer.from(bytes));
      return { name: 'batch', data: bare, opts: { jobId } };
    });
    // One connection keeps commands in order, so no job arrives before its attachments.
    await Promise.all([
      unsent.size > 0 && this.redis.hset(keyOf(this.id, 'attachments'), unsent),
      this.queue.addBulk(jobs),
    ]);
  }

  /** False if the lease had run out, and so workers may have cleared the rest away. */
  async renew(): Promise<boolean> {
    // A Redis that is out of memory refuses SET and not PEXPIRE, and may have stopped the workers' answers.
    return (await this.redis.set(keyOf(this.id, 'lease'), JSON.stringify(this.lease), 'PX', LEASE_MS, 'XX')) !== null;
  }

  async askWorkersToLeave(): Promise<void> {
    this.lease.isOpen = false;
    await this.renew();
  }

  async remove(): Promise<void> {
    await this.queue.close();
    await clearAway(this.redis, this.id);
  }
}

/** BullMQ is slow to load, so that is done while the workers find the queued run. */
async function openQueue(connection: Redis, run: string): Promise<Queue<BareOrder>> {
  const { Queue } = await import('bullmq');
  // Nobody listens to BullMQ's events, so next to none are kept.
  const streams = { events: { maxLen: 1 } };
  const queue = new Queue<BareOrder>(run, {
    connection,
    prefix: PREFIX,
    defaultJobOptions: JOB_OPTIONS,
    streams,
  });
  // The same failure rejects the command that met it.
  return queue.on('error', () => {});
}
