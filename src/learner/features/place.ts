import { ANY_SEAT, type Plain, type Shape } from './shape.js';
import type { Word, Words } from './words.js';

/** A shape, laid out for speed: every place has every member. */
export class Place {
  readonly usual: Plain | undefined;
  readonly centre: number;
  readonly scale: number;
  readonly isVaried: boolean;
  readonly isSmooth: boolean;
  readonly owners: readonly Plain[] | undefined;
  readonly indexes: number;
  readonly list: NonNullable<Shape['list']>;
  readonly longest: number;
  readonly isSorted: boolean;
  readonly repeats: boolean;
  readonly hasEndlessKeys: boolean;
  readonly owner: string | undefined;
  readonly kind: string | undefined;
  readonly point: readonly [string, string] | undefined;
  readonly item: Place;
  private readonly fields = new Map<string, Field>();
  /** For a field that the survey never met. */
  private readonly unknown: Place;

  constructor(
    shape: Shape,
    private readonly words: Words,
    unknown?: Place,
  ) {
    this.usual = shape.usual;
    this.centre = typeof shape.usual === 'number' ? shape.usual : 0;
    this.scale = shape.scale ?? 2;
    this.isVaried = shape.isVaried ?? false;
    this.isSmooth = shape.isSmooth ?? false;
    this.owners = shape.owners;
    this.indexes = shape.indexes ?? 0;
    this.list = shape.list ?? 'items';
    this.longest = shape.longest ?? 0;
    this.isSorted = shape.isSorted ?? false;
    this.repeats = shape.repeats ?? false;
    this.hasEndlessKeys = shape.item !== undefined && shape.list === undefined;
    this.owner = shape.owner;
    this.kind = shape.kind;
    this.point = shape.point;
    this.unknown = unknown ?? this;
    this.item = shape.item ? new Place(shape.item, words, this.unknown) : this.unknown;
    for (const [key, field] of shape.fields ?? [])
      this.fields.set(key, { word: words.keep(key), place: new Place(field, words, this.unknown) });
  }

  field(key: string): Field {
    const known = this.fields.get(key);
    if (known) return known;
    const word = this.words.of(key);
    return { word, place: (word.bySeat && this.fields.get(ANY_SEAT)?.place) ?? this.unknown };
  }
}

interface Field {
  word: Word;
  place: Place;
}
