import {
  appendFileSync,
  existsSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { compare, run, sweep, tune } from 'playproof';
import { expect, onTestFinished, test } from 'vitest';
import { Stream } from '../../src/engine/random.js';
import { compareText } from '../../src/report/compare-text.js';
import { compareCsv, isReportCsv, runCsv, sweepCsv, tuneCsv } from '../../src/report/csv.js';
import { runText } from '../../src/report/run-text.js';
import { sweepText } from '../../src/report/sweep-text.js';
import { tuneText } from '../../src/report/tune-text.js';
import { OpenRun } from '../../src/store/open-run.js';
import { listRuns } from '../../src/store/runs.js';
import { folderWith, playproof, startPlayproof, wordsOf } from '../harness/command.js';
import { interruptAt, play, query, RACE, raceProject, raceThat, STORE, until } from './project.js';

// Once a worker has begun as many games as the file `fuse` says, it kills the command and itself.
const FUSED = raceThat(`
  globalThis.fuse ??= fs.existsSync('fuse') ? Number(fs.readFileSync('fuse')) : Infinity;
  if (--globalThis.fuse === 0) for (const id of [process.ppid, process.pid]) process.kill(id, 'SIGKILL');
  if (globalThis.fuse % 8 === 0) sleep(2)`);

const storedGames = (folder: string) => query(folder, 'SELECT total(games) AS games FROM batches')[0].games;

test.each([
  { study: 'run race.mjs --games 1500 --agents random --set throwsAt=11', kills: 4 },
  { study: 'sweep race.mjs --games 60', kills: 4 },
  { study: 'balance race.mjs --games 400 --agents random', kills: 2 },
  { study: 'compare race.mjs --vs-with wind --until turns:0.01 --games 800', kills: 4 },
])('$study, killed $kills times, gives the bytes of an unbroken run', async ({ study, kills }) => {
  const folder = raceProject({ 'race.mjs': FUSED });
  const unbroken = await play(`${study} --json --no-store`, folder);
  const points = new Stream(kills, study.length);
  const stored = [];
  for (let kill = 0; kill < kills; kill++) {
    writeFileSync(join(folder, 'fuse'), String(30 + points.int(150)));
    expect(await play(kill === 0 ? study : 'resume 1', folder)).toMatchObject({
      status: null,
      stdout: '',
    });
    stored.push(storedGames(folder));
  }
  expect(stored).toEqual(stored.toSorted((a, b) => a - b));
  expect(stored.at(-1)).toBeGreaterThan(stored[0]);
  rmSync(join(folder, 'fuse'));
  expect(await play('resume 1 --json', folder)).toMatchObject({ stdout: unbroken.stdout, status: unbroken.status });
});

test('Ctrl-C prints the report so far and the command that resumes, which plays only the rest', async () => {
  const folder = raceProject({
    'race.mjs': raceThat(
      `fs.appendFileSync('played', '.'); while (fs.statSync('played').size > 99 && !fs.existsSync('go')) sleep(10)`,
    ),
  });
  const study = 'run race.mjs --games 200 --agents random';
  const words = [
    ...`${study} --save-replays kept --csv out.csv --timeout 999 --threads 1 --store`.split(' '),
    'my runs.db',
  ];
  const { child, finished } = startPlayproof(words, folder);
  onTestFinished(() => void child.kill('SIGKILL'));
  await until(() => statSync(join(folder, 'played'), { throwIfNoEntry: false })?.size === 100);
  await until(() => existsSync(join(folder, 'kept')) && readdirSync(join(folder, 'kept')).length > 0);
  child.kill('SIGINT');
  const { status, stdout, stderr } = await finished;
  expect(status).toBe(130);
  const shown = Number(/^PARTIAL REPORT.*\n\nrace: (\d+) games/.exec(stdout)[1]);
  const { games, partial } = JSON.parse(
    (await playproof(['report', '1', '--json', '--store', 'my runs.db'], folder)).stdout,
  );
  expect([games >= shown, partial]).toEqual([true, true]);

  const [{ games: stored }] = await listRuns(join(folder, 'my runs.db'));
  writeFileSync(join(folder, 'go'), '');
  const resumed = await playproof(wordsOf(/To go on: (.*)/.exec(stderr)[1]), folder);
  // Another 200 games show whether the game's tags are dealt.
  expect(statSync(join(folder, 'played')).size).toBe(100 + 200 + 200 - stored);
  expect(readdirSync(join(folder, 'kept'))).toHaveLength(200);
  expect(readFileSync(join(folder, 'out.csv'), 'utf8')).toMatch(/^"random,random",200,/m);
  expect(resumed.stdout).toBe((await play(`${study} --no-store`, folder)).stdout);
});

// The game as an object plays on this thread, which makes each of the many studies cheap.
const { default: racing } = await import(RACE);
const gaits = [
  { id: 'walk', sides: 3 },
  { id: 'run', sides: 5 },
];
const race = {
  ...racing,
  tables: undefined,
  view: undefined,
  matchups: ['random', 'mcts:4'],
  rules: { ...racing.rules, gaits },
};

test.each([
  ['run', run, { games: 6 }, runText, runCsv],
  ['run, sized by its work', run, { agents: 'random' }, runText, runCsv],
  ['run --expect', run, { agents: 'random', games: 200, expect: ['gap < 1.49', 'turns < 99'] }, runText, runCsv],
  ['sweep', sweep, { games: 2 }, sweepText, sweepCsv],
  ['sweep --until', sweep, { games: 20, agents: 'random', until: 'fun:0.01', suite: 'pairs' }, sweepText, sweepCsv],
  ['compare', compare, { games: 8, vs: 'target=9' }, compareText, compareCsv],
  ['compare --decide', compare, { games: 200, agents: 'random', decide: 'gap' }, compareText, compareCsv],
  ['tune', tune, { games: 120, agents: 'random', vary: 'target=6..16', goal: 'max turns' }, tuneText, tuneCsv],
])('%s has a sound partial report wherever it is interrupted', async (_name, study, options, text, csv) => {
  const game = { ...race, turnCost: options.games ? undefined : 3000 };
  let reports = 0;
  const whole = await study(game, { ...options, onProgress: () => reports++ });
  expect(JSON.stringify(whole) + csv(whole)).not.toContain('partial');
  const spread = Array.from({ length: 7 }, (_none, at) => Math.floor(((at + 1) * (reports - 2)) / 7));
  for (const point of [0, 1, 2, ...spread]) {
    const result = await study(game, { ...options, ...interruptAt(point) });
    expect(result.partial).toBe(true);
    expect(result.passed).not.toBe(true);
    const json = JSON.stringify(result, (_key, value) => (typeof value === 'number' ? String(value) : value));
    expect(json + text(result) + csv(result)).not.toMatch(/NaN|Infinity|undefined|the cap of/);
    // A table that is not known for a report could not be replaced when the run is resumed.
    expect(isReportCsv(csv(result))).toBe(true);
    expect(csv(result)).toMatch(/^.*,partial\n(.*,true\n)*$/);
    expect(result.left_out.filter((line) => line.includes('too slow') && !whole.left_out.includes(line))).toEqual([]);
  }
});

test('a comparison has differences long before side A has played all of its games', async () => {
  const stop = new AbortController();
  let played = 0;
  const onProgress = ({ done, total }) => {
    if (done === total) played += total;
    if (played >= 100) stop.abort();
  };
  const options = { games: 1_000_000, agents: 'random', vs: 'target=20', interrupt: stop.signal, onProgress };
  const { games, metrics } = await compare(race, options);
  expect(games).toBeLessThan(100);
  expect(metrics.turns.delta.low).toBeGreaterThan(0);
});

test('a signal still rejects', async () => {
  const { interrupt: signal, onProgress } = interruptAt(2);
  await expect(run(race, { games: 50, signal, onProgress })).rejects.toMatchObject({ name: 'AbortError' });
});

test('resuming is refused, with the name of the file, if any code or data has changed', async () => {
  const folder = raceProject({
    'main.mjs': `export { default } from './race.mjs';`,
    'more/rules.json': '{ "gaits": "@fast.csv" }',
    'more/fast.csv': 'id,sides\nfly,9\n',
    'slow.csv': 'id,sides\ncrawl,2\n',
    'claims.txt': 'turns < 99\n',
  });
  const [store, rules, fun, slow, claims] = [STORE, 'more/rules.json', 'blunt.json', 'slow.csv', 'claims.txt'].map(
    (file) => join(folder, file),
  );
  const options = { store, rules, fun, set: `gaits=@${slow}`, expect: `@${claims}`, threads: 1 };
  await run(join(folder, 'main.mjs'), { ...options, ...interruptAt(1) });
  const resume = async () => (await OpenRun.resume(store, '1')).close();

  for (const name of [
    'main.mjs',
    'race.mjs',
    'gaits.csv',
    'more/rules.json',
    'more/fast.csv',
    'slow.csv',
    'blunt.json',
    'claims.txt',
  ]) {
    const [file, bytes] = [join(folder, name), readFileSync(join(folder, name))];
    appendFileSync(file, '\n');
    await expect(resume()).rejects.toThrow(`${name} has changed.`);
    writeFileSync(file, bytes);
  }
  await resume();
  rmSync(slow);
  expect(await playproof('resume 1', folder)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('slow.csv is gone'),
  });
  query(folder, `UPDATE runs SET playproof_version = '0.0.1'`);
  await expect(resume()).rejects.toThrow('started by Playproof 0.0.1');
});

