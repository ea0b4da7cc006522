import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { run } from 'playproof';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { keyOf, PREFIX, QUEUED_RUNS } from '../../src/runner/queue/protocol.js';
import { folderWith, playproof, ROOT } from '../harness/command.js';
import { findProgram } from '../harness/programs.js';
import { play, query, RACE, raceProject, raceThat, STORE, until } from '../store/project.js';
import { freePort, hasRedis, PASSWORD, startInBackground, startRedis, startWorker } from './redis.js';

// A worker whose folder has the file `hold` stops in its 30th game, says so with the file `held`, and waits.
const HOLDING = raceThat(`
  globalThis.begun = (globalThis.begun ?? 0) + 1;
  if (globalThis.begun === 30 && fs.existsSync('hold')) fs.writeFileSync('held', '');
  while (globalThis.begun === 30 && fs.existsSync('hold')) sleep(10)`);
const STUDY = 'run race.mjs --games 200 --agents random --timeout 999 --json';
let onThreads: string;

/** A study in the middle of a batch, on one worker. */
async function heldStudy() {
  const [redis, folder] = [await startRedis(), raceProject({ 'race.mjs': HOLDING })];
  onThreads ??= (await play(`${STUDY} --no-store`, folder)).stdout;
  const study = startInBackground(`${STUDY} --queue ${redis.url}`, folder);
  const worker = await startWorker(redis.url, { hold: '' });
  await until(() => existsSync(join(worker.folder, 'held')));
  const release = () => rmSync(join(worker.folder, 'hold'));
  const expectSameBytes = async (finished = study.finished) => {
    expect(await finished).toMatchObject({ status: 0, stdout: onThreads });
    await vi.waitFor(async () => expect(await redis.client.keys('*')).toEqual([]), 20_000);
    expect(query(folder, 'SELECT count(*) AS games FROM games WHERE NOT is_control')).toEqual([{ games: 200 }]);
  };
  const [run] = await redis.client.smembers(QUEUED_RUNS);
  const activeBatches = () => redis.client.lrange(`${PREFIX}:${run}:active`, 0, -1);
  /** Saves waiting for them. A lock that would never run out is left. */
  const expireLocks = async (batches: string[]) => {
    for (const lock of batches.map((id) => `${PREFIX}:${run}:${id}:lock`))
      if ((await redis.client.pttl(lock)) > 0) await redis.client.del(lock);
  };
  return { redis, run, folder, study, worker, release, activeBatches, expireLocks, expectSameBytes };
}

