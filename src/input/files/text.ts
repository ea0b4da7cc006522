import { isUtf8 } from 'node:buffer';
import { readdir, readFile, stat } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { basename, dirname, parse } from 'node:path';
import { InputError, messageOf } from '../../engine/errors.js';
import { nearestName } from '../../engine/names.js';
import { MOST_BYTES, sizeInWords } from './limits.js';
import { notify } from './notice.js';
import { faultAt } from './source.js';
import { isMisspelling, looseName, quote } from './spelling.js';
import { addOption, type TableFile } from './table-file.js';

const SAMPLED_BYTES = 4096;
/** Control characters that no text holds: all but tabs and line and page breaks. */
const BINARY = /[^\t-\r -\uffff]/;
const PROGRAM = /\.([cm]?[jt]sx?|gd|py)$/i;
/** Loaded late, since few files are not UTF-8. */
const loadIconv = (): typeof import('iconv-lite') => createRequire(import.meta.url)('iconv-lite');

/** Lets a caller add the place that named the file. */
export class MissingFileError extends InputError {}

export async function readText(path: string, maxBytes = MOST_BYTES, table?: TableFile): Promise<string> {
  return decodeText(path, await readBytes(path, maxBytes), table);
}

export async function readBytes(path: string, maxBytes = MOST_BYTES): Promise<Buffer> {
  try {
    const file = await stat(path);
    if (file.isDirectory()) throw new InputError(`${path} is a folder. Name a file inside it.`);
    if (!file.isFile()) throw new InputError(`${path} is a pipe or a device. Save the data in a file, and name that.`);
    if (file.size > maxBytes) {
      const sizes = `${sizeInWords(file.size)}, past the limit of ${sizeInWords(maxBytes)}`;
      throw new InputError(`${path} is ${sizes}. Check that it is the right file, or make it smaller.`);
    }
    // Some system files claim a size of 0 and never end.
    return file.size === 0 ? Buffer.alloc(0) : await readFile(path);
  } catch (error) {
    if (error instanceof InputError) throw error;
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ENOENT' || code === 'ENOTDIR') throw new MissingFileError(await explainAbsence(path));
    throw new InputError(explainFailure(path, error));
  }
}

/** Only a table's file can name the encoding to use if the file is not Unicode. */
export function decodeText(path: string, bytes: Buffer, table?: TableFile): string {
  const known = unicodeEncodingOf(bytes) ?? table?.encoding;
  const encoding = known ?? 'windows-1252';
  if (encoding !== 'utf-8' && !loadIconv().encodingExists(encoding))
    throw faultAt(path, `There is no encoding ${quote(encoding)}. Name one such as windows-1251, shift_jis or gbk.`);
  const decoded = encoding === 'utf-8' ? bytes.toString() : loadIconv().decode(bytes, encoding);
  // Joined files carry a second byte-order mark, and old Windows tools end a file with Ctrl-Z.
  const text = decoded.replace(/^\ufeff+|\cZ$/g, '');
  const control = text.search(BINARY);
  if (control >= 0) {
    const cause = `line ${withPlainLines(text.slice(0, control)).split('\n').length} holds a control character`;
    throw new InputError(`${path} is not a text file: ${cause}. Save it as plain text in UTF-8.`);
  }
  if (text.trim() === '') throw new InputError(`${path} is empty. Check that it was saved.`);
  if (known === undefined) {
    const fix = `save it as UTF-8${table ? `, or name its encoding: ${addOption('encoding', 'windows-1251')}` : ''}`;
    notify(path, `This file is not Unicode, so it was read as Windows-1252. If its letters come out wrong, ${fix}.`);
  } else if (known === table?.encoding && text.includes('\ufffd') && !isUtf8(bytes)) {
    throw faultAt(path, `This file is not in the encoding ${quote(known)}. Name another, or save it as UTF-8.`);
  }
  return text;
}

/** Every line ending as \n, even the \r\r\n of a file that was converted twice. */
export function withPlainLines(text: string): string {
  return text.replace(/\r(?:\r?\n)?/g, '\n');
}

function unicodeEncodingOf(bytes: Buffer): string | undefined {
  if (['fffe', 'feff'].includes(bytes.toString('hex', 0, 2))) return 'utf-16';
  // In UTF-16, every digit, delimiter and Latin letter has a zero byte, always on the same side.
  const sample = bytes.subarray(0, SAMPLED_BYTES);
  const [even, odd] = [0, 1].map((side) => sample.filter((byte, at) => byte === 0 && at % 2 === side).length);
  if (Math.abs(even - odd) > sample.length / 16) return odd > even ? 'utf-16le' : 'utf-16be';
  return isUtf8(bytes) || bytes.toString('hex', 0, 3) === 'efbbbf' ? 'utf-8' : undefined;
}

function explainFailure(path: string, error: unknown): string {
  const { code } = error as NodeJS.ErrnoException;
  if (code === 'EACCES' || code === 'EPERM') return `You have no permission to read ${path}. Change its permissions.`;
  if (code === 'EBUSY') return `${path} is locked by another program. Close it there.`;
  return `${path} cannot be read: ${messageOf(error)}`;
}

async function explainAbsence(path: string): Promise<string> {
  const names = await readdir(dirname(path)).catch(() => undefined);
  if (!names) return `${path} does not exist, and neither does the folder ${dirname(path)}. Check the path.`;
  const nearest = nearestName(basename(path), names.filter((name) => mayBeMeant(name, path)).sort());
  return `${path} does not exist. ${nearest ? `The nearest name there is ${quote(nearest)}.` : 'Check the path.'}`;
}

/** A suggestion of another table, or of the game's own code, would send the designer to the wrong file. */
function mayBeMeant(name: string, missing: string): boolean {
  const [found, wanted] = [name, missing].map((file) => looseName(parse(file).name));
  return !PROGRAM.test(name) && (found.includes(wanted) || isMisspelling(wanted, found));
}
