import type { SkippedRow } from '../files/layout.js';
import { startsWith } from './patch.js';
import { repeatColumn } from './repeated-rows.js';
import type { Rulebook } from './rulebook.js';
import { findRule } from './setting.js';

export interface ListedTable {
  key: string;
  file: string;
  sheet: string | null;
  /** The column by which its rows are repeated. */
  repeat: string | null;
  skipped_rows: readonly SkippedRow[];
  skipped_columns: readonly string[];
}

/** What `playproof rules --json` prints. */
export interface RulesListing {
  format: 1;
  game: string;
  /** The rule that was asked for, or null for all of them. */
  key: string | null;
  value: unknown;
  tables: ListedTable[];
}

/** The rules as the game gets them, and the files that their tables were read from. */
export function listRules(book: Rulebook, key: string | undefined): RulesListing {
  const { path } = key === undefined ? { path: [] } : findRule(book, key, `The key ${key}`);
  // A key names a row of a table, and not one of its copies.
  const rules = path.length > 1 ? book.unrepeated : book.rules;
  const tables = book.tables.filter((table) => startsWith(table.path, path) || startsWith(path, table.path));
  return {
    format: 1,
    game: book.game.name,
    key: key === undefined ? null : path.length > 1 ? key : String(path[0]),
    value: path.reduce<unknown>((within, name) => Object(within)[name], rules) ?? null,
    tables: tables.map(({ path: tablePath, source }) => ({
      key: tablePath.join('.'),
      file: source.file,
      sheet: source.sheet ?? null,
      repeat: repeatColumn(book.game, tablePath.join('.')) ?? null,
      skipped_rows: source.skippedRows,
      skipped_columns: source.skippedColumns,
    })),
  };
}
