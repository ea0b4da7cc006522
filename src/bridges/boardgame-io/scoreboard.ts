import { isFields } from '../../engine/plain-data.js';

interface ScoreRow {
  id: unknown;
  score: unknown;
}

/** The seats with the highest score, or none if all are level. Undefined unless the board has one score for each seat. */
export function winnersByScore(board: unknown, players: number): number[] | undefined {
  const rows = rowsOf(board);
  const seats = Array.from({ length: players }, (_none, seat) => seat);
  const scores = seats.map((seat) => rows.find(({ id }) => String(id) === String(seat))?.score);
  if (rows.length !== players || !scores.every((score): score is number => Number.isFinite(score))) return undefined;
  const highest = Math.max(...scores);
  // Rows out of seat order are a ranking. If it does not start with the highest score, low scores may be the good ones.
  const isRanking = rows.some(({ id }, place) => String(id) !== String(place));
  if (isRanking && rows[0].score !== highest) return undefined;
  const winners = seats.filter((seat) => scores[seat] === highest);
  return players > 1 && winners.length === players ? [] : winners;
}

/** From `[3, 5]`, `{ 0: 3, 1: 5 }` or `[{ playerID: '1', score: 5 }, …]`. */
function rowsOf(board: unknown): ScoreRow[] {
  if (!Array.isArray(board) && !isFields(board)) return [];
  return Object.entries(board).map(([key, row]: [string, unknown]) => {
    if (!isFields(row)) return { id: key, score: row };
    const id = row.playerID ?? row.playerId ?? row.player ?? row.id ?? (Array.isArray(board) ? undefined : key);
    return { id, score: row.score ?? row.points };
  });
}
