import { InputError } from '../../engine/errors.js';
import { suggestName } from '../../engine/names.js';
import { isFields } from '../../engine/plain-data.js';
import { parseJson } from './json.js';
import { type DecimalMark, mayBeString, plainSpelling, readingsOf, readNumber } from './number.js';
import { type AllowedValues, allowedBy, allowsNull, type Shape } from './shape.js';
import { looseName, quote } from './spelling.js';

const TRUE = /^(true|yes|y|on|1|wahr|vrai|verdadero)$/i;
const FALSE = /^(false|no|n|off|0|falsch|faux|falso)$/i;
const TYPE_WORDS: Readonly<Record<string, string>> = {
  number: 'a number',
  boolean: 'true or false',
  array: 'a list',
  object: 'an object in JSON, such as {"size": 3}',
};

/** Converts one typed text to what the shape wants. An error has the cause and the fix; the caller adds the place. */
export function readValue(text: string, shape: Shape): unknown {
  const { anything, types } = allowedBy(shape);
  if (text.trim() !== '') return readCell(text, shape, '.');
  if (types.has('array')) return [];
  if (anything || types.has('string')) return text;
  return allowsNull(shape) ? null : readCell(text, shape, '.');
}

/** Converts a cell that is not blank, given the decimal mark of its file. */
export function readCell(cell: unknown, shape: Shape, mark: DecimalMark): unknown {
  const allowed = allowedBy(shape);
  if (typeof cell === 'string') return allowed.anything ? inferValue(cell.trim()) : fromText(cell.trim(), shape, mark);
  if (cell === null || allowed.anything || allowed.literals.includes(cell)) return cell;
  const list = allowed.types.get('array');
  if (Array.isArray(cell)) return list ? readItems(cell, list, mark) : cell;
  if (isFields(cell) || allowed.types.has(typeof cell)) return cell;
  return fromText(String(cell), shape, '.');
}

function inferValue(text: string): unknown {
  if (/^(true|false|null)$/i.test(text)) return JSON.parse(text.toLowerCase());
  if (/^[[{]/.test(text)) return fromJson(text);
  return mayBeString(text) ? text : (readingsOf(text).point ?? text);
}

function fromText(text: string, shape: Shape, mark: DecimalMark): unknown {
  const allowed = allowedBy(shape);
  const { literals, types } = allowed;
  const literal = matchLiteral(text, literals);
  if (literal !== undefined) return literal;
  if (/^null$/i.test(text) && (allowsNull(shape) || !types.has('string'))) return null;

  const list = types.get('array');
  const takesNumber = types.has('number') || literals.some((value) => typeof value === 'number');
  if (takesNumber && !(types.has('string') && mayBeString(text))) {
    const plain = plainSpelling(text);
    if (plain)
      throw new InputError(`${quote(text)} may be a cost, a unit or a range. If it is a number, write it as ${plain}.`);
    // Where a list or a text will do, 12,40 is one of those.
    const number = list || (types.has('string') && mark !== ',') ? readingsOf(text).point : readNumber(text, mark);
    if (number !== undefined && (types.has('number') || literals.includes(number))) return number;
  }
  if (types.has('boolean') && (TRUE.test(text) || FALSE.test(text))) return TRUE.test(text);
  if (types.has('object') && text.startsWith('{')) return fromJson(text);
  if (list && (text.startsWith('[') || !types.has('string'))) return readItems(splitList(text), list, mark);
  if (types.has('string')) return text;
  throw new InputError(explainMismatch(text, allowed));
}

function matchLiteral(text: string, literals: readonly unknown[]): unknown {
  if (literals.length === 0) return undefined;
  if (literals.includes(text)) return text;
  const loose = looseName(text);
  const alike = literals.filter((value) => typeof value !== 'number' && looseName(String(value)) === loose);
  return new Set(alike).size === 1 ? alike[0] : undefined;
}

function readItems(items: readonly unknown[], list: Shape, mark: DecimalMark): unknown[] {
  return items.map((item, index) => {
    const shape = list.prefixItems?.[index] ?? list.items;
    return shape ? readCell(item, shape, mark) : typeof item === 'string' ? inferValue(item) : item;
  });
}

function splitList(text: string): unknown[] {
  if (/^[[{]/.test(text) && /["[{]/.test(text.slice(1))) return [fromJson(text)].flat();
  const inner = text.replace(/^\[(.*)\]$/s, '$1');
  // A comma that groups the thousands of 5,000 or $1,500 separates nothing.
  const hasGroups = /\d,0\d\d|\p{Sc}\d+,\d{3}/u.test(inner);
  const separator = /[;|\n]/.test(inner) ? /[;|\n]/ : hasGroups ? /(?<!\d),|,(?!\d{3}(?!\d))/ : ',';
  return inner
    .split(separator)
    .map((item) => item.trim().replace(/^'(.*)'$/, '$1'))
    .filter((item) => item !== '');
}

function fromJson(text: string): unknown {
  return parseJson(text, (offset) => `${quote(text)} is not JSON at character ${offset + 1}`).value;
}

function explainMismatch(text: string, { literals, types }: AllowedValues): string {
  const names = literals.filter((value) => value !== null).map(String);
  const kinds = [...types.keys()].flatMap((type) => TYPE_WORDS[type] ?? []);
  if (kinds.length === 0) return `${quote(text)} is not allowed. ${suggestName(text, names)}`;
  const wanted = [...kinds, ...names.map(quote)].join(' or ');
  const fix = types.has('number') ? 'Write a number like 5000, 2.5, $5,000, 5k or 50%.' : 'Write one in its place.';
  return `${quote(text)} is not ${wanted}. ${fix}`;
}
