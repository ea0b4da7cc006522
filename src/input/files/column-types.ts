// Settles the type of each column: by the file's options, by the game's rules, or from the column's cells.

import { suggestName } from '../../engine/names.js';
import type { Columns } from './columns.js';
import { changesAsNumber, inferColumn, orNull } from './inference.js';
import { notify } from './notice.js';
import { isNumber, mayBeString, plainSpelling } from './number.js';
import { allowedBy, type Shape } from './shape.js';
import { faultAt } from './source.js';
import { findName, quote } from './spelling.js';
import { addOption, type TableFile } from './table-file.js';

const ID_HEADER = /(^|[\s_-])(id|ID|Id|[Cc]ode|CODE)$|[a-z](Id|ID)$|^(name|Name|NAME)$/;
/** What a spreadsheet makes a number of, unless the cell is formatted as text. */
const PLAIN_NUMBER = /^-?\d+(\.\d+)?(e\d+)?$/i;
const MONTH = 'Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec';
/** How Excel shows, and saves in CSV, the date that it made of 1-2. */
const SHORT_DATE = new RegExp(`^(\\d\\d?-(${MONTH})|(${MONTH})-\\d\\d?)$`);
const WITH_UNIT = /^-?\d[\d.,]* ?(\p{L}+|\+)$/u;

/** A table whose columns are known and whose cells are still as they were saved. */
export interface SavedColumns {
  readonly cells: ReadonlyMap<string, readonly unknown[]>;
  /** JSON and YAML say what type each value has. A workbook tells numbers from text, and a CSV file says nothing. */
  readonly format: 'document' | 'workbook' | 'delimited';
  placeOf(rowIndex: number, column?: string): string;
}

export interface TypedColumn {
  readonly name: string;
  readonly cells: readonly unknown[];
  /** Undefined where the cells are to be kept as they are. */
  readonly shape: Shape | undefined;
  readonly isInferred: boolean;
}

export function typeColumns(saved: SavedColumns, columns: Columns, file: TableFile): TypedColumn[] {
  const names = [...saved.cells.keys()];
  const named = (written: readonly string[]): string[] =>
    written.map((each) => {
      const name = findName(each, names);
      if (name === undefined)
        throw faultAt(file.path, `There is no column ${quote(each)}. ${suggestName(each, names)}`);
      return name;
    });
  const [strings, numbers] = [named(file.text), named(file.number)];
  return [...saved.cells].map(([name, cells]) => {
    const declared = columns.shapes.get(name) ?? columns.others ?? {};
    const { anything, types } = allowedBy(declared);
    const type = strings.includes(name) ? 'string' : numbers.includes(name) ? 'number' : undefined;
    if (type) {
      if (!anything && !types.has(type))
        throw faultAt(
          file.path,
          `The game's rules do not allow a ${type} in ${quote(name)}. Remove the option for it.`,
        );
      const plain = (cell: unknown): unknown => (typeof cell === 'string' && plainSpelling(cell)) || cell;
      return { name, cells: type === 'number' ? cells.map(plain) : cells, shape: orNull(type), isInferred: false };
    }
    if (saved.format === 'document') return { name, cells, shape: anything ? undefined : declared, isInferred: false };
    if (anything || types.has('string')) noticeDates(saved, name, cells);
    if (anything) return { name, cells, shape: inferOrRefuse(saved, name, cells), isInferred: true };
    const takesEither = types.has('string') && types.has('number');
    const keepsIds = takesEither && cells.some(changesAsNumber) && holdsIds(saved, name, cells);
    return { name, cells, shape: keepsIds ? orNull('string') : declared, isInferred: false };
  });
}

