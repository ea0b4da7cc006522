import { roundStep } from './figures.js';
import { total } from './measure.js';

/** The games that lasted from `from` to `to` turns, both included. */
export interface TurnsBin {
  from: number;
  to: number;
  games: number;
}

const MOST_BINS = 30;
/** Longer games than this share of all go into one last bin, so that a few endless ones do not flatten the rest. */
const BULK = 0.98;

/** Bins of a round width, with no gaps between them, from counts of games by their number of turns. */
export function turnsHistogram(counts: readonly ReadonlyMap<number, number>[]): TurnsBin[] {
  const lengths = counts.flatMap((each) => [...each]).sort(([a], [b]) => a - b);
  if (lengths.length === 0) return [];
  const [[shortest], [longest]] = [lengths[0], lengths[lengths.length - 1]];
  let left = BULK * total(lengths.map(([, games]) => games));
  let bulkEnd = shortest;
  for (const [turns, games] of lengths) {
    if (left > 0) bulkEnd = turns;
    left -= games;
  }
  const width = Math.max(1, roundStep((bulkEnd - shortest + 1) / MOST_BINS));
  const start = shortest - (shortest % width);
  const bins = Array.from({ length: Math.floor((bulkEnd - start) / width) + 1 }, (_none, at) => {
    const from = start + at * width;
    return { from, to: from + width - 1, games: 0 };
  });
  const end = start + bins.length * width;
  if (longest >= end) bins.push({ from: end, to: longest, games: 0 });
  for (const [turns, games] of lengths)
    bins[Math.min(Math.floor((turns - start) / width), bins.length - 1)].games += games;
  return bins;
}
