import { statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { run } from 'playproof';
import { expect, test } from 'vitest';
import { folderWith, playproof } from '../harness/command.js';
import { gameFile } from '../harness/games.js';
import { play, query, raceProject, raceThat, STORE } from './project.js';

test('the first batches of a huge study are small, and a study that was cut by its pace resumes to the same result', async () => {
  const slow = raceThat("if (!fs.existsSync(import.meta.dirname + '/hurry')) sleep(50)");
  const folder = raceProject({ 'race.mjs': slow });
  const [game, stop] = [join(folder, 'race.mjs'), new AbortController()];
  const options = { games: 20_000, agents: 'random', threads: 1 };
  const onProgress = ({ done }) => void (done > 8 && stop.abort());
  const { games } = await run(game, { ...options, store: join(folder, STORE), interrupt: stop.signal, onProgress });
  // Cut by count alone, the first batch would hold 79 games.
  expect(games).toBeLessThan(79);
  expect(query(folder, 'SELECT count(*) AS games FROM games')[0].games).toBeGreaterThanOrEqual(games);

  writeFileSync(join(folder, 'hurry'), '');
  const resumed = JSON.parse((await play('resume 1 --json', folder)).stdout);
  expect(resumed.metrics).toEqual((await run(game, options)).metrics);
});

test('a store does not grow with the number of distinct tags', async () => {
  const sizeWith = async (kinds: number) => {
    const folder = folderWith({
      'game.ts':
        gameFile(`setup: ({ random }) => ({ turn: 0, luck: random.int(10), tags: [random.int(${kinds}), random.int(${kinds})] }),
        tags: (state, { seat }) => ['card' + state.tags[seat]]`),
    });
    expect((await play('run game.ts --games 20000 --agents random', folder)).status).toBe(0);
    return statSync(join(folder, STORE)).size;
  };
  expect(await sizeWith(2000)).toBeLessThan(3 * (await sizeWith(2)));
});

test('a large table is stored once for a whole sweep, which is shown again from the store', async () => {
  const folder = folderWith({
    'game.ts':
      gameFile(`rules: { turns: 6, cards: Array.from({ length: 5000 }, (_, at) => ({ id: 'card' + at, cost: at })) },
      modifiers: { long: { rules: (rules) => ({ ...rules, turns: rules.turns + 2 }) },
        dear: { rules(rules) { rules.cards[0].cost = 9; return rules; } } },
      metrics: (state, events, { rules }) => ({ first_cost: rules.cards[0].cost })`),
  });
  const { stdout } = await play('sweep game.ts --games 4 --agents random --json', folder);
  const costs = JSON.parse(stdout).scenarios.map(({ forced_sequence, metrics }) => [
    forced_sequence,
    metrics.first_cost.value,
  ]);
  for (const [stack, cost] of costs) expect(cost).toBe(stack.includes('dear') ? 9 : 0);
  expect(query(folder, "SELECT count(*) AS tables FROM rules WHERE json LIKE '%card4999%'")).toEqual([{ tables: 2 }]);
  expect((await playproof('report 1 --json', folder)).stdout).toBe(stdout);
});
