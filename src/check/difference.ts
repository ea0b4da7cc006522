import { inspect } from 'node:util';
import { type Fields, isFields } from '../engine/plain-data.js';

const LONGEST_SHOWN = 60;

interface Difference {
  /** As code would reach it from the values compared, such as `.hands[0]`. */
  path: string;
  was: string;
  is: string;
}

export function shown(value: unknown): string {
  const text = inspect(value, { depth: 1, breakLength: Number.POSITIVE_INFINITY, compact: true });
  return text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}…` : text;
}

export function stepTo(key: string | number): string {
  return typeof key === 'string' && /^[a-z_$][\w$]*$/i.test(key) ? `.${key}` : `[${JSON.stringify(key)}]`;
}

/** The first place where two values differ. A field that is undefined counts as absent; a Map's or a Set's order counts. */
export function differenceOf(was: unknown, is: unknown, met = new Map<object, object>()): Difference | undefined {
  if (was === is || Object.is(was, is)) return undefined;
  if (!areAlike(was, is)) return { path: '', was: shown(was), is: shown(is) };
  const [a, b] = [was as object, is as object];
  if (met.get(a) === b) return undefined;
  met.set(a, b);

  if (a instanceof Map || a instanceof Set) {
    const inside = differenceOf([...a], [...(b as Set<unknown>)], met);
    return inside && { path: '', was: shown(a), is: shown(b) };
  }
  if (Array.isArray(a) || ArrayBuffer.isView(a)) {
    const [first, second] = [a as unknown[], b as unknown[]];
    if (first.length !== second.length) return { path: '', was: shown(a), is: shown(b) };
    for (let at = 0; at < first.length; at++) {
      const found = first[at] !== second[at] && differenceOf(first[at], second[at], met);
      if (found) return { ...found, path: stepTo(at) + found.path };
    }
    return undefined;
  }
  const [first, second] = [a as Fields, b as Fields];
  for (const key in first) {
    const found = first[key] !== second[key] && differenceOf(first[key], second[key], met);
    if (found) return { ...found, path: stepTo(key) + found.path };
  }
  for (const key in second) {
    if (!(key in first) && second[key] !== undefined)
      return { path: stepTo(key), was: 'undefined', is: shown(second[key]) };
  }
  return undefined;
}

function areAlike(a: unknown, b: unknown): boolean {
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return false;
  // By name, since two imports of a game each have their own classes.
  return isFields(a) ? isFields(b) : a.constructor?.name === b.constructor?.name;
}
