import { hostname } from 'node:os';
import { setTimeout } from 'node:timers/promises';
import type { Redis } from 'ioredis';
import { counted } from '../../analysis/figures.js';
import { InputError, messageOf } from '../../engine/errors.js';
import { VERSION } from '../../input/package-files.js';
import { connect, parseAddress, tellOfOutages } from './connection.js';
import { clearAway, HEARTBEAT_MS, keyOf, type Lease, liveRuns, send } from './protocol.js';
import { WorkerSession } from './worker-session.js';

/** A worker with nothing to do only reads, and so leaves nothing in Redis. */
const POLL_MS = 100;

/** Plays for every run on the queue, until `leave` is aborted. */
export async function runWorker(
  url: string,
  threads: number,
  tell: (text: string) => void,
  leave: AbortSignal,
): Promise<void> {
  const address = parseAddress(url);
  const redis = await connect(address);
  const sessions = new WorkerSessions(redis, threads, tell);
  tellOfOutages(redis, address, tell);
  tell(`Lending ${counted(threads, 'thread')} to the runs at ${address.shown}.`);
  leave.addEventListener('abort', () => sessions.windDown());
  const work = async (): Promise<void> => {
    for (; !(leave.aborted && sessions.isEmpty); await setTimeout(POLL_MS)) await sessions.update();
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
    sessions.abandonAll();
    redis.disconnect();
  }
}

/** The queued runs that a worker knows of, and its session on each that it may play. */
class WorkerSessions {
  private readonly name = `${hostname()}/${process.pid}`;
  private isLeaving = false;
  private readonly known = new Map<string, { game: string; session: WorkerSession | undefined; greetedAt: number }>();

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
    const live = await liveRuns(redis);
    for (const [run, { session }] of known) {
      if (!live.get(run)?.isOpen || (this.isLeaving && (session?.isDone ?? true))) await this.leave(run);
    }
    for (const [run, lease] of live)
      if (!this.isLeaving && lease.isOpen && !known.has(run)) await this.join(run, lease);
    for (const [run, entry] of known) {
      if (performance.now() - entry.greetedAt < HEARTBEAT_MS) continue;
      entry.greetedAt = performance.now();
      await this.greet(run);
    }
  }

  windDown(): void {
    this.isLeaving = true;
    for (const { session } of this.known.values()) session?.windDown();
  }

  abandonAll(): void {
    for (const { session } of this.known.values()) session?.end().catch(() => {});
  }

  private async join(run: string, { game, version }: Lease): Promise<void> {
    const { redis, threads, tell } = this;
    const queued = version === VERSION ? await redis.get(keyOf(run, 'game')) : undefined;
    if (queued === null) return;
    await this.greet(run);
    const session = queued === undefined ? undefined : new WorkerSession(redis, run, JSON.parse(queued), threads);
    this.known.set(run, { game, session, greetedAt: performance.now() });
    if (this.isLeaving) session?.windDown();
    if (session) tell(`Playing ${game}.`);
    else tell(`Turned away from a run of ${game}: it needs Playproof ${version}, and this is ${VERSION}.`);
  }

  private greet(run: string): Promise<void> {
    return send(this.redis, run, { kind: 'greeting', worker: this.name, version: VERSION, threads: this.threads });
  }

  private async leave(run: string): Promise<void> {
    const { redis, known } = this;
    const { game, session } = known.get(run) ?? {};
    known.delete(run);
    if (!session) return;
    await session.end();
    await send(redis, run, { kind: 'farewell', worker: this.name });
    // BullMQ may have written to it since its coordinator cleared it away.
    if (!(await redis.exists(keyOf(run, 'lease')))) await clearAway(redis, run);
    this.tell(`Played ${counted(session.games, 'game')} of ${game}.`);
  }
}
