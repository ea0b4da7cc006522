import { InputError } from '../../engine/errors.js';
import { quote } from './spelling.js';

/** The decimal mark that a file uses. With `either`, a number such as 1.234 cannot be read. */
export type DecimalMark = '.' | ',' | 'either';

/** What a text means if the decimal mark is a point, and if it is a comma. */
interface Readings {
  readonly point?: number;
  readonly comma?: number;
}

const LONGEST_NUMBER = 64;
const FULL_WIDTH = /[！-～]/g;
const CURRENCY = /(?:\b(?:us|[acr]))?\p{Sc}|usd|eur|gbp|chf/u;
const PARTS = /^([-+]?) ?([\d.,][\d.,' _]*?)(?:e([-+]?\d+))? ?(k|m|bn|b|%)?$/;
const POWERS: Readonly<Record<string, number>> = { k: 3, m: 6, b: 9, bn: 9, '%': -2 };
const WITH_POINT = /^(\d*|[1-9]\d{0,2}([,' _])\d{3}(?:\2\d{3})*|[1-9]\d?(?:,\d\d)+,\d{3})(?:\.(\d*))?$/;
const WITH_COMMA = /^(\d+|[1-9]\d{0,2}([.' _])\d{3}(?:\2\d{3})*)(?:,(\d+))?$/;
/** Neither a mistyped group of thousands nor, in practice, a list: 0,5 and 5.000 € and 1.234,5. */
const CERTAIN_COMMA = /^\D*0,|\.\d{3}/;

export function readingsOf(text: string): Readings {
  if (/^\d{1,15}$/.test(text)) return { point: Number(text), comma: Number(text) };
  if (text.length > LONGEST_NUMBER || !/[\d０-９]/.test(text)) return {};
  const narrow = text.replace(FULL_WIDTH, (character) => character.normalize('NFKC'));
  const plain = narrow.toLowerCase().replace(/\s+/g, ' ').replace(/[−–]/g, '-').replaceAll('’', "'");
  const signed = plain
    .replace(CURRENCY, '')
    .trim()
    .replace(/^\((.*)\)$|^([^-]*)-$/, '-$1$2')
    .trim();
  const [, sign, digits, exponent = '0', suffix = ''] = PARTS.exec(signed) ?? [];
  if (digits === undefined || !/\d/.test(digits)) return {};
  const read = (pattern: RegExp): number | undefined => {
    const [, whole, , fraction = ''] = pattern.exec(digits) ?? [];
    if (whole === undefined) return undefined;
    // Scaling in the text keeps 1.1k exactly 1100. Adding 0 turns -0 into 0.
    const value = Number(`${sign}${whole.replace(/\D/g, '')}.${fraction}e${Number(exponent) + (POWERS[suffix] ?? 0)}`);
    return Number.isFinite(value) ? value + 0 : undefined;
  };
  const [point, comma] = [read(WITH_POINT), read(WITH_COMMA)];
  // Money has no three decimal places, so $5,000 and 5.000 € are both five thousand.
  if (point !== undefined && comma !== undefined && !suffix && CURRENCY.test(plain)) {
    if (digits.includes(',')) return { point };
    if (digits.includes('.') && /€|eur/.test(plain)) return { comma };
  }
  return { point, comma };
}

export function isNumber(text: string): boolean {
  const { point, comma } = readingsOf(text);
  return (point ?? comma) !== undefined;
}

/** What reads as a number, but is more likely text if text will do: 007, a barcode, room 2b, a range of 5m. */
export function isCode(text: string): boolean {
  return /^(0\d+|\d{16,}|\d+[mbB])$/.test(text);
}

/** For a number that may as well be a mana cost (2B), a length (5m) or a range (6-): a spelling that leaves no doubt. */
export function plainSpelling(text: string): string | undefined {
  const plain = text
    .replace(/^(\d+) ?[bB]$/, '$1bn')
    .replace(/^([-+]?[\d.,]+) ?m$/, '$1M')
    .replace(/^(\d+) ?[-−–]$/, '-$1');
  return plain !== text && isNumber(text) ? plain : undefined;
}

export function mayBeString(text: string): boolean {
  return isCode(text) || plainSpelling(text) !== undefined;
}

export function readNumber(text: string, mark: DecimalMark): number | undefined {
  const { point, comma } = readingsOf(text);
  if (comma === undefined || point === comma) return point;
  if (mark === ',' || (point === undefined && CERTAIN_COMMA.test(text))) return comma;
  if (point === undefined) {
    throw new InputError(`${quote(text)} may have a decimal comma, or a slip. If it means ${comma}, write that.`);
  }
  if (mark === '.') return point;
  const [small, large] = Math.abs(point) < Math.abs(comma) ? [point, comma] : [comma, point];
  // A fourth decimal place cannot be a group of thousands.
  const decimal = Number.isInteger(small) ? small : small.toFixed(4);
  throw new InputError(`${quote(text)} could mean ${small} or ${large}. Write ${decimal} or ${large}.`);
}

/** The mark that a file's numbers prove, or else the usual one for its format. */
export function decimalMarkOf(cells: readonly unknown[], usual: DecimalMark): DecimalMark {
  const readings = cells.flatMap((cell) => (typeof cell === 'string' && /[.,]/.test(cell) ? readingsOf(cell) : []));
  const points = readings.filter(({ point, comma }) => point !== undefined && comma === undefined).length;
  const commas = readings.filter(({ point, comma }) => point === undefined && comma !== undefined).length;
  if (commas === 0) return points > 0 ? '.' : usual;
  // One slip, such as 5,00, must not turn every 5,000 into 5.
  return points > 0 || (commas === 1 && usual === '.') ? 'either' : ',';
}
