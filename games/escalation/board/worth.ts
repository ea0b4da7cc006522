// A window is `inARow` cells running along a track. It is worth something to a side that could still fill it.
import { lowBits } from './bits.js';

export const LONGEST_LINE = 10;
/** The worth of a full window: more than all the others on the largest board together. */
export const LINE = 1 << 24;

/**
 * What the windows in a stretch of open cells are worth, for each stretch of up to `2 * inARow - 1`. A stretch is written
 * as the bits that the side holds, under one more bit that marks its end.
 */
export function stretchWorths(inARow: number): Int32Array {
  const full = lowBits(inARow);
  // Nothing for no marks, 1 for one, and three times as much for each more.
  const windows = new Int32Array(full + 1);
  for (let held = 1; held < full; held++) windows[held] = 3 * windows[held & (held - 1)] || 1;
  windows[full] = LINE;
  const worths = new Int32Array(1 << (2 * inARow));
  for (let stretch = full + 1; stretch < worths.length; stretch++) {
    worths[stretch] = worths[stretch >> 1] + windows[stretch & full];
  }
  return worths;
}

/** Where the stretch of open cells around the one at `bit` starts. */
export function stretchStart(open: number, bit: number): number {
  return 32 - Math.clz32(~open & (bit - 1));
}

export function stretchFrom(start: number, held: number, open: number): number {
  const end = ((open >> start) + 1) & ~(open >> start);
  return end | ((held >> start) & (end - 1));
}
