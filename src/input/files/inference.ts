import { tryParseJson } from '../../engine/plain-data.js';
import { isCode, isNumber } from './number.js';
import type { Shape } from './shape.js';

/** From this share of numbers up, a word that appears only once is taken for a slip. */
const NEARLY_ALL = 0.8;

/** The shape of a spreadsheet's column, judged from all its cells. Reading by that shape then refuses a stray cell. */
export function inferColumn(column: readonly unknown[]): Shape {
  const texts = column.filter((cell) => cell !== null && !/^null$/i.test(String(cell))).map(String);
  const orNull = (type: string): Shape => ({ type: [type, 'null'] });
  if (texts.every((text) => /^(true|false|yes|no)$/i.test(text))) return orNull('boolean');
  if (texts.length > 2 && texts.filter((text) => !/^(true|false)$/i.test(text)).length === 1) return orNull('boolean');
  if (texts.every((text) => /^(\[.*\]|\{\s*".*\})$/s.test(text) && tryParseJson(text))) return {};
  const codes = column.filter((cell) => typeof cell === 'string' && isCode(cell)).length;
  if (codes > 1 || codes * 2 >= texts.length) return orNull('string');

  const words = texts.filter((text) => !isNumber(text));
  const numbers = texts.length - words.length;
  if (words.length === 0) return orNull('number');
  if (words.every(isListOfNumbers)) return { type: ['array', 'null'], items: { type: 'number' } };
  if (numbers < words.length) return orNull('string');
  const counts = new Map<string, number>();
  for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
  const maySlip = words.length === 1 || numbers >= NEARLY_ALL * texts.length;
  const meant = [...counts].filter(([, count]) => count > 1 || !maySlip).map(([word]) => word);
  return { anyOf: [orNull('number'), { enum: meant }] };
}

function isListOfNumbers(text: string): boolean {
  const items = /^\[.*\]$/.test(text) ? text.slice(1, -1).split(',') : text.split(/[;|]|, /);
  return text === '[]' || items.every(isNumber);
}
