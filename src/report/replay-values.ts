import type { GameEvent } from '../engine/game.js';
import type { Change } from '../replay/diff-rules.js';

const LONGEST_VALUE = 60;
const LONGEST_EVENT = 200;
const MOST_CHANGES = 8;

export function cut(text: string, longest = LONGEST_VALUE): string {
  return text.length > longest ? `${text.slice(0, longest - 1)}…` : text;
}

export function shortJson(value: unknown): string {
  return value === undefined ? '(none)' : cut(JSON.stringify(value));
}

export function turnName(turn: number): string {
  return turn === 0 ? 'the setup' : `turn ${turn}`;
}

/** Two events as data, a line each. If they are long, the fields in which they differ come first, so none is cut off. */
export function eventPair(first: GameEvent | null, second: GameEvent | null): string[] {
  const line = (event: GameEvent | null, other: GameEvent | null): string => {
    if (!event) return 'no further event';
    const { type, ...fields } = event;
    const parts = Object.keys(fields).map((key) => ({
      text: `${key} ${JSON.stringify(fields[key])}`,
      isShared: JSON.stringify(fields[key]) === JSON.stringify(other?.[key]),
    }));
    const joined = (): string => [type, parts.map(({ text }) => text).join(', ')].filter(Boolean).join(': ');
    if (joined().length > LONGEST_EVENT) parts.sort((a, b) => Number(a.isShared) - Number(b.isShared));
    return cut(joined(), LONGEST_EVENT);
  };
  return [line(first, second), line(second, first)];
}

export function changeLines(changes: readonly Change[]): string[] {
  const shown = changes.slice(0, MOST_CHANGES);
  const width = Math.max(0, ...shown.map(({ key }) => cut(key).length));
  const lines = shown.map(({ key, a, b }) => `  ${cut(key).padEnd(width)}  ${shortJson(a)} → ${shortJson(b)}`);
  return [...lines, ...moreLines(changes.length - shown.length)];
}

export function moreLines(hidden: number, what = 'more'): string[] {
  return hidden > 0 ? [`  and ${hidden} ${what}, which --json lists`] : [];
}
