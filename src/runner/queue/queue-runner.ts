import { setTimeout } from 'node:timers/promises';
import type { Redis } from 'ioredis';
import { InputError, messageOf } from '../../engine/errors.js';
import type { BatchOrder, BatchResult, Runner } from '../batch.js';
import type { Order, OrderResult } from '../batch-tasks.js';
import { BATCHES_A_THREAD, LostGame } from '../local-runner.js';
import { unpackResult } from '../packing.js';
import type { TrainingOrder } from '../training-order.js';
import { connect, parseAddress, type QueueAddress, tellOfOutages } from './connection.js';
import { HEARTBEAT_MS, keyOf, liveRuns, type QueuedGame, type QueueMessage } from './protocol.js';
import { QueuedRun } from './queued-run.js';
import { WorkerRegistry } from './worker-registry.js';

/** How long closing may take. Whoever comes next clears away what is left. */
const CLOSING_MS = 6000;
/** A worker that is later than this clears up after itself, unless it is dead. */
const FAREWELL_MS = 1000;
const FAREWELL_POLL_MS = 10;
const MOST_MESSAGES_AT_ONCE = 64;
/** While the workers have more batches than this for each thread, new ones gather, and then go in one round trip. */
const PLENTY_A_THREAD = 8;
/** Results gather too, for this share of the time that the workers' batches should last. Waking for each costs more than it does. */
const GATHERING_SHARE = 1 / 4;
const MOST_GATHERING_MS = 250;
/** The share that the newest batch has in the running mean of their times. */
const NEWEST_SHARE = 1 / 32;

interface Awaited {
  order: Order;
  resolve(result: OrderResult): void;
  reject(error: Error): void;
}

/**
 * Plays batches on the workers of a Redis. Redis is trusted to keep nothing: after a lost connection or lease, the game
 * and every batch not yet answered are posted afresh.
 */
export class QueueRunner implements Runner {
  private readonly awaited = new Map<string, Awaited>();
  private readonly workers: WorkerRegistry;
  private readonly heartbeat: NodeJS.Timeout;
  private unposted: string[] = [];
  private batches = 0;
  private meanBatchMs = 0;
  private run: Promise<QueuedRun>;
  private failure: Error | undefined;
  private closing: Promise<void> | undefined;

  private constructor(
    private readonly address: QueueAddress,
    private readonly redis: Redis,
    /** Waiting on the inbox holds a connection. */
    private readonly listener: Redis,
    private readonly queued: QueuedGame,
    private readonly tell: (text: string) => void,
  ) {
    this.workers = new WorkerRegistry(address.shown, tell);
    this.run = QueuedRun.open(redis, queued);
    this.heartbeat = setInterval(() => this.guard(this.beat()), HEARTBEAT_MS);
    tellOfOutages(redis, address, tell);
    for (const connection of [redis, listener]) connection.on('ready', () => this.postAfresh());
    this.guard(this.listen());
  }

  static async open(url: string, queued: QueuedGame, tell: (text: string) => void): Promise<QueueRunner> {
    const address = parseAddress(url);
    const redis = await connect(address);
    const listener = await connect(address).catch((error) => {
      redis.disconnect();
      throw error;
    });
    return new QueueRunner(address, redis, listener, queued, tell);
  }

  get width(): number {
    return Math.max(1, this.workers.threads);
  }

  async play(order: BatchOrder): Promise<BatchResult> {
    const { bytes, ms } = await this.submit(order);
    const result = unpackResult(Buffer.from(bytes));
    if (!result) throw this.redisFailure('a result arrived damaged');
    return { ...result, ms };
  }

  async train(order: TrainingOrder): Promise<Uint8Array> {
    return (await this.submit(order)).bytes;
  }

  private submit(order: Order): Promise<OrderResult> {
    if (this.failure) return Promise.reject(this.failure);
    const id = `batch-${this.batches++}`;
    if (this.unposted.push(id) === 1) setImmediate(() => this.postIfWanted());
    return new Promise((resolve, reject) => this.awaited.set(id, { order, resolve, reject }));
  }

