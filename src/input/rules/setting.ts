import { InputError } from '../../engine/errors.js';
import type { Rules } from '../../engine/game.js';
import { type Fields, isFields } from '../../engine/plain-data.js';
import type { Shape } from '../files/shape.js';
import { merge, ruleKey } from './patch.js';
import { RowFinder } from './row-finder.js';
import { fieldOf, itemOf, type RulePath, typesOf } from './rule-shape.js';
import type { Rulebook } from './rulebook.js';

/** One part of the rules, as a dotted key names it. */
export interface RulePart {
  path: RulePath;
  shape: Shape;
  value: unknown;
}

/** Follows a key such as `cards.eel.points`, where a list's item is named by its id, its name or its index. */
export function findRule(book: Rulebook, key: string, place: string): RulePart {
  if (key === 'players' && !Object.hasOwn(book.draft, key))
    throw new InputError(
      `${place}: the number of players is not a rule. Use --players. The command run takes several numbers, and shows them side by side: --players 2,4.`,
    );
  let part: RulePart = { path: [], shape: book.shape, value: book.draft };
  const names = key.split('.');
  while (names.length > 0) {
    const { path, shape, value } = part;
    if (Array.isArray(value)) {
      const finder = new RowFinder(value);
      // An id may have dots of its own, as 1.10 does.
      const last = names.findLastIndex((_, at) => at === 0 || finder.has(names.slice(0, at + 1).join('.')));
      const index = finder.indexOf(names.splice(0, last + 1).join('.'), () => `${place}: "${path.join('.')}"`);
      part = { path: [...path, index], shape: itemOf(shape, index), value: value[index] };
    } else if (typesOf(shape)?.includes('object') === false) {
      throw new InputError(`${place}: the rule "${path.join('.')}" is a single value, with no part "${names[0]}".`);
    } else {
      const written = key.split('.').slice(0, -names.length);
      const field = ruleKey(shape, names.shift() ?? '', written, () => place);
      part = {
        path: [...path, field],
        shape: fieldOf(shape, field),
        value: isFields(value) ? value[field] : undefined,
      };
    }
  }
  return part;
}

/** The rules with `value` merged in at `path`. They are not changed. */
export function withRule(rules: Rules, path: RulePath, value: unknown): Rules {
  const put = (within: unknown, depth: number): unknown => {
    if (depth === path.length) return merge(within, value);
    const key = path[depth];
    if (Array.isArray(within)) return within.with(Number(key), put(within[Number(key)], depth + 1));
    const fields: Fields = isFields(within) ? within : {};
    return { ...fields, [key]: put(fields[key], depth + 1) };
  };
  return put(rules, 0) as Rules;
}
