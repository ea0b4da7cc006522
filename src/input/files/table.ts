import { InputError } from '../../engine/errors.js';
import { type Fields, isFields } from '../../engine/plain-data.js';
import { readCell } from './cell.js';
import { type SavedColumns, type TypedColumn, typeColumns } from './column-types.js';
import { type Columns, checkRequired, columnsOf, matchHeaders } from './columns.js';
import { readDocument } from './document.js';
import { findTable, type SkippedRow } from './layout.js';
import { checkTableSize } from './limits.js';
import { notify } from './notice.js';
import { type DecimalMark, decimalMarkOf } from './number.js';
import { openSheet, type TableNames } from './open-sheet.js';
import { allowedBy, allowsNull, type Shape } from './shape.js';
import { FAILED_FORMULA } from './sheet.js';
import { faultAt } from './source.js';
import { quote } from './spelling.js';
import { addOption, parseTableFile, type TableFile } from './table-file.js';

/** Where a table was read from, and what was left out. */
export interface TableSource {
  readonly file: string;
  readonly sheet?: string;
  readonly skippedRows: readonly SkippedRow[];
  readonly skippedColumns: readonly string[];
}

export interface Table {
  readonly rows: Fields[];
  readonly source: TableSource;
  /** Such as `tiles.csv, row 14, column "amount"`, with the row number that the spreadsheet shows. */
  placeOf(rowIndex: number, column?: string): string;
}

interface SavedTable extends Omit<SavedColumns, 'cells'> {
  readonly records: readonly ReadonlyMap<string | undefined, unknown>[];
  /** The columns that the file names, even if it has no rows. */
  readonly names: Iterable<string | undefined>;
  readonly usualMark: DecimalMark;
  readonly source: TableSource;
}

/** Reads JSON, YAML, CSV, TSV or XLSX, named with any options. Every row gets every column, with null for a blank. */
export async function readTable(
  written: string,
  row: Shape = {},
  names: TableNames = { own: '', others: [] },
): Promise<Table> {
  const file = parseTableFile(written);
  const columns = columnsOf(row);
  const isList = /\.(json[c5]?|ya?ml)$/i.test(file.path);
  const saved = await (isList ? readList(file, columns) : readSheet(file, columns, names));
  if (file.sheet !== undefined && saved.format !== 'workbook')
    throw faultAt(file.path, `This file is not a workbook, so it has no sheet ${quote(file.sheet)}. Remove the name.`);
  const table = { rows: convert(saved, columns, file), source: saved.source, placeOf: saved.placeOf };
  if (!file.keep.includes('all')) noticeSharedId(table, file.keep);
  return table;
}

async function readList(file: TableFile, columns: Columns): Promise<SavedTable> {
  const { path } = file;
  const document = await readDocument(path, file);
  const wrapped = isFields(document.value) ? Object.entries(document.value).filter(([, v]) => Array.isArray(v)) : [];
  const [keys, list] = wrapped.length === 1 ? [[wrapped[0][0]], wrapped[0][1]] : [[], document.value];
  if (!Array.isArray(list))
    throw faultAt(path, 'A table is an array of objects. Write it like [{ "id": 1 }, { "id": 2 }].');
  checkTableSize(path, list.length, 0);
  const placeOf = (index: number, column?: string): string => {
    const key = Object.keys(list[index] ?? {}).find((header) => (columns.nameOf(header) ?? header.trim()) === column);
    return `${document.placeOf([...keys, index, key ?? ''])}, row ${index + 1}${inColumn(column)}`;
  };
  const allHeaders = new Map<string, string | undefined>();
  const records = list.map((item: unknown, index) => {
    if (!isFields(item)) throw faultAt(placeOf(index), 'A row is an object. Write it like { "id": 1 }.');
    const headers = Object.keys(item).map((key) => key.trim());
    const names = matchHeaders(headers, columns, () => placeOf(index));
    for (const [at, header] of headers.entries()) allHeaders.set(header, names[at]);
    checkTableSize(path, 0, allHeaders.size);
    return new Map(Object.values(item).map((value, at) => [names[at], value]));
  });
  // Leaving a field out is how these formats write a blank.
  const required = columns.required.filter((name) => !allowsNull(columns.shapes.get(name) ?? {}));
  const headers = [...allHeaders.keys()];
  if (list.length > 0) checkRequired(headers, { ...columns, required }, path);
  const source = { file: path, skippedRows: [], skippedColumns: headers.filter((header) => !allHeaders.get(header)) };
  return { records, names: allHeaders.values(), placeOf, usualMark: '.', format: 'document', source };
}

