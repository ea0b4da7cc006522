// The entry point of every worker's process. supervised-worker.ts starts it, and talks to it.
import { writeSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { createBirpc } from 'birpc';
import pLimit from 'p-limit';
import { FatalGameError, InputError, messageOf } from '../engine/errors.js';
import { waiting } from '../input/external/waiting.js';
import { GAME_MEMORY_MB } from '../input/game-limits.js';
import { crashText } from '../input/game-stack.js';
import type { WatchdogData } from './watchdog.js';
import {
  HEARTBEAT,
  placeIn,
  REPORT_FD,
  STARTING,
  type SupervisorCalls,
  type TaskContext,
  type TaskReply,
  type WatchdogReport,
  type WorkerCalls,
  type WorkerData,
} from './worker-protocol.js';

type Tasks = Record<string, (...args: unknown[]) => unknown>;

const heartbeat = new Int32Array(new SharedArrayBuffer(HEARTBEAT.length * Int32Array.BYTES_PER_ELEMENT));
const oneAtATime = pLimit(1);
const context: TaskContext<unknown> = {
  heartbeat,
  bundle: undefined,
  tell: (news) => void supervisor.tell.asEvent(news),
};
let starting: Promise<Tasks>;
let lastSent: Promise<unknown> = Promise.resolve();

function start({ module, data, timeoutSeconds }: WorkerData): void {
  Object.assign(waiting, { timeoutSeconds, beat: () => heartbeat[HEARTBEAT.beats]++ });
  const workerData: WatchdogData = { heartbeat, timeoutSeconds, mostBytes: GAME_MEMORY_MB * 2 ** 20 };
  new Worker(new URL('watchdog.js', import.meta.url), { workerData, execArgv: [] }).unref();
  starting = oneAtATime(() => watched(STARTING, async () => (await import(module)).default(data, context)));
  // A failure to start is the answer to every call.
  starting.catch(() => {});
}

async function watched<T>(call: number, work: () => Promise<T>): Promise<T> {
  // The last reply must leave first, since nothing is written while a task holds this thread.
  await setImmediate();
  await lastSent;
  heartbeat[HEARTBEAT.call] = call;
  try {
    return await work();
  } finally {
    heartbeat[HEARTBEAT.beats]++;
    heartbeat[HEARTBEAT.call] = 0;
  }
}

async function run(task: string, args: unknown[]): Promise<TaskReply> {
  try {
    return { result: await (await starting)[task](...args) };
  } catch (error) {
    if (error instanceof InputError) return { error: error.message, kind: 'input' };
    const kind = error instanceof FatalGameError ? 'fatal' : 'game';
    return { error: crashText(error, context.bundle), kind, place: placeIn(heartbeat) };
  }
}

function reportEnd(end: WatchdogReport['end']): void {
  try {
    writeSync(REPORT_FD, `${JSON.stringify({ place: placeIn(heartbeat), end })}\n`);
  } finally {
    process.kill(process.pid, 'SIGKILL');
  }
}

const supervisor = createBirpc<SupervisorCalls, WorkerCalls>(
  { start, run: (call, task, args) => oneAtATime(() => watched(call, () => run(task, args))) },
  {
    post(message) {
      lastSent = new Promise((resolve) => process.send?.(message, resolve));
    },
    on: (hear) => void process.on('message', hear),
  },
);
process.on('uncaughtException', (error) => reportEnd({ how: 'crashed', message: messageOf(error) }));
process.on('exit', () => reportEnd({ how: 'exited' }));
process.on('disconnect', () => process.exit());
// On Windows, Ctrl-C reaches every process of the console. The supervisor decides what it means.
process.on('SIGINT', () => {});
