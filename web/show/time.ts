import type { ShowView } from '../../src/live/broadcast/view.js';
import { useTicks } from '../ticks.js';

const TICK_MS = 200;
const PAGE_MS = 3_000;

/** The time left in this act, less its grace. `at` is when the view came. */
export function useMsLeft(view: ShowView, at: number): number {
  useTicks(TICK_MS);
  return Math.max(0, view.leftMs - view.graceMs - (view.isPaused ? 0 : performance.now() - at));
}

/** Nobody can scroll a stream, so a list that is too long turns its own pages. */
export function usePage<T>(items: readonly T[], size: number): readonly T[] {
  const page = useTicks(PAGE_MS) % Math.max(1, Math.ceil(items.length / size));
  return items.slice(page * size, (page + 1) * size);
}
