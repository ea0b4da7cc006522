import { type BatchOrder, type BatchResult, countOf } from '../runner/batch.js';
import type { Caption } from '../store/batches.js';
import type { BatchSource } from '../store/stored-runner.js';
import type { Pace } from './pace.js';
import type { Series } from './results.js';

/** How many batches for each thread may be under way or waiting to be tallied, behind one that is slow. */
const BATCHES_AHEAD = 24;
/** Results wait unpacked, so fewer do if they are large. */
const GAMES_AHEAD = 12_000;
/** The same for the small batches that find out how fast a series plays. */
const PROBES_AHEAD = 2;

export interface Job {
  series: Series;
  order: BatchOrder;
}

/** A job, or a part of one that would take too long. */
export interface Batch extends Job {
  isLastOfJob: boolean;
  isProbe: boolean;
}

/**
 * Keeps the runner busy, and yields the results in the order of the jobs, however they arrive. Stats count on having
 * their games from 0 on, so a series ends at its first missing batch.
 */
export async function* playInOrder(
  runner: BatchSource,
  jobs: Iterable<Job>,
  pace: Pace,
  isStopped: () => boolean,
): AsyncGenerator<[Batch, BatchResult]> {
  const ended = new Set<Series>();
  const batches = batchesOf(jobs, runner, pace, ended);
  const started: { batch: Batch; result: Promise<BatchResult | undefined> }[] = [];
  let probes = 0;
  let games = 0;
  const hasRoom = (): boolean =>
    started.length < BATCHES_AHEAD * runner.width &&
    games < GAMES_AHEAD * runner.width &&
    probes < PROBES_AHEAD * runner.width;
  while (!isStopped()) {
    while (hasRoom()) {
      const { value: batch } = batches.next();
      if (!batch) break;
      const result = runner.play(batch.order, captionOf(batch.series));
      // A failure is met below, when its turn comes.
      result.then(
        (played) => pace.note(batch.order, played?.ms),
        () => {},
      );
      started.push({ batch, result });
      games += countOf(batch.order.games);
      if (batch.isProbe) probes++;
    }
    const first = started.shift();
    if (!first) return;
    const result = await first.result;
    games -= countOf(first.batch.order.games);
    if (first.batch.isProbe) probes--;
    if (!result) ended.add(first.batch.series);
    else if (!ended.has(first.batch.series)) yield [first.batch, result];
  }
}

function captionOf({ variant, matchup, label, isReusable }: Series): Caption {
  return variant.caption(matchup, label, isReusable);
}

/** Cuts each job as it was cut when it was stored, and otherwise by the latest pace. */
function* batchesOf(
  jobs: Iterable<Job>,
  runner: BatchSource,
  pace: Pace,
  ended: ReadonlySet<Series>,
): Generator<Batch, undefined> {
  // A source that cannot train only reads, and has no pace.
  const batchOf: Pace['batchOf'] = (order, count) =>
    runner.train ? pace.batchOf(order, count) : { count, isProbe: false };
  for (const { series, order } of jobs) {
    const { games } = order;
    if (!('from' in games)) {
      if (!ended.has(series)) yield { series, order, isLastOfJob: true, isProbe: false };
      continue;
    }
    const stored = (countOf(games) > 1 && runner.storedRanges?.(order, captionOf(series))) || [];
    for (let { from } = games; from < games.to && !ended.has(series); ) {
      const next = stored.find((range) => range.from >= from);
      const gap = (next?.from ?? games.to) - from;
      const { count, isProbe } = next && gap === 0 ? { count: next.to - from, isProbe: false } : batchOf(order, gap);
      yield {
        series,
        order: { ...order, games: { from, to: from + count } },
        isLastOfJob: from + count === games.to,
        isProbe,
      };
      from += count;
    }
  }
}
