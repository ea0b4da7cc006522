import type { TagMatchups } from '../analysis/details/tag-matchups.js';
import type { Estimate } from '../analysis/estimate.js';
import { figure } from '../analysis/figures.js';
import type { CrossTable } from '../studies/players/cross-table.js';
import { crossTableSentences } from './result-words.js';
import { table, wrapped } from './terminal.js';

/** Columns go by the numbers of the rows, so that a large table fits. */
function squareTable(
  names: readonly string[],
  even: number,
  cellAt: (row: number, column: number) => Estimate | null | undefined,
): string[] {
  const rows = names.map((name, row) => [
    `${String(row + 1).padStart(2)} ${name}`,
    ...names.map((_name, column) => {
      const cell = cellAt(row, column);
      return cell ? `${cell.low <= even && cell.high >= even ? '~' : ''}${figure(cell.value * 100, 0)}%` : '-';
    }),
  ]);
  return table(
    [['wins against (~ could be even)', ...names.map((_name, column) => String(column + 1))], ...rows],
    `l${'r'.repeat(names.length)}`,
  );
}

export function crossTableLines(crossTable: CrossTable | null | undefined): string[] {
  if (!crossTable) return [];
  return [
    ...squareTable(crossTable.agents, crossTable.even, (row, column) => crossTable.win_shares[row][column]),
    ...crossTableSentences(crossTable).flatMap((sentence) => wrapped('', sentence)),
  ];
}

/** A table for each family. */
export function tagMatchupTables(matchups: TagMatchups = {}): string[][] {
  return Object.values(matchups).map((rows) => {
    const tags = Object.keys(rows);
    return squareTable(tags, 0.5, (row, column) => rows[tags[row]][tags[column]]?.win_rate);
  });
}