test('a project can be moved with its store, and resumed from another folder', async () => {
  const folder = raceProject({ 'race.mjs': FUSED, fuse: '90', 'far.json': '{ "target": 30 }' });
  const study = 'run race.mjs --games 200 --agents random --rules far.json --json';
  await play(`${study} --save-replays kept`, folder);
  rmSync(join(folder, 'fuse'));
  const unbroken = await play(`${study} --no-store`, folder);
  const parent = folderWith();
  renameSync(folder, join(parent, 'moved'));
  expect((await play(`resume 1 --store moved/${STORE} --json --csv out.csv`, parent)).stdout).toBe(unbroken.stdout);
  expect(readdirSync(parent)).toEqual(['moved', 'out.csv']);
  expect(readdirSync(join(parent, 'moved/kept'))).toHaveLength(200);
});

test('an interrupted tune gives its best so far, saves nothing, and resumes to the result of an unbroken one', async () => {
  const folder = raceProject({ 'goals.txt': 'turns in 24..28\n' });
  const [game, save] = [join(folder, 'race.mjs'), join(folder, 'tuned.json')];
  const options = { vary: 'target=6..40', goal: `@${join(folder, 'goals.txt')}`, games: 600, threads: 1 };
  const [stop, store] = [new AbortController(), join(folder, STORE)];
  const onProgress = ({ stage }) => stage.includes('round 2') && stop.abort();
  const stopped = await tune(game, { ...options, save, store, interrupt: stop.signal, onProgress });
  expect(stopped).toMatchObject({ partial: true, verdict: 'unsettled', games: 0 });
  expect(stopped.varied[0].after).toBeGreaterThan(stopped.varied[0].before);
  expect(tuneText(stopped)).toContain('This change did best so far.');
  expect(existsSync(save)).toBe(false);

  const unbroken = await tune(game, options);
  expect(JSON.parse((await play('resume 1 --json', folder)).stdout)).toEqual(unbroken);
  expect((await compare('1', { store, threads: 1 })).games).toBe(unbroken.games);
  for (const file of [save, game, join(folder, 'gaits.csv'), options.goal.slice(1)]) rmSync(file);
  expect(JSON.parse((await playproof('report 1 --json --html again.html', folder)).stdout)).toEqual(unbroken);
  expect(existsSync(save)).toBe(false);
});
