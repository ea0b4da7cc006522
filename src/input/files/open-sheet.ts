import { basename, extname } from 'node:path';
import { InputError } from '../../engine/errors.js';
import { suggestName } from '../../engine/names.js';
import type { Columns } from './columns.js';
import { countMatches } from './layout.js';
import { notify } from './notice.js';
import type { Sheet } from './sheet.js';
import { faultAt } from './source.js';
import { findName, looseName, quote } from './spelling.js';
import type { TableFile } from './table-file.js';
import { decodeText, readBytes } from './text.js';
import type { NamedSheet, Workbook } from './workbook.js';

const ZIP_START = 'PK\x03\x04';
/** The start of an .xls file, and of a workbook with a password. */
const OLD_OFFICE_START = '\xd0\xcf\x11\xe0';

/** The name of the table that is being read, and those of the game's other tables. */
export interface TableNames {
  readonly own: string;
  readonly others: readonly string[];
}

/** The sheet that holds the table. A file's first bytes say whether it is a workbook, whatever its name. */
export async function openSheet(file: TableFile, columns: Columns, names: TableNames): Promise<Sheet> {
  const { path, sheet } = file;
  const saveAs = `${path} is in a format that cannot be read. Open it and save it as .xlsx or .csv, with no password.`;
  if (/\.(xls|xlsb|f?ods|numbers)$/i.test(path)) throw new InputError(saveAs);
  const bytes = await readBytes(path);
  const start = bytes.toString('latin1', 0, 4);
  if (start === OLD_OFFICE_START) throw new InputError(saveAs);
  if (start !== ZIP_START) return (await import('./delimited.js')).parseDelimited(path, decodeText(path, bytes, file));

  const workbook = (await import('./workbook.js')).openWorkbook(path, bytes);
  if (sheet === undefined) return chooseSheet(path, workbook, columns, names);
  const all = [...workbook.visible, ...workbook.hidden];
  const name = findName(sheet, all);
  if (name === undefined) throw faultAt(path, `There is no sheet ${quote(sheet)}. ${suggestName(sheet, all)}`);
  return (await workbook.read([name]))[0];
}

/** The sheet with the table's name; failing that, the one that fits best of those that no other table has named. */
async function chooseSheet(path: string, workbook: Workbook, columns: Columns, names: TableNames): Promise<Sheet> {
  const free = workbook.visible.filter((name) => findName(name, names.others) === undefined);
  const ownName = findName(names.own, free.length > 0 ? workbook.visible : [...workbook.visible, ...workbook.hidden]);
  const [own] = ownName === undefined ? [] : await workbook.read([ownName]);
  const fileName = basename(path, extname(path));
  if (own && (own.rows.length === 0 || fitOf(own, columns) > 0)) {
    const rival = findName(fileName, free) ?? own.name;
    if (rival !== own.name) notify(own.place, `This sheet was read, and not ${quote(rival)}. ${nameSheet(path, own)}`);
    return own;
  }

  const filled = async (some: readonly string[]): Promise<NamedSheet[]> =>
    (await workbook.read(some)).filter(({ rows }) => rows.length > 0);
  const unclaimed = await filled(free);
  const sheets =
    own || unclaimed.some((sheet) => fitOf(sheet, columns) > 0) ? unclaimed : await filled(workbook.visible);
  if (sheets.length === 0) throw new InputError(`${path} has no filled cell. Check that it was saved.`);
  const fits = sheets.map((sheet) => fitOf(sheet, columns));
  const best = sheets.filter((_, index) => fits[index] === Math.max(...fits));
  const chosen = best.length === 1 ? best[0] : best.find(({ name }) => looseName(name) === looseName(fileName));
  if (!chosen) {
    const listed = best.map(({ name }) => quote(name)).join(', ');
    throw faultAt(path, `Any of the sheets ${listed} could be the table. ${nameSheet(path, best[0])}`);
  }
  if (own ? chosen.name !== own.name : !free.includes(chosen.name))
    notify(path, `The table "${names.own}" was read from the sheet ${quote(chosen.name)}. ${nameSheet(path, chosen)}`);
  return chosen;
}

/** With no columns to look for, a sheet of one column beside a wider one holds notes. */
function fitOf(sheet: Sheet, columns: Columns): number {
  return columns.shapes.size > 0
    ? countMatches(sheet, columns)
    : Number(sheet.rows.some(({ cells }) => cells.length > 1));
}

function nameSheet(path: string, { name }: NamedSheet): string {
  return `Say which sheet is meant, as in ${quote(`${basename(path)}#${name}`)}.`;
}
