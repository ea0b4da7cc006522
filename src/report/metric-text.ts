import type { Estimate } from '../analysis/estimate.js';
import { decimalsForChange, isRateName, signed, type Writer } from '../analysis/figures.js';

/** Writes differences in a metric. For a rate they are points. */
export function deltaWriterFor(metric: string, typical: number): Writer {
  return isRateName(metric) ? (value) => signed(value * 100, 1) : (value) => signed(value, decimalsForChange(typical));
}

/** Two cells of a table: the value, and its interval. */
export function estimateCells(estimate: Estimate | null | undefined, write: Writer): [string, string] {
  return estimate ? [write(estimate.value), `(${write(estimate.low)} to ${write(estimate.high)})`] : ['-', ''];
}

export function sizeOf({ low, high }: Estimate): number {
  return Math.max(Math.abs(low), Math.abs(high));
}
