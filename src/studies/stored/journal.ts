import type { Scenario } from '../../engine/game.js';
import type { LoadedGame } from '../../input/load-game.js';
import type { Rulebook } from '../../input/rules/rulebook.js';
import { openRunner } from '../../runner/open-runner.js';
import type { BatchSource } from '../../runner/store/stored-runner.js';
import type { StudyOptions } from '../options.js';
import { makePlan, type Plan } from '../plan.js';
import { type Incomplete, Shortfall } from './shortfall.js';

/** `b` is the second side of a comparison. */
export type Side = 'a' | 'b';

/**
 * Where the studies of one call get their rules and their batches, and what is kept of them. This one loads, plays and
 * keeps nothing; those that extend it use a store.
 */
export class Journal {
  readonly shortfall: Shortfall;
  protected planned: Plan | undefined;

  constructor(wasStopped = false) {
    this.shortfall = new Shortfall(wasStopped);
  }

  /** False if its games are only read, which is no progress to tell of. */
  get isPlaying(): boolean {
    return true;
  }

  /** `load` reads the side from the user's files. */
  rulebook(_side: Side, load: () => Promise<Rulebook>): Promise<Rulebook> {
    return load();
  }

  /** Both sides of a comparison follow side A's. */
  plan(scenario: Scenario, options: StudyOptions): Plan {
    this.planned ??= makePlan(scenario, options);
    return this.planned;
  }

  /** The weights and bands to score by. */
  fun(options: StudyOptions): StudyOptions['fun'] {
    return options.fun;
  }

  batches(loaded: LoadedGame, options: StudyOptions): Promise<BatchSource> {
    return openRunner(loaded, options);
  }

  /** The result of the call, which `study` works out. */
  async conclude<Result extends Incomplete>(study: () => Promise<Result>): Promise<Result> {
    return this.shortfall.mark(await study());
  }
}
