export type Fields = Record<string, unknown>;

export function isFields(value: unknown): value is Fields {
  if (typeof value !== 'object' || value === null) return false;
  const prototype = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

export function freezeDeeply<T>(value: T): T {
  if (Array.isArray(value) || isFields(value)) {
    if (Object.isFrozen(value)) return value;
    for (const item of Object.values(value)) freezeDeeply(item);
    Object.freeze(value);
  }
  return value;
}

/** JSON with the keys of objects in order, so that equal values give equal text. */
export function canonicalJson(value: unknown): string {
  return JSON.stringify(value, (_key, item: unknown) =>
    isFields(item) ? Object.fromEntries(Object.entries(item).sort(([a], [b]) => (a < b ? -1 : 1))) : item,
  );
}

/** Undefined if the text is not JSON. */
export function tryParseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Like `indexOf`, but an equal JSON value counts as the same. */
export function indexOfValue(list: readonly unknown[], value: unknown): number {
  const index = list.indexOf(value);
  if (index >= 0 || typeof value !== 'object') return index;
  const wanted = canonicalJson(value);
  return list.findIndex((item) => canonicalJson(item) === wanted);
}

/** A deep copy of plain data in which no object is reachable twice. Several times as fast as `structuredClone`. */
export function copyTree<T>(value: T): T {
  return typeof value === 'object' && value !== null ? (copyBranch(value) as T) : value;
}

function copyBranch(value: object): object {
  if (Array.isArray(value)) {
    const list = value.slice();
    for (let at = 0; at < list.length; at++) {
      const item = list[at];
      if (typeof item === 'object' && item !== null) list[at] = copyBranch(item);
    }
    return list;
  }
  if (value.constructor !== Object) {
    if (ArrayBuffer.isView(value)) return (value as Uint8Array).slice();
    if (value instanceof Set) return new Set(Array.from(value, copyTree));
    if (value instanceof Map) return new Map(Array.from(value, ([key, item]) => [copyTree(key), copyTree(item)]));
  }
  const fields: Fields = { ...value };
  for (const key in fields) {
    const item = fields[key];
    if (typeof item === 'object' && item !== null) fields[key] = copyBranch(item);
  }
  return fields;
}

/**
 * A deep copy that keeps identity: what was one object stays one, and a frozen object, such as a card from the rules,
 * stays itself.
 */
export function copyGraph<T>(value: T, copies = new Map<unknown, unknown>()): T {
  if (typeof value !== 'object' || value === null || isConstant(value)) return value;
  if (copies.has(value)) return copies.get(value) as T;
  const copy = emptyLike(value);
  copies.set(value, copy);
  if (value instanceof Set) {
    for (const item of value) (copy as Set<unknown>).add(copyGraph(item, copies));
  } else if (value instanceof Map) {
    for (const [key, item] of value)
      (copy as Map<unknown, unknown>).set(copyGraph(key, copies), copyGraph(item, copies));
  } else if (!ArrayBuffer.isView(value)) {
    for (const [key, item] of Object.entries(value)) (copy as Fields)[key] = copyGraph(item, copies);
  }
  return copy as T;
}

function isConstant(value: object): boolean {
  if (!(Array.isArray(value) || isFields(value)) || !Object.isFrozen(value)) return false;
  return Object.values(value).every((item) => typeof item !== 'object' || item === null || isConstant(item));
}

function emptyLike(value: object): object {
  if (Array.isArray(value)) return value.slice();
  if (ArrayBuffer.isView(value)) return (value as Uint8Array).slice();
  if (value instanceof Set) return new Set();
  if (value instanceof Map) return new Map();
  return Object.create(Object.getPrototypeOf(value));
}

/** Whether `copyTree` would copy this faithfully: it holds no frozen object, no class, and no object twice. */
export function isTree(value: unknown, seen = new Set<unknown>()): boolean {
  if (typeof value !== 'object' || value === null) return true;
  if (seen.has(value) || Object.isFrozen(value)) return false;
  seen.add(value);
  if (ArrayBuffer.isView(value)) return true;
  if (value instanceof Map) return [...value.keys(), ...value.values()].every((item) => isTree(item, seen));
  if (value instanceof Set) return [...value].every((item) => isTree(item, seen));
  return (Array.isArray(value) || isFields(value)) && Object.values(value).every((item) => isTree(item, seen));
}
