import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { compare, run } from 'playproof';
import { expect, onTestFinished, test, vi } from 'vitest';
import { playproof, wordsOf } from '../harness/command.js';
import { play, query, RACE, RACE_CODE, raceProject, raceThat, STORE } from './project.js';

const COUNTING = raceThat(`fs.appendFileSync('played', '.')`);
const gamesPlayed = (folder: string) => readFileSync(join(folder, 'played')).length;

test.each(['run race.mjs --games 60', 'sweep race.mjs --games 8', 'compare race.mjs --vs target=20 --games 60'])(
  '%s is shown again and scored anew without playing, after its files have gone',
  async (study) => {
    const folder = raceProject({ 'race.mjs': COUNTING });
    const first = await play(`${study} --csv first.csv`, folder);
    const blunt = await play(`${study} --fun blunt.json --json --no-store`, folder);
    for (const file of ['race.mjs', 'gaits.csv', 'played']) rmSync(join(folder, file));

    expect(first.stderr).toContain('Stored as run 1.');
    expect(await playproof('report 1 --csv again.csv', folder)).toEqual({ ...first, stderr: '' });
    expect(readFileSync(join(folder, 'again.csv'), 'utf8')).toBe(readFileSync(join(folder, 'first.csv'), 'utf8'));
    expect(await playproof('report 1 --fun blunt.json --json', folder)).toEqual({ ...blunt, stderr: '' });
    expect(existsSync(join(folder, 'played'))).toBe(false);
  },
);

test.each(['run race.mjs --games 60', 'compare race.mjs other.mjs --games 20'])(
  'the page of %s is the same from the store, replays and all',
  async (study) => {
    const folder = raceProject({ 'other.mjs': RACE_CODE.replace('throwsAt: -1', 'throwsAt: 5') });
    await play(`${study} --set drag=3 --html first.html`, folder);
    rmSync(join(folder, 'race.mjs'));
    await playproof('report 1 --html again.html', folder);
    const [first, again] = ['first.html', 'again.html'].map((file) => readFileSync(join(folder, file), 'utf8'));
    expect(first.includes('{"packed":')).toBe(true);
    expect(again === first).toBe(true);
  },
);

test('other weights that call for games which were never played say so', async () => {
  // Any three of these make the race too short for the harsh file, which the stored run had no cause to look into.
  const cuts = [...'abcdef'].map(
    (id, at) => `${id}: { text: '', rules: (rules) => ({ ...rules, target: rules.target - 2 - ${2 ** at / 1000} }) },`,
  );
  const weights = { length: 1, progression: 0, complexity: 0, resolution: 0, fairness: 0 };
  const folder = raceProject({
    'race.mjs': COUNTING.replace(/modifiers: \{.*?\n {2}\},/s, `modifiers: { ${cuts.join('')} },`),
    'harsh.json': JSON.stringify({ weights, game: { length: { turns: { hard_min: 4, sweet_min: 6 } } } }),
  });
  await play('sweep race.mjs --games 8 --suite forced_depth --fun blunt.json', folder);
  await play('run race.mjs --agents random --until fun:0.1 --fun blunt.json', folder);
  const played = gamesPlayed(folder);
  const rescored = async (id: number) =>
    JSON.parse((await playproof(`report ${id} --fun harsh.json --json`, folder)).stdout);

  const sweep = await rescored(1);
  expect(sweep.left_out.join()).toMatch(/\d+ games that the run never played \(Shrinking broken stacks\)/);
  expect(JSON.stringify([sweep.findings, sweep.unsettled])).toContain('the cause is not known');
  expect(sweep.partial).toBeUndefined();
  writeFileSync(join(folder, 'harsh.json'), '{}');
  expect(await rescored(2)).toMatchObject({
    games: 800,
    stopped: { reason: 'cut_short', games: 800 },
    left_out: [expect.stringContaining('800 games that the run never played')],
  });
  expect(gamesPlayed(folder)).toBe(played);
});

