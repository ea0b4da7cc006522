import { run, scoreBand } from 'playproof';
import { describe, expect, it } from 'vitest';
import escalation from '../../games/escalation/game.js';
import { folderWith } from '../harness/command.js';
import { walk } from '../harness/games.js';

describe('a band', () => {
  const whole = { hard_min: 4, sweet_min: 10, sweet_max: 30, hard_max: 80 };

  it.each([
    [3.999, 0],
    [4, 0],
    [7, 0.5],
    [10, 1],
    [20, 1],
    [30, 1],
    [55, 0.5],
    [80, 0],
    [80.001, 0],
    [Number.NEGATIVE_INFINITY, 0],
    [Number.POSITIVE_INFINITY, 0],
    [Number.NaN, 0],
  ])('scores %d as %d', (value, score) => {
    expect(scoreBand(value, whole)).toBe(score);
  });

  it.each([
    ['no bounds', {}, -5, 1],
    ['no sweet minimum', { sweet_max: 0.15, hard_max: 0.8 }, -9, 1],
    ['no sweet minimum', { sweet_max: 1, hard_max: 3 }, 2.5, 0.25],
    ['no sweet maximum', { hard_min: 0, sweet_min: 2 }, 1e9, 1],
    ['no sweet maximum', { hard_min: 0, sweet_min: 2 }, 0.5, 0.25],
    ['no hard bounds', { sweet_min: 1, sweet_max: 2 }, 0.999, 0],
    ['no hard bounds', { sweet_min: 1, sweet_max: 2 }, 2.001, 0],
    ['only hard bounds, since the sweet range is tested first', { hard_min: 1, hard_max: 2 }, 9, 1],
    ['a hard bound on its sweet bound', { hard_min: 1, sweet_min: 1 }, 1, 1],
    ['a slope narrower than 0.001', { hard_min: 0, sweet_min: 0.0002 }, 0.0001, 0.1],
    ['a slope narrower than 0.001', { sweet_max: 0, hard_max: 0.0002 }, 0.0001, 0.1],
  ])('with %s, %o, scores %d as %d', (_name, band, value, score) => {
    expect(scoreBand(value, band)).toBeCloseTo(score, 12);
  });
});

const BANDS = {
  game: {
    length: { turns: { hard_min: 4, sweet_min: 10, sweet_max: 30, hard_max: 40 } },
    progression: { turns: { sweet_min: 0 } },
    fairness: escalation.fun.game.fairness,
  },
};
const scored = (set, options = {}, members = {}) =>
  run({ ...walk, clock: () => 1000, ...members }, { set, agents: 'random', games: 200, fun: BANDS, ...options });
const valuesOf = (components) => Object.values(components).map((each) => each?.value ?? null);

describe('fun', () => {
  it('is 10 where every component is 1', async () => {
    expect((await scored({})).metrics.fun).toEqual({ value: 10, low: 10, high: 10 });
  });

  it('is 0.75 for a game won on the first move, and 1.5 for one that never ends', async () => {
    expect((await scored({ turns: 1, edge: 1 })).metrics.fun.value).toBe(0.75);
    expect((await scored({ turns: 999 })).metrics.fun.value).toBe(1.5);
  });

  it.each([{ turns: 1, edge: 1 }, { turns: 999 }])('is under 3 for %o with the default model too', async (set) => {
    expect((await run(walk, { set, games: 20, agents: 'random' })).metrics.fun.value).toBeLessThan(3);
  });

  it('fades progression, complexity and resolution in from one turn to five', async () => {
    expect(valuesOf((await scored({ turns: 2 })).components)).toEqual([0, 0.25, 0.25, 0.25, 1]);
    expect(valuesOf((await scored({ turns: 5 })).components).slice(1)).toEqual([1, 1, 1, 1]);
  });

  it('shares the weight of a component that is not set', async () => {
    const { components, metrics } = await run(walk, { agents: 'random', games: 200, set: { edge: 1 } });
    expect(valuesOf(components)).toEqual([null, null, 1, 1, 0]);
    expect(metrics.fun.value).toBe(7.5);
  });

  it('counts a solo defeat as resolved, and a draw as half', async () => {
    expect((await scored({ edge: 0 }, { players: 1 })).components.resolution.value).toBe(1);
    const outcome = (state) => (state.turn < 12 ? undefined : { winners: [] });
    expect((await scored({}, {}, { outcome })).components.resolution.value).toBe(0.5);
  });

  it('does not find a fair game less fair in a smaller run', async () => {
    const runs = await Promise.all(Array.from({ length: 60 }, (_none, seed) => scored({}, { games: 20, seed })));
    const meanGap = runs.reduce((sum, { metrics }) => sum + metrics.seat_gap.value, 0) / runs.length;
    // Twenty fair games are 0.18 apart on average.
    expect(meanGap).toBeLessThan(0.09);
  });

  it('scores each phase by its own bands, and one that leads on as 0.6', async () => {
    const phase = (state) => Number(state.turn >= 5);
    const fun = { phase: { length: { turns: { hard_min: 0, sweet_min: 10 } } } };
    const { phases } = await scored({}, { fun }, { phase });
    expect(phases.map(({ components }) => [components.length.value, components.resolution.value])).toEqual([
      [0.5, 0.6],
      [0.7, 1],
    ]);
  });

  it("takes the game's own metrics, and leaves out a game that has none", async () => {
    const metrics = (state) => ({ first_won: state.winners[0] === 0 ? 4 : undefined });
    const result = await scored(
      {},
      { fun: { game: { complexity: { first_won: { hard_min: 0, sweet_min: 8 } } } } },
      { metrics },
    );
    expect([result.metrics.first_won.value, result.components.complexity.value]).toEqual([4, 0.5]);
  });
});

describe('a fun file', () => {
  const withFile = (text) => scored({ edge: 1 }, { fun: `${folderWith({ 'fun.yaml': text })}/fun.yaml` });

  it('sets the weights', async () => {
    expect((await withFile('weights: { Complexity: 0, resolution: 25%, fairness: 0.75 }')).metrics.fun.value).toBe(2.5);
  });

  it.each([
    ['weights:\n  lenght: 1', /fun.yaml, line 2: "weights.lenght" is not known. Did you mean "length"/],
    ['weights:\n  length: -1', /line 2: "weights.length" must be a number, 0 or more/],
    ['game:\n  length:\n    turns: { sweet_min: 9, sweet_max: 3 }', /line 3: .*must rise/],
    ['game:\n  length:\n    truns: { sweet_min: 9 }', /"truns", which is not a metric.*Did you mean "turns"/],
    ['game:\n  length:\n    seat_gap: { sweet_max: 1 }', /only fairness/],
  ])('refuses %j', async (text, message) => {
    await expect(withFile(text)).rejects.toThrow(message);
  });
});
