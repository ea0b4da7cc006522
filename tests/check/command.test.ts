import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { folderWith, playproof, wordsOf } from '../harness/command.js';
import { race } from './race.js';

const RARE = 'apply(s, a, c) { if (c.random.int(150) === 0) s.at[0] = NaN; move(s, a, c); }';

test('a problem exits with 1, and its command finds it again in one game', async () => {
  const folder = folderWith({ 'race.mjs': race(RARE) });
  const { status, stdout } = await playproof('check race.mjs --set goal=9 --json', folder);
  const result = JSON.parse(stdout);
  expect(status).toBe(1);
  expect(result).toMatchObject({ format: 1, game: 'race', seed: 42, problems: [{ kind: 'bad_state' }] });
  const [{ replay, seed, turn }] = result.problems;
  const again = await playproof(wordsOf(replay), folder);
  expect(again.stdout).toContain('race has 1 problem, found in 1 game');
  expect(again.stdout).toContain(`Seed ${seed}, turn ${turn}, 2 seats: After apply, state.at[0] is NaN.`);
});

test('--schema describes rules files, and replaces only its own file', async () => {
  const folder = folderWith({ 'race.mjs': race(), 'rules.json': '{ "goal": 5 }' });
  const saveAs = (file: string) => playproof(`check race.mjs --games 1 --schema ${file}`, folder);
  expect([(await saveAs('s.json')).status, (await saveAs('s.json')).status]).toEqual([0, 0]);
  const schema = z.fromJSONSchema(JSON.parse(readFileSync(join(folder, 's.json'), 'utf8')));
  const files = [
    { $schema: './s.json' },
    { goal: 5, cards: '@cards.csv' },
    { $comment: '', cards: { a: { steps: 3 } } },
    { gaol: 5 },
    { goal: true },
  ];
  expect(files.map((file) => schema.safeParse(file).success)).toEqual([true, true, true, false, false]);

  expect(await saveAs('rules.json')).toMatchObject({ status: 2, stderr: expect.stringContaining('would overwrite') });
  expect(readFileSync(join(folder, 'rules.json'), 'utf8')).toBe('{ "goal": 5 }');
});
