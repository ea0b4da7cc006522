import { spawnSync } from 'node:child_process';
import { chmodSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { MAIN, playproof } from '../harness/command.js';
import { play, query, raceProject, STORE } from './project.js';

const SMALL = 'run race.mjs --games 20 --agents random --json';
const isWindows = process.platform === 'win32';

function expectRefusal({ status, stderr }, words: RegExp) {
  expect(stderr).toMatch(words);
  expect(stderr).toMatch(/^error: .*--no-store\.\n$/);
  expect(status).toBe(2);
}

test('runs that start at once share a new store', async () => {
  const folder = raceProject();
  const seeds = [1, 2];
  const runs = await Promise.all(
    seeds.map((seed) => play(`run race.mjs --games 3000 --agents random --seed ${seed} --json`, folder)),
  );
  for (const { stdout, stderr } of runs) {
    const id = /Stored as run (\d)/.exec(stderr)[1];
    const [stored] = query(
      folder,
      `SELECT count(*) AS games, avg(turns) AS turns FROM games WHERE NOT is_control AND run = ${id}`,
    );
    expect(stored).toEqual({ games: 3000, turns: expect.closeTo(JSON.parse(stdout).metrics.turns.value, 3) });
  }
  expect(query(folder, 'SELECT * FROM pragma_integrity_check')).toEqual([{ integrity_check: 'ok' }]);
});

test.skipIf(isWindows)('a full disk stops the run, which goes on once there is room', async () => {
  const folder = raceProject();
  const earlier = await play(SMALL, folder);
  const study = 'run race.mjs --games 3000 --agents random --json';
  const words = ['-c', 'ulimit -f 800; exec "$@"', 'sh', process.execPath, MAIN, ...study.split(' '), '--threads', '1'];
  expectRefusal(spawnSync('sh', words, { cwd: folder, encoding: 'utf8' }), /the disk is full/);

  expect(query(folder, 'SELECT count(*) AS games FROM games WHERE run = 2')[0].games).toBeGreaterThan(0);
  expect((await playproof('report 1 --json', folder)).stdout).toBe(earlier.stdout);
  expect((await play('resume 2 --json', folder)).stdout).toBe((await play(`${study} --no-store`, folder)).stdout);
});

// Root may write anywhere, so under root the command runs as the user "nobody".
const user = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : {};
const canRunAsUser = !isWindows && spawnSync(process.execPath, [MAIN, '--version'], user).status === 0;

test.skipIf(!canRunAsUser)('a read-only folder takes no run, but its runs can be read', async () => {
  const [fresh, used] = [raceProject(), raceProject()];
  const { stdout } = await play(SMALL, used);
  for (const folder of [fresh, used, join(used, '.playproof')]) {
    chmodSync(folder, 0o555);
    onTestFinished(() => chmodSync(folder, 0o755));
  }
  const asUser = (line: string, cwd: string) =>
    spawnSync(process.execPath, [MAIN, ...line.split(' ')], { ...user, cwd, encoding: 'utf8' });
  for (const folder of [fresh, used]) expectRefusal(asUser(`${SMALL} --threads 1`, folder), /read-only/);
  expect(asUser('report 1 --json', used).stdout).toBe(stdout);
});

test('a store that is damaged, newer or not a store is named as such, and left as it is', async () => {
  const folder = raceProject();
  await play(SMALL, folder);
  const sound = readFileSync(join(folder, STORE));
  const withBytes = (at: number, ...bytes: number[]) =>
    Buffer.concat([sound.subarray(0, at), Buffer.from(bytes), sound.subarray(at + bytes.length)]);
  // SQLite's header has `user_version` at byte 60, and `application_id` at 68.
  const cases = [
    [withBytes(60, 0, 0, 0, 99), `${SMALL} --threads 1`, /from a newer Playproof/],
    [withBytes(68, 0, 0, 0, 0), 'runs --remove 1', /another program's tables/],
    [Buffer.from('id,sides\n'.repeat(99)), `${SMALL} --threads 1`, /is damaged, or is not a run store/],
    [sound.subarray(0, sound.length / 2), 'resume 1', /is damaged/],
    [withBytes(sound.indexOf('"distinct_games"') + 1, 88), 'report 1', /the result of run 1 fails its checksum/],
    [
      withBytes(sound.lastIndexOf('"turnCost"') + 1, 88),
      'report 1 --fun blunt.json',
      /a batch of run 1 fails its checksum/,
    ],
  ] as const;
  for (const [at, [bytes, line, words]] of cases.entries()) {
    writeFileSync(join(folder, `${at}.db`), bytes);
    expectRefusal(await playproof(`${line} --store ${at}.db`, folder), words);
    expect(readFileSync(join(folder, `${at}.db`)).equals(bytes)).toBe(true);
  }
});
