import fc from 'fast-check';
import { expect, test } from 'vitest';
import { attach } from '../../src/runner/attachment.js';
import { playBatch } from '../../src/runner/batch.js';
import { packResult, unpackResult } from '../../src/runner/packing.js';
import { recut } from '../../src/store/recut.js';
import { scenarioOf } from '../harness/scenario.js';
import { RACE } from './project.js';

const resultWith = (values: number[]) => {
  const sparse = new Map([['b', { rows: [0, 2], values: [0.5, 1] }]]);
  const games = { rows: values.length, columns: new Map([['a', Float64Array.from(values)]]), sparse };
  return { games, phases: games, turns: 3, turnCost: 1.5 };
};

test('packing loses no figure', () => {
  const edges = fc.constantFrom(0, -0, 1, 2, 254, 255, 256, -1, 0.5, 2 ** 24 + 1, Number.NaN, Number.POSITIVE_INFINITY);
  const columns = fc.oneof(fc.array(edges, { maxLength: 3 }), fc.array(fc.double()), fc.array(fc.nat(300)));
  fc.assert(
    fc.property(columns, (values) => {
      const { games, phases } = unpackResult(packResult(resultWith(values)));
      for (const sheet of [games, phases]) expect([...sheet.columns.get('a')]).toEqual(values);
      expect(games.sparse).toEqual(resultWith(values).games.sparse);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test('a change to any byte is noticed', () => {
  const packed = packResult(resultWith([1, 0.1, 7]));
  for (const at of packed.keys())
    expect(unpackResult(Buffer.from(packed.map((byte, index) => (index === at ? byte ^ 1 : byte))))).toBeUndefined();
});

test('games that are cut from other batches have the figures that playing them gives', async () => {
  const { game, rules } = await scenarioOf(RACE);
  const matchup = { agents: ['random', 'random'], rotations: 1 };
  const order = { attachments: { rules: attach(JSON.stringify(rules)) }, players: 2, matchup, seed: 1 };
  const batchOf = (games) => playBatch({ game }, { ...order, games });
  const stored = [batchOf({ from: 0, to: 9 }), batchOf({ from: 5, to: 20 }), batchOf([22, 25])];

  const wanted = [3, 7, 8, 19, 25];
  const [cut, played] = [recut(stored, wanted), batchOf(wanted)];
  expect([cut.games, cut.phases]).toEqual([played.games, played.phases]);
  expect(recut(stored, [19, 20])).toBeUndefined();
});