/** Refuses a column of numbers in which a cell may be meant as a string. */
function inferOrRefuse(saved: SavedColumns, name: string, cells: readonly unknown[]): Shape {
  const areIds = holdsIds(saved, name, cells);
  const shape = inferColumn(cells, areIds);
  if (!allowedBy(shape).types.has('number')) {
    if (!areIds) {
      noticeUnits(saved, name, cells);
      noticeLoneLetter(saved, name, cells);
    }
    return shape;
  }
  const find = (test: (text: string) => boolean): number =>
    cells.findIndex((cell) => typeof cell === 'string' && test(cell));
  const eitherWay = typeOptionsText(name);
  const textAt = saved.format === 'workbook' ? find((text) => PLAIN_NUMBER.test(text)) : -1;
  if (textAt >= 0) {
    const [place, stored] = [saved.placeOf(textAt, name), `${quote(String(cells[textAt]))} is stored as text`];
    if (!areIds && cells.some((cell) => typeof cell === 'number'))
      throw faultAt(place, `${stored}, but other cells of its column are numbers. ${eitherWay}`);
    notify(place, `${stored}, so the column is read as strings. Say which is meant. ${eitherWay}`);
    return orNull('string');
  }
  const codeAt = find(mayBeString);
  if (codeAt >= 0)
    throw faultAt(
      saved.placeOf(codeAt, name),
      `${quote(String(cells[codeAt]))} may be a number or a string. ${eitherWay}`,
    );
  noticeSameNumber(saved, name, cells);
  return shape;
}

function typeOptionsText(name: string): string {
  return `For strings, ${addOption('text', name)}. For numbers, add ${quote(`#number=${name}`)}.`;
}

/** By its header; or because it holds only the table's ids, as `next` may; or because it comes first and has 1.1 and 1.10. */
function holdsIds(saved: SavedColumns, name: string, cells: readonly unknown[]): boolean {
  if (ID_HEADER.test(name)) return true;
  const names = [...saved.cells.keys()];
  const filled = cells.filter((cell) => cell !== null).map(String);
  const idName = findName('id', names);
  if (idName === undefined) {
    const areDistinct = name === names[0] && new Set(filled).size === cells.length;
    return areDistinct && filled.every(Number) && new Set(filled.map(Number)).size < cells.length;
  }
  const ids = new Set(saved.cells.get(idName));
  return filled.every((text) => ids.has(text) && isNumber(text));
}

function noticeDates({ placeOf }: SavedColumns, name: string, cells: readonly unknown[]): void {
  const at = cells.findIndex((cell) => typeof cell === 'string' && SHORT_DATE.test(cell));
  if (at < 0) return;
  const doubt = `${quote(String(cells[at]))} may be a date that a spreadsheet made of a range such as 1-2.`;
  notify(
    placeOf(at, name),
    `${doubt} Format the cell as text, and retype it. If it is right, ${addOption('text', name)}.`,
  );
}

/** A spreadsheet writes one number in one way, so 1.1 beside 1.10 may be two levels or two versions. */
function noticeSameNumber({ placeOf }: SavedColumns, name: string, cells: readonly unknown[]): void {
  const spellings = new Map<number, string>();
  for (const [at, cell] of cells.entries()) {
    if (typeof cell !== 'string' || !/^\d+\.\d+$/.test(cell)) continue;
    const earlier = spellings.get(Number(cell)) ?? cell;
    if (earlier !== cell) {
      const doubt = `${quote(earlier)} and ${quote(cell)} are read as the same number.`;
      notify(placeOf(at, name), `${doubt} ${typeOptionsText(name)}`);
      return;
    }
    spellings.set(Number(cell), cell);
  }
}

/** `N` may be north, and `Y` yellow. */
function noticeLoneLetter({ placeOf }: SavedColumns, name: string, cells: readonly unknown[]): void {
  const [letter, ...others] = new Set(cells.filter((cell) => cell !== null).map(String));
  if (others.length > 0 || !/^[yn]$/i.test(letter)) return;
  const doubt = `${quote(letter)} is read as ${/y/i.test(letter)}. To be clear, write yes or no.`;
  notify(placeOf(cells.indexOf(letter), name), `${doubt} For a string, ${addOption('text', name)}.`);
}

function noticeUnits({ placeOf }: SavedColumns, name: string, cells: readonly unknown[]): void {
  const isWord = (cell: unknown): boolean => cell !== null && !PLAIN_NUMBER.test(String(cell));
  const units = new Set(cells.filter(isWord).map((cell) => WITH_UNIT.exec(String(cell))?.[1]));
  if (units.size !== 1 || units.has(undefined)) return;
  const at = cells.findIndex(isWord);

  const doubt = `${quote(String(cells[at]))} has a unit or a sign, so the column is read as strings.`;
  notify(placeOf(at, name), `${doubt} For numbers, write numbers alone. For strings, ${addOption('text', name)}.`);
}
