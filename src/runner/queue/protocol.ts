import type { Redis } from 'ioredis';
import type { GameBundle } from '../../input/game-module.js';

// A coordinator posts a game under a fresh id, with a BullMQ queue of its batches. Workers find it in QUEUED_RUNS, and
// answer into its inbox. QUEUED_RUNS, the lease, the inbox and `Greeting` are read across versions, so they never change.

/** The ids of all queued runs. Whoever finds one whose lease has run out clears it away. */
export const QUEUED_RUNS = 'playproof:postings';
/** Of every key. */
export const PREFIX = 'playproof';
/** How often a coordinator renews its lease, and a worker greets it. */
export const HEARTBEAT_MS = 1000;
export const LEASE_MS = 30_000;

const PARTS = ['lease', 'game', 'inbox', 'attachments'] as const;

export function keyOf(run: string, part: (typeof PARTS)[number]): string {
  return `${PREFIX}:${run}:${part}`;
}

export interface Lease {
  /** Playproof's. */
  version: string;
  game: string;
  /** Once it is false, workers leave. */
  isOpen: boolean;
}

/** All that a worker needs beside the orders and their attachments. */
export interface QueuedGame {
  game: string;
  bundle: GameBundle;
  timeout: number;
}

export interface Greeting {
  kind: 'greeting';
  worker: string;
  version: string;
  threads: number;
}

export type QueueMessage =
  | Greeting
  | { kind: 'farewell'; worker: string }
  /** `packed` is a batch's result or a learner's checkpoint, in base 64. */
  | { kind: 'result'; batch: string; packed: string; ms: number }
  | { kind: 'lost'; batch: string; message: string; game?: number };

const SEND = `if redis.call('SISMEMBER', KEYS[1], ARGV[1]) == 1 then redis.call('RPUSH', KEYS[2], ARGV[2]) end`;

/** A message to a queued run that is over is dropped, and so leaves no key behind. */
export async function send(redis: Redis, run: string, message: QueueMessage): Promise<void> {
  await redis.eval(SEND, 2, QUEUED_RUNS, keyOf(run, 'inbox'), run, JSON.stringify(message));
}

/** Removes all of a queued run's keys, BullMQ's among them. */
export async function clearAway(redis: Redis, run: string): Promise<void> {
  const unlinkAll = async (): Promise<void> => {
    for await (const keys of redis.scanStream({ match: `${PREFIX}:${run}:*`, count: 1000 }))
      if (keys.length > 0) await redis.unlink(keys);
  };
  // The id goes after the bulk, so that another can finish this; and then whatever was sent meanwhile.
  await unlinkAll();
  await redis.srem(QUEUED_RUNS, run);
  await unlinkAll();
}

/** The queued runs that have a lease. Those whose coordinator has died are cleared away. */
export async function liveRuns(redis: Redis): Promise<Map<string, Lease>> {
  const live = new Map<string, Lease>();
  for (const run of await redis.smembers(QUEUED_RUNS)) {
    const lease = await redis.get(keyOf(run, 'lease'));
    if (lease === null) await clearAway(redis, run);
    else live.set(run, JSON.parse(lease));
  }
  return live;
}
