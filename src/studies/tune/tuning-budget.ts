import type { Matchup } from '../../agents/matchup.js';
import { figure } from '../../analysis/figures.js';
import { InputError } from '../../engine/errors.js';
import { matchupsWithCopies, strongestMatchups } from '../plan.js';
import type { Trial } from '../results.js';
import type { Study } from '../study.js';
import type { Variant } from '../variant.js';

/** A search needs more than the work of a study that measures one set of rules. */
const WORK_FACTOR = 2;
const FEWEST_SEEDS = 60;
const SIZING_SEEDS = 2;
/** The part of the budget that measures each of today's rules and the winner afresh. */
const FRESH_SHARE = 0.17;
/**
 * The search's games are numbered from here, which no fresh measurement reaches. That one starts at game 0, so `run` and
 * `compare` can repeat it.
 */
const FIRST_SEARCH_GAME = 400_000_000;

/** The budget, in seeds: the fewest games that give every matchup as many, and every agent every seat. */
export class TuningBudget {
  /** The seeds for each side of the fresh measurement. */
  fresh = 0;
  /** The seeds that the search may still play. */
  left = 0;
  games = 0;
  private readonly gamesPerMatchup: number;
  private nextGame: number;

  private constructor(
    private readonly study: Study,
    readonly matchups: readonly Matchup[],
  ) {
    let games = 1;
    while (matchups.some(({ rotations }) => games % rotations !== 0)) games++;
    this.gamesPerMatchup = games;
    this.nextGame = FIRST_SEARCH_GAME - (FIRST_SEARCH_GAME % games);
  }

  static async open(study: Study): Promise<TuningBudget> {
    const budget = new TuningBudget(study, strongestMatchups(study.plan));
    budget.games = study.options.games ?? (await budget.affordableGames());
    const seeds = Math.floor(budget.games / budget.gamesIn(1));
    if (seeds < FEWEST_SEEDS) {
      const least = figure(budget.gamesIn(FEWEST_SEEDS), 0);
      throw new InputError(
        `--games is the budget for the whole search, and ${budget.games} is too few. Give ${least} or more.`,
      );
    }
    budget.fresh = Math.floor(seeds * FRESH_SHARE);
    budget.left += seeds - 2 * budget.fresh;
    return budget;
  }

  gamesIn(seeds: number): number {
    return seeds * this.gamesPerMatchup * this.matchups.length;
  }

  /** Plays each variant on the same seeds, which no earlier round has used. */
  async playRound(stage: string, variants: readonly Variant[], seeds: number): Promise<Trial[]> {
    const games = { from: this.nextGame, to: this.nextGame + seeds * this.gamesPerMatchup };
    this.nextGame = games.to;
    this.left -= seeds * variants.length;
    const trials = variants.map((variant) => this.study.trial(variant.adaptedFrom(this.study.base), this.matchups));
    await this.study.play(
      stage,
      trials.flatMap((trial) => trial.upTo(0).map((series) => ({ ...series, games }))),
    );
    return trials;
  }

  /** Plays the sides on seeds that the search never saw, with learners trained afresh. A lone side gets the games of both. */
  async playFresh(sides: Record<string, Variant>): Promise<Trial[]> {
    const matchups = matchupsWithCopies(this.study.game, this.study.plan);
    const trials = Object.entries(sides).map(([label, variant]) => this.study.trial(variant, matchups, { label }));
    const seeds = Math.ceil(((2 * this.fresh) / trials.length) * (this.matchups.length / matchups.length));
    const games = seeds * this.gamesPerMatchup;
    await this.study.play(
      'Measuring on fresh seeds',
      trials.flatMap((trial) => trial.upTo(games)),
    );
    return trials;
  }

  private async affordableGames(): Promise<number> {
    const { study } = this;
    await this.playRound('Sizing the search', [study.base], SIZING_SEEDS);
    const games = (WORK_FACTOR * study.plan.limits.work) / (study.played.work / this.gamesIn(SIZING_SEEDS));
    return Math.max(this.gamesIn(FEWEST_SEEDS), Number(Math.min(study.plan.limits.tuneGames, games).toPrecision(2)));
  }
}
