import { mkdirSync, renameSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { FileWatch } from '../../src/live/studio/file-watch.js';
import { folderWith } from '../harness/command.js';

/** Longer than a poll and the quiet after it. */
const SETTLE_MS = 800;

async function project() {
  const folder = folderWith({ 'game.ts': '', 'cards.csv': '', 'lib/old.ts': '', 'node_modules/a.js': '' });
  const at = (name: string) => join(folder, name);
  await sleep(20);
  const onSave = vi.fn();
  const watch = new FileWatch(onSave);
  onTestFinished(() => watch.close());
  /** Expects this many changes since the last call. */
  async function told(changes: number) {
    await vi.waitUntil(() => onSave.mock.calls.length >= changes, { timeout: 10_000 });
    await sleep(SETTLE_MS);
    expect(onSave).toHaveBeenCalledTimes(changes);
    onSave.mockClear();
  }
  const save = (name: string) => writeFileSync(at(name), String(performance.now()));
  return { at, watch, told, save, files: [at('game.ts'), at('cards.csv')] };
}

test('files that are saved together are one change, and a rename or a deletion is a change too', async () => {
  const { at, watch, told, save, files } = await project();
  watch.watch(files);
  await told(0);
  save('game.ts');
  save('cards.csv');
  await told(1);
  save('draft');
  renameSync(at('draft'), at('game.ts'));
  await told(1);
  rmSync(at('cards.csv'));
  await told(1);
  save('cards.csv');
  await told(1);
});

test('a file that was saved while the game was loading counts once, even if its disk has a fast clock', async () => {
  const { at, watch, told, files } = await project();
  utimesSync(at('cards.csv'), new Date(), new Date(Date.now() + 3_600_000));
  watch.watch(files);
  await told(1);
  watch.watch(files);
  await told(0);
});

test('nearby and new source files count only while the game does not load', async () => {
  const { at, watch, told, save, files } = await project();
  watch.watch(files, { nearby: true });
  await told(0);
  mkdirSync(at('.playproof'));
  for (const name of ['notes.txt', 'node_modules/a.js', '.playproof/replay.json']) save(name);
  await told(0);
  for (const name of ['lib/old.ts', 'lib/new.ts', 'new.ts']) {
    save(name);
    await told(1);
  }
  watch.watch(files);
  save('lib/old.ts');
  await told(0);
});
