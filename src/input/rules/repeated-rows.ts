// A game may ask for each row of a table as many times as one of its columns says: `cards.csv#repeat=count`.

import { isDeepStrictEqual } from 'node:util';
import type { Game, Rules } from '../../engine/game.js';
import { suggestName } from '../../engine/names.js';
import { copyTree, type Fields, isFields } from '../../engine/plain-data.js';
import { MOST_REPEATED_BYTES, MOST_ROWS, sizeInWords } from '../files/limits.js';
import { findName, quote } from '../files/spelling.js';
import { parseTableFile } from '../files/table-file.js';
import type { RulePath } from './rule-shape.js';

interface RepeatedTable {
  name: string;
  rows: Fields[];
  column: string;
}

/** The column by which the game repeats this table's rows, as the game spells it. */
export function repeatColumn({ tables = {} }: Game, table: string): string | undefined {
  return Object.hasOwn(tables, table) ? parseTableFile(tables[table]).repeat : undefined;
}

function repeatedTables(game: Game, rules: Rules): RepeatedTable[] {
  return Object.keys(game.tables ?? {}).flatMap((name) => {
    const [written, rows] = [repeatColumn(game, name), rules[name]];
    if (written === undefined || !Array.isArray(rows) || !rows.every(isFields)) return [];
    return { name, rows, column: findName(written, Object.keys(rows[0] ?? {})) ?? written };
  });
}

/** Each copy is an object of its own, with the id and the count of its row. */
export function withRepeatedRows(game: Game, rules: Rules, errorAt: (path: RulePath, problem: string) => Error): Rules {
  const repeated = repeatedTables(game, rules).map(({ name, rows, column }) => {
    const columns = [...new Set(rows.flatMap(Object.keys))];
    if (rows.length > 0 && !columns.includes(column))
      throw errorAt([name], `has no column ${quote(column)} to repeat its rows by. ${suggestName(column, columns)}`);
    let [length, bytes] = [0, 0];
    for (const [at, row] of rows.entries()) {
      const [count, path] = [row[column], [name, at, column]];
      if (typeof count !== 'number' || !Number.isInteger(count) || count < 0)
        throw errorAt(
          path,
          `is a number of copies, but is ${JSON.stringify(count ?? null)}. Write a whole number, 0 or more.`,
        );
      [length, bytes] = [length + count, bytes + count * JSON.stringify(row).length];
      if (length <= MOST_ROWS && bytes <= MOST_REPEATED_BYTES) continue;
      const limit = length > MOST_ROWS ? `${MOST_ROWS.toLocaleString('en-US')} rows` : sizeInWords(MOST_REPEATED_BYTES);
      throw errorAt(path, `takes the table past the limit of ${limit}. Use fewer copies.`);
    }
    return [name, rows.flatMap((row) => Array.from({ length: Number(row[column]) }, () => copyTree(row)))];
  });
  return repeated.length === 0 ? rules : { ...rules, ...Object.fromEntries(repeated) };
}

/** Undoes `withRepeatedRows`, for the rules that a replay recorded. */
export function withoutRepeatedRows(game: Game, rules: Rules): Rules {
  const tables = repeatedTables(game, rules).map(({ name, rows, column }) => {
    let copiesLeft = 0;
    const firsts = rows.filter((row, at) => {
      const isCopy = copiesLeft > 0 && isDeepStrictEqual(row, rows[at - 1]);
      copiesLeft = (isCopy ? copiesLeft : Number(row[column])) - 1;
      return !isCopy;
    });
    return [name, firsts];
  });
  return { ...rules, ...Object.fromEntries(tables) };
}
