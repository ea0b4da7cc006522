import { scaleLinear } from 'd3-scale';

export interface Scale {
  ticks: number[];
  /** From 0 to 100. */
  place(value: number): number;
}

const ROUGH_STEPS = 4;

/** A scale between round numbers that reaches all these values. */
export function scaleFor(values: readonly number[]): Scale {
  const ends = [Math.min(...values), Math.max(...values)];
  const place = scaleLinear(ends, [0, 100]).nice(ROUGH_STEPS).clamp(true);
  return { ticks: place.ticks(ROUGH_STEPS), place };
}