test('a stored run is side A to the game as it is now, and only side B is played', async () => {
  const folder = raceProject({ 'race.mjs': COUNTING, 'old.mjs': RACE_CODE });
  await play('run race.mjs --agents random --games 90 --seed 7 --with wind', folder);
  writeFileSync(join(folder, 'race.mjs'), COUNTING.replace('target: 12', 'target: 20'));
  const direct = await play('compare old.mjs race.mjs --agents random --games 90 --seed 7 --with wind --json', folder);
  const before = gamesPlayed(folder);

  const { stdout } = await play('compare 1 --json', folder);
  expect(stdout).toBe(direct.stdout);
  expect(JSON.parse(stdout).metrics.turns.delta.low).toBeGreaterThan(0);
  expect(gamesPlayed(folder) - before).toBe(90);

  writeFileSync(join(folder, 'same.json'), '{}');
  expect((await playproof('report 3 --fun same.json --json', folder)).stdout).toBe(stdout);

  // Further games of side A come from the code as it was stored.
  const more = JSON.parse((await play('compare 1 old.mjs --games 130 --json', folder)).stdout);
  expect([more.games, more.metrics.turns.verdict]).toEqual([130, 'same']);
  expect((await play('compare 1 --set target=3', folder)).stderr).toContain('Change side B with --vs');
});

test('side B of a stored run is its own files, from whichever folder it is compared', async () => {
  const folder = raceProject({ 'far.json': '{ "target": 20 }', 'fast.csv': 'id,sides\nfly,9\n' });
  await play('run race.mjs --agents random --games 20 --rules far.json --set gaits=@fast.csv', folder);
  onTestFinished(() => void vi.unstubAllEnvs());
  vi.stubEnv('PLAYPROOF_STORE', join(folder, STORE));
  const { games, metrics } = await compare('1', { store: false, threads: 1 });
  expect([games, metrics.turns.verdict]).toEqual([20, 'same']);
});

test('runs are listed newest first and removed whole, and neither --only nor a mistyped call is one', async () => {
  const folder = raceProject();
  await play('run race.mjs --only 3', folder);
  await play('run race.mjs --agents nobody', folder);
  await run(RACE, { games: 2, agents: 'random', threads: 1 });
  expect((await playproof('runs', folder)).stdout).toBe(`There are no runs in ${STORE}.\n`);
  expect(readdirSync(folder)).not.toContain('.playproof');

  await play('run race.mjs --games 30 --agents random', folder);
  await run(RACE, {
    games: 20,
    agents: 'random',
    threads: 1,
    store: join(folder, STORE),
    set: { drag: 1 },
    thorough: false,
  });
  expect(JSON.parse((await playproof('runs --json', folder)).stdout).runs).toMatchObject([
    { id: '2', command: 'run', game: 'race', status: 'finished', games: 20, options: { games: 20 } },
    { id: '1', games: 30 },
  ]);
  expect(await playproof('runs --remove 1 9', folder)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('no run "9"'),
  });
  expect((await playproof('runs', folder)).stdout).toContain('run race --games 20 --agents random --set drag=1\n');
  await playproof('runs --remove 2', folder);
  expect((await playproof('runs', folder)).stdout).toMatch(
    /\n +1 .* finished +30 +run race --games 30 --agents random\n\n"games" counts all.*\n$/,
  );
  expect(query(folder, 'SELECT total(games) AS games FROM batches')).toEqual([{ games: 30 }]);
});

test('the games view has a row for each game, with the command that plays it again', async () => {
  const folder = raceProject();
  const result = JSON.parse((await play('sweep race.mjs --games 6 --json', folder)).stdout);
  const scenarios = query(
    folder,
    `SELECT scenario, count(*) AS games, total(ending = 'max_turns') AS stalls, avg(turns) AS turns
     FROM games WHERE run = 1 AND NOT is_control GROUP BY scenario`,
  );
  expect(scenarios).toHaveLength(result.scenarios.length);
  for (const { label, games, endings, metrics } of result.scenarios) {
    const turns = expect.closeTo(metrics.turns.value, 2);
    expect(scenarios).toContainEqual({ scenario: label, games, stalls: endings.max_turns, turns });
  }

  const [game] = query(folder, `SELECT * FROM games WHERE winners = '[1]' AND NOT is_control`);
  const { metrics } = JSON.parse((await playproof([...wordsOf(game.replay), '--json'], folder)).stdout);
  expect([metrics.turns.value, metrics['win_rate.1'].value]).toEqual([game.turns, 1]);
});
