import fc from 'fast-check';
import { expect, it } from 'vitest';
import { histogramOf } from '../../src/analysis/histogram.js';

it('puts every game in the one bin that holds its length', () => {
  const counts = fc.array(fc.tuple(fc.nat(5000), fc.integer({ min: 1, max: 500 }))).map((pairs) => new Map(pairs));
  fc.assert(
    fc.property(fc.array(counts, { maxLength: 3 }), (matchupStats) => {
      const lengths = matchupStats.flatMap((each) => [...each]);
      const gamesIn = (from: number, to: number) =>
        lengths.reduce((sum, [turns, games]) => sum + (turns >= from && turns <= to ? games : 0), 0);
      const bins = histogramOf(matchupStats.map((counts) => ({ counts })));
      expect(bins.length).toBeLessThanOrEqual(32);
      expect(bins.map(({ games }) => games)).toEqual(bins.map(({ from, to }) => gamesIn(from, to)));
      expect(bins.reduce((sum, { games }) => sum + games, 0)).toBe(gamesIn(0, 5000));
    }),
    { seed: 1 },
  );
});

it('keeps one endless game from flattening the rest', () => {
  const lengths = new Map([
    [5, 60],
    [7, 39],
    [1000, 1],
  ]);
  expect(histogramOf([{ counts: lengths }])).toEqual([
    { from: 5, to: 5, games: 60 },
    { from: 6, to: 6, games: 0 },
    { from: 7, to: 7, games: 39 },
    { from: 8, to: 1000, games: 1 },
  ]);
});
