import { isByTeam, type Matchup, seatingOf } from '../agents/matchup.js';
import { blankColumn, type ColumnSet } from './column-set.js';
import { COLUMN, ROW_ENDINGS } from './columns.js';
import { type FunModel, scoreRows } from './fun-model.js';
import type { RecordedColumns } from './game-recorder.js';

/** Adds the columns that follow from the recorded ones. Weights and bands come in only here, after play. */
export function completeColumns({ games, phases }: RecordedColumns, matchup: Matchup, model: FunModel): void {
  markEndings(games);
  markSharedWins(games, matchup);
  markAgents(games, matchup, COLUMN.win, COLUMN.agentWin);
  markAgents(games, matchup, COLUMN.score, COLUMN.agentScore);
  markSquaredScores(games, matchup);
  scoreRows(games, model, 'game');
  if (!phases) return;
  markEndings(phases);
  markSharedWins(phases, matchup);
  scoreRows(phases, model, 'phase');
}

/** Empty unless every seat has the column. */
function seatColumns({ columns }: ColumnSet, { agents }: Matchup, column: (seat: number) => string): Float64Array[] {
  const found = agents.flatMap((_agent, seat) => columns.get(column(seat)) ?? []);
  return found.length === agents.length ? found : [];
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

function markSharedWins(recorded: ColumnSet, matchup: Matchup): void {
  for (const [seat, shares] of seatColumns(recorded, matchup, COLUMN.win).entries()) {
    let rest: Float64Array | undefined;
    for (let row = 0; row < recorded.rows; row++) {
      if (shares[row] === 0 || shares[row] === 1) continue;
      rest ??= blankColumn(recorded.rows);
      rest[row] = 1 - shares[row];
    }
    if (rest) recorded.columns.set(COLUMN.winRest(seat), rest);
  }
}

/** Gives each agent the mean of a figure over the seats that it held. */
function markAgents(
  recorded: ColumnSet,
  matchup: Matchup,
  ofSeat: (seat: number) => string,
  ofAgent: (agent: string) => string,
): void {
  const values = seatColumns(recorded, matchup, ofSeat);
  if (values.length === 0) return;
  const seatingAt = seatingsIn(recorded, matchup);
  for (const agent of new Set(matchup.agents)) {
    const means = new Float64Array(recorded.rows);
    for (let row = 0; row < recorded.rows; row++) {
      const seating = seatingAt(row);
      let seats = 0;
      for (let seat = 0; seat < seating.length; seat++) {
        if (seating[seat] !== agent) continue;
        means[row] += values[seat][row];
        seats++;
      }
      means[row] /= seats;
    }
    recorded.columns.set(ofAgent(agent), means);
  }
}

function seatingsIn(recorded: ColumnSet, matchup: Matchup): (row: number) => string[] {
  const games = recorded.columns.get(COLUMN.game) as Float64Array;
  if (isByTeam(matchup)) {
    const teams = seatColumns(recorded, matchup, COLUMN.startingTeam);
    return (row) =>
      seatingOf(
        matchup,
        games[row],
        teams.map((column) => column[row]),
      );
  }
  const seatings = Array.from({ length: matchup.rotations }, (_none, index) => seatingOf(matchup, index));
  return (row) => seatings[(games[row] | 0) % seatings.length];
}

function markSquaredScores(recorded: ColumnSet, matchup: Matchup): void {
  const scores = seatColumns(recorded, matchup, COLUMN.score);
  const squared = (row: number): number => scores.reduce((sum, column) => sum + column[row] * column[row], 0);
  if (scores.length > 0)
    recorded.columns.set(
      COLUMN.squaredScore,
      scores[0].map((_score, row) => squared(row) / scores.length),
    );
}
