import type { Matchup } from '../agents/matchup.js';
import type { ColumnSet } from './column-set.js';
import { COLUMN } from './columns.js';
import type { GameRows } from './details/game-rows.js';
import { DistinctCounter } from './distinct.js';
import type { RecordedColumns } from './game-recorder.js';
import { Tally } from './tally.js';
import { ValueCounts } from './value-counts.js';

/** The columns whose whole distribution is reported. */
const COUNTED = /^metric:(turns|game_turns|score\.\d+)$/;

/** Everything that is known of the games of one matchup. */
export class MatchupStats {
  readonly games: Tally;
  readonly phases = new Map<number, Tally>();
  readonly distinct = new DistinctCounter();
  /** By column: how many games had each length, or each score. */
  readonly counts = new Map<string, ValueCounts>();
  /** What its games cost to play, in turns times the game's `turnCost`. */
  work = 0;
  /** If it is set, it gets every game. */
  rows: GameRows | undefined;

  constructor(readonly matchup: Matchup) {
    this.games = new Tally(matchup);
  }

  get workAGame(): number {
    return this.work / Math.max(1, this.games.rows);
  }

  /** Takes completed column sets, in the order of play. */
  add({ games, phases }: RecordedColumns, work: number): void {
    this.work += work;
    this.addGames(games);
    this.rows?.add(games);
    if (phases) this.addPhases(phases);
  }

  private addGames(games: ColumnSet): void {
    const fingerprints = games.columns.get(COLUMN.fingerprint) as Float64Array;
    const rows = new Int32Array(games.rows);
    for (let row = 0; row < games.rows; row++) {
      rows[row] = row;
      this.distinct.add(fingerprints[row]);
    }
    this.games.add(games, rows);
    for (const [name, values] of games.columns) {
      if (!COUNTED.test(name)) continue;
      const counts = this.counts.get(name) ?? new ValueCounts();
      this.counts.set(name, counts);
      for (let row = 0; row < games.rows; row++) counts.add(values[row]);
    }
  }

  private addPhases(phases: ColumnSet): void {
    const rowsByPhase = new Map<number, number[]>();
    phases.columns.get(COLUMN.phase)?.forEach((phase, row) => {
      const rows = rowsByPhase.get(phase) ?? [];
      rowsByPhase.set(phase, rows);
      rows.push(row);
    });
    for (const [phase, rows] of rowsByPhase) {
      const tally = this.phases.get(phase) ?? new Tally(this.matchup);
      this.phases.set(phase, tally);
      tally.add(phases, Int32Array.from(rows));
    }
  }
}
