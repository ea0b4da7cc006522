import { InputError } from '../../engine/errors.js';
import { type Columns, checkRequired, matchHeaders } from './columns.js';
import { checkTableSize, MOST_TITLE_ROWS } from './limits.js';
import { isNumber } from './number.js';
import { columnLetters, commonest, extentOf, filledCells, type Sheet, type SheetRow } from './sheet.js';
import { faultAt } from './source.js';
import { quote } from './spelling.js';
import { checkRows, findEmptyFormulas } from './stray-rows.js';

const COMMENT = /^(#|\/\/) /;

export interface SkippedRow {
  readonly row: number;
  readonly reason: 'title' | 'comment' | 'repeated_header' | 'no_data';
}

interface Layout {
  /** The column that each position holds, if any. */
  readonly names: readonly (string | undefined)[];
  readonly body: readonly SheetRow[];
  readonly skippedRows: readonly SkippedRow[];
  /** The headers that the game's rules do not name. */
  readonly skippedColumns: readonly string[];
}

/** Finds the table in a sheet, and refuses a row that may not belong to it, unless `keep` names the row. */
export function findTable(sheet: Sheet, columns: Columns, keep: readonly string[]): Layout {
  if (sheet.rows.length === 0) throw new InputError(`${sheet.place} has no filled cell. Check that it was saved.`);
  const placeOf = (row: SheetRow): string => `${sheet.place}, row ${row.number}`;
  const header = findHeader(sheet, columns);
  const headers = headersOf(header);
  const names = matchHeaders(headers, columns, () => placeOf(header));
  checkRequired(headers, columns, placeOf(header));
  if (!names.some(Boolean) || (columns.shapes.size === 0 && looksLikeData(headers))) {
    throw faultAt(placeOf(header), 'This row should name the columns, but seems to hold data. Add a header above it.');
  }
  const repeatsHeader = (row: SheetRow): boolean =>
    headers.length > 1 && header.cells.every((cell, index) => cell === (row.cells[index] ?? null));
  const skippedRows: SkippedRow[] = [];
  let body = sheet.rows.filter((row) => row !== header);
  const skip = (reason: SkippedRow['reason'], isSkipped: (row: SheetRow) => boolean): void => {
    const rows = new Set(body.filter(isSkipped));
    for (const { number } of rows) skippedRows.push({ row: number, reason });
    body = body.filter((row) => !rows.has(row));
  };
  skip('title', (row) => row.number < header.number);
  skip('repeated_header', repeatsHeader);
  skip('comment', commentTest(header, body));
  checkTableSize(sheet.place, body.length, 0);
  checkLengths(header, body, placeOf);
  checkUnnamed(headers, body, columns, placeOf);
  skip('no_data', ({ cells }) => !names.some((name, at) => name && cells[at] != null));
  body = body.map((row) => ({ ...row, cells: headers.map((text, at) => (text ? (row.cells[at] ?? null) : null)) }));
  const emptyFormulas = findEmptyFormulas({ sheet, headers, rows: body }, keep);
  skip('no_data', (row) => emptyFormulas.has(row));
  checkRows({ sheet, headers, rows: body }, keep);
  return {
    names,
    body,
    skippedRows: skippedRows.sort((a, b) => a.row - b.row),
    skippedColumns: headers.filter((text, at) => text && !names[at]),
  };
}

/** How many of the expected columns the sheet has. */
export function countMatches(sheet: Sheet, columns: Columns): number {
  return matchesIn(findHeader(sheet, columns), columns);
}

function headersOf({ cells }: SheetRow): string[] {
  return cells.map((cell) => (cell instanceof Date ? cell.toISOString().slice(0, 10) : String(cell ?? '')));
}

function matchesIn(row: SheetRow, columns: Columns): number {
  return new Set(headersOf(row).flatMap((header) => columns.nameOf(header) ?? [])).size;
}

/** Columns may be numbered, as by the count of players; any other number is a sign that the header is missing. */
function looksLikeData(headers: readonly string[]): boolean {
  const numbers = headers.filter(isNumber).map(Number);
  return numbers.length === 1 || numbers.some((number, index) => number !== numbers[0] + index);
}

function isComment(row: SheetRow, width: number): boolean {
  return COMMENT.test(String(row.cells[0])) && filledCells(row).length < Math.max(width, 2);
}

/** A row of data can be commented out too, unless the mark is part of the data, as in "# 1" or in every row. */
function commentTest(header: SheetRow, body: readonly SheetRow[]): (row: SheetRow) => boolean {
  const [width, start] = [filledCells(header).length, header.cells.findIndex((cell) => cell !== null)];
  const isMarked = ({ cells }: SheetRow): boolean =>
    COMMENT.test(String(cells[start])) && !/^# \d+$/.test(String(cells[start]));
  const marksRows = !body.every(isMarked);
  return (row) => isComment(row, width) || (marksRows && isMarked(row));
}

/** The row that names the most expected columns; failing that, the first that is not a title. */
function findHeader(sheet: Sheet, columns: Columns): SheetRow {
  const top = sheet.rows.slice(0, MOST_TITLE_ROWS);
  const matches = top.map((row) => matchesIn(row, columns));
  if (Math.max(...matches) > 0) return top[matches.indexOf(Math.max(...matches))];
  const widths = top.map((row) => filledCells(row).length);
  const widest = Math.max(...widths);
  const isTitle = (row: SheetRow, index: number): boolean => {
    const standsApart = top[index + 1]?.number !== row.number + 1;
    const isShort = widths[index] === 1 || widths[index] * 2 <= widest || (standsApart && widths[index] === 2);
    return isComment(row, widest) || (widths[index] < widest && isShort);
  };
  return top.find((row, index) => !isTitle(row, index)) ?? top[0];
}

/** A stray or a missing delimiter shifts every cell after it into the wrong column. */
function checkLengths(header: SheetRow, body: readonly SheetRow[], placeOf: (row: SheetRow) => string): void {
  const width = extentOf(header);
  const lengths = body.map(({ cells }) => cells.length);
  const usual = commonest([header.cells.length, ...lengths]).value;
  // Some programs leave out the blanks at the end of every row.
  const omitsBlanks =
    lengths.filter((length) => length < width).length > 1 && body.every(({ cells }) => cells.at(-1) !== null);
  for (const row of body) {
    const { length } = row.cells;
    const counts = `This row has ${length} ${length === 1 ? 'cell' : 'cells'}, but the header has ${width}.`;
    if (length < width && !omitsBlanks) {
      throw faultAt(placeOf(row), `${counts} Add a delimiter for each blank, or delete the row if it is a note.`);
    }
    if (length > header.cells.length && (length !== usual || extentOf(row) > header.cells.length)) {
      throw faultAt(placeOf(row), `${counts} Put double quotes around a cell that holds the delimiter, like "5,000".`);
    }
  }
}

/** Cells under no header are notes or row numbers only if no column can be missing its name. */
function checkUnnamed(
  headers: readonly string[],
  body: readonly SheetRow[],
  columns: Columns,
  placeOf: (row: SheetRow) => string,
): void {
  if (!columns.others && headers.filter(columns.nameOf).length === columns.shapes.size) return;
  const isNumbered = body.every(({ cells }, index) => Number(cells[0]) === Number(body[0].cells[0] ?? NaN) + index);
  for (const row of body) {
    const at = row.cells.findIndex((cell, index) => cell !== null && !headers[index] && !(index === 0 && isNumbered));
    if (at < 0) continue;
    const problem = `${quote(String(row.cells[at]))} is in a column with no header. Name the column, or clear it.`;
    throw faultAt(`${placeOf(row)}, column ${columnLetters(at)}`, problem);
  }
}
