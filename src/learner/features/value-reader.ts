import type { Fields } from '../../engine/plain-data.js';
import { fold } from '../../engine/random.js';
import type { FeatureWriter } from '../network/feature-writer.js';
import type { Place } from './place.js';
import { asListOrFields, DEEPEST, isList, type Plain, SHORT_LIST } from './shape.js';
import type { Word, Words } from './words.js';

/** Kept apart from the hashes of texts and from indexes, with which they are folded into a feature's key. */
export const PART = {
  size: -101,
  exact: -102,
  owner: -103,
  length: -104,
  whole: -105,
  repeat: -106,
  run: -107,
  item: -108,
  last: -109,
  point: -110,
  sum: -111,
  near: -112,
  rank: -113,
  named: -114,
  seat: -115,
  order: -116,
} as const;

/** Seats further round the table than this are read together. */
const SEATS_TOLD_APART = 6;
/** Each copy of an item in a list has its own feature, up to this one. */
const COPIES_TOLD_APART = 5;
const STEPS_A_SCALE = 2;
/** The value of a feature that mostly repeats what others say. A small one learns slowly, and so learns little noise. */
const MINOR = 0.3;
const LARGEST_EXACT = 256;
const LARGEST_SIZE = 8;

let lastList = 0;

/**
 * Turns plain data into features, with no knowledge of the game. A feature is a key and a value. The key is a hash of the
 * path to a value, with seats counted from the one that looks.
 */
export abstract class ValueReader {
  /** The values read since it was last cleared. Reading stops at `mostValues`. */
  values = 0;
  mostValues = 0;
  /** Those of them that were fields, which cost far more to build and to read than the items of a list. */
  fields = 0;
  protected seat = 0;

  constructor(
    protected readonly words: Words,
    protected readonly out: FeatureWriter,
    protected readonly players: number,
  ) {}

  /** A text, at its own place or as an item of a list. */
  protected abstract onText(word: Word, key: number, place: Place): void;
  protected abstract onNumber(value: number, place: Place, key: number): void;
  protected abstract onField(word: Word, value: unknown, place: Place, objectKey: number): void;
  protected abstract onObject(object: Fields, place: Place, key: number): void;
  protected abstract onList(list: ArrayLike<unknown>, place: Place, key: number): void;

  protected read(value: unknown, place: Place, key: number, depth: number): void {
    if (++this.values > this.mostValues) return;
    if (typeof value === 'number') this.readNumber(value, place, key);
    else if (typeof value !== 'object' || value === null) this.readText(value, place, key);
    else if (depth > DEEPEST) return;
    else if (Array.isArray(value)) this.readList(value, place, key, depth + 1);
    else this.readObject(value.constructor === Object ? value : asListOrFields(value), place, key, depth + 1);
  }

  /** The hash of a plain value, in which a seat is counted from the one that looks. */
  protected markOf(value: unknown, place: Place): number {
    const owner = place.owners ? place.owners.indexOf(value as Plain) : -1;
    if (owner >= 0) return fold(PART.owner, Math.min(SEATS_TOLD_APART, this.placesAfter(owner)));
    return typeof value === 'number' ? stepOf(value, place) : this.words.of(value).hashFor(this.seat);
  }

  protected addNumber(value: number, place: Place, key: number): void {
    if (value === place.usual || !Number.isFinite(value)) return;
    this.out.add(fold(key, PART.size), sizeOf(value, place));
    if (!place.isVaried) this.out.add(fold(key, stepOf(value, place)), place.isSmooth ? MINOR : 1);
    if (!place.isSmooth) return;
    // Shared between the two nearest steps, so that a small change is never a jump.
    const steps = sizeOf(value, place) * 2 * STEPS_A_SCALE;
    const below = Math.floor(steps) | 0;
    this.out.add(fold(key, below), 1 - (steps - below));
    this.out.add(fold(key, below + 1), steps - below);
  }

  protected addTraits({ row }: Word, key: number): void {
    if (row) for (const trait of row.traits) this.out.add(fold(key, trait.key), trait.value);
  }

  private placesAfter(seat: number): number {
    return seat >= this.seat ? seat - this.seat : seat - this.seat + this.players;
  }

  private readNumber(value: number, place: Place, key: number): void {
    const isSeat = place.owners?.includes(value);
    // With two seats, any number that is 0 or 1 looks like one of them.
    if (!isSeat || this.players === 2) this.addNumber(value, place, key);
    if (isSeat) this.out.add(fold(key, this.markOf(value, place)), 1);
    this.onNumber(value, place, key);
  }

  private readText(value: unknown, place: Place, key: number): void {
    if (value === undefined || typeof value === 'function') return;
    const word = this.words.of(value);
    if ((value !== place.usual || word.bySeat) && (!place.isVaried || value === null)) {
      this.out.add(fold(key, word.hashFor(this.seat)), weightOf(word));
    }
    if (place.owners?.includes(value as Plain)) this.out.add(fold(key, this.markOf(value, place)), 1);
    if (typeof value !== 'string') return;
    this.addTraits(word, key);
    this.onText(word, key, place);
  }

