import type { Profiler } from 'node:inspector';
import type { GameBundle } from '../input/game-module.js';
import { gamePlaceOf } from '../input/game-stack.js';

const SAMPLE_MICROSECONDS = 2000;

/** Counts of samples of where a worker was. A function is named with its place in the game's files. */
export interface TimeSpent {
  /** By the function that Playproof called, with all that it calls in turn. */
  entered: Map<string, number>;
  /** By the innermost function of the game's. */
  innermost: Map<string, number>;
  playproof: number;
  garbage: number;
}

export function noTimeSpent(): TimeSpent {
  return { entered: new Map(), innermost: new Map(), playproof: 0, garbage: 0 };
}

export function addSamples(counts: Map<string, number>, name: string, samples: number): void {
  counts.set(name, (counts.get(name) ?? 0) + samples);
}

/** Samples this thread until the function that it returns is called. */
export async function startProfiler(bundle: GameBundle): Promise<() => Promise<TimeSpent>> {
  const session = new (await import('node:inspector/promises')).Session();
  session.connect();
  await session.post('Profiler.enable');
  await session.post('Profiler.setSamplingInterval', { interval: SAMPLE_MICROSECONDS });
  await session.post('Profiler.start');
  return async () => timeSpentIn((await session.post('Profiler.stop')).profile, bundle);
}

function timeSpentIn({ nodes }: Profiler.Profile, bundle: GameBundle): TimeSpent {
  const spent = noTimeSpent();
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const open: { node: Profiler.ProfileNode; entered?: string; innermost?: string }[] = [{ node: nodes[0] }];
  for (const { node, ...above } of open) {
    const { callFrame, hitCount = 0, children = [] } = node;
    const { functionName, url, lineNumber, columnNumber } = callFrame;
    // Only the game's bundle is imported as a data URL.
    const place = url.startsWith('data:') ? gamePlaceOf(bundle, lineNumber, columnNumber) : undefined;
    const innermost = place ? `${functionName || 'a function'} (${place.replace(/:\d+$/, '')})` : above.innermost;
    const entered = above.entered ?? innermost;
    if (entered && innermost) {
      addSamples(spent.entered, entered, hitCount);
      addSamples(spent.innermost, innermost, hitCount);
    } else if (functionName === '(garbage collector)') spent.garbage += hitCount;
    else if (functionName !== '(idle)') spent.playproof += hitCount;
    for (const id of children) open.push({ node: byId.get(id) as Profiler.ProfileNode, entered, innermost });
  }
  return spent;
}
