import { h, type Scene } from 'playproof';
import { shortDollars } from '../wording.js';

/** The letters that fit on one line of the leaderboard. */
const SHORT_NAME = 9;

export function signed(amount: number, word = shortDollars): string {
  return `${amount < 0 ? '−' : '+'}${word(Math.abs(amount))}`;
}

/** What goes on a seat's car: the number that ends its name, or else two letters. */
export function initialsOf(name: string, seat: number): string {
  const number = /\s(\d{1,3})$/.exec(name)?.[1];
  const [first = [], second] = (name.match(/[\p{L}\p{N}]+/gu) ?? []).map((word) => [...word]);
  return number ?? ([first[0], second ? second[0] : first[1]].join('') || String(seat));
}

export function colourOf(seat: number): Record<string, string> {
  return { '--own': `var(--seat-${seat % 8})` };
}

export function badge(seat: number, names: readonly string[]): Scene {
  return h('span', { class: 'badge', style: colourOf(seat), 'aria-hidden': 'true' }, initialsOf(names[seat], seat));
}

export function nameOf(seat: number, names: readonly string[]): Scene {
  return h('bdi', { class: names[seat].length > SHORT_NAME ? 'name long' : 'name' }, names[seat]);
}

/** The outline is 80 wide and 40 high. */
export function destinationOf(millionaire: boolean): { name: string; outline: string } {
  return millionaire
    ? { name: 'Millionaire Estates', outline: 'M2 40V20h14v-6L40 2l24 12v6h14v20H56V18h-5v22h-7V18h-8v22h-7V18h-5v22z' }
    : { name: 'Countryside Acres', outline: 'M10 40V20L28 6l18 14v20H33V26H23v14zM60 40V30h-9l12-24 12 24h-9v10z' };
}
