import { InputError } from '../../engine/errors.js';

const MEGABYTE = 1024 * 1024;

export const MOST_BYTES = 10 * MEGABYTE;
/** YAML parses some twenty times more slowly than the other formats. */
export const MOST_YAML_BYTES = MEGABYTE;
export const MOST_UNPACKED_BYTES = 50 * MEGABYTE;
/** A table whose rows are repeated, as JSON. */
export const MOST_REPEATED_BYTES = 20 * MEGABYTE;
export const MOST_ROWS = 50_000;
/** The header is among the first so many rows that hold anything. */
export const MOST_TITLE_ROWS = 50;
const MOST_COLUMNS = 200;
export const MOST_WORKBOOK_CELLS = 5_000_000;
export const MOST_DEPTH = 64;
export const MOST_VALUES = 2_000_000;

export function sizeInWords(bytes: number): string {
  return bytes < MEGABYTE ? `${bytes} bytes` : `${Math.ceil((bytes / MEGABYTE) * 10) / 10} MB`;
}

/** For a sheet whose header has not yet been found. */
export function checkSheetSize(place: string, lastRow: number, columns: number): void {
  checkTableSize(place, lastRow - MOST_TITLE_ROWS, columns);
}

export function checkTableSize(place: string, rows: number, columns: number): void {
  if (rows <= MOST_ROWS && columns <= MOST_COLUMNS) return;
  const limit = rows > MOST_ROWS ? `${MOST_ROWS.toLocaleString('en-US')} rows` : `${MOST_COLUMNS} columns`;
  throw new InputError(`${place}: The table goes past the limit of ${limit}. Delete what the game does not need.`);
}
