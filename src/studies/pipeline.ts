import type { BatchOrder, BatchResult } from '../runner/batch.js';
import type { BatchSource } from '../store/stored-runner.js';
import type { Series } from './results.js';

/** How many batches for each thread may be under way or waiting to be tallied, behind one that is slow. */
const BATCHES_AHEAD = 24;

export interface Job {
  series: Series;
  order: BatchOrder;
}

/**
 * Keeps the runner busy, and yields the results in the order of the jobs, however they arrive. Stats count on having
 * their games from 0 on, so a series ends at its first missing batch.
 */
export async function* playInOrder(
  runner: BatchSource,
  jobs: readonly Job[],
  isStopped: () => boolean,
): AsyncGenerator<[Job, BatchResult]> {
  const results: (Promise<BatchResult | undefined> | undefined)[] = [];
  const ended = new Set<Series>();
  for (const [at, job] of jobs.entries()) {
    if (isStopped()) return;
    for (const { series, order } of jobs.slice(results.length, at + BATCHES_AHEAD * runner.width)) {
      const result = ended.has(series)
        ? undefined
        : runner.play(order, series.variant.caption(series.matchup, series.label, series.isReusable));
      // A failure is met below, when its turn comes.
      result?.catch(() => {});
      results.push(result);
    }
    const result = await results[at];
    results[at] = undefined;
    if (!result) ended.add(job.series);
    else if (!ended.has(job.series)) yield [job, result];
  }
}
