import { InputError } from '../../engine/errors.js';

const MEGABYTE = 1024 * 1024;

export const MOST_BYTES = 10 * MEGABYTE;
/** YAML parses some twenty times more slowly than the other formats. */
export const MOST_YAML_BYTES = MEGABYTE;
export const MOST_UNPACKED_BYTES = 50 * MEGABYTE;
const MOST_ROWS = 50_000;
const MOST_COLUMNS = 200;
export const MOST_WORKBOOK_CELLS = 5_000_000;
export const MOST_DEPTH = 64;
export const MOST_VALUES = 2_000_000;

export function sizeInWords(bytes: number): string {
  return bytes < MEGABYTE ? `${bytes} bytes` : `${Math.ceil((bytes / MEGABYTE) * 10) / 10} MB`;
}

export function checkTableSize(place: string, rows: number, columns: number): void {
  if (rows <= MOST_ROWS && columns <= MOST_COLUMNS) return;
  const limit = rows > MOST_ROWS ? `${MOST_ROWS.toLocaleString('en-US')} rows` : `${MOST_COLUMNS} columns`;
  throw new InputError(`${place}: The table goes past the limit of ${limit}. Delete what the game does not need.`);
}
