// Totals, headings, notes and empty formulas, which would otherwise become cards or tiles.

import { notify } from './notice.js';
import { readingsOf } from './number.js';
import { type Cell, FAILED_FORMULA, filledCells, type Sheet, type SheetRow, textCells } from './sheet.js';
import { faultAt } from './source.js';
import { findName, quote } from './spelling.js';
import { addOption } from './table-file.js';
import { findTotals } from './totals.js';

const SKIP = 'start it with "# "';

/** The rows under a header, each with a cell for every header and no other. */
export interface TableBody {
  readonly sheet: Sheet;
  readonly headers: readonly string[];
  readonly rows: readonly SheetRow[];
}

interface Doubt {
  readonly row: SheetRow;
  readonly problem: string;
  /** Whether the row is so likely to be no data that the table is refused. */
  readonly isLikely: boolean;
}

/** The rows that hold nothing but the results of formulas that were filled down past the data. */
export function findEmptyFormulas(body: TableBody, keep: readonly string[]): Set<SheetRow> {
  const { headers, rows } = body;
  const isTyped = ({ cells, formulas }: SheetRow, at: number): boolean =>
    cells[at] !== null && formulas?.[at] === undefined;
  const typedRows = rows.filter((row) => headers.some((_, at) => isTyped(row, at)));
  // Every row that has a typed cell has one here, so a row with a blank here has only formulas.
  const inputAt = headers.findIndex((_, at) => typedRows.length > 0 && typedRows.every((row) => isTyped(row, at)));
  // A CSV file keeps no formulas, only what they make of blanks.
  const empty = new Set(rows.filter(({ cells }) => cells[inputAt] === null));
  const unnamed = keep.includes('all') ? [] : unnamedRows(body);
  const zeros = unnamed.filter((row) => !empty.has(row) && filledCells(row).every(isResultOfBlanks));
  if (zeros.length > 0) {
    const doubt = `Rows like this, with no ${quote(headers[keyColumn(body)])} and only zeros, are skipped.`;
    notify(`${body.sheet.place}, row ${zeros[0].number}`, `${doubt} If they are data, ${addOption('keep', 'all')}.`);
  }
  return new Set([...empty, ...zeros]);
}

/** Refuses a row that is unlikely to be data, and gives a notice of one that may not be. `keep` names rows that are. */
export function checkRows(body: TableBody, keep: readonly string[]): void {
  if (keep.includes('all')) return;
  const keyAt = keyColumn(body);
  const labelOf = (row: SheetRow): string => String(row.cells[keyAt] ?? filledCells(row)[0]);
  const doubts = [...totals(body), ...unnamed(body), ...headings(body), ...hidden(body)].filter(
    ({ row }) => findName(labelOf(row), keep) === undefined,
  );
  const placeOf = ({ row }: Doubt): string => `${body.sheet.place}, row ${row.number}`;
  const explain = ({ row, problem }: Doubt): string => `${problem} If it is data, ${addOption('keep', labelOf(row))}.`;
  const [likely, ...alike] = doubts.filter(({ isLikely }) => isLikely);
  const hasMore = alike.some(({ row }) => row !== likely.row);
  if (likely) throw faultAt(placeOf(likely), explain(likely) + (hasMore ? ' "#keep=all" keeps every such row.' : ''));
  for (const problem of new Set(doubts.map((doubt) => doubt.problem))) {
    const [first, ...more] = doubts.filter((doubt) => doubt.problem === problem);
    const others = ` So ${more.length === 1 ? 'is 1 more row' : `are ${more.length} more rows`}: "#keep=all" keeps every row.`;
    notify(placeOf(first), explain(first) + (more.length > 0 ? others : ''));
  }
}

/** The column that names each row: the id, or the name, or else the first that holds anything but numbers. */
function keyColumn({ headers, rows }: TableBody): number {
  const named = findName('id', headers) ?? findName('name', headers);
  if (named !== undefined) return headers.indexOf(named);
  return headers.findIndex((_, at) => rows.length > 0 && textCells(rows[0]).includes(String(rows[0].cells[at])));
}

function totals(body: TableBody): Doubt[] {
  const { certain, possible } = findTotals(body.rows, keyColumn(body), body.sheet.usualMark);
  return body.rows.flatMap((row) => {
    if (certain.has(row))
      return { row, problem: `This looks like a row of totals. Delete it, or ${SKIP}.`, isLikely: true };
    const problem = `This row is read as data, but may hold totals. If it does, ${SKIP}.`;
    return possible.has(row) ? { row, problem, isLikely: false } : [];
  });
}

/** The rows with no id. Where there are no ids, the rows with no name that follow all the named ones. */
function unnamedRows(body: TableBody): readonly SheetRow[] {
  const { headers, rows } = body;
  const keyAt = keyColumn(body);
  const blank = rows.filter(({ cells }) => cells[keyAt] === null);
  if (blank.length === rows.length) return [];
  return /^id$/i.test(headers[keyAt]) || blank[0] === rows.at(-blank.length) ? blank : [];
}

function unnamed(body: TableBody): Doubt[] {
  const key = body.headers[keyColumn(body)];
  const rows = unnamedRows(body);
  const areAlike = rows.length > 1 && new Set(rows.map(({ cells }) => cells.join())).size === 1;
  if (rows.length === 0 || !(areAlike || /^id$/i.test(key))) return [];
  return rows.map((row) => ({ row, problem: `This row has no ${quote(key)}. Add one, or ${SKIP}.`, isLikely: true }));
}

/** A row with one filled cell may be a heading, a note, or a card that has only a name. */
function headings(body: TableBody): Doubt[] {
  const { headers, rows } = body;
  const keyAt = keyColumn(body);
  const isLone = (row?: SheetRow): boolean => row !== undefined && filledCells(row).length === 1;
  const full = rows.filter((row) => !isLone(row));
  if (full.length === 0) return [];
  const alwaysFilled = headers.filter((_, at) => full.every(({ cells }) => cells[at] !== null)).length;
  const startGroups =
    isLone(rows[0]) &&
    rows.length - full.length > 1 &&
    rows.every((row, at) => !isLone(row) || (rows[at + 1] && !isLone(rows[at + 1])));
  // Such as "Rare cards" among names that have no capitals or no spaces.
  const foreign = [/\s/, /^\p{Lu}/u].filter((sign) => !full.some(({ cells }) => sign.test(String(cells[keyAt]))));
  return rows.flatMap((row, at) => {
    if (!isLone(row)) return [];
    const [word] = textCells(row);
    const standsApart = row.number > rows[at - 1]?.number + 1;
    const isOdd = alwaysFilled > 1 && foreign.some((sign) => sign.test(word));
    if (word && (startGroups || standsApart || isOdd))
      return { row, problem: `${quote(word)} looks like a heading or a note. Delete it, or ${SKIP}.`, isLikely: true };
    const problem = `This row is read as data, but has only one filled cell. If it is a heading or a note, ${SKIP}.`;
    return alwaysFilled > 1 && headers.filter(Boolean).length > 2 ? { row, problem, isLikely: false } : [];
  });
}

function hidden({ rows }: TableBody): Doubt[] {
  const problem = `This row is read as data, but is hidden. To leave it out, ${SKIP}.`;
  return rows.filter(({ isHidden }) => isHidden).map((row) => ({ row, problem, isLikely: false }));
}

function isResultOfBlanks(cell: Cell): boolean {
  const text = String(cell);
  const { point, comma } = readingsOf(text);
  return (point ?? comma) === 0 || /^(false|\p{Sc}? *-)$/iu.test(text) || FAILED_FORMULA.test(text);
}
