import { STUDY_SALT, Stream } from '../engine/random.js';
import { countOf, type GameNumbers, sliceOf } from '../runner/batch.js';
import type { Series } from './results.js';

const WANTED_BATCHES = 256;
/** A batch has a cost of its own, which this much work, or this many games of unknown cost, make small. */
const WORTHWHILE_WORK = 30_000;
const SMALLEST_WORTHWHILE = 16;
const FEWEST_BATCHES = 16;
const LARGEST_BATCH = 4096;
const LARGEST_WITH_REPLAYS = 16;

export interface ScheduledGames {
  series: Series;
  games: GameNumbers;
}

export function gamesIn(series: readonly Series[]): number {
  return series.reduce((games, each) => games + countOf(each.games), 0);
}

function worthwhileGames({ into: [stats] }: Series): number {
  return stats?.work > 0 ? (WORTHWHILE_WORK * stats.games.rows) / stats.work : SMALLEST_WORTHWHILE;
}

/**
 * Cuts series into jobs, by counts alone, so that the workers at hand change nothing. Every series moves at the same
 * pace, in a fixed shuffle, so that the time taken so far is a fair guide to the time left.
 */
export function schedule(series: readonly Series[], keepsReplays: boolean): ScheduledGames[] {
  const games = gamesIn(series);
  const offsets = new Stream(0, STUDY_SALT);
  const placed = series.flatMap((each) => {
    const wanted = Math.max(games / WANTED_BATCHES, Math.min(worthwhileGames(each), games / FEWEST_BATCHES));
    const size = Math.min(Math.ceil(wanted), keepsReplays ? LARGEST_WITH_REPLAYS : LARGEST_BATCH);
    const batches = Math.ceil(countOf(each.games) / size);
    const offset = offsets.float();
    return Array.from({ length: batches }, (_none, at) => ({
      series: each,
      games: sliceOf(each.games, at * size, (at + 1) * size),
      place: (at + offset) / batches,
    }));
  });
  return placed.sort((a, b) => a.place - b.place);
}
