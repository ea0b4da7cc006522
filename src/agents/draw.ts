import type { Random } from '../engine/random.js';

/** One of the first `count` indexes, in proportion to its weight. */
export function drawIndex(weights: ArrayLike<number>, count: number, random: Random): number {
  let sum = 0;
  for (let at = 0; at < count; at++) sum += weights[at];
  let left = random.float() * sum;
  for (let at = 0; at < count - 1; at++) {
    left -= weights[at];
    if (left < 0) return at;
  }
  return count - 1;
}
