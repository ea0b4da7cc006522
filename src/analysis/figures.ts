import type { Estimate } from './estimate.js';

/** A number as people write it: thousands grouped, and no more digits than mean something. */
export function figure(value: number, decimals = decimalsFor(value)): string {
  const text = Math.abs(value).toFixed(decimals);
  const grouped = text.replace(/^\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ','));
  return value < 0 && Number(text) !== 0 ? `-${grouped}` : grouped;
}

function decimalsFor(value: number): number {
  const size = Math.abs(value);
  return size >= 100 ? 0 : size >= 10 ? 1 : 2;
}

/** For a change of this `typical` size. A small one would otherwise read as 0. */
export function decimalsForChange(typical: number): number {
  return typical !== 0 && Math.abs(typical) < 0.05 ? 4 : decimalsFor(typical);
}

/** One game's score, which is most often a whole number. */
export function scoreText(score: number): string {
  return figure(score, Number.isInteger(score) ? 0 : undefined);
}

export function signed(value: number, decimals?: number): string {
  const text = figure(value, decimals);
  return text.startsWith('-') ? text : `+${text}`;
}

export function percent(share: number): string {
  return `${figure(share * 100, 1)}%`;
}

const IN_100 = ' in 100';

/** A difference of two rates. It is not called points, since many games have points of their own. */
export function inHundred(share: number): string {
  return signed(share * 100, 1) + IN_100;
}

export function counted(count: number, noun: string): string {
  return `${figure(count, 0)} ${noun}${count === 1 ? '' : 's'}`;
}

/** Such as `56.0% (53.8% to 58.2%)`. */
export function withInterval({ value, low, high }: Estimate, write: (value: number) => string = figure): string {
  return `${write(value)} (${withoutUnit(write(low))} to ${withoutUnit(write(high))})`;
}

export function withoutUnit(written: string): string {
  return written.replace(IN_100, '');
}

export function isRateName(metric: string): boolean {
  return /_(rate|share)(\.\d+)?$|^((team|agent|tag)_win|reason)_rate\.|^(seat|timeout|among_winners)_gap$/.test(metric);
}

/** The least of 1, 2, 5, 10, 20 and so on, or of their tenths, that reaches `size`. */
export function roundStep(size: number): number {
  const exponent = size.toExponential().split('e')[1];
  return [1, 2, 5, 10].map((digit) => Number(`${digit}e${exponent}`)).find((step) => step >= size) ?? size;
}

/** Writes a metric's values, with the decimals that suit its `typical` size. */
export function valueWriter(metric: string, typical = 0): (value: number) => string {
  return isRateName(metric) ? percent : (value) => figure(value, decimalsFor(typical));
}

/** Writes a metric before and after a change, with more decimals if both would otherwise read the same. */
export function beforeAndAfter(metric: string, before: number, after: number): [string, string] {
  const [scale, unit, usual] = isRateName(metric) ? [100, '%', 1] : [1, '', decimalsFor(before)];
  const write = (value: number, decimals: number): string => figure(value * scale, decimals) + unit;
  const decimals = [usual, usual + 1, usual + 2].find((each) => write(before, each) !== write(after, each)) ?? usual;
  return [write(before, decimals), write(after, decimals)];
}

export type Writer = (value: number) => string;
