import { estimateIfAny } from '../../analysis/estimate.js';
import { InputError } from '../../engine/errors.js';
import { STUDY_SALT, Stream } from '../../engine/random.js';
import { verdictOf } from '../expectation.js';
import type { Trial } from '../results.js';
import type { Study } from '../study.js';
import type { Candidate, Candidates } from './candidates.js';
import { type Goal, isAim } from './goal.js';
import { type Observation, observationsOf } from './observation.js';
import { Predictions } from './predictions.js';
import { cheapest, proposals } from './proposals.js';
import type { Point, Space } from './space.js';
import { Surrogate } from './surrogate.js';
import type { TuningBudget } from './tuning-budget.js';

/** The parts of the search's games that go to today's rules, and then to a survey of the whole space. */
const TODAY_SHARE = 0.06;
const SURVEY_SHARE = 0.25;
/** The rounds after those cost the same, so the fewer candidates of a later one get more games each. */
const ROUNDS = [
  { candidates: 11, reach: 0.4 },
  { candidates: 9, reach: 0.3 },
  { candidates: 7, reach: 0.25 },
  { candidates: 5, reach: 0.2 },
  { candidates: 5, reach: 0.15 },
  { candidates: 3, reach: 0.1 },
  { candidates: 2, reach: 0.1 },
];
const FEWEST_SEEDS_EACH = 4;
const FEWEST_SEEDS_A_ROUND = 24;
const SURVEY_SIZE = { least: 32, most: 48, perParameter: 8 };
/** Points that are refused or repeated cost no games, so this many are tried for each that is wanted. */
const TRIES_EACH = 3;
const SURVEY_TRIES = 20;
/** Today's rules end the search only if they meet the goals beyond this doubt. */
const CLEAR_ALPHA = 0.005;
const COST_OF_TROUBLE = 1e12;

/** Looks for the candidate that serves the goals best, in rounds of ever fewer candidates with ever more games. */
export class Search {
  /** Undefined until every goal's metric has been measured. */
  predictions: Predictions | undefined;
  private readonly space: Space;
  private readonly random: Stream;
  /** For each goal. */
  private readonly observations: Observation[][];
  private rounds = 0;

  constructor(
    private readonly study: Study,
    private readonly goals: readonly Goal[],
    private readonly candidates: Candidates,
    private readonly budget: TuningBudget,
  ) {
    this.space = candidates.space;
    this.random = new Stream(study.plan.seed, STUDY_SALT);
    this.observations = goals.map(() => []);
  }

  async findWinner(): Promise<Candidate> {
    const { candidates, budget } = this;
    const { today } = candidates;
    if (await this.isTodayGoodEnough()) return today;
    await this.survey();
    const rounds = ROUNDS.slice(-Math.max(1, Math.floor(budget.left / FEWEST_SEEDS_A_ROUND)));
    for (const [at, round] of rounds.entries()) {
      if (this.contenders.length === 0) break;
      const seeds = Math.floor(budget.left / (rounds.length - at));
      const wanted = Math.min(round.candidates, Math.floor(seeds / FEWEST_SEEDS_EACH));
      const points = proposals(this.space, this.costs(), this.contenders, round.reach, this.random);
      const field = await this.pick(points, wanted, wanted * TRIES_EACH);
      await this.play(`Narrowing down, round ${at + 1} of ${rounds.length}`, field, seeds);
    }
    const { contenders, predictions } = this;
    if (!predictions || contenders.length === 0) return today;
    const best = cheapest(contenders, (point) => predictions.costAt(point));
    if (contenders.includes(today.point) && predictions.holdsAgainst(today.point, best)) return today;
    return (await candidates.at(best)) ?? today;
  }

  /** The points that have been played without a crash, and have a figure for every goal. */
  private get contenders(): Point[] {
    const isRead = (point: Point): boolean =>
      this.observations.every((all) => all.some((each) => each.point === point));
    return this.candidates.played.flatMap(({ point, hasCrashed }) => (!hasCrashed && isRead(point) ? [point] : []));
  }

