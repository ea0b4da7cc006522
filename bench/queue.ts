// The coordinator's CPU as a share of the workers', on a sweep through a Redis of its own. It needs Linux and
// redis-server. `npm run bench queue -- [the sweep's words]`.
import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { MAIN } from './speed/measure-command.js';
import { threeDigits } from './speed/timings.js';

const TICKS_A_SECOND = 100;
const words = process.argv.length > 2 ? process.argv.slice(2) : ['escalation', '--games', '30'];

/** The CPU seconds of the processes that this one has waited for, with all that they waited for. */
function endedSeconds(): number {
  const [user, system] = readFileSync('/proc/self/stat', 'utf8').split(' ').slice(15, 17).map(Number);
  return (user + system) / TICKS_A_SECOND;
}

async function secondsOf(child: ChildProcess): Promise<number> {
  const before = endedSeconds();
  await once(child, 'exit');
  return endedSeconds() - before;
}

const probe = createServer().listen(0, '127.0.0.1');
await once(probe, 'listening');
const { port } = probe.address() as AddressInfo;
await once(probe.close(), 'close');

const options = { cwd: mkdtempSync(join(tmpdir(), 'playproof-bench-')), stdio: 'ignore' } as const;
const redis = spawn('redis-server', ['--port', `${port}`, '--bind', '127.0.0.1', '--save', ''], options);
await setTimeout(500);
const queue = ['--queue', `redis://127.0.0.1:${port}`];
const worker = spawn(process.execPath, [MAIN, 'worker', ...queue], options);
const coordinator = await secondsOf(spawn(process.execPath, [MAIN, 'sweep', ...words, ...queue], options));
worker.kill('SIGINT');
const workers = await secondsOf(worker);
redis.kill();
rmSync(options.cwd, { recursive: true });
console.log(
  `The coordinator took ${threeDigits(coordinator)} s of CPU, and the workers ${threeDigits(workers)} s: ${threeDigits((100 * coordinator) / workers)}%.`,
);
