import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, ROOT } from '../harness/command.js';
import { exportsOf, flagsOf, jsonKeysOf } from './surface.js';

const fixture = (name: string) => readFileSync(join(ROOT, 'tests/fixtures/release', name), 'utf8');
// Taken from Playproof 0.1.0, and never to be made again: programs are written against it.
const released = JSON.parse(fixture('surface-0.1.0.json'));
const missing = (wanted: string[], found: string[]) => wanted.filter((each) => !found.includes(each));

test('every released export is still exported', () => {
  expect(missing(released.exports, exportsOf(ROOT))).toEqual([]);
});

test('every released flag is still offered', async () => {
  expect(missing(released.flags, await flagsOf(ROOT))).toEqual([]);
});

test('every released JSON key is still there, with its type', async () => {
  const keys = await jsonKeysOf(ROOT, folderWith({ 'climb.mjs': fixture('climb.mjs') }));
  for (const command of Object.keys(released.json)) {
    // Whether a study has a finding, an award or anything to leave out may change. Their keys may not.
    const [study] = command.split(/\W/);
    const listed = Object.keys(keys)
      .flatMap((other) => (other.startsWith(`${study}, with`) ? keys[other] : []))
      .filter((key) => /^(findings\[|left_out\[|awards\.most_fun)/.test(key));
    expect(missing(released.json[command], [...keys[command], ...listed]), command).toEqual([]);
  }
});
