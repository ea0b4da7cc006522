import { type Fields, isFields } from '../engine/plain-data.js';
import { isSameJson } from './mismatch.js';

/** One value that differs. A side that lacks it has no `a`, or no `b`. */
export interface Change {
  /** Dotted, as `--set` takes it. */
  key: string;
  a?: unknown;
  b?: unknown;
}

/** The smallest parts in which two JSON values differ, in the order of their keys. */
export function changesBetween(a: unknown, b: unknown, path: readonly string[] = []): Change[] {
  if (isSameJson(a, b)) return [];
  const within = partsOf(a, b)?.flatMap(([key, inA, inB]) => changesBetween(inA, inB, [...path, key])) ?? [];
  return within.length > 0 ? within : [{ key: path.join('.'), a, b }];
}

type Part = [key: string, a: unknown, b: unknown];

function partsOf(a: unknown, b: unknown): Part[] | undefined {
  if (isFields(a) && isFields(b)) {
    const own = (fields: Fields, key: string): unknown => (Object.hasOwn(fields, key) ? fields[key] : undefined);
    const keys = [...new Set([...Object.keys(a), ...Object.keys(b)])].sort();
    return keys.map((key) => [key, own(a, key), own(b, key)]);
  }
  if (!Array.isArray(a) || !Array.isArray(b)) return undefined;
  const [rowsA, rowsB] = [itemsById(a), itemsById(b)];
  if (rowsA && rowsB) {
    return [...new Set([...rowsA.keys(), ...rowsB.keys()])].map((id) => [id, rowsA.get(id), rowsB.get(id)]);
  }
  return a.length === b.length ? a.map((item, at) => [String(at), item, b[at]]) : undefined;
}

function itemsById(list: readonly unknown[]): Map<string, unknown> | undefined {
  const rows = new Map<string, unknown>();
  for (const row of list) {
    if (isFields(row) && ['string', 'number'].includes(typeof row.id)) rows.set(String(row.id), row);
  }
  return rows.size === list.length ? rows : undefined;
}
