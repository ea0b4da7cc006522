import { type DecimalMark, isNumber } from './number.js';
import { withPlainLines } from './text.js';

export const FAILED_FORMULA = /^(#(REF!|DIV\/0!|VALUE!|NAME\?|N\/A|NUM!|NULL!|SPILL!|CALC!|ERROR!)|Err:5\d\d)$/;

/** A cell as a spreadsheet holds it. Text is trimmed, and a blank is null. */
export type Cell = string | number | boolean | Date | null;

export interface SheetRow {
  /** The number beside the row in a spreadsheet. */
  readonly number: number;
  readonly cells: readonly Cell[];
  /** A workbook's formulas, by column. One that was filled in from another cell may be the empty string. */
  readonly formulas?: readonly string[];
  readonly isHidden?: boolean;
}

/** A CSV file or a workbook's sheet, without its empty rows. */
export interface Sheet {
  readonly place: string;
  /** Undefined for a CSV file. */
  readonly name?: string;
  readonly rows: readonly SheetRow[];
  readonly usualMark: DecimalMark;
}

export function toCell(value: Cell): Cell {
  // A spreadsheet shows 15 digits, so 100 * 1.1 is 110 there, and in its CSV.
  if (typeof value === 'number' && !Number.isInteger(value)) return Number(value.toPrecision(15));
  if (typeof value !== 'string') return value;
  // An accent saved apart from its letter, or a no-break space between words, looks right but makes another string.
  const joined = value
    .replace(/\p{L}\p{M}+/gu, (letter) => letter.normalize())
    .replace(/(?<=\p{L})\u00a0(?=\p{L})/gu, ' ');
  return withPlainLines(joined).replaceAll('\u200b', '').trim() || null;
}

export function filledCells({ cells }: SheetRow): Cell[] {
  return cells.filter((cell) => cell !== null);
}

export function textCells({ cells }: SheetRow): string[] {
  return cells.filter((cell) => typeof cell === 'string').filter((text) => !isNumber(text));
}

/** How many cells there are up to the last that is filled. */
export function extentOf({ cells }: SheetRow): number {
  return cells.findLastIndex((cell) => cell !== null) + 1;
}

export function columnLetters(index: number): string {
  return (index < 26 ? '' : columnLetters(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));
}

export function commonest(numbers: readonly number[]): { value: number; count: number } {
  const counts = new Map<number, number>();
  let best = { value: 0, count: 0 };
  for (const value of numbers) {
    const count = (counts.get(value) ?? 0) + 1;
    counts.set(value, count);
    if (count > best.count) best = { value, count };
  }
  return best;
}
