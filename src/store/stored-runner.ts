import { setImmediate as afterEvents } from 'node:timers/promises';
import type { BatchOrder, BatchResult, GameRange, Runner } from '../runner/batch.js';
import { Batches, type Caption, type PlayedBatch } from './batches.js';
import type { Runs, StoredRun } from './runs.js';

/** A runner, or something like one that may have no result to give. */
export interface BatchSource extends Omit<Runner, 'play' | 'train'> {
  train?: Runner['train'];
  play(order: BatchOrder, caption: Caption): Promise<BatchResult | undefined>;
  /** The parts of the order that it can give without playing. */
  storedRanges?(order: BatchOrder, caption: Caption): GameRange[];
}

/** Takes each batch from the run if it is there, or else from its side A's run or one that may be reused; plays the rest; stores them all. */
export function storingRunner(
  runs: Runs,
  { id, sideA }: Pick<StoredRun, 'id' | 'sideA'>,
  code: string,
  inner: Runner,
): BatchSource {
  const batches = new Batches(runs.database, id, code);
  const sideABatches = runs.canShareGames(sideA) ? new Batches(runs.database, sideA, code) : undefined;
  let isClosed = false;
  const unstored: PlayedBatch[] = [];
  let storing: Promise<void>;
  // Batches that arrive together share a transaction, which costs more than a small batch does.
  const store = (batch: PlayedBatch): Promise<void> => {
    if (unstored.push(batch) === 1)
      storing = afterEvents().then(() => {
        if (!isClosed) batches.put(unstored.splice(0));
      });
    return storing;
  };
  return {
    get width() {
      return inner.width;
    },
    async play(order, caption) {
      const stored = batches.get(order, caption);
      // Reading never waits, and would otherwise keep Ctrl-C from being heard.
      if (stored) return afterEvents(stored);
      const reused = caption.isReusable ? batches.fromAnyRun(order) : undefined;
      const borrowed = reused ?? (order.keepReplays ? undefined : sideABatches?.gather(order));
      const result = await (borrowed ? afterEvents(borrowed) : inner.play(order));
      // Before the study has it, since tallying adds the columns that depend on the fun model.
      await store({ order, caption, result });
      return result;
    },
    storedRanges: (order, caption) => batches.rangesIn(order, caption),
    train: (order) => inner.train(order),
    close() {
      isClosed = true;
      return inner.close();
    },
  };
}

/** Gives only what is stored. */
export function readingRunner(runs: Runs, id: number, code: string): BatchSource {
  const batches = new Batches(runs.database, id, code);
  return {
    width: 1,
    play: async (order, caption) => afterEvents(batches.get(order, caption) ?? batches.gather(order)),
    storedRanges: (order, caption) => batches.rangesIn(order, caption),
    close: async () => {},
  };
}
