import type { Fields } from '../../engine/plain-data.js';
import { fold } from '../../engine/random.js';
import { CardFeatures } from './cards.js';
import type { Place } from './place.js';
import { SHORT_LIST } from './shape.js';
import { PART, ValueReader } from './value-reader.js';
import type { Word } from './words.js';

const MOST_PIECES = 64;
const MOST_LISTS = 16;

/** Where a view holds a word, and what it says about it there. */
class Mention {
  /** `text` is the word itself, `field` a key, and `id` the `id` of an object. */
  as: 'text' | 'field' | 'id' = 'text';
  key = 0;
  /** The field's value, or the object. */
  value: unknown = undefined;
  place: Place | undefined = undefined;
  /** The word's mention before this one, or -1. */
  previous = -1;
}

/** A list or an object of the view. */
export interface ViewPart<Value> {
  value: Value;
  place: Place;
  key: number;
}

/** Reads a view, and notes the parts that an action may refer to. */
export class ViewReader extends ValueReader {
  readonly mentions: Mention[] = [];
  /** The objects that have a point. */
  readonly pieces: ViewPart<Fields>[] = [];
  /** The lists that an action may give an index into. */
  readonly lists: ViewPart<ArrayLike<unknown>>[] = [];
  /** The lengths that those lists reach. */
  indexed: ReadonlySet<number> = new Set();
  readonly cards = new CardFeatures((word) => word.viewNumber === this.viewNumber);
  /** Of the list that was entered last. */
  private listKey = 0;
  private isInSequence = false;
  private viewNumber = 0;
  private mentioned = 0;
  private lastGrid: Place | undefined = undefined;

  readView(view: unknown, place: Place, seat: number): void {
    this.words.forgetIfMany();
    this.seat = seat;
    this.viewNumber++;
    this.values = 0;
    this.fields = 0;
    this.mentioned = 0;
    this.pieces.length = 0;
    this.lists.length = 0;
    this.lastGrid = undefined;
    this.out.add(PART.seat, 1);
    if (this.players > 1) this.out.add(fold(PART.seat, seat), 1);
    this.cards.clear();
    this.read(view, place, 0, 0);
    this.cards.addForView(this.out);
  }

  /** The index of the word's latest mention in this view, or -1. */
  latestMention(word: Word): number {
    return word.viewNumber === this.viewNumber ? word.mention : -1;
  }

  protected onText(word: Word, key: number): void {
    this.mention(word, 'text', key, undefined, undefined);
    if (word.row?.card) this.cards.note(word.row.card, key, this.listKey, this.isInSequence);
  }

  protected onNumber(): void {}

  protected onField(word: Word, value: unknown, place: Place, objectKey: number): void {
    this.mention(word, 'field', objectKey, value, place);
  }

  protected onObject(object: Fields, place: Place, key: number): void {
    const { id } = object;
    if (typeof id === 'string' || typeof id === 'number') this.mention(this.words.of(id), 'id', key, object, place);
    if (place.point && this.pieces.length < MOST_PIECES) this.pieces.push({ value: object, place, key });
  }

  protected onList(list: ArrayLike<unknown>, place: Place, key: number): void {
    this.listKey = key;
    this.isInSequence = place.longest <= SHORT_LIST && !place.isSorted;
    if (this.lists.length === MOST_LISTS || place === this.lastGrid?.item) return;
    if (isGrid(place)) this.lastGrid = place;
    if (isGrid(place) || widthOfSquare(place) > 0 || this.indexed.has(place.longest))
      this.lists.push({ value: list, place, key });
  }

  private mention(word: Word, as: Mention['as'], key: number, value: unknown, place: Place | undefined): void {
    this.mentions[this.mentioned] ??= new Mention();
    const mention = this.mentions[this.mentioned];
    mention.as = as;
    mention.key = key;
    mention.value = value;
    mention.place = place;
    mention.previous = this.latestMention(word);
    word.viewNumber = this.viewNumber;
    word.mention = this.mentioned++;
  }
}

/** A list of rows. */
export function isGrid({ list, item }: Place): boolean {
  return list === 'places' && item.list === 'places';
}

/** The side of a square board that is kept as one list, or 0. */
export function widthOfSquare({ list, longest }: Place): number {
  const width = Math.sqrt(longest);
  return list === 'places' && width >= 3 && Number.isInteger(width) ? width : 0;
}
