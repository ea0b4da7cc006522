import type { Fields } from '../../engine/plain-data.js';
import { fold } from '../../engine/random.js';
import type { FeatureWriter } from '../network/feature-writer.js';
import type { Place } from './place.js';
import { PART, ValueReader } from './value-reader.js';
import { isGrid, type ViewPart, type ViewReader, widthOfSquare } from './view-reader.js';
import type { Word, Words } from './words.js';

const MOST_MENTIONS = 24;
const MOST_VALUES = 200;
/** Each link adds a feature, so an action has no room for more links than this. */
const MOST_LINKS = 256;
/** Pieces within this many steps are told apart by their direction. */
const NEAR = 2;
const FARTHEST = 8;

/** Reads an action, with what the view says about the things that it names: cards, pieces, indexes and cells. */
export class ActionReader extends ValueReader {
  /** A hash of all the action's own values. */
  private whole = 0;
  private parts = 0;
  /** True while it reads a part of the view, which refers to nothing further. */
  private isInView = false;
  /** The words that led to the one in hand. A link back to one of them would never end. */
  private readonly path: Word[] = [];
  private links = 0;

  constructor(
    words: Words,
    out: FeatureWriter,
    players: number,
    private readonly view: ViewReader,
    /** Reads the numbers of fields whose shapes differ. */
    private readonly anyNumber: Place,
  ) {
    super(words, out, players);
    this.mostValues = MOST_VALUES;
  }

  readAction(action: unknown, place: Place, seat: number): void {
    this.seat = seat;
    this.values = 0;
    this.whole = PART.whole;
    this.parts = 0;
    this.path.length = 0;
    this.links = 0;
    this.read(action, place, 0, 0);
    if (this.parts > 0) this.out.add(this.whole, 1);
  }

  protected onText(word: Word, key: number, place: Place): void {
    if (this.isInView) return;
    if (!place.isVaried) this.addToWhole(word.hashFor(this.seat));
    this.relate(word, key);
  }

  protected onNumber(value: number, place: Place, key: number): void {
    if (this.isInView) return;
    if (!place.isVaried || place.indexes > 0) this.addToWhole(value);
    this.relate(this.words.of(value), key, 'id');
    for (const list of this.view.lists) {
      if (list.place.longest !== place.indexes) continue;
      const listKey = fold(key, list.key);
      const width = widthOfSquare(list.place);
      if (width > 0) this.addCells(list, Math.floor(value / width), value % width, listKey);
      else this.readFromView(list.value[value], list.place.item, listKey);
    }
  }

  protected onField(): void {}

  protected onObject(object: Fields, { point }: Place, key: number): void {
    if (point) this.addSurroundings(Number(object[point[0]]), Number(object[point[1]]), key);
  }

  protected onList(list: ArrayLike<unknown>, place: Place, key: number): void {
    const isPoint = place.list !== 'items' && place.longest === 2 && typeof list[0] === 'number';
    if (isPoint) this.addSurroundings(list[0] as number, Number(list[1]), key);
  }

  private addToWhole(hash: number): void {
    this.whole = fold(this.whole, hash);
    this.parts++;
  }

  /** Adds what the view says about the word. That may link to other words, such as the card that this one beats. */
  private relate(word: Word, key: number, only?: 'id'): void {
    const { path } = this;
    if (path.length > 0 && (path.includes(word) || ++this.links > MOST_LINKS)) return;
    path.push(word);
    this.addMentions(word, key, only);
    path.pop();
  }

  private addMentions(word: Word, key: number, only?: 'id'): void {
    const { out, view } = this;
    let left = MOST_MENTIONS;
    for (let at = view.latestMention(word); at >= 0 && left-- > 0; at = view.mentions[at].previous) {
      const { as, key: where, value, place } = view.mentions[at];
      if (only && as !== only) continue;
      const related = fold(fold(key, PART.named), where);
      if (as === 'text') out.add(related, 1);
      else if (as === 'field' && typeof value === 'number') this.addNumber(value, this.anyNumber, related);
      else this.readFromView(value, place as Place, related);
    }
    if (!word.row?.card) return;
    view.cards.addForAction(word.row.card, key, out);
    this.relate(word.row.group as Word, fold(key, PART.rank));
  }

  private readFromView(value: unknown, place: Place, key: number): void {
    if (this.isInView) return;
    this.isInView = true;
    this.out.add(key, 1);
    this.read(value, place, key, 0);
    this.isInView = false;
    if (typeof value === 'string') this.relate(this.words.of(value), key);
  }

  private addSurroundings(row: number, column: number, key: number): void {
    const { out, view } = this;
    for (const { value, place, key: group } of view.pieces) {
      const [rowField, columnField] = place.point as readonly string[];
      const down = Math.round(Number(value[rowField]) - row);
      const across = Math.round(Number(value[columnField]) - column);
      const steps = Math.abs(down) + Math.abs(across);
      const nearKey = fold(fold(key, PART.near), group);
      out.add(fold(nearKey, Math.min(steps, FARTHEST)), 1);
      if (steps <= NEAR) out.add(fold(fold(fold(nearKey, PART.point), down), across), 1);
      if (steps === 0) this.readFromView(value, place, fold(nearKey, PART.item));
    }
    for (const list of view.lists) {
      if (isGrid(list.place) || widthOfSquare(list.place) > 0) this.addCells(list, row, column, fold(key, list.key));
    }
  }

  /** The cell itself, and what is on the eight around it. */
  private addCells({ value, place }: ViewPart<ArrayLike<unknown>>, row: number, column: number, key: number): void {
    const width = widthOfSquare(place);
    const hasRows = isGrid(place);
    const cellPlace = hasRows ? place.item.item : place.item;
    for (let down = -1; down <= 1; down++) {
      for (let across = -1; across <= 1; across++) {
        const at = column + across;
        const line = hasRows ? (value[row + down] as ArrayLike<unknown> | undefined) : undefined;
        const cell = hasRows ? line?.[at] : at >= 0 && at < width ? value[(row + down) * width + at] : undefined;
        const cellKey = fold(key, 3 * down + across);
        if (typeof cell !== 'object' || cell === null) this.out.add(fold(cellKey, this.markOf(cell, cellPlace)), 1);
        else if (down === 0 && across === 0) this.readFromView(cell, cellPlace, cellKey);
        else this.out.add(fold(cellKey, this.ownerMark(cell as Fields, cellPlace)), 1);
      }
    }
  }

  private ownerMark(cell: Fields, place: Place): number {
    const field = place.owner ?? place.kind;
    return field === undefined ? PART.item : this.markOf(cell[field], place.field(field).place);
  }
}
