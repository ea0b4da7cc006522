import { isTypedArray } from 'node:util/types';
import { type Fields, isFields } from '../engine/plain-data.js';
import { shown, stepTo } from './difference.js';

/** A part of a value that may not be there. */
export interface NonPlainValue {
  path: string;
  /** As it reads after "is". */
  what: string;
}

/** Looks through a state for what is not plain data, and counts the values on the way. */
export class PlainDataScan {
  values = 0;
  private readonly met = new Set<object>();

  findNonPlain(value: unknown): NonPlainValue | undefined {
    this.values++;
    if (typeof value === 'function' || typeof value === 'symbol' || Number.isNaN(value)) return nonPlain(value);
    if (typeof value !== 'object' || value === null || this.met.has(value)) return undefined;
    this.met.add(value);
    if (isFields(value)) return this.amongFields(value);
    if (value.constructor === Array || isTypedArray(value)) return this.among(value as ArrayLike<unknown>, stepTo);
    if (value.constructor === Set) return this.among([...(value as Set<unknown>)], () => '[…]');
    if (!(value instanceof Map) || value.constructor !== Map) return nonPlain(value);
    const keys = [...value.keys()];
    return this.among(keys, () => '[…]') ?? this.among([...value.values()], (at) => `[${shown(keys[at])}]`);
  }

  private among(items: ArrayLike<unknown>, stepOf: (at: number) => string): NonPlainValue | undefined {
    for (let at = 0; at < items.length; at++) {
      const found = this.findNonPlain(items[at]);
      if (found) return { ...found, path: stepOf(at) + found.path };
    }
    return undefined;
  }

  private amongFields(fields: Fields): NonPlainValue | undefined {
    for (const key in fields) {
      const isGetter = Object.getOwnPropertyDescriptor(fields, key)?.get !== undefined;
      const found = isGetter ? { path: '', what: 'a getter' } : this.findNonPlain(fields[key]);
      if (found) return { ...found, path: stepTo(key) + found.path };
    }
    return undefined;
  }
}

/** The first part of a value that would not come back from a JSON file. A field may be undefined. */
export function findNonJsonValue(value: unknown, holders: readonly unknown[] = []): NonPlainValue | undefined {
  if (value === null || typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value))
    return undefined;
  const isList = Array.isArray(value);
  if (!isList && !isFields(value)) return nonPlain(value);
  if (holders.includes(value)) return { path: '', what: 'an object that holds itself' };
  for (const [key, item] of isList ? value.entries() : Object.entries(value)) {
    const found = (isList || item !== undefined) && findNonJsonValue(item, [...holders, value]);
    if (found) return { ...found, path: stepTo(key) + found.path };
  }
  return undefined;
}

function nonPlain(value: unknown): NonPlainValue {
  if (typeof value === 'object') return { path: '', what: `an instance of ${value?.constructor?.name || 'a class'}` };
  const isShown = typeof value === 'number' || value === undefined;
  return { path: '', what: isShown ? String(value) : `a ${typeof value}` };
}
