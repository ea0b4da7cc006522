import { normalQuantile } from '../../analysis/distributions.js';
import { ALPHA } from '../../analysis/estimate.js';
import { total } from '../../analysis/measure.js';
import { type Goal, isAim, roomIn } from './goal.js';
import type { Point, Space } from './space.js';
import type { Forecast, Surrogate } from './surrogate.js';

/** The standard deviations to spare that make the fresh measurement confirm a goal 39 times in 40. */
const SAFETY = 2;
/** The standard deviations that are taken off an aim that is not yet well known. */
const WARINESS = 0.5;
/** Turning a parameter from end to end must buy this many standard errors. */
const PRICE_OF_CHANGE = 0.5;
/** A metric without luck is weighed as if it had this part of its spread as an error. */
const LEAST_ERROR = 1e-3;
/** A standard error short of a bound outweighs this many standard deviations of the aim. */
const BOUNDS_FIRST = 4;

/** What the games so far say of every point, played or not, and how well each would serve the goals. */
export class Predictions {
  private readonly known = new Map<string, Forecast[]>();
  /** For each goal, a typical standard error of the fresh measurement: the unit in which goals are weighed. */
  private readonly units: readonly number[];
  private readonly aim: { at: number; direction: number } | undefined;
  private readonly weightOfBounds: number;

  constructor(
    private readonly space: Space,
    private readonly goals: readonly Goal[],
    /** One for each goal. */
    readonly surrogates: readonly Surrogate[],
    private readonly freshGames: number,
  ) {
    this.units = surrogates.map((surrogate) =>
      Math.max(Math.sqrt(surrogate.at(space.today).noise / freshGames), surrogate.scale * LEAST_ERROR),
    );
    const [aim] = goals.flatMap((goal, at) => (isAim(goal) ? [{ at, direction: goal.direction }] : []));
    this.aim = aim;
    this.weightOfBounds = aim ? 1 + (BOUNDS_FIRST * surrogates[aim.at].scale) / this.units[aim.at] : 1;
  }

  /** One for each goal. */
  forecastsAt(point: Point): Forecast[] {
    const key = point.join();
    const forecasts = this.known.get(key) ?? this.surrogates.map((surrogate) => surrogate.at(point));
    this.known.set(key, forecasts);
    return forecasts;
  }

  /**
   * Lower is better: the margin that the point lacks, less its aim, plus its change from today. With `optimism`, what is not
   * yet known counts in the point's favour by that many standard deviations; without, it counts against.
   */
  costAt(point: Point, optimism?: number): number {
    const cost = PRICE_OF_CHANGE * this.space.changeAt(point) + this.weightOfBounds * this.lackAt(point, optimism);
    if (!this.aim) return cost;
    const { at, direction } = this.aim;
    const { mean, deviation } = this.forecastsAt(point)[at];
    return cost - (direction * mean + (optimism ?? -WARINESS) * deviation) / this.units[at];
  }

  /** Whether a point that keeps the bounds should stay, since the other's lead in the aim may be only luck. */
  holdsAgainst(point: Point, other: Point): boolean {
    if (!this.aim || this.lackAt(point) > 0) return false;
    const { mean, deviation } = this.surrogates[this.aim.at].difference(other, point);
    return this.aim.direction * mean <= SAFETY * deviation;
  }

  /** In standard errors: how far the point is from where the fresh measurement would confirm every bound. */
  private lackAt(point: Point, optimism?: number): number {
    const lacks = this.forecastsAt(point).map(({ mean, deviation, noise }, at) => {
      const goal = this.goals[at];
      if (isAim(goal)) return 0;
      const error = Math.sqrt(noise / this.freshGames);
      const spare =
        optimism === undefined
          ? SAFETY * Math.sqrt(error * error + deviation * deviation)
          : SAFETY * error - optimism * deviation;
      return Math.max(0, normalQuantile(ALPHA) * error + spare - roomIn(goal, mean)) / this.units[at];
    });
    return total(lacks);
  }
}
