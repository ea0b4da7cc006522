import { type BatchOrder, countOf } from '../runner/batch.js';

const WANTED_MS = 1000;
const PROBE_GAMES = 4;
/** A job of no more games than this is played whole, even at an unknown pace. */
const MOST_GAMES_UNTIMED = 32;

/**
 * How fast each matchup has played. A job that would take many seconds is cut into batches, so that progress shows and
 * games are stored. How games are cut changes no result, and so this may rest on the clock.
 */
export class Pace {
  private readonly msAGame = new Map<string, number>();

  /** `ms` is undefined for a batch that was not played now. */
  note(order: BatchOrder, ms: number | undefined): void {
    if (ms !== undefined) this.msAGame.set(keyOf(order), ms / countOf(order.games));
  }

  /** How many of the order's next `games` to play as one batch. A probe is small, and finds the pace. */
  batchOf(order: BatchOrder, games: number): { count: number; isProbe: boolean } {
    const ms = this.msAGame.get(keyOf(order));
    if (ms === undefined)
      return games > MOST_GAMES_UNTIMED ? { count: PROBE_GAMES, isProbe: true } : { count: games, isProbe: false };
    return { count: games * ms > 2 * WANTED_MS ? Math.ceil(WANTED_MS / ms) : games, isProbe: false };
  }
}

/** The rules are left out: a sweep has hundreds of them, and each batch corrects the pace. */
function keyOf({ matchup }: BatchOrder): string {
  return matchup.agents.join();
}
