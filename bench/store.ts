// What storing and the queue cost: `npm run bench store [ROUNDS] [GAMES]`. GAMES makes the sweep smaller.
import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { pathToFileURL } from 'node:url';
import { Redis } from 'ioredis';
import { sweep } from 'playproof';
import { figure, signed } from '../src/analysis/figures.js';
import { packagePath } from '../src/input/package-files.js';
import { table } from '../src/report/terminal.js';
import { Database } from '../src/store/database.js';

interface Cost {
  wall: number;
  cpu: number;
  megabytes: number;
}

const [ROUNDS = 1, GAMES] = process.argv.slice(2).map(Number);
const SWEEP = `sweep escalation --json${GAMES ? ` --games ${GAMES}` : ''}`;
/** About as many batches with next to no play, so that what they cost is not lost in a long run's noise. */
const BARE = `${SWEEP} --agents random`;
const BARE_ROUNDS = 5;
const QUICK = `run tic-tac-toe --json --agents random --games 1000000`;

const folder = mkdtempSync(join(tmpdir(), 'playproof-bench-'));
const probe = join(folder, 'probe.mjs');
writeFileSync(
  probe,
  `import { writeFileSync } from 'node:fs';
  process.on('exit', () => writeFileSync(process.pid + '.json', JSON.stringify(process.resourceUsage())));`,
);

function start(line: string): { child: ChildProcess; stderr: Readable; ended: Promise<Cost & { stdout: string }> } {
  const startedAt = performance.now();
  const words = ['--import', pathToFileURL(probe).href, packagePath('dist/cli/main.js'), ...line.split(' ')];
  const child = spawn(process.execPath, words, { cwd: folder });
  const printed = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'] as const)
    child[name].on('data', (text) => {
      printed[name] += text;
    });
  const ended = once(child, 'close').then(([status]) => {
    if (status !== 0) throw new Error(`playproof ${line} ended with ${status}: ${printed.stderr}`);
    const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(readFileSync(join(folder, `${child.pid}.json`), 'utf8'));
    const wall = (performance.now() - startedAt) / 1000;
    return { wall, cpu: (userCPUTime + systemCPUTime) / 1e6, megabytes: maxRSS / 1024, stdout: printed.stdout };
  });
  return { child, stderr: child.stderr, ended };
}

async function hear(stream: Readable, words: RegExp): Promise<void> {
  await new Promise((resolve) => stream.on('data', (text) => words.test(String(text)) && resolve(undefined)));
}

/** On a Redis and a worker that are already up, as they would be. Also gives the CPU seconds of those two. */
async function withQueue<T>(use: (url: string) => Promise<T>): Promise<{ outcome: T; redis: number; worker: number }> {
  const finder = createServer().listen(0, '127.0.0.1');
  await once(finder, 'listening');
  const { port } = finder.address() as AddressInfo;
  await once(finder.close(), 'close');
  const server = spawn('redis-server', ['--port', String(port), '--bind', '127.0.0.1', '--save', ''], { cwd: folder });
  await hear(server.stdout, /ready to accept/i);
  const url = `redis://127.0.0.1:${port}`;
  const [client, worker] = [new Redis(url), start(`worker --queue ${url}`)];
  try {
    await hear(worker.stderr, /Lending/);
    const outcome = await use(url);
    const used = (await client.info('cpu')).matchAll(/^used_cpu_(?:sys|user):([\d.]+)/gm);
    const redis = [...used].reduce((sum, [, seconds]) => sum + Number(seconds), 0);
    worker.child.kill('SIGINT');
    return { outcome, redis, worker: (await worker.ended).cpu };
  } finally {
    client.disconnect();
    for (const each of [worker.child, server]) each.kill('SIGKILL');
  }
}

async function onQueue(line: string): Promise<Cost & { stdout: string }> {
  const { outcome, redis, worker } = await withQueue((url) => start(`${line} --queue ${url}`).ended);
  return { ...outcome, cpu: outcome.cpu + redis + worker };
}

