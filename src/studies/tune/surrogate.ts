import { rounded } from '../../analysis/estimate.js';
import { total } from '../../analysis/measure.js';
import { dot, factorise, solveLower, type Triangle } from './cholesky.js';
import type { Observation } from './observation.js';
import type { Point, Space } from './space.js';

/** What a metric is thought to be at a point. */
export interface Forecast {
  mean: number;
  /** The standard deviation of that mean. */
  deviation: number;
  /** The variance of one game's figure there. */
  noise: number;
}

/**
 * The kind of surface that the observations suggest, as doublings of a usual one: its height, how much each point departs
 * from its neighbours, and then how fast it changes along each parameter.
 */
type Hyperparameters = readonly number[];

interface Fit {
  hyper: Hyperparameters;
  lower: Triangle;
  /** The observations, with their correlations taken out. */
  whitened: Float64Array;
  covariance(a: Point, b: Point): number;
  /** Less the log of the hyperparameters' probability, given the observations. */
  misfit: number;
}

const USUAL_ROUGHNESS = 1 / 32;
/** The doublings that are no surprise in the height, the roughness and a parameter's pace. */
const LEEWAY = { height: 2.5, roughness: 3, pace: 1.5 };
const MOST_DOUBLINGS = 8;
/** Observations within about this squared distance pool what they know of the noise. */
const NOISE_NEIGHBOURHOOD = 0.02;

/**
 * A smooth guess at one metric over all the points, which lets every game count toward its neighbours: a Gaussian
 * process (Rasmussen and Williams, 2006, chapters 2 and 5). Its kernel is 1 / (1 + r²), which needs no fractional power.
 */
export class Surrogate {
  /** The standard deviation of the observations. */
  readonly scale: number;
  private readonly centre: number;
  private readonly errors: readonly number[];
  private readonly fit: Fit;

  /** `start` is the hyperparameters of an earlier fit, if there was one. */
  constructor(
    private readonly space: Space,
    private readonly observations: readonly Observation[],
    start: Hyperparameters = new Array(space.parameters.length + 2).fill(0),
  ) {
    const mean = (values: number[]): number => total(values) / values.length;
    this.centre = mean(observations.map(({ value }) => value));
    const noises = observations.map(({ point, games }) => this.noiseAt(point) / games);
    const squares = observations.map(({ value }) => (value - this.centre) * (value - this.centre));
    const scale = Math.sqrt(Math.max(mean(squares), mean(noises)));
    this.scale = Math.max(scale, Math.abs(this.centre) * 1e-9) || 1;
    this.errors = noises.map((noise) => Math.sqrt(noise) / this.scale);
    this.fit = this.refined(this.refined(this.fitWith(start)));
  }

  get hyper(): Hyperparameters {
    return this.fit.hyper;
  }

  at(point: Point): Forecast {
    const { covariance } = this.fit;
    const { mean, deviation } = this.given(covariance(point, point), (other) => covariance(point, other));
    return { mean: this.centre + mean, deviation, noise: this.noiseAt(point) };
  }

  /** The metric at `b` minus that at `a`. Luck that the two shared is no part of its doubt. */
  difference(b: Point, a: Point): Omit<Forecast, 'noise'> {
    const { covariance } = this.fit;
    const prior = covariance(a, a) + covariance(b, b) - 2 * covariance(a, b);
    return this.given(prior, (other) => covariance(b, other) - covariance(a, other));
  }

  /** What the observations say of a figure that has this variance, and this covariance with each of their points. */
  private given(variance: number, covarianceWith: (point: Point) => number): Omit<Forecast, 'noise'> {
    const likeness = solveLower(this.fit.lower, (row) => covarianceWith(this.observations[row].point));
    return {
      mean: this.scale * dot(likeness, this.fit.whitened),
      deviation: this.scale * Math.sqrt(Math.max(0, variance - dot(likeness, likeness))),
    };
  }

  private noiseAt(point: Point): number {
    let [sum, weights] = [0, 0];
    for (const observation of this.observations) {
      const apart = NOISE_NEIGHBOURHOOD + this.space.squaredDistance(point, observation.point);
      const weight = observation.games / (apart * apart);
      sum += weight * observation.noise;
      weights += weight;
    }
    return sum / weights;
  }

  /** Doubles or halves each part of the hyperparameters in turn, where that fits better. */
  private refined(start: Fit): Fit {
    let best = start;
    for (let part = 0; part < start.hyper.length; part++) {
      for (const step of [1, -1]) {
        const doublings = best.hyper[part] + step;
        if (Math.abs(doublings) > MOST_DOUBLINGS) continue;
        const fit = this.fitWith(best.hyper.with(part, doublings));
        if (!(fit.misfit < best.misfit)) continue;
        best = fit;
        break;
      }
    }
    return best;
  }

  private fitWith(hyper: Hyperparameters): Fit {
    const { space, observations, errors } = this;
    const [height, roughness, ...paces] = hyper.map((doublings) =>
      doublings < 0 ? 1 / (1 << -doublings) : 1 << doublings,
    );
    const own = roughness * roughness * USUAL_ROUGHNESS * USUAL_ROUGHNESS;
    const covariance = (a: Point, b: Point): number => {
      const distance = space.squaredDistance(a, b, paces);
      return 1 + (height * height) / (1 + distance) + (distance === 0 ? own : 0);
    };
    const lower = factorise(observations.length, (row, column) => {
      const [a, b] = [observations[row], observations[column]];
      const luck = row === column ? 1 : a.round === b.round ? a.sharedLuck : 0;
      return covariance(a.point, b.point) + luck * errors[row] * errors[column] + (row === column ? 1e-8 : 0);
    });
    const whitened = solveLower(lower, (row) => (observations[row].value - this.centre) / this.scale);
    const surprises = hyper.map(
      (doublings, part) => doublings / ([LEEWAY.height, LEEWAY.roughness][part] ?? LEEWAY.pace),
    );
    const squares = dot(whitened, whitened) + total(surprises.map((each) => each * each));
    // Rounded, so that the last digit of a logarithm decides nothing.
    const misfit = rounded(squares / 2 + total(lower.map((cells, row) => Math.log(cells[row]))), 4);
    return { hyper, lower, whitened, covariance, misfit };
  }
}
