import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/node';
import { InputError } from '../../engine/errors.js';
import { checkTableSize, MOST_UNPACKED_BYTES, MOST_WORKBOOK_CELLS, sizeInWords } from './limits.js';
import { type Cell, extentOf, type Sheet, toCell } from './sheet.js';
import { quote } from './spelling.js';

const CELL_WITH_CONTENT = /<(?:\w+:)?c\s[^<>]*?\br=["']([A-Z]+)(\d+)["'][^<>/]*>\s*<(?!\/)/g;
const ROW_NUMBER = /<(?:\w+:)?row\s[^<>]*?\br=["']([^"'<>]*)/g;
const ERROR_TYPE = /(<(?:\w+:)?c\s[^<>]*?\bt=["'])e(?=["'])/g;
const UNCALCULATED = /<c (r="\w+")(?![^<>]*t="str")[^<>]*><f\b[^<>]*(?:\/>|>[^<]*<\/f>)(?:<v ?\/>|<v><\/v>)?<\/c>/g;
const MERGE = /mergeCell ref="([A-Z]+)(\d+):[A-Z]+(\d+)"/g;

type Parts = Record<string, Uint8Array>;

/** Merged cells, by the index of their first column and of their first and last rows. */
interface Merge {
  readonly column: number;
  readonly top: number;
  readonly bottom: number;
}

interface NamedSheet extends Sheet {
  readonly name: string;
}

/** The sheets that are visible and hold something. */
export async function parseWorkbook(path: string, bytes: Buffer): Promise<NamedSheet[]> {
  try {
    const parts = unpack(path, bytes);
    const layouts = layoutsOf(parts);
    const sheets = await readXlsxFile(Buffer.from(zipSync(parts, { level: 0 })));
    const shown = sheets
      .map(({ sheet: name, data }, index) => ({ name, grid: data as Cell[][], ...layouts[index] }))
      .filter(({ isHidden, grid }) => !isHidden && grid.length > 0);
    return shown.map(({ name, grid, merges }) => {
      for (const merge of merges) fillDown(grid, merge);
      const rows = grid.map((cells, index) => ({ number: index + 1, cells: cells.map(toCell) }));
      const place = shown.length > 1 ? `${path}, sheet ${quote(name)}` : path;
      return { name, place, rows: rows.filter((row) => extentOf(row) > 0), usualMark: '.' };
    });
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(`${path} is damaged, or is not an Excel workbook. Open it and save it as .xlsx or .csv.`);
  }
}

/** fflate unpacks no more than the size that a part declares, so the sum of those sizes is a true limit. */
function unpack(path: string, bytes: Buffer): Parts {
  let unpacked = 0;
  const parts = unzipSync(bytes, {
    filter({ name, size, originalSize }) {
      if (!/\.(xml|rels)$/.test(name)) return false;
      unpacked += Math.max(size, originalSize);
      if (unpacked <= MOST_UNPACKED_BYTES) return true;
      const limit = sizeInWords(MOST_UNPACKED_BYTES);
      throw new InputError(`${path} unpacks to more than the limit of ${limit}. Save the table's sheet by itself.`);
    },
  });
  let cells = 0;
  for (const [name, part] of Object.entries(parts)) {
    const xml = strFromU8(part);
    if (!xml.includes('sheetData')) continue;
    cells += countCells(path, xml);
    parts[name] = strToU8(showFailedFormulas(xml));
  }
  if (cells <= MOST_WORKBOOK_CELLS) return parts;
  const limit = MOST_WORKBOOK_CELLS.toLocaleString('en-US');
  throw new InputError(`${path} spans more than the limit of ${limit} cells. Save the table's sheet by itself.`);
}

/** The parser fills in every cell up to the farthest, so one far cell in a small file could exhaust memory. */
function countCells(path: string, xml: string): number {
  let [rows, columns, listedRows] = [0, 0, 0];
  for (const [, letters, row] of xml.matchAll(CELL_WITH_CONTENT)) {
    [rows, columns] = [Math.max(rows, Number(row)), Math.max(columns, columnNumber(letters))];
    checkTableSize(`${path}, cell ${letters}${row}`, rows, columns);
  }
  for (const [, row] of xml.matchAll(ROW_NUMBER)) listedRows = Math.max(listedRows, Number(row));
  return rows * columns + listedRows;
}

function columnNumber(letters: string): number {
  return [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
}

/** The parser would give a blank for #REF! and for a formula that was saved without its result. */
function showFailedFormulas(xml: string): string {
  return xml.replace(ERROR_TYPE, '$1str').replace(UNCALCULATED, '<c $1 t="str"><v>#CALC!</v></c>');
}

/** What the parser does not tell about each sheet, in the workbook's order. */
function layoutsOf(parts: Parts): { isHidden: boolean; merges: Merge[] }[] {
  const links = strFromU8(parts['xl/_rels/workbook.xml.rels']).split('<');
  const tags = strFromU8(parts['xl/workbook.xml']).match(/<(?:\w+:)?sheet\s[^<]*/g) ?? [];
  return tags.map((tag) => {
    const id = /:id=("[^"]*")/.exec(tag)?.[1];
    const target = links.find((link) => link.includes(`Id=${id}`))?.match(/Target="(?:\/xl\/)?([^"]*)"/)?.[1];
    const merges = [...strFromU8(parts[`xl/${target}`] ?? new Uint8Array()).matchAll(MERGE)].map(
      ([, letters, top, bottom]) => ({
        column: columnNumber(letters) - 1,
        top: Number(top) - 1,
        bottom: Number(bottom) - 1,
      }),
    );
    return { isHidden: /\bstate="(hidden|veryHidden)"/.test(tag), merges };
  });
}

/** A merged cell is saved in its first row alone, but is seen beside them all. */
function fillDown(grid: Cell[][], { column, top, bottom }: Merge): void {
  const cell = grid[top]?.[column] ?? null;
  for (let row = top + 1; cell !== null && row <= bottom && grid[row]?.[column] === null; row++) {
    grid[row][column] = cell;
  }
}
