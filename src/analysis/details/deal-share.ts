import type { Matchup } from '../../agents/matchup.js';
import { COLUMN } from '../columns.js';
import { combine, type Measure } from '../measure.js';
import { Tally } from '../tally.js';

/**
 * How much of a result the deal decides, from 0 to 1. `first` and `second` are one seat's results on the same seeds with
 * unrelated players. The deal is all that they share, so their correlation is its part of the variance.
 */
export function dealShare(first: readonly number[], second: readonly number[], matchup: Matchup): Measure {
  const games = [...first.keys()].filter((game) => Number.isFinite(first[game] + second[game]));
  const terms: ((x: number, y: number) => number)[] = [
    () => 1,
    (x) => x,
    (_x, y) => y,
    (x) => x * x,
    (_x, y) => y * y,
    (x, y) => x * y,
  ];
  const columns = new Map(
    terms.map((term, at) => [String(at), Float64Array.from(games, (game) => term(first[game], second[game]))]),
  );
  const tally = new Tally(matchup);
  tally.add(
    { sparse: new Map(), rows: games.length, columns: columns.set(COLUMN.game, Float64Array.from(games)) },
    Int32Array.from(games.keys()),
  );
  const sums = terms.map((_term, at) => tally.sum(String(at)));
  const correlation = combine(sums, ([n, x, y, xx, yy, xy]) => {
    const spreads = (n * xx - x * x) * (n * yy - y * y);
    return spreads > 1e-9 ? (n * xy - x * y) / Math.sqrt(spreads) : Number.NaN;
  });
  // Moved and not clamped, so that a share of 0 keeps its spread.
  const lift = Math.max(0, -correlation.value);
  return { ...combine([correlation], ([value]) => value + lift), range: [0, 1] };
}
