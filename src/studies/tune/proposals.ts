import type { Random } from '../../engine/random.js';
import type { Point, Space } from './space.js';

/** As `Predictions.costAt`. */
export type Cost = (point: Point, optimism?: number) => number;

const CLIMB_STEPS = { leader: 100, hopeful: 20 };
const MOST_CLIMB_STEPS = 1500;
const REACHES = [1, 0.3, 0.1, 0.03, 0.01];
const OPTIMISM = [2, 1, 3];
const RANDOM_STARTS = 24;

export function cheapest(points: readonly Point[], cost: (point: Point) => number): Point {
  const costs = points.map((point) => cost(point));
  return points[costs.indexOf(Math.min(...costs))] ?? points[0];
}

/**
 * The points worth playing next, without end: first the one that looks best, then in turn one that might prove better,
 * and one within `reach` of the best, which shows the slope there.
 */
export function* proposals(
  space: Space,
  cost: Cost,
  played: readonly Point[],
  reach: number,
  random: Random,
): Generator<Point> {
  const { length } = space.parameters;
  const climbFrom = (starts: readonly Point[], steps: number, optimism?: number): Point => {
    const costOf = (point: Point): number => cost(point, optimism);
    return climb(space, costOf, cheapest(starts, costOf), Math.min(MOST_CLIMB_STEPS, steps * (length + 1)), random);
  };
  const rivals = [played, [space.today]].map((starts) => climbFrom(starts, CLIMB_STEPS.leader));
  const leader = cheapest(rivals, cost);
  yield leader;
  for (let turn = 0; ; turn++) {
    const starts = [...space.spread(RANDOM_STARTS, random), ...(turn % 2 === 0 ? played : [])];
    yield climbFrom(starts, CLIMB_STEPS.hopeful, OPTIMISM[turn % OPTIMISM.length]);
    // With neither hope nor doubt: the point that would win if the fit were right.
    if (turn === 0) yield climbFrom(loneChanges(space, random), CLIMB_STEPS.leader, 0);
    const turning = random.shuffle([...leader.keys()]).slice(0, 1 + random.int(length));
    yield turning.reduce((point, parameter) => space.turned(point, parameter, reach, random), leader);
  }
}

/** Today's rules with one parameter turned. A climb from these finds the small change that a well-known larger one would hide. */
function loneChanges(space: Space, random: Random): Point[] {
  return space
    .spread(RANDOM_STARTS, random)
    .flatMap((point) => point.map((at, parameter) => space.today.with(parameter, at)));
}

/** Tries random steps, and keeps each that lowers the cost. Two parameters turn at once to slide along a goal's bound. */
function climb(space: Space, cost: (point: Point) => number, start: Point, steps: number, random: Random): Point {
  let [best, least] = [start, cost(start)];
  for (let step = 0; step < steps; step++) {
    const reach = random.pick(REACHES);
    const parameter = random.int(start.length);
    let point =
      random.int(6) === 0 ? best.with(parameter, space.today[parameter]) : space.turned(best, parameter, reach, random);
    if (random.int(2) === 0) point = space.turned(point, random.int(start.length), reach, random);
    const price = cost(point);
    if (price < least) [best, least] = [point, price];
  }
  return best;
}
