import { tryParseJson } from '../../engine/plain-data.js';
import { isCode, isNumber } from './number.js';
import type { Shape } from './shape.js';

/** From this share of numbers up, a word that appears only once is taken for a slip. */
const NEARLY_ALL = 0.8;
/** Excel writes true and false in its own language. */
const BOOLEAN = /^(true|false|yes|no|y|n|wahr|falsch|vrai|faux|verdadero|falso)$/i;
/** What people and programs write where a value is missing. */
const PLACEHOLDER = /^(n\/a|n\.?a\.?|nan|-?inf(inity)?|tb[acd]|todo|[-–—]+|\?+)$/i;

export function orNull(type: string): Shape {
  return { type: [type, 'null'] };
}

/** Such as 009, 1.10 or 5k. */
export function changesAsNumber(cell: unknown): boolean {
  return typeof cell === 'string' && isNumber(cell) && String(Number(cell)) !== cell;
}

/** The shape of a spreadsheet's column, judged from all its cells. Reading by that shape then refuses a stray cell. */
export function inferColumn(column: readonly unknown[], holdsIds: boolean): Shape {
  const texts = column.filter((cell) => cell !== null && !/^null$/i.test(String(cell))).map(String);
  if (holdsIds && column.some(changesAsNumber)) return orNull('string');
  const given = holdsIds ? texts : texts.filter((text) => !PLACEHOLDER.test(text));
  if (given.length === 0 && texts.length > 0) return orNull('string');
  if (given.every((text) => BOOLEAN.test(text))) return orNull('boolean');
  const hasBothLetters = [/^y$/i, /^n$/i].every((letter) => texts.some((text) => letter.test(text)));
  const strays = texts.filter((text) => !(hasBothLetters ? BOOLEAN : /^(true|false)$/i).test(text));
  if (texts.length > (hasBothLetters ? 3 : 2) && strays.length === 1) return orNull('boolean');
  if (texts.every((text) => /^(\[.*\]|\{\s*".*\})$/s.test(text) && tryParseJson(text))) return {};
  const codes = column.filter((cell) => typeof cell === 'string' && isCode(cell)).length;
  if (codes > 1 || codes * 2 >= texts.length) return orNull('string');

  const words = given.filter((text) => !isNumber(text));
  const numbers = given.length - words.length;
  if (words.length === 0) return orNull('number');
  if (words.every(isListOfNumbers)) return { type: ['array', 'null'], items: { type: 'number' } };
  if (numbers < texts.length - numbers) return orNull('string');
  const counts = new Map<string, number>();
  for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
  const maySlip = !holdsIds && (words.length === 1 || numbers >= NEARLY_ALL * texts.length);
  const meant = [...counts].filter(([, count]) => count > 1 || !maySlip).map(([word]) => word);
  return { anyOf: [orNull('number'), { enum: meant }] };
}

function isListOfNumbers(text: string): boolean {
  const items = /^\[.*\]$/.test(text) ? text.slice(1, -1).split(',') : text.split(/[;|]|, /);
  return text === '[]' || items.every(isNumber);
}
