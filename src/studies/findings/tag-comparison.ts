import { type Fields, isFields } from '../../engine/plain-data.js';
import { commandLine, scenarioWords } from '../command.js';
import type { Study } from '../study.js';

/** The `compare` that would show whether the thing behind a tag, such as the card of `card:nuke`, causes its lift. */
export function comparisonFor({ book, options }: Study, tag: string, side: 'above' | 'below'): string {
  const name = tag.slice(tag.indexOf(':') + 1);
  const compare = (...change: string[]): string =>
    commandLine(['compare', book.loaded.reference, ...scenarioWords(options, book), ...change]);
  const named = findNamed(book.rules, name, []);
  const [field, value] =
    Object.entries(named?.fields ?? {}).find(([key, item]) => key !== 'id' && typeof item === 'number' && item > 0) ??
    [];
  if (named && typeof value === 'number') {
    const step = Number.isInteger(value) ? Math.ceil(value / 4) : value / 4;
    return compare(
      '--vs',
      `${[...named.path, field].join('.')}=${Number((side === 'above' ? value - step : value + step).toPrecision(6))}`,
    );
  }
  return book.modifiers.has(name) && !book.stack.includes(name)
    ? compare('--vs-with', name)
    : compare('--vs', 'RULE=VALUE');
}

/** The row with this id, or the object under this key, anywhere in the rules. */
function findNamed(within: unknown, name: string, path: string[]): { path: string[]; fields: Fields } | undefined {
  const children: [string, unknown][] = Array.isArray(within)
    ? within.flatMap((row) => (isFields(row) && row.id !== undefined ? [[String(row.id), row]] : []))
    : Object.entries(isFields(within) ? within : {});
  for (const [key, child] of children) {
    const found =
      key === name && isFields(child)
        ? { path: [...path, key], fields: child }
        : findNamed(child, name, [...path, key]);
    if (found) return found;
  }
  return undefined;
}
