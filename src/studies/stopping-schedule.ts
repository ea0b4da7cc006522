import { ALPHA, type Estimate } from '../analysis/estimate.js';
import { InputError } from '../engine/errors.js';
import { listOf, type OneOrMore } from '../engine/lists.js';
import { readingsOf } from '../input/files/number.js';
import type { Study } from './study.js';

const FIRST_CHECK = 100;
const DEFAULT_CHECKS = 10;
const GAMES_TO_TRUST_SAMENESS = 800;
/** With no cap of the user's, a slow game stops after this many times the work of an ordinary study. */
const WORK_FACTOR = 10;

export interface Stop {
  /** `cap` if the games, or the work, ran out before every question was answered; `cut_short` if play could not go on. */
  reason: 'settled' | 'cap' | 'cut_short';
  /** Games a matchup. */
  games: number;
}

/**
 * The game counts at which a study may look at its results and stop. Each check gets an equal part of the 5%, so an
 * interval holds at all of them at once, and so at whichever one the study stops.
 */
export class StoppingSchedule {
  readonly counts: number[] = [];
  readonly alpha: number;

  constructor(
    private readonly study: Study,
    first = FIRST_CHECK,
  ) {
    const cap = study.options.games ?? first << (DEFAULT_CHECKS - 1);
    for (let games = first; games * 1.25 < cap; games *= 2) this.counts.push(games);
    this.counts.push(cap);
    this.alpha = ALPHA / this.counts.length;
  }

  /** An interval of no width says only that no game has differed yet, which after a few games is little. */
  trusts(estimate: Estimate | null | undefined, games: number): boolean {
    return estimate?.low !== estimate?.high || games >= Math.min(GAMES_TO_TRUST_SAMENESS, Math.max(...this.counts));
  }

  isPrecise(estimate: Estimate | null | undefined, precision: Precision, games: number): boolean {
    return isNarrowEnough(estimate, precision) && this.trusts(estimate, games);
  }

  /** `look` plays up to a number of games, and returns whether everything is then settled. */
  async take(look: (games: number) => Promise<boolean>): Promise<Stop> {
    const { study } = this;
    for (const [at, games] of this.counts.entries()) {
      if (await look(games)) return { reason: 'settled', games };
      if (study.isCutShort) return { reason: 'cut_short', games: this.counts[at - 1] ?? 0 };
      // The next check would double the work done.
      const isSpent = study.options.games === undefined && study.played.work * 2 > WORK_FACTOR * study.plan.limits.work;
      if (isSpent) return { reason: 'cap', games };
    }
    return { reason: 'cap', games: this.counts[this.counts.length - 1] };
  }
}

export interface Precision {
  metric: string;
  /** From the interval's low end to its high end. */
  width: number;
}

export function parsePrecisions(until: OneOrMore<string> | undefined): Precision[] {
  return listOf(until).map((text) => {
    const [, metric, written] = /^\s*(.+?)\s*:([^:]+)$/.exec(text) ?? [];
    const width = parseFigure(written ?? '');
    if (metric && width > 0) return { metric, width };
    throw new InputError(
      `--until takes METRIC:WIDTH with a width above 0, such as win_rate.0:0.02, but got "${text}".`,
    );
  });
}

/** A number as a data file may spell it, such as 55%, 1,500 or $50k; NaN if it is none. */
export function parseFigure(text: string): number {
  return readingsOf(text).point ?? Number.NaN;
}

export function isNarrowEnough(estimate: Estimate | null | undefined, { width }: Precision): boolean {
  return estimate !== undefined && estimate !== null && estimate.high - estimate.low <= width;
}
