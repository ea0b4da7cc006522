import { isMirror, type Matchup, matchupText } from '../agents/matchup.js';
import { InputError } from '../engine/errors.js';
import { listOf } from '../engine/lists.js';
import { isFields } from '../engine/plain-data.js';
import { portablePath } from '../input/portable-path.js';
import { leavesOf } from '../input/rules/patch.js';
import { settingsOf } from '../input/rules/rule-options.js';
import type { Rulebook } from '../input/rules/rulebook.js';
import { findRule } from '../input/rules/setting.js';
import type { FromOptions } from './from-replay.js';
import { DEFAULT_SEED, type StudyOptions } from './options.js';

/** Double quotes are the only ones that sh, PowerShell and cmd.exe all know, but each expands some characters in them. */
export function shellWord(word: string): string {
  // PowerShell reads a leading @ as a variable. It turns a comma into a space, which only a plain list survives.
  if (/^(?!@)([\w@%+=:./-]+|[\w@%+:,./-]+)$/.test(word)) return word;
  return /["$`\\!“”]/.test(word) ? `'${word.replaceAll("'", "'\\''")}'` : `"${word}"`;
}

/** Words as a shell needs them. */
export function commandLine(words: readonly (string | number)[]): string {
  return ['playproof', ...words].map((word) => shellWord(String(word))).join(' ');
}

export function setting(key: string, value: unknown): string {
  if (typeof value !== 'string') return `${key}=${JSON.stringify(value)}`;
  return `${key}=${value.startsWith('@') && /[\\/]/.test(value) ? `@${portablePath(value.slice(1))}` : value}`;
}

/** The value that a dotted key has come to have; undefined if a later change took its row away. */
export function valueIn(book: Rulebook, key: string): unknown {
  try {
    return findRule(book, key, key).value;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/**
 * No flag takes an object of rules, so each becomes settings. A command applies those after its files and modifiers,
 * so they get the values that they ended with in `book`.
 */
function settingsOfObjects({ rules }: StudyOptions, book: Rulebook | undefined): [key: string, value: unknown][] {
  const keys = listOf(rules)
    .filter(isFields)
    .flatMap((patch) => leavesOf(patch).map((path) => path.join('.')));
  return keys.flatMap((key): [string, unknown][] => {
    const value = book && valueIn(book, key);
    return value === undefined ? [] : [[key, value]];
  });
}

/**
 * The options that decide how a game is played, but for its agents, as words of a command. `book` is the rules that
 * they led to, and is needed where `rules` may hold an object.
 */
export function scenarioWords(options: StudyOptions & FromOptions, book?: Rulebook): (string | number)[] {
  const settings = [...settingsOfObjects(options, book), ...settingsOf(options.set)];
  return [
    ...listOf(options.rules).flatMap((source) => (typeof source === 'string' ? ['--rules', portablePath(source)] : [])),
    ...listOf(options.with).flatMap((ids) => ids.split(',').flatMap((id) => ['--with', id.trim()])),
    ...settings.flatMap(([key, value]) => ['--set', setting(key, value)]),
    ...(options.players === undefined ? [] : ['--players', options.players]),
    ...(options.from === undefined ? [] : ['--from', portablePath(options.from), '--turn', String(options.turn)]),
    ...(typeof options.fun === 'string' ? ['--fun', portablePath(options.fun)] : []),
    ...settingsOf(options.think).flatMap(([key, value]) => ['--think', setting(key, value)]),
    ...((options.seed ?? DEFAULT_SEED) === DEFAULT_SEED ? [] : ['--seed', String(options.seed)]),
  ];
}

export function matchupWords(matchup: Matchup): string[] {
  return [
    '--agents',
    matchupText(matchup),
    ...(matchup.rotations === 1 && !isMirror(matchup) ? ['--fixed-seats'] : []),
  ];
}
