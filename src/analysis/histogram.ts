import { rounded } from './estimate.js';
import { roundStep } from './figures.js';
import { total } from './measure.js';
import type { ValueCounts } from './value-counts.js';

/** The games whose figure was from `from` to `to`. Both are included, unless the figures have fractions. */
export interface Bin {
  from: number;
  to: number;
  games: number;
}

export interface Distribution {
  min: number;
  /** One game in ten is at or below this. */
  p10: number;
  median: number;
  p90: number;
  max: number;
  histogram: Bin[];
}

const MOST_BINS = 30;
/** Games above this share of all go into one last bin, so that a few extreme ones do not flatten the rest. */
const BULK = 0.98;

type Counted = [value: number, games: number];

function ascending(parts: readonly (ValueCounts | undefined)[]): Counted[] {
  return parts.flatMap((part) => [...(part?.counts ?? [])]).sort(([a], [b]) => a - b);
}

/** The least value that this share of the games do not exceed. */
function quantile(values: readonly Counted[], share: number): number {
  let left = share * total(values.map(([, games]) => games));
  for (const [value, games] of values) {
    left -= games;
    if (left <= 0) return value;
  }
  return values[values.length - 1][0];
}

/** Bins of a round width, with no gaps between them. */
export function histogramOf(parts: readonly (ValueCounts | undefined)[]): Bin[] {
  const values = ascending(parts);
  if (values.length === 0) return [];
  const [[least], [most]] = [values[0], values[values.length - 1]];
  const bulkEnd = quantile(values, BULK);
  const unit = values.every(([value]) => Number.isInteger(value)) ? 1 : 0;
  const width = Math.max(unit, roundStep((bulkEnd - least + unit || 1) / MOST_BINS));
  const start = Math.floor(least / width) * width;
  const binOf = (value: number): number => Math.max(0, Math.floor((value - start) / width));
  const edge = (at: number): number => rounded(start + at * width, 9);
  const bins = Array.from({ length: binOf(bulkEnd) + 1 }, (_none, at) => ({
    from: edge(at),
    to: edge(at + 1) - unit,
    games: 0,
  }));
  if (binOf(most) >= bins.length) bins.push({ from: edge(bins.length), to: most, games: 0 });
  for (const [value, games] of values) bins[Math.min(binOf(value), bins.length - 1)].games += games;
  return bins;
}

/** Undefined if no game had the figure. */
export function distributionOf(counts: ValueCounts | undefined): Distribution | undefined {
  const values = ascending([counts]);
  if (values.length === 0) return undefined;
  const [min, p10, median, p90, max] = [0, 0.1, 0.5, 0.9, 1].map((share) => rounded(quantile(values, share)));
  return { min, p10, median, p90, max, histogram: histogramOf([counts]) };
}
