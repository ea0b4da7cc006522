import { rounded } from '../../analysis/estimate.js';
import { total } from '../../analysis/measure.js';
import { dot, factorise, solveLower, type Triangle } from './cholesky.js';
import type { Reading } from './reading.js';
import type { Point, Space } from './space.js';

/** What a metric is thought to be at a point. */
export interface Forecast {
  mean: number;
  /** The standard deviation of that mean. */
  doubt: number;
  /** The variance of one game's figure there. */
  noise: number;
}

/**
 * The kind of surface that the readings suggest, as doublings of a usual one: its height, how much each point departs
 * from its neighbours, and then how fast it changes along each dial.
 */
type Texture = readonly number[];

interface Fit {
  texture: Texture;
  lower: Triangle;
  /** The readings, with their correlations taken out. */
  whitened: Float64Array;
  covariance(a: Point, b: Point): number;
  /** Less the log of the texture's probability, given the readings. */
  misfit: number;
}

const USUAL_ROUGHNESS = 1 / 32;
/** The doublings that are no surprise in the height, the roughness and a dial's pace. */
const LEEWAY = { height: 2.5, roughness: 3, pace: 1.5 };
const MOST_DOUBLINGS = 8;
/** Readings within about this squared distance pool what they know of the noise. */
const NOISE_NEIGHBOURHOOD = 0.02;

/**
 * A smooth guess at one metric over all the points, which lets every game count toward its neighbours: a Gaussian
 * process (Rasmussen and Williams, 2006, chapters 2 and 5). Its kernel is 1 / (1 + r²), which needs no fractional power.
 */
export class Surrogate {
  /** The standard deviation of the readings. */
  readonly scale: number;
  private readonly centre: number;
  private readonly errors: readonly number[];
  private readonly fit: Fit;

  /** `start` is the texture of an earlier fit, if there was one. */
  constructor(
    private readonly space: Space,
    private readonly readings: readonly Reading[],
    start: Texture = new Array(space.dials.length + 2).fill(0),
  ) {
    const mean = (values: number[]): number => total(values) / values.length;
    this.centre = mean(readings.map(({ value }) => value));
    const noises = readings.map(({ point, games }) => this.noiseAt(point) / games);
    const squares = readings.map(({ value }) => (value - this.centre) * (value - this.centre));
    const scale = Math.sqrt(Math.max(mean(squares), mean(noises)));
    this.scale = Math.max(scale, Math.abs(this.centre) * 1e-9) || 1;
    this.errors = noises.map((noise) => Math.sqrt(noise) / this.scale);
    this.fit = this.refined(this.refined(this.fitWith(start)));
  }

  get texture(): Texture {
    return this.fit.texture;
  }

  at(point: Point): Forecast {
    const { covariance } = this.fit;
    const { mean, doubt } = this.given(covariance(point, point), (other) => covariance(point, other));
    return { mean: this.centre + mean, doubt, noise: this.noiseAt(point) };
  }

  /** The metric at `b` less that at `a`. Luck that the two shared is no part of its doubt. */
  difference(b: Point, a: Point): Omit<Forecast, 'noise'> {
    const { covariance } = this.fit;
    const prior = covariance(a, a) + covariance(b, b) - 2 * covariance(a, b);
    return this.given(prior, (other) => covariance(b, other) - covariance(a, other));
  }

  /** What the readings say of a figure that has this variance, and this covariance with each of their points. */
  private given(variance: number, covarianceWith: (point: Point) => number): Omit<Forecast, 'noise'> {
    const likeness = solveLower(this.fit.lower, (row) => covarianceWith(this.readings[row].point));
    return {
      mean: this.scale * dot(likeness, this.fit.whitened),
      doubt: this.scale * Math.sqrt(Math.max(0, variance - dot(likeness, likeness))),
    };
  }

  private noiseAt(point: Point): number {
    let [sum, weights] = [0, 0];
    for (const reading of this.readings) {
      const apart = NOISE_NEIGHBOURHOOD + this.space.squaredDistance(point, reading.point);
      const weight = reading.games / (apart * apart);
      sum += weight * reading.noise;
      weights += weight;
    }
    return sum / weights;
  }

  /** Doubles or halves each part of the texture in turn, where that fits better. */
  private refined(start: Fit): Fit {
    let best = start;
    for (let part = 0; part < start.texture.length; part++) {
      for (const step of [1, -1]) {
        const doublings = best.texture[part] + step;
        if (Math.abs(doublings) > MOST_DOUBLINGS) continue;
        const fit = this.fitWith(best.texture.with(part, doublings));
        if (!(fit.misfit < best.misfit)) continue;
        best = fit;
        break;
      }
    }
    return best;
  }

  private fitWith(texture: Texture): Fit {
    const { space, readings, errors } = this;
    const [height, roughness, ...paces] = texture.map((doublings) =>
      doublings < 0 ? 1 / (1 << -doublings) : 1 << doublings,
    );
    const own = roughness * roughness * USUAL_ROUGHNESS * USUAL_ROUGHNESS;
    const covariance = (a: Point, b: Point): number => {
      const distance = space.squaredDistance(a, b, paces);
      return 1 + (height * height) / (1 + distance) + (distance === 0 ? own : 0);
    };
    const lower = factorise(readings.length, (row, column) => {
      const [a, b] = [readings[row], readings[column]];
      const luck = row === column ? 1 : a.round === b.round ? a.sharedLuck : 0;
      return covariance(a.point, b.point) + luck * errors[row] * errors[column] + (row === column ? 1e-8 : 0);
    });
    const whitened = solveLower(lower, (row) => (readings[row].value - this.centre) / this.scale);
    const surprises = texture.map(
      (doublings, part) => doublings / ([LEEWAY.height, LEEWAY.roughness][part] ?? LEEWAY.pace),
    );
    const squares = dot(whitened, whitened) + total(surprises.map((each) => each * each));
    // Rounded, so that the last digit of a logarithm decides nothing.
    const misfit = rounded(squares / 2 + total(lower.map((cells, row) => Math.log(cells[row]))), 4);
    return { texture, lower, whitened, covariance, misfit };
  }
}