  private async isTodayGoodEnough(): Promise<boolean> {
    const { today } = this.candidates;
    const seeds = Math.max(FEWEST_SEEDS_EACH, Math.floor(this.budget.left * TODAY_SHARE));
    const [trial] = await this.play("Playing today's rules", [today], seeds);
    if (today.hasCrashed) return false;
    const metrics = trial.metrics();
    for (const { metric } of this.goals) metrics.requireName(metric, '--goal');
    this.study.checkBands([trial]);
    return this.goals.every(
      (goal) => !isAim(goal) && verdictOf(goal, estimateIfAny(metrics.measure(goal.metric), CLEAR_ALPHA)) === 'met',
    );
  }

  private async survey(): Promise<void> {
    const { space, random, candidates } = this;
    const seeds = Math.floor(this.budget.left * SURVEY_SHARE);
    const { least, most, perParameter } = SURVEY_SIZE;
    const wanted = Math.min(
      most,
      Math.max(least, perParameter * space.parameters.length),
      Math.floor(seeds / FEWEST_SEEDS_EACH),
    );
    // Where most points are refused, as with modifiers that exclude each other, those near today's are likelier to do.
    const nearToday = (point: Point): Point =>
      point.map((at, parameter) => (random.int(point.length) < 2 ? at : space.today[parameter]));
    const more = Array.from({ length: SURVEY_TRIES }, (_none, at) =>
      space.spread(wanted, random).map((point) => (at % 2 === 0 ? point : nearToday(point))),
    );
    const points = [space.today, ...space.spread(wanted - 1, random), ...more.flat()];
    const field = await this.pick(points, wanted, points.length);
    if (field.every((candidate) => candidate === candidates.today) && candidates.refused.length > 0)
      throw new InputError(`The game's rules refused every candidate. ${candidates.refused[0].reason}`);
    await this.play('Surveying the candidates', field, seeds);
  }

  /** The predictions' costs, which also steer clear of any point whose nearest known neighbour crashed or was refused. */
  private costs(): (point: Point, optimism?: number) => number {
    const { space, candidates, predictions, contenders } = this;
    const troubled = [...candidates.refused, ...candidates.played.filter(({ hasCrashed }) => hasCrashed)];
    return (point, optimism) => {
      const cost = predictions?.costAt(point, optimism) ?? 0;
      if (troubled.length === 0) return cost;
      const safety = Math.min(...contenders.map((other) => space.squaredDistance(point, other)));
      return troubled.some((other) => space.squaredDistance(point, other.point) < safety) ? COST_OF_TROUBLE : cost;
    };
  }

  private async pick(points: Iterable<Point>, wanted: number, tries: number): Promise<Candidate[]> {
    const field = new Set<Candidate>();
    let tried = 0;
    for (const point of points) {
      const candidate = await this.candidates.at(point);
      if (candidate) field.add(candidate);
      if (field.size >= wanted || ++tried >= tries) break;
    }
    return [...field];
  }

  /** Shares the seeds among the field, and learns from their games. */
  private async play(stage: string, field: readonly Candidate[], seeds: number): Promise<Trial[]> {
    if (field.length === 0) return [];
    const { space, budget, goals, candidates } = this;
    const each = Math.floor(seeds / field.length);
    const trials = await budget.playRound(
      stage,
      field.map(({ variant }) => variant),
      each,
    );
    const sound = field.flatMap((candidate, at) => {
      const metrics = trials[at].metrics();
      candidate.games += trials[at].games;
      candidate.hasCrashed ||= metrics.endings().error > 0;
      const isOutside = candidate === candidates.today && !space.holdsToday;
      return candidate.hasCrashed || isOutside ? [] : [{ point: candidate.point, metrics }];
    });
    goals.forEach(({ metric }, at) => {
      const measured = sound.flatMap(({ point, metrics }) => {
        const measure = metrics.measure(metric);
        return measure ? [{ point, measure }] : [];
      });
      this.observations[at].push(...observationsOf(this.rounds, budget.gamesIn(each), measured));
    });
    // Today's rules alone say nothing of any other point.
    if (this.rounds++ > 0 && this.observations.every(({ length }) => length > 0)) {
      const surrogates = this.observations.map(
        (all, at) => new Surrogate(space, all, this.predictions?.surrogates[at].hyper),
      );
      this.predictions = new Predictions(space, goals, surrogates, budget.gamesIn(budget.fresh));
    }
    return trials;
  }
}
