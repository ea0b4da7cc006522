import { hostname } from 'node:os';
import { setTimeout } from 'node:timers/promises';
import type { Redis } from 'ioredis';
import { counted } from '../../analysis/figures.js';
import { InputError, messageOf } from '../../engine/errors.js';
import { VERSION } from '../../input/version.js';
import { connect, parseAddress, tellOfOutages } from './connection.js';
import { clearAway, HEARTBEAT_MS, keyOf, type Lease, livePostings, send } from './protocol.js';
import { Shift } from './shift.js';

/** A worker with nothing to do only reads, and so leaves nothing in Redis. */
const POLL_MS = 100;

/** Plays for every run on the queue, until `leave` is aborted. */
export async function lendThreads(
  url: string,
  threads: number,
  tell: (text: string) => void,
  leave: AbortSignal,
): Promise<void> {
  const address = parseAddress(url);
  const redis = await connect(address);
  const rota = new Rota(redis, threads, tell);
  tellOfOutages(redis, address, tell);
  tell(`Lending ${counted(threads, 'thread')} to the runs at ${address.shown}.`);
  leave.addEventListener('abort', () => rota.windDown());
  const work = async (): Promise<void> => {
    for (; !(leave.aborted && rota.isEmpty); await setTimeout(POLL_MS)) await rota.update();
  };
  // Without Redis, nothing can be handed back, and commands would wait for ever.
  const cutOff = async (): Promise<void> => {
    while (!leave.aborted || redis.status === 'ready') await setTimeout(POLL_MS, undefined, { ref: false });
  };
  try {
    await Promise.race([work(), cutOff()]);
  } catch (error) {
    throw new InputError(`--queue: Redis at ${address.shown} failed (${messageOf(error)}). Check it, and start again.`);
  } finally {
    rota.abandonAll();
    redis.disconnect();
  }
}

/** The postings that a worker knows of, and its shift on each that it may play. */
class Rota {
  private readonly name = `${hostname()}/${process.pid}`;
  private isLeaving = false;
  private readonly known = new Map<string, { game: string; shift: Shift | undefined; greetedAt: number }>();

  constructor(
    private readonly redis: Redis,
    private readonly threads: number,
    private readonly tell: (text: string) => void,
  ) {}

  get isEmpty(): boolean {
    return this.known.size === 0;
  }

  async update(): Promise<void> {
    const { redis, known } = this;
    const live = await livePostings(redis);
    for (const [posting, { shift }] of known) {
      if (!live.get(posting)?.isOpen || (this.isLeaving && (shift?.isDone ?? true))) await this.leave(posting);
    }
    for (const [posting, lease] of live)
      if (!this.isLeaving && lease.isOpen && !known.has(posting)) await this.join(posting, lease);
    for (const [posting, entry] of known) {
      if (performance.now() - entry.greetedAt < HEARTBEAT_MS) continue;
      entry.greetedAt = performance.now();
      await this.greet(posting);
    }
  }

  windDown(): void {
    this.isLeaving = true;
    for (const { shift } of this.known.values()) shift?.windDown();
  }

  abandonAll(): void {
    for (const { shift } of this.known.values()) shift?.end().catch(() => {});
  }

  private async join(posting: string, { game, version }: Lease): Promise<void> {
    const { redis, threads, tell } = this;
    const posted = version === VERSION ? await redis.get(keyOf(posting, 'game')) : undefined;
    if (posted === null) return;
    await this.greet(posting);
    const shift = posted === undefined ? undefined : new Shift(redis, posting, JSON.parse(posted), threads);
    this.known.set(posting, { game, shift, greetedAt: performance.now() });
    if (this.isLeaving) shift?.windDown();
    if (shift) tell(`Playing ${game}.`);
    else tell(`Turned away from a run of ${game}: it needs Playproof ${version}, and this is ${VERSION}.`);
  }

  private greet(posting: string): Promise<void> {
    return send(this.redis, posting, { kind: 'greeting', worker: this.name, version: VERSION, threads: this.threads });
  }

  private async leave(posting: string): Promise<void> {
    const { redis, known } = this;
    const { game, shift } = known.get(posting) ?? {};
    known.delete(posting);
    if (!shift) return;
    await shift.end();
    await send(redis, posting, { kind: 'farewell', worker: this.name });
    // BullMQ may have written to it since its coordinator cleared it away.
    if (!(await redis.exists(keyOf(posting, 'lease')))) await clearAway(redis, posting);
    this.tell(`Played ${counted(shift.games, 'game')} of ${game}.`);
  }
}
