export function lowBits(count: number): number {
  return (1 << count) - 1;
}

/** The place of the lowest bit that is set. */
export function lowestBit(mask: number): number {
  return 31 - Math.clz32(mask & (0 - mask));
}

/** Every 13-bit number, back to front. Two of them cover the longest track. */
const REVERSED = new Uint16Array(1 << 13);
for (let bits = 1; bits < REVERSED.length; bits++) REVERSED[bits] = (REVERSED[bits >> 1] >> 1) | ((bits & 1) << 12);

export function reversed(mask: number, length: number): number {
  if (length <= 13) return REVERSED[mask] >> (13 - length);
  return ((REVERSED[mask & lowBits(13)] << 13) | REVERSED[mask >> 13]) >> (26 - length);
}

/** The bits at which a run of `length` set bits starts. */
export function runStarts(mask: number, length: number): number {
  let starts = mask;
  for (let step = 1; step < length; step++) starts &= mask >> step;
  return starts;
}
