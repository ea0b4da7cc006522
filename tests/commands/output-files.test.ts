import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { folderWith, playproof, startPlayproof } from '../harness/command.js';
import { gameFile } from '../harness/games.js';

const QUICK = 'pig --agents random --games 4 --threads 1 --no-store';

test.each(['--csv', '--html'])("%s leaves the user's own file as it is", async (option) => {
  const cards = 'id,damage_low,damage_high\neel,1,3\n';
  const folder = folderWith({ 'cards.csv': cards });
  const { status, stderr } = await playproof(`run ${QUICK} ${option} cards.csv`, folder);
  expect([status, stderr]).toEqual([2, expect.stringContaining('is not a report')]);
  expect(readFileSync(join(folder, 'cards.csv'), 'utf8')).toBe(cards);
});

test('each report replaces the one before', async () => {
  const folder = folderWith();
  for (const study of [
    `sweep ${QUICK} --suite baseline --html out.html`,
    `compare ${QUICK} --html out.html`,
    `tune ${QUICK} --games 60 --vary target=20,30 --goal turns<1000`,
    `run ${QUICK}`,
    `run ${QUICK}`,
  ])
    expect(await playproof(`${study} --csv out.csv`, folder)).toMatchObject({ status: 0 });
});

test("a game's metric never takes a column of the table's own, and a sweep's table has its ranking", async () => {
  const folder = folderWith({
    'game.ts': gameFile(`metrics: () => ({ games: 7, target: 3, hp: 1, hp_low: 2 }),
      modifiers: { long: { text: 'Longer.', rules: { turns: 8 } } },`),
  });
  await playproof('sweep game.ts --agents random --games 4 --suite forced_first --metric turns --csv out.csv', folder);
  const [row] = parse(readFileSync(join(folder, 'out.csv')), { columns: true });
  expect(row).toMatchObject({ games: '4', target: 'long', hp: '1', own_delta: '2' });
  expect(row).toMatchObject({ 'metrics.games': '7', 'metrics.target': '3', 'metrics.hp_low': '2' });
});

test('a reader that leaves early, as after `2>&1 | head`, does not fail the command', async () => {
  const { child, finished } = startPlayproof(`run ${QUICK}`.split(' '));
  child.stderr.destroy();
  expect((await finished).status).toBe(0);
});