/** A coordinator's CPU seconds while it posts, stores and tallies a sweep's batches. Quick agents do not change that. */
async function coordinate(queue: string): Promise<{ seconds: number; batches: number }> {
  const cost = { seconds: 0, batches: 0 };
  let before = process.cpuUsage();
  const onProgress = ({ done }: { done: number }): void => {
    const { user, system } = process.cpuUsage(before);
    before = process.cpuUsage();
    if (done === 0) return;
    cost.seconds += (user + system) / 1e6;
    cost.batches++;
  };
  await sweep('escalation', { games: 30, agents: 'random', queue, store: join(folder, 'queued.db'), onProgress });
  return cost;
}

/** The round with the least wall time, as the one least disturbed. */
function best(rounds: readonly Cost[]): Cost {
  return rounds.toSorted((a, b) => a.wall - b.wall)[0];
}

function rowOf(name: string, { wall, cpu, megabytes }: Cost, base?: Cost): string[] {
  const more = (ratio: number): string => `${signed((ratio - 1) * 100, 1)}%`;
  const [moreWall, moreCpu] = base ? [more(wall / base.wall), more(cpu / base.cpu)] : ['', ''];
  return [name, figure(wall, 1), moreWall, figure(cpu, 1), moreCpu, figure(megabytes, 0)];
}

/** A study as it is, stored in `NAME-0.db`, and on the queue. The three take turns, so that they meet the same load. */
async function threeWays(name: string, line: string, count: number): Promise<Cost[]> {
  const rounds: (Cost & { stdout: string })[][] = [];
  for (let round = 0; round < count; round++) {
    rounds.push([
      await start(`${line} --no-store`).ended,
      await start(`${line} --store ${name}-${round}.db`).ended,
      await onQueue(`${line} --no-store`),
    ]);
  }
  if (new Set(rounds.flat().map(({ stdout }) => stdout)).size > 1) throw new Error('The results differ.');
  return rounds[0].map((_cost, way) => best(rounds.map((round) => round[way])));
}

const [plain, stored, queued] = await threeWays('sweep', SWEEP, ROUNDS);
const [bare, bareStored, bareQueued] = await threeWays('bare', BARE, BARE_ROUNDS);
const quick = await start(`${QUICK} --no-store`).ended;
const quickStored = await start(`${QUICK} --store quick.db`).ended;

const database = await Database.openToWrite(join(folder, 'sweep-0.db'));
const [{ batches }] = database.all<{ batches: number }>('SELECT count(*) AS batches FROM batches');
const size = (file: string): string => `${figure(statSync(join(folder, file)).size / 1e6, 1)} MB`;
const { outcome: fed, redis } = await withQueue(coordinate);
const milliseconds = (seconds: number): string => `${figure(seconds * 1000, 1)} ms`;
const rows = [
  ['', 'wall s', '', 'CPU s', '', 'peak MB'],
  rowOf(SWEEP, plain),
  rowOf(`  stored, in ${size('sweep-0.db')}`, stored, plain),
  rowOf('  on the queue', queued, plain),
  rowOf(BARE, bare),
  rowOf('  stored', bareStored, bare),
  rowOf('  on the queue', bareQueued, bare),
  rowOf(QUICK, quick),
  rowOf(`  stored, in ${size('quick.db')}`, quickStored, quick),
];
console.log(`${availableParallelism()} threads of ${cpus()[0].model}, Node ${process.version}\n`);
console.log(table(rows, 'lrrrrr').join('\n'));
const added = ({ wall }: Cost): string =>
  `${figure(wall - bare.wall, 2)} s, or ${figure(((wall - bare.wall) / plain.wall) * 100, 1)}% of the first sweep`;
console.log(`\nWith random agents, storing adds ${added(bareStored)}, and the queue ${added(bareQueued)}.`);
console.log(`A batch of the first sweep is ${milliseconds(plain.cpu / batches)} of work, and there are ${batches}.`);
console.log(
  `A batch costs a coordinator ${milliseconds(fed.seconds / fed.batches)}, and Redis ${milliseconds(redis / fed.batches)}.`,
);
database.close();
rmSync(folder, { recursive: true });
