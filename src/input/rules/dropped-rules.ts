import { isDeepStrictEqual } from 'node:util';
import { shortList } from '../../engine/names.js';
import { type Fields, isFields } from '../../engine/plain-data.js';

const MOST_NAMED = 5;

/**
 * The rules that a function lost by forgetting `...rules`, at any level. Such a function returns only what it changes.
 * One that keeps some rules as they were and leaves out a few is taken to mean it, as in removing a card.
 */
export function droppedRules(before: Fields, after: Fields, path: readonly string[] = []): string[] {
  const names = Object.keys(before);
  const missing = names.filter((name) => !Object.hasOwn(after, name));
  const kept = names.filter((name) => Object.hasOwn(after, name));
  const hasOnlyChanges = (): boolean => kept.every((name) => !isDeepStrictEqual(before[name], after[name]));
  const isTable = names.every((name) => isFields(before[name]));
  const isForgotten =
    missing.length > 0 &&
    (path.length === 0
      ? missing.length > kept.length || hasOnlyChanges()
      : kept.length > 0 && !isTable && hasOnlyChanges());
  if (isForgotten) return missing.map((name) => [...path, name].join('.'));
  return kept.flatMap((name) => {
    const [was, is] = [before[name], after[name]];
    return was !== is && isFields(was) && isFields(is) ? droppedRules(was, is, [...path, name]) : [];
  });
}

export function droppedText(names: readonly string[]): string {
  const quoted = names.map((name) => `"${name}"`);
  return `the rule${names.length > 1 ? 's' : ''} ${shortList(quoted, MOST_NAMED)}`;
}
