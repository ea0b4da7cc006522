import { isDeepStrictEqual } from 'node:util';
import { total } from '../../analysis/measure.js';
import type { Random } from '../../engine/random.js';
import type { Parameter } from './parameter.js';

/** A setting of every parameter, each as an index into its values. */
export type Point = readonly number[];

/** What it costs to touch a parameter at all, beside 1 for turning it from end to end. */
const COST_OF_TOUCHING = 0.05;

/** Every way to set the parameters, and how far apart those ways lie. */
export class Space {
  /** Today's values, or the nearest that the parameters allow. */
  readonly today: Point;
  /** Whether that point is today's rules exactly. */
  readonly holdsToday: boolean;
  /** Where each value of a parameter lies, from 0 to 1. Undefined for a parameter whose values have no order. */
  private readonly places: (readonly number[] | undefined)[];

  constructor(readonly parameters: readonly Parameter[]) {
    this.places = parameters.map(({ values }) => {
      if (!values.every((value) => typeof value === 'number')) return undefined;
      return values.map((value) => (value - values[0]) / (values[values.length - 1] - values[0] || 1));
    });
    this.today = parameters.map(({ values, today }, parameter) => {
      const same = values.findIndex((value) => isDeepStrictEqual(value, today));
      if (same >= 0 || !this.places[parameter] || typeof today !== 'number') return Math.max(0, same);
      return nearestIndex(values as number[], today);
    });
    this.holdsToday = parameters.every(({ values, today }, parameter) =>
      isDeepStrictEqual(values[this.today[parameter]], today),
    );
  }

  get size(): number {
    return this.parameters.reduce((size, { values }) => size * values.length, 1);
  }

  valuesAt(point: Point): unknown[] {
    return this.parameters.map(({ values }, parameter) => values[point[parameter]]);
  }

  /** How far apart two points lie on one parameter, from 0 to 1. */
  gap(a: Point, b: Point, parameter: number): number {
    const places = this.places[parameter];
    return places ? Math.abs(places[a[parameter]] - places[b[parameter]]) : Number(a[parameter] !== b[parameter]);
  }

  /** `weights` say how much each parameter counts. */
  squaredDistance(a: Point, b: Point, weights?: readonly number[]): number {
    let sum = 0;
    for (let parameter = 0; parameter < a.length; parameter++) {
      const gap = this.gap(a, b, parameter) * (weights ? weights[parameter] : 1);
      sum += gap * gap;
    }
    return sum;
  }

  /** The size of the change from today's rules. Gaps add up, which favours moving few parameters. */
  changeAt(point: Point): number {
    return total(
      point.map((at, parameter) =>
        at === this.today[parameter] ? 0 : COST_OF_TOUCHING + this.gap(point, this.today, parameter),
      ),
    );
  }

  /** Points that cover every parameter evenly (a Latin hypercube), or all there are. */
  spread(count: number, random: Random): Point[] {
    if (this.size <= count) {
      return this.parameters.reduce<Point[]>(
        (points, { values }) => points.flatMap((point) => values.map((_value, at) => [...point, at])),
        [[]],
      );
    }
    const columns = this.parameters.map(({ values }) =>
      random.shuffle(
        Array.from({ length: count }, (_none, at) => Math.floor(((at + random.float()) / count) * values.length)),
      ),
    );
    return Array.from({ length: count }, (_none, at) => columns.map((column) => column[at]));
  }

  /** The point with one parameter turned by up to `reach` of its range, and by at least one value unless it is at an end. */
  turned(point: Point, parameter: number, reach: number, random: Random): Point {
    const places = this.places[parameter];
    const { length } = this.parameters[parameter].values;
    if (!places) return point.with(parameter, (point[parameter] + 1 + random.int(Math.max(1, length - 1))) % length);
    const turn = (2 * random.float() - 1) * reach;
    const at = nearestIndex(places, places[point[parameter]] + turn);
    return point.with(
      parameter,
      at !== point[parameter] ? at : Math.max(0, Math.min(length - 1, at + Math.sign(turn))),
    );
  }
}

function nearestIndex(sorted: readonly number[], value: number): number {
  let [low, high] = [0, sorted.length - 1];
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (sorted[middle] > value) high = middle;
    else low = middle;
  }
  return value - sorted[low] <= sorted[high] - value ? low : high;
}
