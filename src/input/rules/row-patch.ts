import { isDeepStrictEqual } from 'node:util';
import type { Rules } from '../../engine/game.js';
import { type Fields, isFields } from '../../engine/plain-data.js';
import type { Shape } from '../files/shape.js';
import { conform, givenTwice, type PlaceOf, ruleKey } from './patch.js';
import { RowFinder } from './row-finder.js';
import { fieldOf, itemOf, type RulePath, typesOf } from './rule-shape.js';
import type { Origin, Rulebook } from './rulebook.js';

/** Applies a user's patch. Where the rules hold a list, an object names its rows as `--set` does: by id, name or index. */
export function applyPatch(book: Rulebook, patch: Rules, placeOf: PlaceOf): Rulebook {
  const origins: Origin[] = [];

  // `written` is the path as the patch spells it, and `path` as the rules do.
  const apply = (base: unknown, change: unknown, shape: Shape, path: RulePath, written: RulePath): unknown => {
    const namesRows = Array.isArray(base) && isFields(change) && typesOf(shape)?.includes('object') === false;
    if (namesRows) {
      const [rows, finder] = [[...base], new RowFinder(base)];
      for (const [name, item] of Object.entries(change)) {
        const at = finder.indexOf(name, () => `${placeOf([...written, name])}: "${written.join('.')}"`);
        rows[at] = apply(rows[at], item, itemOf(shape, at), [...path, at], [...written, name]);
      }
      return rows;
    }
    if (isFields(base) && isFields(change)) {
      const changed: Fields = {};
      for (const [name, item] of Object.entries(change)) {
        const place = (): string => placeOf([...written, name]);
        const key = ruleKey(shape, name, written, place);
        if (Object.hasOwn(changed, key)) throw givenTwice(key, place());
        if (item !== undefined)
          changed[key] = apply(base[key], item, fieldOf(shape, key), [...path, key], [...written, name]);
      }
      return { ...base, ...changed };
    }
    origins.push({ path, placeOf: (within) => placeOf([...written, ...within.slice(path.length)]) });
    return conform(change, shape, written, placeOf);
  };

  return book.replaced(apply(book.draft, patch, book.shape, [], []) as Rules, origins);
}

/** The patch that turns one value of this shape into the other, or undefined if they are equal. */
export function patchBetween(before: unknown, after: unknown, shape: Shape): unknown {
  if (isDeepStrictEqual(before, after)) return undefined;
  const changes = (entries: [string, unknown][]): Fields =>
    Object.fromEntries(entries.filter(([, change]) => change !== undefined));
  if (isFields(before) && isFields(after)) {
    return changes(Object.keys(after).map((key) => [key, patchBetween(before[key], after[key], fieldOf(shape, key))]));
  }
  if (!Array.isArray(before) || !Array.isArray(after) || typesOf(shape)?.includes('object') !== false) return after;
  const ids = idsOf(before);
  const hasSameRows = new Set(ids).size === before.length && isDeepStrictEqual(ids, idsOf(after));
  const keepsFields = (row: unknown, at: number): boolean => Object.keys(before[at]).every((key) => key in Object(row));
  if (!hasSameRows || after.length !== before.length || !after.every(keepsFields)) return after;
  return changes(ids.map((id, at) => [id, patchBetween(before[at], after[at], itemOf(shape, at))]));
}

function idsOf(rows: readonly unknown[]): string[] {
  return rows.flatMap((row) => (isFields(row) && row.id !== undefined ? [String(row.id)] : []));
}
