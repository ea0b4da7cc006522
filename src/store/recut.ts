import { blankColumn, type ColumnSet } from '../analysis/column-set.js';
import { COLUMN, ROW_ENDINGS } from '../analysis/columns.js';
import type { BatchResult } from '../runner/batch.js';

interface Row {
  recorded: ColumnSet;
  row: number;
}

const THREW = ROW_ENDINGS.indexOf('error');

/**
 * The result of some games, from batches that were cut another way. Undefined unless they hold every one. The figures
 * are exact; the work, which is known only for a whole batch, is shared equally among its games.
 */
export function recut(stored: readonly BatchResult[], games: readonly number[]): BatchResult | undefined {
  const places = new Map<number, Row & { batch: BatchResult; phases: Row[] }>();
  for (const batch of stored) {
    numbersIn(batch.games).forEach((game, row) => {
      places.set(game, { batch, recorded: batch.games, row, phases: [] });
    });
    const { phases: recorded } = batch;
    if (recorded)
      for (const [row, game] of numbersIn(recorded).entries()) places.get(game)?.phases.push({ recorded, row });
  }
  const found = games.flatMap((game) => places.get(game) ?? []);
  if (found.length < games.length) return undefined;

  const { turnCost, phases } = found[found.length - 1].batch;
  const work = found.reduce((sum, { batch }) => sum + (batch.turns * batch.turnCost) / batch.games.rows, 0);
  return {
    games: columnsOf(found),
    phases: phases && columnsOf(found.flatMap((place) => place.phases)),
    turns: work / turnCost,
    turnCost,
    crash: found.find(({ recorded, row }) => recorded.columns.get(COLUMN.ending)?.[row] === THREW)?.batch.crash,
  };
}

function numbersIn(recorded: ColumnSet): Float64Array {
  return recorded.columns.get(COLUMN.game) as Float64Array;
}

function columnsOf(rows: readonly Row[]): ColumnSet {
  const columns = new Map<string, Float64Array>();
  rows.forEach(({ recorded, row }, at) => {
    for (const [name, values] of recorded.columns) {
      const column = columns.get(name) ?? blankColumn(rows.length);
      columns.set(name, column);
      column[at] = values[row];
    }
  });
  return { rows: rows.length, columns, sparse: sparseOf(rows) };
}

function sparseOf(rows: readonly Row[]): ColumnSet['sparse'] {
  const newRows = new Map<ColumnSet, Map<number, number>>();
  for (const [at, { recorded, row }] of rows.entries())
    newRows.set(recorded, (newRows.get(recorded) ?? new Map()).set(row, at));
  const sparse: ColumnSet['sparse'] = new Map();
  for (const [recorded, places] of newRows) {
    for (const [name, old] of recorded.sparse) {
      const column = sparse.get(name) ?? { rows: [], values: [] };
      sparse.set(name, column);
      for (const [at, row] of old.rows.entries()) {
        const place = places.get(row);
        if (place === undefined) continue;
        column.rows.push(place);
        column.values.push(old.values[at]);
      }
    }
  }
  return sparse;
}
