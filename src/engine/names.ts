import leven from 'leven';
import { InputError } from './errors.js';

const MOST_LISTED = 24;
const LONGEST_COMPARED = 100;

export function nearestName(name: string, known: readonly string[]): string | undefined {
  const typed = name.slice(0, LONGEST_COMPARED).toLowerCase();
  let nearest: string | undefined;
  let least = Number.POSITIVE_INFINITY;
  for (const candidate of known) {
    const lower = candidate.toLowerCase();
    const isShortening = typed.length >= 3 && lower.includes(typed);
    const distance = isShortening ? 1 - typed.length / lower.length : leven(typed, lower);
    if (distance < least) [nearest, least] = [candidate, distance];
  }
  return nearest;
}

/** Such as `a, b and 3 more`. */
export function shortList(names: readonly string[], most: number): string {
  return names.slice(0, most).join(', ') + (names.length > most ? ` and ${names.length - most} more` : '');
}

function isClose(name: string, other: string): boolean {
  const [typed, lower] = [name.slice(0, LONGEST_COMPARED).toLowerCase(), other.toLowerCase()];
  return lower.includes(typed) || typed.includes(lower) || leven(typed, lower) <= Math.ceil(lower.length / 2);
}

/** The end of a message about a name that is not among `known`: the nearest one if it is close, then the list. */
export function suggestName(name: string, known: readonly string[]): string {
  const nearest = nearestName(name, known);
  if (nearest === undefined) return 'There are none.';
  const list = `Choose from ${shortList(known, MOST_LISTED)}.`;
  if (!isClose(name, nearest)) return list;
  return `Did you mean "${nearest}"?${known.length > 1 ? ` ${list}` : ''}`;
}

export function unknownName(kind: string, name: string, known: readonly string[]): InputError {
  return new InputError(`Unknown ${kind} ${JSON.stringify(name)}. ${suggestName(name, known)}`);
}