  private readObject(object: object, place: Place, key: number, depth: number): void {
    if (isList(object)) {
      this.readList(object, place, key, depth);
      return;
    }
    const fields = object as Fields;
    if (place.point) {
      const [row, column] = place.point;
      this.out.add(fold(fold(fold(key, PART.point), Number(fields[row])), Number(fields[column])), 1);
    }
    this.onObject(fields, place, key);
    for (const name in fields) {
      const value = fields[name];
      this.fields++;
      if (place.hasEndlessKeys) {
        this.readItem(value, place.item, fold(key, PART.item), depth);
        this.onField(this.words.of(name), value, place.item, key);
      } else {
        const field = place.field(name);
        this.read(value, field.place, fold(key, field.word.hashFor(this.seat)), depth);
        this.onField(field.word, value, field.place, key);
      }
    }
  }

  private readList(list: ArrayLike<unknown>, place: Place, key: number, depth: number): void {
    const { length } = list;
    const { item } = place;
    if (length > this.mostValues - this.values) {
      this.values += length;
      return;
    }
    this.onList(list, place, key);
    if (place.list === 'seats') {
      for (let at = 0; at < length; at++) {
        const seat = (this.seat + at) % length;
        const seatKey = fold(key, Math.min(at, SEATS_TOLD_APART));
        // A crowd would drown out the rest, so only the first few are read.
        if (at <= SEATS_TOLD_APART) this.read(list[seat], item, seatKey, depth);
      }
      return;
    }
    if (place.repeats) this.out.add(this.wholeKey(list, item, key), 1);
    if (place.list === 'places') {
      for (let at = 0; at < length; at++) this.read(list[at], item, fold(key, at), depth);
      if (length <= SHORT_LIST && typeof list[0] !== 'object') this.countItems(list, place, key, depth);
      return;
    }
    if (length === 0) return;
    this.out.add(fold(fold(key, PART.length), Math.min(length, 32)), 1);
    this.out.add(fold(key, PART.length), Math.min(LARGEST_SIZE, (2 * length) / Math.max(4, place.longest)));
    this.countItems(list, place, key, depth);
    if (place.isSorted || typeof list[0] === 'object' || item.isVaried) return;
    this.out.add(fold(fold(key, 0), this.markOf(list[0], item)), 1);
    this.out.add(fold(fold(key, PART.last), this.markOf(list[length - 1], item)), 1);
  }

  private wholeKey(list: ArrayLike<unknown>, item: Place, key: number): number {
    let whole = fold(key, PART.whole);
    for (let at = 0; at < list.length; at++) {
      const value = list[at];
      if (typeof value === 'number') whole = fold(whole, value);
      else if (typeof value !== 'object') whole = fold(whole, this.markOf(value, item));
    }
    return whole;
  }

  /** Says what a list holds and how many of each, in whatever order. */
  private countItems(list: ArrayLike<unknown>, place: Place, key: number, depth: number): void {
    const { out } = this;
    const itemKey = fold(key, PART.item);
    const thisList = ++lastList;
    let sum = 0;
    let run = 1;
    let longestRun = 1;
    for (let at = 0; at < list.length; at++) {
      const value = list[at];
      const isNumber = typeof value === 'number';
      if (isNumber ? place.item.isVaried : typeof value !== 'string') {
        this.readItem(value, place.item, itemKey, depth);
        continue;
      }
      this.values++;
      const word = this.words.of(value);
      word.times = word.listNumber === thisList ? word.times + 1 : 1;
      word.listNumber = thisList;
      const copy = Math.min(word.times, COPIES_TOLD_APART);
      if (!place.item.isVaried) out.add(fold(fold(itemKey, word.hashFor(this.seat)), copy), weightOf(word));
      if (copy > 1 && place.longest <= 2 * SHORT_LIST) out.add(fold(fold(key, PART.repeat), copy), 1);
      if (word.row?.group) out.add(fold(itemKey, word.row.group.hash), 0.5);
      this.onText(word, itemKey, place.item);
      if (!isNumber) continue;
      sum += value;
      if (value !== list[at - 1]) run = value - 1 === list[at - 1] ? run + 1 : 1;
      longestRun = Math.max(longestRun, run);
    }
    if (sum !== 0) out.add(fold(key, PART.sum), sizeOf(sum / Math.max(1, place.longest), place.item) * 2);
    if (longestRun > 1 && place.isSorted) out.add(fold(fold(key, PART.run), longestRun), 1);
  }

  /** Objects of one owner and kind are read together, since their order in a list says little. */
  private readItem(value: unknown, place: Place, key: number, depth: number): void {
    let groupKey = key;
    if (typeof value === 'object' && value !== null) {
      const { owner, kind } = place;
      if (owner) groupKey = fold(groupKey, this.markOf((value as Fields)[owner], place.field(owner).place));
      if (kind) groupKey = fold(groupKey, this.markOf((value as Fields)[kind], place.field(kind).place));
      this.out.add(groupKey, 1);
    }
    this.read(value, place, groupKey, depth);
  }
}

function weightOf({ row }: Word): number {
  return row?.card ? MINOR : 1;
}

/** How far a number lies from the usual one. Far values are drawn in, so that none swamps the others. */
function sizeOf(value: number, { centre, scale }: Place): number {
  const size = (value - centre) / scale;
  if (!(Math.abs(size) > 2)) return size / 2 || 0;
  return Math.sign(size) * Math.min(LARGEST_SIZE, Math.sqrt(2 * Math.abs(size)) - 1);
}

/** The number itself, where numbers are few. Otherwise the range that it lies in. */
function stepOf(value: number, place: Place): number {
  const isExact = !place.isVaried && (value | 0) === value && Math.abs(value - place.centre) <= LARGEST_EXACT;
  return isExact ? fold(PART.exact, value) : Math.round(sizeOf(value, place) * 2 * STEPS_A_SCALE) | 0;
}
