import { once } from 'node:events';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { run } from 'playproof';
import { expect, test } from 'vitest';
import { openLearner } from '../../src/learner/learner.js';
import { errorsAbove, measure, winShare } from '../agents/play.js';
import { folderWith, playproof, ROOT, wordsOf } from '../harness/command.js';
import { scenarioOf } from '../harness/scenario.js';
import { hasRedis, startInBackground, startRedis, startWorker } from '../queue/redis.js';
import { query, STORE, until } from '../store/project.js';
import { MORE_STONES, nimFile } from './games.js';

const RUN = 'run nim.mjs --games 60 --json';
const weightsIn = (folder) => query(folder, 'SELECT hash FROM weights ORDER BY hash');

async function finished(line, members) {
  const folder = folderWith({ 'nim.mjs': nimFile(members) });
  const { stdout, status } = await playproof(line, folder);
  return { folder, status, stdout, weights: weightsIn(folder) };
}

let onOneThread: Awaited<ReturnType<typeof finished>>;
const reference = async () => {
  onOneThread ??= await finished(`${RUN} --threads 1`);
  return { stdout: onOneThread.stdout, weights: onOneThread.weights };
};

test('any number of threads gives the same weights and the same report', async () => {
  expect((await reference()).weights).toHaveLength(2);
  expect(await finished(`${RUN} --threads 4`)).toMatchObject(await reference());
});

test.skipIf(!hasRedis)('so does the queue', async () => {
  const { url } = await startRedis();
  await startWorker(url);
  expect(await finished(`${RUN} --queue ${url}`)).toMatchObject(await reference());
});

test('a second run trains nothing, a report needs no training, and weights go with the last run that holds them', async () => {
  const folder = folderWith({ 'nim.mjs': nimFile() });
  const stagesOf = async () => {
    const stages = new Set();
    const result = await run(join(folder, 'nim.mjs'), {
      games: 60,
      store: join(folder, STORE),
      onProgress: ({ stage }) => stages.add(stage),
    });
    return { result, trains: stages.has('Training the learner') };
  };
  const [first, second] = [await stagesOf(), await stagesOf()];
  expect([first.trains, second.trains]).toEqual([true, false]);
  expect(second.result).toEqual(first.result);

  await playproof('runs --remove 1', folder);
  const { stdout } = await playproof('report 2 --json --html page.html', folder);
  expect(JSON.parse(stdout)).toEqual(first.result);
  expect(weightsIn(folder)).toHaveLength(2);
  await playproof('runs --remove 2', folder);
  expect(weightsIn(folder)).toEqual([]);
});

test('after a kill in training, resume goes on from the last step and gives the same bytes', async () => {
  // So costly a turn makes a small game use every step of its training.
  const slow = `turnCost: 300, setup(ctx) {
    globalThis.begun = (globalThis.begun ?? 0) + 1;
    if (globalThis.begun === 2500 && fs.existsSync('hold')) { fs.writeFileSync('held', ''); for (;;); }
    return { stones: 9 + ctx.random.int(8), seat: 0 };
  }`;
  const files = { 'nim.mjs': `import fs from 'node:fs';\n${nimFile(slow)}` };
  const line = 'run nim.mjs --agents learner:work=20 --games 20 --threads 1 --timeout 999 --json';
  const [whole, folder] = [folderWith(files), folderWith({ ...files, hold: '' })];
  const { stdout } = await playproof(line, whole);

  const { child } = startInBackground(line, folder);
  await until(() => existsSync(join(folder, 'held')) || child.exitCode !== null);
  child.kill('SIGKILL');
  await once(child, 'close');
  rmSync(join(folder, 'hold'));
  const stepsIn = (each) => query(each, 'SELECT steps FROM learners')[0].steps;
  expect(stepsIn(folder)).toBeLessThan(stepsIn(whole));
  expect((await playproof('resume 1 --json', folder)).stdout).toBe(stdout);
  expect(weightsIn(folder)).toEqual(weightsIn(whole));
});

test('a game that throws only in training is a finding, with its place and a command that throws again', async () => {
  const rare = `apply(state, take, { random }) {
    if (random.int(3000) === 0) throw new Error('A stone rolled away.');
    nim.apply(state, take);
  }`;
  const { folder, stdout, status } = await finished('run nim.mjs --agents learner --games 1 --json', rare);
  const [crash] = JSON.parse(stdout).findings;
  expect([status, crash.kind]).toEqual([1, 'crash']);
  expect(crash.text).toContain('A stone rolled away.');
  expect(crash.trace[0]).toMatch(/nim\.mjs:\d+/);
  expect((await playproof(wordsOf(crash.replay), folder)).stdout).toContain('A stone rolled away.');
});

test('a game that hangs in training is stopped, with its place', async () => {
  const folder = folderWith({ 'nim.mjs': nimFile('view() { for (;;); }') });
  const { status, stderr } = await playproof('run nim.mjs --agents learner --timeout 1', folder);
  expect(status).toBe(1);
  expect(stderr).toMatch(/did not return.*nim\.mjs:\d+.*while the learner trained/s);
});

test('a comparison with a stored run keeps what that run found out about its agent', async () => {
  const { stdout } = await reference();
  const folder = folderWith({ 'nim.mjs': nimFile() });
  await playproof(RUN, folder);
  const { best_agent } = JSON.parse((await playproof('compare 1 --json', folder)).stdout);
  expect(best_agent).toEqual(JSON.parse(stdout).best_agent);
});

test('the command for a game of a thorough learner trains it as thoroughly', async () => {
  const { stdout } = await finished('run nim.mjs --agents learner:work=1 --thorough --games 4 --json', 'maxTurns: 2');
  expect(JSON.parse(stdout).findings[0].replay).toContain('--thorough');
});

test('a run that was stored with a learner of format 1 is scored anew, and its weights still play well', async () => {
  // Never to be made again: run nim.mjs --agents learner:work=3 --games 200.
  const stored = gunzipSync(readFileSync(join(ROOT, 'tests/fixtures/store/learner-1.db.gz')));
  const folder = folderWith({ [STORE]: stored, 'same.json': '{}' });
  const [{ result }] = query(folder, 'SELECT result FROM runs');
  const { stdout } = await playproof('report 1 --fun same.json --json --html page.html', folder);
  expect(JSON.parse(stdout)).toMatchObject({ games: 200, metrics: { turns: JSON.parse(result).metrics.turns } });
  const [{ hash, bytes }] = query(folder, 'SELECT hash, bytes FROM weights ORDER BY hash LIMIT 1');
  writeFileSync(join(folder, 'nim.mjs'), nimFile(MORE_STONES));
  const scenario = await scenarioOf(join(folder, 'nim.mjs'));
  const { agent } = openLearner(scenario, new Uint8Array(bytes));
  expect(errorsAbove(measure(scenario, [agent, 'random'], 200, winShare(0)), 0.6), hash).toBeGreaterThan(4);
});
