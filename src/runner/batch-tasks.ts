import { type GameBundle, importGame } from '../input/game-module.js';
import type { Attachment } from './attachment.js';
import { type BatchOrder, playBatch } from './batch.js';
import { packResult } from './packing.js';
import { startProfiler, type TimeSpent } from './profiler.js';
import { type TrainingOrder, trainStep } from './training-order.js';
import type { TaskContext } from './worker-protocol.js';

export type Order = BatchOrder | TrainingOrder;

/** An order with the hash of each attachment in place of its bytes. */
export type BareOrder = (Omit<BatchOrder, 'attachments'> | Omit<TrainingOrder, 'attachments'>) & {
  attachments: Record<string, string>;
};

export interface OrderResult {
  /** A batch's packed result, or a learner's checkpoint. */
  bytes: Uint8Array;
  ms: number;
}

export interface BatchTasks {
  /** `added` are the attachments that this worker has not been sent. With `forgets`, it first drops all that it has. */
  carryOut(order: BareOrder, added: readonly Attachment[], forgets: boolean): OrderResult;
  startProfile(): Promise<void>;
  /** Since `startProfile`. */
  timeSpent(): Promise<TimeSpent>;
}

export default async function batchTasks(bundle: GameBundle, context: TaskContext): Promise<BatchTasks> {
  context.bundle = bundle;
  const game = await importGame(bundle);
  const known = new Map<string, Attachment>();
  let stopProfiler: () => Promise<TimeSpent>;
  return {
    async startProfile() {
      stopProfiler = await startProfiler(bundle);
    },
    timeSpent: () => stopProfiler(),
    carryOut(bare, added, forgets) {
      if (forgets) known.clear();
      // A copy starts at an aligned address, which a message's bytes may not.
      for (const { hash, bytes } of added) known.set(hash, { hash, bytes: new Uint8Array(bytes) });
      const attachments = Object.fromEntries(
        Object.entries(bare.attachments).map(([name, hash]) => [name, known.get(hash)]),
      );
      const order = { ...bare, attachments } as Order;
      const start = performance.now();
      const bytes =
        'games' in order
          ? packResult(playBatch({ game, bundle }, order, context.heartbeat))
          : trainStep(game, order, context.heartbeat);
      return { bytes, ms: performance.now() - start };
    },
  };
}
