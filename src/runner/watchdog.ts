// A thread in each worker's process. It watches the main thread, which a game may never give back.
import { writeSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { workerData } from 'node:worker_threads';
import { HEARTBEAT, placeIn, REPORT_FD, STARTING, type WatchdogReport } from './worker-protocol.js';

export interface WatchdogData {
  heartbeat: Int32Array;
  timeoutSeconds: number;
  mostBytes: number;
}

const TICK_MS = 25;
const TICKS_BETWEEN_REPORTS = 40;
/** Starting includes loading Playproof's own code, which is no fault of the game's. */
const LEAST_SECONDS_TO_START = 60;
const STACK_PATIENCE_MS = { stuck: 5000, memory: 100 };

const { heartbeat, timeoutSeconds, mostBytes }: WatchdogData = workerData;

function report(news: WatchdogReport): void {
  try {
    writeSync(REPORT_FD, `${JSON.stringify(news)}\n`);
  } catch {
    // The supervisor has gone, and a game that is stuck would otherwise run for ever.
    process.kill(process.pid, 'SIGKILL');
  }
}

/** The inspector interrupts the main thread, so an error made there carries its stack. Empty if that cannot be had. */
async function stackOfGame(patienceMs: number): Promise<string> {
  const inspector = await import('node:inspector').catch(() => undefined);
  if (!inspector) return '';
  const session = new inspector.Session();
  session.connectToMainThread();
  const answer = new Promise<string>((resolve) =>
    session.post('Runtime.evaluate', { expression: 'new Error().stack' }, (_error, reply) =>
      resolve(reply?.result.value ?? ''),
    ),
  );
  return Promise.race([answer, setTimeout(patienceMs, '')]);
}

async function watch(): Promise<WatchdogReport> {
  let last = { ...placeIn(heartbeat), beats: 0 };
  let reported = '';
  // Ticks are counted, and not time, so that a machine that slept does not wake to a false alarm.
  for (let ticks = 0, silentTicks = 0; ; ticks++) {
    await setTimeout(TICK_MS);
    const place = placeIn(heartbeat);
    const beats = heartbeat[HEARTBEAT.beats];
    silentTicks = place.call !== 0 && beats === last.beats ? silentTicks + 1 : 0;
    const seconds = Math.max(timeoutSeconds, place.call === STARTING ? LEAST_SECONDS_TO_START : 0);
    if (silentTicks * TICK_MS >= seconds * 1000)
      return { place, end: { how: 'stuck', seconds, stack: await stackOfGame(STACK_PATIENCE_MS.stuck) } };
    if (process.memoryUsage.rss() > mostBytes)
      return { place, end: { how: 'memory', stack: await stackOfGame(STACK_PATIENCE_MS.memory) } };

    // V8 may abort the process with no warning, so a game that takes a while is reported beforehand.
    const news = place.call !== 0 && place.call === last.call && place.game === last.game ? { place } : {};
    if (JSON.stringify(news) !== reported || ticks % TICKS_BETWEEN_REPORTS === 0) report(news);
    reported = JSON.stringify(news);
    last = { ...place, beats };
  }
}

report(await watch());
process.kill(process.pid, 'SIGKILL');
