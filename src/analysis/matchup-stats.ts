import { type Matchup, seatingOf } from '../agents/matchup.js';
import type { ColumnSet } from './column-set.js';
import { COLUMN, ROW_ENDINGS } from './columns.js';
import { DistinctCounter } from './distinct.js';
import { type FunModel, scoreRows } from './fun-model.js';
import type { RecordedColumns } from './game-recorder.js';
import { Tally } from './tally.js';

/** Adds the columns that follow from the recorded ones. Weights and bands come in only here, after play. */
export function completeColumns({ games, phases }: RecordedColumns, matchup: Matchup, model: FunModel): void {
  markEndings(games);
  markAgentWins(games, matchup);
  scoreRows(games, model, 'game');
  if (!phases) return;
  markEndings(phases);
  scoreRows(phases, model, 'phase');
}

function markEndings({ columns, rows }: ColumnSet): void {
  const endings = columns.get(COLUMN.ending) as Float64Array;
  const marks = new Array<Float64Array | undefined>(ROW_ENDINGS.length);
  for (let row = 0; row < rows; row++) {
    const ending = endings[row] | 0;
    marks[ending] ??= new Float64Array(rows);
    marks[ending][row] = 1;
  }
  for (const [ending, column] of marks.entries()) if (column) columns.set(COLUMN.ended(ROW_ENDINGS[ending]), column);
}

function markAgentWins({ columns, rows }: ColumnSet, matchup: Matchup): void {
  const games = columns.get(COLUMN.game) as Float64Array;
  const wins = matchup.agents.map((_agent, seat) => columns.get(COLUMN.win(seat)) as Float64Array);
  const seatings = Array.from({ length: matchup.rotations }, (_none, index) => seatingOf(matchup, index));
  for (const agent of new Set(matchup.agents)) {
    const held = seatings.map((seating) => wins.filter((_column, seat) => seating[seat] === agent));
    const shares = new Float64Array(rows);
    for (let row = 0; row < rows; row++) {
      const seats = held[(games[row] | 0) % held.length];
      for (let at = 0; at < seats.length; at++) shares[row] += seats[at][row] / seats.length;
    }
    columns.set(COLUMN.agentWin(agent), shares);
  }
}

/** Everything that is known of the games of one matchup. */
export class MatchupStats {
  readonly games: Tally;
  readonly phases = new Map<number, Tally>();
  readonly distinct = new DistinctCounter();
  /** How many games lasted each number of turns. */
  readonly lengths = new Map<number, number>();
  /** What its games cost to play, in turns times the game's `turnCost`. */
  work = 0;

  constructor(readonly matchup: Matchup) {
    this.games = new Tally(matchup);
  }

  /** Takes completed column sets, in the order of play. */
  add({ games, phases }: RecordedColumns, work: number): void {
    this.work += work;
    this.addGames(games);
    if (phases) this.addPhases(phases);
  }

  private addGames(games: ColumnSet): void {
    const fingerprints = games.columns.get(COLUMN.fingerprint) as Float64Array;
    const turns = games.columns.get(COLUMN.metric('turns')) as Float64Array;
    const rows = new Int32Array(games.rows);
    for (let row = 0; row < games.rows; row++) {
      rows[row] = row;
      const length = turns[row] | 0;
      this.lengths.set(length, (this.lengths.get(length) ?? 0) + 1);
      this.distinct.add(fingerprints[row]);
    }
    this.games.add(games, rows);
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
