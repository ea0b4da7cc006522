import { join } from 'node:path';
import { expect, test } from 'vitest';
import { DEFAULT_THINKING } from '../../src/engine/clock.js';
import { attach } from '../../src/runner/attachment.js';
import { openRunner } from '../../src/runner/open-runner.js';
import { OpenRun } from '../../src/store/open-run.js';
import { loadSide } from '../../src/studies/new-study.js';
import { folderWith } from '../harness/command.js';
import { query, RACE, STORE } from './project.js';

test('an attachment is stored once, and games played with one are never taken for those of another', async () => {
  const [folder, book] = [folderWith(), await loadSide(RACE, {})];
  const request = { command: 'run', options: {}, sides: [book], fun: {}, plan: {}, sideA: null };
  const run = await OpenRun.create(join(folder, STORE), request);
  const orderWith = (weights: string, games: number[]) => ({
    attachments: { rules: attach(JSON.stringify(book.rules)), weights: attach(weights) },
    players: 2,
    matchup: { agents: ['random', 'random'], rotations: 1 },
    seed: 1,
    thinking: DEFAULT_THINKING,
    games,
  });
  const caption = { label: '', replay: () => '' };
  const playing = run.batches(book.loaded, await openRunner(book.loaded, { threads: 1 }));
  for (const game of [0, 1]) await playing.play(orderWith('first', [game]), caption);
  await playing.close();

  const reading = run.batches(book.loaded, undefined);
  expect((await reading.play(orderWith('first', [0, 1]), caption)).games.rows).toBe(2);
  expect(await reading.play(orderWith('second', [0]), caption)).toBeUndefined();
  run.close();
  expect(query(folder, 'SELECT CAST(bytes AS TEXT) AS text FROM attachments')).toEqual([{ text: 'first' }]);
});
