import { resolve, sep } from 'node:path';
import { listOf, type OneOrMore } from '../engine/lists.js';
import { type Fields, isFields } from '../engine/plain-data.js';
import { readClaims } from '../input/claims-file.js';
import { MARKED_FILE, namesRulesFiles } from '../input/files-read.js';
import { portablePath } from '../input/portable-path.js';

/** They belong to one call, and never change a result. The queue's URL may hold a password. */
const NOT_KEPT = ['store', 'queue', 'threads', 'signal', 'interrupt', 'check', 'profile'];

interface OptionsWithFiles {
  fun?: unknown;
  expect?: OneOrMore<string>;
  goal?: OneOrMore<string>;
  saveReplays?: string;
}

/** The options as the store keeps them: plain data, with which the study runs again. */
export async function optionsToStore(options: OptionsWithFiles): Promise<Fields> {
  const { fun, expect, goal, saveReplays } = options;
  const kept = Object.entries(options).filter(([name, value]) => !NOT_KEPT.includes(name) && value !== undefined);
  const portable = (source: unknown): unknown => (typeof source === 'string' ? portablePath(source) : source);
  return {
    ...Object.fromEntries(
      kept.map(([name, value]) => [name, namesRulesFiles(name) ? listOf(value).map(portable) : value]),
    ),
    fun: portable(fun),
    expect: expect && (await readClaims(expect, '--expect', (text) => text)),
    goal: goal && (await readClaims(goal, '--goal', (text) => text)),
    saveReplays: saveReplays && pathToStore(saveReplays),
  };
}

/** Relative within the working folder, which may be moved, and absolute outside it. */
export function pathToStore(path: string): string {
  return resolve(path).startsWith(resolve() + sep) ? portablePath(path) : resolve(path);
}

/** The stored options that change the rules, with each file's path as `fromHere` gives it. */
export function ruleOptionsOf(options: Fields, fromHere: (path: string) => string): Fields {
  const { rules, set } = options;
  const inSetting = (item: unknown): unknown => {
    if (Array.isArray(item)) return item.map(inSetting);
    if (isFields(item)) return Object.fromEntries(Object.entries(item).map(([key, value]) => [key, inText(value)]));
    return inText(item);
  };
  const inText = (text: unknown): unknown =>
    typeof text === 'string' ? text.replace(MARKED_FILE, (_all, mark, file) => mark + fromHere(file)) : text;
  return {
    rules: rules && listOf(rules).map((source) => (typeof source === 'string' ? fromHere(source) : source)),
    with: options.with,
    set: inSetting(set),
  };
}
