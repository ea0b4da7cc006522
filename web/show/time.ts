import type { ShownReply, ShowView } from '../../src/live/broadcast/view.js';
import { useTicks } from '../ticks.js';

const TICK_MS = 200;

/** The time left in this act, less its grace. `at` is when the view came. */
export function useMsLeft(view: ShowView, at: number): number {
  useTicks(TICK_MS);
  return Math.max(0, view.leftMs - view.graceMs - (view.isPaused || view.isWaiting ? 0 : performance.now() - at));
}

/** The replies whose time on screen is not over. */
export function useReplies({ replies }: ShowView, at: number): ShownReply[] {
  useTicks(TICK_MS);
  return replies.filter(({ leftMs }) => leftMs > performance.now() - at);
}
