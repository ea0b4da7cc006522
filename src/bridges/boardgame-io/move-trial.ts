// Runs a move's own function on a plain copy of G, which takes a small part of the reducer's time.
import { copyTree, isFields } from '../../engine/plain-data.js';
import type { Attempt, Reducer } from './reducer.js';

/** `unknown` if the move threw: it may need a plugin, or a real draft as Immer's `current` does. */
type MoveEffect = 'invalid' | 'changes' | 'event' | 'none' | 'unknown';

export function effectOf(reducer: Reducer, attempt: Attempt): MoveEffect {
  const { G, copy } = lazyCopy(attempt.position.G);
  try {
    const { returned = G, isInvalid, calledEvent } = reducer.callMove(G, attempt);
    if (isInvalid) return 'invalid';
    if (!isSameData(returned === G ? copy : returned, attempt.position.G)) return 'changes';
    return calledEvent ? 'event' : 'none';
  } catch {
    return 'unknown';
  }
}

/** `G` stands for `copy`, and copies a member when it is first read. Most moves say no long before they read a whole board. */
function lazyCopy(original: unknown): { G: unknown; copy: unknown } {
  const copy = isFields(original) ? { ...original } : copyTree(original);
  if (!isFields(original) || !isFields(copy)) return { G: copy, copy };
  const G = new Proxy(copy, {
    get(_copy, key: string) {
      const value = copy[key];
      if (typeof value === 'object' && value === original[key]) copy[key] = copyTree(value);
      return copy[key];
    },
  });
  return { G, copy };
}

/** Whether the move looks at G and writes nothing, not even a value that is there already. That is how moves say no. */
export function onlyReads(reducer: Reducer, attempt: Attempt): boolean {
  let [read, wrote] = [false, false];
  // One proxy for each object, so that the move can compare them.
  const proxies = new Map<unknown, object>();
  function watched(value: unknown): unknown {
    if (typeof value !== 'object' || value === null) return value;
    const proxy = proxies.get(value) ?? new Proxy(value, handler);
    proxies.set(value, proxy).set(proxy, proxy);
    return proxy;
  }
  const handler: ProxyHandler<object> = {
    get(target, key) {
      read = true;
      return watched(Reflect.get(target, key));
    },
    set(target, key, value) {
      wrote = true;
      return Reflect.set(target, key, value);
    },
  };
  try {
    reducer.callMove(watched(lazyCopy(attempt.position.G).G), attempt);
    return read && !wrote;
  } catch {
    return false;
  }
}

/** Stops at the first difference, which comparing two strings of JSON would not. */
export function isSameData(a: unknown, b: unknown): boolean {
  if (a === b || Object.is(a, b)) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return false;
  if (Array.isArray(a)) {
    if (!Array.isArray(b) || a.length !== b.length) return false;
    for (let at = 0; at < a.length; at++) if (!isSameData(a[at], b[at])) return false;
    return true;
  }
  const keys = Object.keys(a);
  if (Array.isArray(b) || keys.length !== Object.keys(b).length) return false;
  return keys.every((key) => key in b && isSameData(Reflect.get(a, key), Reflect.get(b, key)));
}
