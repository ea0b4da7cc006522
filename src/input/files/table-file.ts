import { suggestName } from '../../engine/names.js';
import { faultAt } from './source.js';
import { quote } from './spelling.js';

/** Only a # after the extension starts the options, since a folder or a file may have one in its name. */
const WITH_OPTIONS = /^(.*?\.(?:csv|tsv|tab|txt|xls[xm]|json[c5]?|ya?ml))#(.*)$/is;
const OPTIONS = ['encoding', 'text', 'number', 'keep', 'repeat'];

/** A table's file and how to read it, written as `book.xlsx#Cards#text=cost`. */
export interface TableFile {
  readonly path: string;
  readonly sheet?: string;
  readonly encoding?: string;
  /** Columns to read as strings. */
  readonly text: readonly string[];
  /** Columns to read as numbers. */
  readonly number: readonly string[];
  /** Rows that are data, whatever they look like. */
  readonly keep: readonly string[];
  /** The column that says how many copies of each row the game gets. */
  readonly repeat?: string;
}

export function withoutOptions(written: string): string {
  return WITH_OPTIONS.exec(written)?.[1] ?? written;
}

export function parseTableFile(written: string): TableFile {
  const [, path = written, rest = ''] = WITH_OPTIONS.exec(written) ?? [];
  const [sheet, ...options] = `#${rest}`.split(/#(\w+)=/);
  const values = new Map(OPTIONS.map((name): [string, string[]] => [name, []]));
  for (let at = 0; at < options.length; at += 2) {
    const [name, value] = [options[at], options[at + 1].trim()];
    if (!values.has(name)) throw faultAt(path, `There is no option ${quote(name)}. ${suggestName(name, OPTIONS)}`);
    if (value === '') throw faultAt(path, `The option #${name}= has no value. Add one.`);
    values.get(name)?.push(value);
  }
  const all = (name: string): string[] => values.get(name) ?? [];
  return {
    path,
    sheet: sheet.slice(1) || undefined,
    encoding: all('encoding').at(-1),
    text: all('text'),
    number: all('number'),
    keep: all('keep'),
    repeat: all('repeat').at(-1),
  };
}

/** The end of a sentence that tells the designer to give an option. */
export function addOption(name: string, value: string): string {
  return `add ${quote(`#${name}=${value}`)} after the file's name`;
}
