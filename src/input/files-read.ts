import { dirname, resolve } from 'node:path';
import { listOf } from '../engine/lists.js';
import { isFields } from '../engine/plain-data.js';
import { readDocument } from './files/document.js';
import { withoutOptions } from './files/table-file.js';
import type { LoadedGame } from './load-game.js';

/** `@FILE` or `KEY=@FILE`: all up to the file, and the file. */
export const MARKED_FILE = /^((?:[^=]*=)?@)(.+)/s;

export function namesRulesFiles(option: string): boolean {
  return option === 'rules' || option === 'vsRules';
}

/** The absolute path of each file that these games and options may read. Some may be no file at all. */
export async function filesRead(games: readonly LoadedGame[], options: object): Promise<string[]> {
  const files = games.flatMap(({ game, folder, bundle }) => [
    ...(bundle?.files ?? []),
    ...Object.values(game.tables ?? {}).map((file) => resolve(folder, withoutOptions(file))),
  ]);
  for (const [name, value] of Object.entries(options)) {
    files.push(...markedFilesIn(value));
    if (['fun', 'expect', 'goal'].includes(name)) files.push(...stringsIn(value));
    for (const file of namesRulesFiles(name) ? listOf<unknown>(value) : []) {
      if (typeof file !== 'string') continue;
      const tables = tablesNamedIn((await readDocument(file)).value);
      files.push(file, ...tables.map((table) => resolve(dirname(file), table)));
    }
  }
  return [...new Set(files.map((path) => resolve(path)))];
}

/** A rules file may name a table for a rule at any depth. */
function tablesNamedIn(rules: unknown): string[] {
  return isFields(rules) ? Object.values(rules).flatMap(tablesNamedIn) : markedFilesIn(rules);
}

function stringsIn(value: unknown): string[] {
  const items = listOf<unknown>(value).flatMap((item) => (isFields(item) ? Object.values(item) : [item]));
  return items.filter((item) => typeof item === 'string');
}

function markedFilesIn(value: unknown): string[] {
  return stringsIn(value).flatMap((text) => MARKED_FILE.exec(text)?.slice(2).map(withoutOptions) ?? []);
}
