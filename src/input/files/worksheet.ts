// What the workbook's parser does not tell about a sheet, taken from the sheet's XML.

import { checkSheetSize } from './limits.js';
import { type Cell, extentOf, type SheetRow, toCell } from './sheet.js';

const CELL_WITH_CONTENT = /<(?:\w+:)?c\s[^<>]*?\br=["']([A-Z]+)(\d+)["'][^<>/]*>\s*<(?!\/)/g;
const FORMULA = /<(?:\w+:)?c\s[^<>]*?\br=["']([A-Z]+)(\d+)["'][^<>/]*>\s*<(?:\w+:)?f\b[^<>]*>([^<]*)/g;
const ROW = /<(?:\w+:)?row\s[^<>]*?\br=["']([^"'<>]*)[^<>]*/g;
const ERROR_TYPE = /(<(?:\w+:)?c\s[^<>]*?\bt=["'])e(?=["'])/g;
const UNCALCULATED =
  /<c (r="\w+")(?:(?![^<>]*t="str")|(?=[^<>]*><f\b[^<>]*>[^<]*<\/f><\/c>))[^<>]*><f\b[^<>]*(?:\/>|>[^<]*<\/f>)(?:<v ?\/>|<v><\/v>)?<\/c>/g;
const MERGE = /mergeCell ref="([A-Z]+)(\d+):[A-Z]+(\d+)"/g;

/** The parser fills in every cell up to the farthest, so one far cell in a small file could exhaust memory. */
export function countCells(place: string, xml: string): number {
  let [rows, columns, listedRows] = [0, 0, 0];
  for (const [, letters, row] of xml.matchAll(CELL_WITH_CONTENT)) {
    [rows, columns] = [Math.max(rows, Number(row)), Math.max(columns, columnIndex(letters) + 1)];
    checkSheetSize(`${place}, cell ${letters}${row}`, rows, columns);
  }
  for (const [, row] of xml.matchAll(ROW)) listedRows = Math.max(listedRows, Number(row));
  // An empty row that has a format takes about as much memory as a cell.
  return rows * columns + Math.max(0, listedRows - rows);
}

/** The parser would give a blank for #REF! and for a formula that was saved without its result. */
export function showFailedFormulas(xml: string): string {
  return xml.replace(ERROR_TYPE, '$1str').replace(UNCALCULATED, '<c $1 t="str"><v>#CALC!</v></c>');
}

/** The rows that hold something. */
export function sheetRowsOf(grid: Cell[][], xml: string): SheetRow[] {
  for (const [, letters, top, bottom] of xml.matchAll(MERGE))
    fillDown(grid, columnIndex(letters), Number(top) - 1, Number(bottom) - 1);
  const formulas: string[][] = [];
  for (const [, letters, row, formula] of xml.matchAll(FORMULA)) {
    formulas[Number(row)] ??= [];
    formulas[Number(row)][columnIndex(letters)] = formula;
  }
  const hidden = new Set<number>();
  for (const [tag, row] of xml.matchAll(ROW)) if (/\bhidden=["'](1|true)/.test(tag)) hidden.add(Number(row));
  return grid
    .map((cells, index) => {
      const number = index + 1;
      return { number, cells: cells.map(toCell), formulas: formulas[number], isHidden: hidden.has(number) };
    })
    .filter((row) => extentOf(row) > 0);
}

function columnIndex(letters: string): number {
  return [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1;
}

/** A merged cell is saved in its first row alone, but is seen beside them all. */
function fillDown(grid: Cell[][], column: number, top: number, bottom: number): void {
  const cell = grid[top]?.[column] ?? null;
  for (let row = top + 1; cell !== null && row <= bottom && grid[row]?.[column] === null; row++) {
    grid[row][column] = cell;
  }
}
