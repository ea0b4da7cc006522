import leven from 'leven';

const LONGEST_QUOTED = 60;

/** A name without its letter case, spaces, hyphens and underscores. A minus sign is not a hyphen. */
export function looseName(name: string): string {
  return name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/(?<=.)[-‐–]|[\s_\u200b\ufeff]/g, '');
}

/** The name that was written; failing that, the only one that differs from it in letter case or spacing alone. */
export function findName(written: string, names: readonly string[]): string | undefined {
  if (names.includes(written)) return written;
  const loose = looseName(written);
  const alike = new Set(names.filter((name) => looseName(name) === loose));
  return alike.size === 1 ? [...alike][0] : undefined;
}

/** Whether two names are a slip of the hand apart: a letter or two, or a swapped pair. */
export function isMisspelling(typed: string, name: string): boolean {
  const [a, b] = [looseName(typed), looseName(name)];
  if (Math.abs(a.length - b.length) > 2 || Math.max(a.length, b.length) < 3) return false;
  const distance = leven(a, b);
  const sameLetters = [...a].sort().join('') === [...b].sort().join('');
  return distance <= 1 || (distance === 2 && (sameLetters || b.length >= 7));
}

/** A person's text in a message: short, and with no control character for a terminal to obey. */
export function quote(text: string): string {
  const short = text.length > LONGEST_QUOTED ? `${text.slice(0, LONGEST_QUOTED)}…` : text;
  return JSON.stringify(short).replace(/\p{Cc}/gu, '\ufffd');
}
