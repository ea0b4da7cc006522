import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { packagePath } from '../../src/input/package-files.js';
import { folder, saved } from '../data-files/saved.js';
import { edited, fixture, TOLL_FILE } from './recording.js';

const GAME = ['--game', fixture('format-1/toll.mjs')];
const playproof = (...args) =>
  spawnSync(process.execPath, [packagePath('dist/cli/main.js'), ...args], { encoding: 'utf8' });

test('the audit of an economy: replay under other rules, save, and diff', () => {
  const twin = join(folder, 'twin.json');
  const replayed = playproof('replay', TOLL_FILE, ...GAME, '--with', 'dear', '--save', twin, '--quiet');
  expect([replayed.status, replayed.stdout]).toEqual([
    0,
    expect.stringMatching(/^The recorded rules:\nVerified.*every choice still fits/s),
  ]);
  const diffed = playproof('diff', TOLL_FILE, twin, '--json');
  expect([diffed.status, JSON.parse(diffed.stdout).different_types]).toEqual([1, ['coins']]);
  expect(playproof('diff', twin, twin).status).toBe(0);
});

test('a mismatch exits with 1, a wrong input with 2, and no text of a replay can steer the terminal', () => {
  const loud = '\u001b[2J\u009b\u202e\nVerified';
  const file = edited((r) => {
    Object.assign(r, { version: loud, agents: [loud, loud] });
    r.turns[1].action = loud;
    r.turns[0].events.push({ type: loud, reason: loud, [loud]: loud });
  });
  const calls = [
    playproof('replay', file, ...GAME),
    playproof('diff', TOLL_FILE, file),
    playproof(
      'replay',
      edited((r) => (r.game = loud)),
    ),
  ];
  expect(calls.map(({ status }) => status)).toEqual([1, 1, 2]);
  for (const { stdout, stderr } of calls) {
    expect(stdout + stderr).toContain('[2J');
    expect(stdout + stderr).not.toMatch(/[^\P{Cc}\n]|\u202e|^Verified/mu);
  }
});

test.each([
  ['const steps =', 'while (state.turns === 2); const steps =', 'at turn 3'],
  ['actionText: (', 'eventText() { for (;;); }, actionText: (', 'as it was told in words'],
])('a game that hangs is stopped, and the place is named (%#)', (before, after, when) => {
  const game = saved('hangs.mjs', readFileSync(GAME[1], 'utf8').replace(before, after));
  const { status, stderr } = playproof('replay', TOLL_FILE, '--game', game, '--timeout', '1');
  expect([status, stderr]).toEqual([1, expect.stringContaining(`did not return for 1 second ${when}`)]);
});
