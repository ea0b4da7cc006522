import { isMirror, type Matchup, matchupText } from '../agents/matchup.js';
import type { Fields } from '../engine/plain-data.js';
import { portablePath } from '../input/load-game.js';
import { leavesOf } from '../input/rules/patch.js';
import { listOf, modifierIds, settingsOf } from '../input/rules/rule-options.js';
import { DEFAULT_SEED, type StudyOptions } from './options.js';

export function shellWord(word: string): string {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

/** Words as a shell needs them. */
export function commandLine(words: readonly (string | number)[]): string {
  return ['playproof', ...words].map((word) => shellWord(String(word))).join(' ');
}

export function setting(key: string, value: unknown): string {
  if (typeof value !== 'string') return `${key}=${JSON.stringify(value)}`;
  return `${key}=${value.startsWith('@') && /[\\/]/.test(value) ? `@${portablePath(value.slice(1))}` : value}`;
}

/** The options that decide how a game is played, but for its agents, as words of a command. */
export function scenarioWords(options: StudyOptions): (string | number)[] {
  const patchWords = (patch: Fields): string[] =>
    leavesOf(patch).flatMap((path) => {
      const value = path.reduce<unknown>((within, key) => (within as Fields)[key], patch);
      return ['--set', setting(path.join('.'), value)];
    });
  return [
    ...listOf(options.rules).flatMap((source) =>
      typeof source === 'string' ? ['--rules', portablePath(source)] : patchWords(source),
    ),
    ...modifierIds(options.with).flatMap((id) => ['--with', id]),
    ...settingsOf(options.set).flatMap(([key, value]) => ['--set', setting(key, value)]),
    ...(options.players === undefined ? [] : ['--players', options.players]),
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
