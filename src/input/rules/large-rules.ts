// A sweep makes hundreds of rulebooks from one. They share each large table that they do not change.

const LARGE_BYTES = 64 * 1024;

const jsonOfLarge = new WeakMap<object, string>();

/** For a rule that has been checked, and will be frozen. */
export function noteIfLarge(value: unknown): void {
  if (typeof value !== 'object' || value === null || jsonOfLarge.has(value)) return;
  const json = JSON.stringify(value);
  if (json.length >= LARGE_BYTES) jsonOfLarge.set(value, json);
}

export function isLarge(value: unknown): boolean {
  return jsonOfLarge.has(value as object);
}

export function isSameLarge(large: unknown, other: unknown): boolean {
  return isLarge(large) && (other === large || JSON.stringify(other) === jsonOfLarge.get(large as object));
}