describe.skipIf(!hasRedis)('on a queue', () => {
  test('1 and 3 workers give the bytes that threads give, and nothing is left in Redis', async () => {
    const [{ url, client }, folder] = [await startRedis(), raceProject()];
    for (const [study, joining] of [
      ['compare race.mjs --vs throwsAt=5 --games 60 --json', 1],
      ['sweep race.mjs --games 30 --json', 2],
      ['balance race.mjs --games 60 --agents random --json', 0],
    ] as const) {
      await Promise.all(Array.from({ length: joining }, () => startWorker(url)));
      const { stdout, status } = await play(`${study} --no-store`, folder);
      const queued = await playproof(`${study} --queue ${url}`, folder);
      expect(queued).toMatchObject({ stdout, status });
      await vi.waitFor(async () => expect(await client.keys('*')).toEqual([]), 20_000);
      expect(queued.stderr + readFileSync(join(folder, STORE))).not.toContain('sesame');
    }
  });

  test('the batches of a worker that is killed go to another', async () => {
    const { redis, worker, activeBatches, expireLocks, expectSameBytes } = await heldStudy();
    worker.child.kill('SIGKILL');
    await expireLocks(await activeBatches());
    await startWorker(redis.url);
    await expectSameBytes();
  });

  test('a batch that is delivered twice counts once', async () => {
    const { redis, run, worker, release, activeBatches, expireLocks, expectSameBytes } = await heldStudy();
    // Frozen, the worker loses its locks, and a third one plays its batches. The second keeps the run from ending.
    worker.child.kill('SIGSTOP');
    const held = await activeBatches();
    const second = await startWorker(redis.url, { hold: '' });
    await until(() => existsSync(join(second.folder, 'held')));
    await expireLocks(held);
    await startWorker(redis.url);
    await until(async () => (await redis.client.exists(held.map((id) => `${PREFIX}:${run}:${id}`))) === 0);
    const monitor = await redis.client.monitor();
    onTestFinished(() => monitor.disconnect());
    const late: string[] = [];
    monitor.on('monitor', (_time, words) => late.push(words.join()));
    release();
    worker.child.kill('SIGCONT');
    await until(() => late.some((words) => words.startsWith('RPUSH') && held.some((id) => words.includes(`"${id}"`))));
    rmSync(join(second.folder, 'hold'));
    await expectSameBytes();
  });

  test('a run outlasts a restart of Redis that loses everything', async () => {
    const { redis, study, release, expectSameBytes } = await heldStudy();
    await redis.restart();
    await study.says('Redis is back.');
    release();
    await expectSameBytes();
  });

  test('a coordinator that slept past its lease posts its batches again', async () => {
    const { redis, run, study, release, expectSameBytes } = await heldStudy();
    study.child.kill('SIGSTOP');
    await redis.client.del(keyOf(run, 'lease'));
    await until(async () => (await redis.client.dbsize()) === 0);
    release();
    study.child.kill('SIGCONT');
    await expectSameBytes();
  });

  test('a worker that leaves at Ctrl-C hands in its batches first, and the run can go on on threads', async () => {
    const { folder, study, worker, release, expectSameBytes } = await heldStudy();
    worker.child.kill('SIGINT');
    await worker.says('Finishing the batches in hand');
    release();
    expect((await worker.finished).status).toBe(0);
    await study.says('left.');
    study.child.kill('SIGINT');
    const { status, stdout, stderr } = await study.finished;
    expect([status, JSON.parse(stdout).partial]).toEqual([130, true]);
    expect(JSON.parse(stdout).games).toBeGreaterThanOrEqual(30);
    expect(stderr).toMatch(/To go on: playproof resume 1\n$/);
    await expectSameBytes(play('resume 1 --json', folder));
  });

  test('a game that never returns, takes all memory or cannot load on the worker, is named, and the worker goes on', async () => {
    const homesick = `${raceThat('')}; if (fs.existsSync('elsewhere')) throw new Error('Not at home.');`;
    const [{ url }, folder] = [
      await startRedis(),
      raceProject({
        'stuck.mjs': raceThat('for (;;);'),
        'greedy.mjs': raceThat('for (const all = []; ; ) all.push(0.5)'),
        'homesick.mjs': homesick,
      }),
    ];
    await startWorker(url, { elsewhere: '' });
    const options = { games: 1, agents: 'random', queue: url };
    await expect(run(join(folder, 'stuck.mjs'), { ...options, timeout: 1 })).rejects.toThrow(
      /did not return.*--only 0/s,
    );
    await expect(run(join(folder, 'greedy.mjs'), { ...options, check: false })).rejects.toThrow(/memory.*--only 0/s);
    await expect(run(join(folder, 'homesick.mjs'), options)).rejects.toThrow('Not at home.');
    expect((await run(RACE, options)).games).toBe(1);
  });

  test('a worker of another version is turned away, and the run waits for one that it can use', async () => {
    const [{ url, port }, other] = [
      await startRedis(),
      folderWith({ 'package.json': '{ "type": "module", "version": "0.0.1" }' }),
    ];
    cpSync(join(ROOT, 'dist'), join(other, 'dist'), { recursive: true });
    symlinkSync(join(ROOT, 'node_modules'), join(other, 'node_modules'), 'junction');
    const worker = spawn(process.execPath, ['dist/cli/main.js', 'worker', '--queue', url], { cwd: other });
    onTestFinished(() => void worker.kill('SIGKILL'));
    const stop = new AbortController();
    const [notices, shown] = [[], `redis://127.0.0.1:${port}`];
    const result = run(RACE, { games: 9, queue: url, interrupt: stop.signal, onNotice: (text) => notices.push(text) });
    await until(() => /Turned away the worker .*: it has Playproof 0\.0\.1/.test(notices.join()));
    await until(() => notices.includes(`Waiting for a worker. Start one with: playproof worker --queue ${shown}`));
    stop.abort();
    expect((await result).games).toBe(0);
  });

  test('a queue that cannot be used gets one message, which never holds the password', async () => {
    const { port, url, client } = await startRedis();
    await client.config('SET', 'maxmemory', '1');
    for (const [queue, words] of [
      [`redis://:wrong-sesame@127.0.0.1:${port}`, 'the password is missing or wrong'],
      [`redis://127.0.0.1:${port}`, 'the password is missing or wrong'],
      [`redis://:sesame@127.0.0.1:${await freePort()}`, 'Check that it is running'],
      [`redis://:${PASSWORD}@127.0.0.1:${port}`, '--queue takes a URL'],
      [`http://:sesame@127.0.0.1:${port}`, '--queue takes a URL'],
      [url, 'Check its memory limit'],
    ]) {
      const { name, message } = await run(RACE, { games: 1, queue }).catch((error) => error);
      expect([name, message]).toEqual(['InputError', expect.stringContaining(words)]);
      expect(message).not.toContain('sesame');
    }
  });

  test('a Redis in cluster mode, or older than 6.2, is named as the cause', async () => {
    const cluster = await startRedis('--cluster-enabled', 'yes', '--cluster-port', `${await freePort()}`);
    await expect(run(RACE, { games: 1, queue: cluster.url })).rejects.toThrow('cluster mode');

    const { url, port } = await startRedis();
    const older = createServer((client) => {
      const server = connect(port, '127.0.0.1');
      client.pipe(server).on('data', (reply) => client.write(`${reply}`.replace(/(redis_version:)\d\.\d/, '$16.0')));
      for (const socket of [client, server]) socket.on('error', () => {});
    }).listen(0, '127.0.0.1');
    onTestFinished(() => void older.close());
    await once(older, 'listening');
    const queue = url.replace(`:${port}`, `:${older.address().port}`);
    await expect(run(RACE, { games: 1, queue })).rejects.toThrow(/version 6\.0.*Use Redis 6\.2 or later/);
  });

  test('a Redis that runs out of memory stops the run, which then leaves nothing in it', async () => {
    const { url, client } = await startRedis();
    const result = run(RACE, { games: 1, queue: url }).catch((error) => error);
    await until(async () => (await client.keys(`${PREFIX}:*:wait`)).length > 0);
    await client.config('SET', 'maxmemory', '1');
    expect((await result).message).toContain('Check its memory limit');
    expect(await client.keys('*')).toEqual([]);
  });

  const openssl = findProgram(['openssl'], 'PLAYPROOF_OPENSSL');
  test.skipIf(!openssl)('TLS is used for rediss://, and the certificate is checked', async () => {
    const [folder, port] = [folderWith(), await freePort()];
    const [key, certificate] = [join(folder, 'redis.key'), join(folder, 'redis.crt')];
    const request =
      'req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=test -addext subjectAltName=IP:127.0.0.1';
    spawnSync(openssl, [...request.split(' '), '-keyout', key, '-out', certificate]);
    const { url } = await startRedis(
      '--tls-port',
      `${port}`,
      '--tls-key-file',
      key,
      '--tls-cert-file',
      certificate,
      '--tls-auth-clients',
      'no',
    );
    const secure = `rediss://127.0.0.1:${port}`;
    await expect(run(RACE, { games: 1, queue: secure })).rejects.toThrow('NODE_EXTRA_CA_CERTS');

    onTestFinished(() => void vi.unstubAllEnvs());
    vi.stubEnv('NODE_EXTRA_CA_CERTS', certificate).stubEnv('PLAYPROOF_REDIS_PASSWORD', PASSWORD);
    await startWorker(secure);
    expect((await run(RACE, { games: 9, agents: 'random', queue: url })).games).toBe(9);
  });
});
