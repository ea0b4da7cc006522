import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/node';
import { InputError } from '../../engine/errors.js';
import { MOST_UNPACKED_BYTES, MOST_WORKBOOK_CELLS, sizeInWords } from './limits.js';
import type { Cell, Sheet } from './sheet.js';
import { quote } from './spelling.js';
import { countCells, sheetRowsOf, showFailedFormulas } from './worksheet.js';

const [INDEX, LINKS] = ['xl/workbook.xml', 'xl/_rels/workbook.xml.rels'];
const EMPTY_SHEET = strToU8('<worksheet><sheetData></sheetData></worksheet>');
const SAVE_ALONE = "Save the table's sheet by itself.";
const ENTITIES: Readonly<Record<string, string>> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };

type Parts = Record<string, Uint8Array>;

export interface NamedSheet extends Sheet {
  readonly name: string;
}

/** A sheet is unpacked, and held to the limits, only when it is read. */
export interface Workbook {
  /** The names of the sheets of cells. A chart's sheet is in neither list. */
  readonly visible: readonly string[];
  readonly hidden: readonly string[];
  read(names: readonly string[]): Promise<NamedSheet[]>;
}

interface Link {
  readonly id: string | undefined;
  /** Such as `worksheet`, `chartsheet` or `styles`. */
  readonly kind: string | undefined;
  readonly part: string;
}

export function openWorkbook(path: string, bytes: Buffer): Workbook {
  const damaged = (error: unknown): InputError =>
    error instanceof InputError
      ? error
      : new InputError(`${path} is damaged, or is not an Excel workbook. Open it and save it as .xlsx or .csv.`);
  try {
    const workbook = listSheets(path, bytes);
    return { ...workbook, read: (names) => workbook.read(names).catch((error) => Promise.reject(damaged(error))) };
  } catch (error) {
    throw damaged(error);
  }
}

function listSheets(path: string, bytes: Buffer): Workbook {
  const index = unpack(path, bytes, [INDEX, LINKS]);
  const links = tagsIn(index[LINKS], 'Relationship').map(linkOf);
  const sheetParts = new Map(links.filter(({ kind }) => kind === 'worksheet').map(({ id, part }) => [id, part]));
  const sheets = tagsIn(index[INDEX], 'sheet').flatMap((tag, position) => {
    const part = sheetParts.get(attribute(tag, '\\w+:id'));
    const isHidden = /hidden/i.test(attribute(tag, 'state') ?? '');
    return part ? { name: attribute(tag, 'name') ?? '', part, position, isHidden } : [];
  });
  const shared = links.filter(({ kind }) => kind === 'styles' || kind === 'sharedStrings').map(({ part }) => part);
  const visible = sheets.filter(({ isHidden }) => !isHidden).map(({ name }) => name);
  const placeOf = (name: string): string =>
    visible.length === 1 && visible[0] === name ? path : `${path}, sheet ${quote(name)}`;

  async function read(names: readonly string[]): Promise<NamedSheet[]> {
    const wanted = sheets.filter(({ name }) => names.includes(name));
    const needed = [INDEX, LINKS, 'xl/sharedStrings.xml', 'xl/styles.xml', ...shared];
    const parts = unpack(path, bytes, [...needed, ...wanted.map(({ part }) => part)]);
    const texts = wanted.map(({ part }) => strFromU8(parts[part]));
    if (wanted.reduce((cells, { name }, at) => cells + countCells(placeOf(name), texts[at]), 0) > MOST_WORKBOOK_CELLS) {
      const limit = MOST_WORKBOOK_CELLS.toLocaleString('en-US');
      throw new InputError(`${path} spans more than the limit of ${limit} cells. ${SAVE_ALONE}`);
    }
    // The parser reads every sheet, so it is given the others empty.
    for (const { part } of sheets) parts[part] = EMPTY_SHEET;
    for (const [at, { part }] of wanted.entries()) parts[part] = strToU8(showFailedFormulas(texts[at]));
    const parsed = await readXlsxFile(Buffer.from(zipSync(parts, { level: 0 })));
    return wanted.map(({ name, position }, at) => {
      const rows = sheetRowsOf(parsed[position].data as Cell[][], texts[at]);
      return { name, place: placeOf(name), rows, usualMark: '.' };
    });
  }
  return { visible, hidden: sheets.filter(({ isHidden }) => isHidden).map(({ name }) => name), read };
}

/** fflate unpacks no more than the size that a part declares, so the sum of those sizes is a true limit. */
function unpack(path: string, bytes: Buffer, names: readonly string[]): Parts {
  let unpacked = 0;
  return unzipSync(bytes, {
    filter({ name, size, originalSize }) {
      if (!names.includes(name)) return false;
      unpacked += Math.max(size, originalSize);
      if (unpacked <= MOST_UNPACKED_BYTES) return true;
      throw new InputError(
        `${path} unpacks to more than the limit of ${sizeInWords(MOST_UNPACKED_BYTES)}. ${SAVE_ALONE}`,
      );
    },
  });
}

function linkOf(tag: string): Link {
  const target = attribute(tag, 'Target') ?? '';
  const part = target.startsWith('/') ? target.slice(1) : `xl/${target}`;
  return { id: attribute(tag, 'Id'), kind: attribute(tag, 'Type')?.split('/').at(-1), part };
}

function tagsIn(part: Uint8Array, name: string): string[] {
  return strFromU8(part).match(new RegExp(`<(?:\\w+:)?${name}\\s[^<]*`, 'g')) ?? [];
}

function attribute(tag: string, name: string): string | undefined {
  return new RegExp(`\\s${name}=(["'])(.*?)\\1`)
    .exec(tag)?.[2]
    .replace(/&(?:#(x?[\da-f]+)|(\w+));/gi, (all, code, entity) =>
      code ? String.fromCodePoint(Number(`0${code}`)) : (ENTITIES[entity] ?? all),
    );
}
