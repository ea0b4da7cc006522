import { fold, mix } from '../../engine/random.js';

const MOST_VALUES = 4096;
const DEEPEST = 12;
const FRACTION_STEPS = 4096;

let valuesLeft = 0;

/** A hash of what a seat sees, by which search tells the things that it could learn apart. */
export function hashOfView(view: unknown): number {
  valuesLeft = MOST_VALUES;
  return mix(hashOf(view, 0, 0));
}

function hashOf(value: unknown, start: number, depth: number): number {
  let hash = start;
  if (valuesLeft-- < 0 || depth > DEEPEST) return hash;
  if (typeof value === 'number') return (value | 0) === value ? fold(hash, value) : foldLarge(hash, value);
  if (typeof value === 'string') {
    for (let at = 0; at < value.length; at++) hash = fold(hash, value.charCodeAt(at));
    return fold(hash, -1);
  }
  if (typeof value !== 'object' || value === null) return fold(hash, value === true ? -2 : value === false ? -3 : -4);
  if (Array.isArray(value) || ArrayBuffer.isView(value)) {
    const list = value as ArrayLike<unknown>;
    for (let at = 0; at < list.length && valuesLeft > 0; at++) hash = hashOf(list[at], hash, depth + 1);
  } else if (value instanceof Map || value instanceof Set) {
    for (const item of value) hash = hashOf(item, hash, depth + 1);
  } else {
    for (const key in value)
      hash = hashOf((value as Record<string, unknown>)[key], hashOf(key, hash, depth), depth + 1);
  }
  return fold(hash, -5);
}

function foldLarge(hash: number, value: number): number {
  return fold(fold(fold(hash, value), value / 4294967296), (value % 1) * FRACTION_STEPS);
}
