export type OneOrMore<T> = T | readonly T[];

export function listOf<T>(value: OneOrMore<T> | undefined): T[] {
  return value === undefined ? [] : Array.isArray(value) ? [...value] : [value as T];
}

/**
 * The items of a list that was written with commas. Through npm, PowerShell turns `a,b` into `a b`. So a text that is
 * not an item, but whose words all are, is a list too.
 */
export function itemsOf(written: string, isItem: (text: string) => boolean): string[] {
  if (written.includes(',')) return written.split(',').map((item) => item.trim());
  const words = written.trim().split(/\s+/);
  return words.length > 1 && words.every(isItem) && !isItem(written.trim()) ? words : [written.trim()];
}