async function readSheet(file: TableFile, columns: Columns, tableNames: TableNames): Promise<SavedTable> {
  const sheet = await openSheet(file, columns, tableNames);
  const { names, body, ...skipped } = findTable(sheet, columns, file.keep);
  const [{ place }, numbers] = [sheet, body.map(({ number }) => number)];
  return {
    records: body.map(({ cells }) => new Map(names.map((name, at) => [name, cells[at]]))),
    names,
    placeOf: (index, column) => `${place}${numbers[index] ? `, row ${numbers[index]}` : ''}${inColumn(column)}`,
    usualMark: sheet.usualMark,
    format: sheet.name === undefined ? 'delimited' : 'workbook',
    source: { file: file.path, sheet: sheet.name, ...skipped },
  };
}

function inColumn(column?: string): string {
  return column === undefined ? '' : `, column ${quote(column)}`;
}

function convert(
  { records, names, usualMark, format, placeOf }: SavedTable,
  columns: Columns,
  file: TableFile,
): Fields[] {
  const allNames = [...columns.shapes.keys(), ...names].filter((name) => name !== undefined);
  const cells = new Map(
    [...new Set(allNames)].map((name) => [name, records.map((record) => record.get(name) ?? null)]),
  );
  const typed = typeColumns({ cells, format, placeOf }, columns, file);
  const numbers = typed.filter(holdsNumbers).flatMap((column) => column.cells);
  const mark = decimalMarkOf(numbers, usualMark);
  return records.map((_, index) => {
    const row: Fields = {};
    for (const { name, cells, isInferred, shape } of typed) {
      const cell = cells[index];
      const unusable = explainUnusable(cell);
      if (unusable) throw faultAt(placeOf(index, name), unusable);
      try {
        if (cell === null || (typeof cell === 'string' && cell.trim() === '')) row[name] = blank(shape);
        else row[name] = shape ? readCell(cell, shape, mark) : cell;
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        const otherWay = isInferred ? ` To read the whole column as strings, ${addOption('text', name)}.` : '';
        throw faultAt(placeOf(index, name), error.message + otherWay);
      }
    }
    return row;
  });
}

/** In a column that may hold a list, 12,40 says nothing about the decimal mark. */
function holdsNumbers({ shape = {} }: TypedColumn): boolean {
  const { types } = allowedBy(shape);
  return types.has('number') && !types.has('array');
}

/** A spreadsheet has no other way to write an empty list. */
function blank(shape: Shape | undefined): [] | null {
  return shape && allowedBy(shape).types.has('array') && !allowsNull(shape) && shape.default === undefined ? [] : null;
}

function explainUnusable(cell: unknown): string | undefined {
  if (cell instanceof Date) return 'The spreadsheet made a date of this. Format it as a number or text, and retype it.';
  if (typeof cell !== 'string' || !FAILED_FORMULA.test(cell)) return undefined;
  return `The formula here has no result (${cell}). Fix it in the spreadsheet, and save again.`;
}

/** Rows that are alike are copies of one card. Rows that differ would be reported as one. */
function noticeSharedId({ rows, placeOf }: Table, keep: readonly string[]): void {
  const firsts = new Map<unknown, Fields>();
  for (const [at, row] of rows.entries()) {
    const first = firsts.get(row.id);
    if (first && JSON.stringify(first) !== JSON.stringify(row)) {
      const doubt = `An earlier row has the id ${quote(String(row.id))} too, with other values.`;
      notify(placeOf(at, 'id'), `${doubt} Give each its own. If both are right, ${addOption('keep', String(row.id))}.`);
      return;
    }
    if (row.id != null && !keep.includes(String(row.id))) firsts.set(row.id, row);
  }
}