  close(): Promise<void> {
    this.fail(new Error('The runner is closed.'));
    clearInterval(this.heartbeat);
    this.closing ??= Promise.race([
      this.withdraw().catch(() => {}),
      setTimeout(CLOSING_MS, undefined, { ref: false }),
    ]).then(() => {
      this.redis.disconnect();
      this.listener.disconnect();
    });
    return this.closing;
  }

  private async withdraw(): Promise<void> {
    if (this.redis.status !== 'ready') return;
    const run = await this.run;
    try {
      await run.askWorkersToLeave();
      for (let waited = 0; this.workers.threads > 0 && waited < FAREWELL_MS; waited += FAREWELL_POLL_MS)
        await setTimeout(FAREWELL_POLL_MS);
    } finally {
      // A Redis that is out of memory still deletes.
      await run.remove();
    }
    await liveRuns(this.redis);
  }

  private postIfWanted(): void {
    if (this.unposted.length > 0 && this.posted <= PLENTY_A_THREAD * this.width) this.guard(this.post());
  }

  private async post(): Promise<void> {
    const ids = this.unposted;
    this.unposted = [];
    const run = await this.run;
    const batches = ids.flatMap((id) => {
      const order = this.awaited.get(id)?.order;
      return order ? [[id, order] as const] : [];
    });
    if (batches.length > 0) await run.add(batches);
  }

  private postAfresh(): void {
    if (this.failure) return;
    this.run = this.run.then((old) => old.remove()).then(() => QueuedRun.open(this.redis, this.queued));
    this.unposted = [...this.awaited.keys()];
    this.guard(this.post());
  }

  private async beat(): Promise<void> {
    if (this.redis.status !== 'ready') return;
    if (this.awaited.size > 0) this.workers.beat();
    const { run } = this;
    if (!(await (await run).renew()) && run === this.run) this.postAfresh();
  }

  private async listen(): Promise<void> {
    while (this.listener.status !== 'end') {
      const inbox = keyOf((await this.run).id, 'inbox');
      // Redis holds the second command until the first has its message, so both take one round trip.
      const [first, rest] = await Promise.all([
        this.listener.blpop(inbox, HEARTBEAT_MS / 1000),
        this.listener.lpop(inbox, MOST_MESSAGES_AT_ONCE),
      ]);
      for (const text of [...(first?.slice(1) ?? []), ...(rest ?? [])]) this.receive(JSON.parse(text));
      this.postIfWanted();
      if ((rest?.length ?? 0) < MOST_MESSAGES_AT_ONCE) await this.letResultsGather();
    }
  }

  private async letResultsGather(): Promise<void> {
    const waiting = this.posted - BATCHES_A_THREAD * this.width;
    const ms = Math.min(MOST_GATHERING_MS, (GATHERING_SHARE * waiting * this.meanBatchMs) / this.width);
    if (ms >= 1) await setTimeout(ms);
  }

  /** The batches that the workers have, or have answered unheard. */
  private get posted(): number {
    return this.awaited.size - this.unposted.length;
  }

  private receive(message: QueueMessage): void {
    if (message.kind === 'greeting') {
      this.workers.greet(message);
    } else if (message.kind === 'farewell') {
      if (this.workers.dismiss(message.worker) && !this.failure) this.tell(`The worker ${message.worker} left.`);
    } else {
      // A batch may be delivered twice, and is then no longer awaited.
      const awaited = this.awaited.get(message.batch);
      if (!awaited) return;
      if (message.kind === 'lost') this.fail(new LostGame(message.message, awaited.order, message.game));
      else {
        awaited.resolve({ bytes: Buffer.from(message.packed, 'base64'), ms: message.ms });
        this.meanBatchMs += (message.ms - this.meanBatchMs) * NEWEST_SHARE;
      }
      this.awaited.delete(message.batch);
    }
  }

  private guard(work: Promise<void>): void {
    work.catch((error) => this.fail(this.redisFailure(messageOf(error))));
  }

  private redisFailure(cause: string): InputError {
    const fix = 'Check its memory limit and what its user may do, then resume the run.';
    return new InputError(`--queue: Redis at ${this.address.shown} failed (${cause}). ${fix}`);
  }

  private fail(error: Error): void {
    this.failure ??= error;
    for (const { reject } of this.awaited.values()) reject(this.failure);
    this.awaited.clear();
  }
}
