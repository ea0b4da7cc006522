import { setTimeout } from 'node:timers/promises';
import { counted } from '../analysis/figures.js';
import type { GameBundle } from '../input/game-module.js';
import { gameFramesIn } from '../input/game-stack.js';

const PATIENCE_MS = 5000;
const ASK_FOR_STACK = JSON.stringify({
  id: 1,
  method: 'Runtime.evaluate',
  params: { expression: 'new Error().stack' },
});

/** What to tell the designer of a thread that is about to be stopped. Without the bundle, it cannot say where. */
export async function describeStuck(thread: number, bundle: GameBundle | undefined, seconds: number): Promise<string> {
  return [
    `The game did not return from a call for ${counted(seconds, 'second')}, and was stopped.`,
    ...(bundle ? await traceOf(thread, bundle) : []).map((frame) => `    ${frame}`),
    'Look for a loop that never ends. If the game or an agent is only slow, raise --timeout.',
  ].join('\n');
}

/**
 * Where in the game's code a busy thread is; empty if that cannot be told. The inspector interrupts the thread, so an
 * error made there carries its stack. Pausing would tell the same, but a paused thread cannot be ended.
 */
async function traceOf(thread: number, bundle: GameBundle): Promise<string[]> {
  const inspector = await import('node:inspector').catch(() => undefined);
  if (!inspector) return [];
  const session = new inspector.Session();
  const giveUp = new AbortController();
  session.connect();
  const answer = new Promise<string>((resolve) => {
    session.on('NodeWorker.attachedToWorker', ({ params: { sessionId, workerInfo } }) => {
      if (!workerInfo.title.startsWith(`[worker ${thread}]`)) return;
      session.post('NodeWorker.sendMessageToWorker', { sessionId, message: ASK_FOR_STACK });
    });
    session.on('NodeWorker.receivedMessageFromWorker', ({ params }) => {
      resolve(JSON.parse(params.message).result?.result?.value ?? '');
    });
    session.post('NodeWorker.enable', { waitForDebuggerOnStart: false });
  });
  const stack = await Promise.race([answer, setTimeout(PATIENCE_MS, '', { signal: giveUp.signal })]);
  giveUp.abort();
  session.disconnect();
  return gameFramesIn(stack, bundle);
}
