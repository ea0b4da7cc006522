import type { Rules } from '../../engine/game.js';
import { type Fields, isFields } from '../../engine/plain-data.js';
import { fold, mix } from '../../engine/random.js';
import type { Shapes } from './shape.js';

const LONGEST_HASHED = 200;
const MOST_KEPT = 20_000;
const MOST_TRAITS = 16;
const MOST_GROUPS = 12;
const MOST_CARDS = 200;
const NAME_COLUMNS = ['id', 'name'];

/** What a table of the rules says about the thing that a text names. */
export interface Row {
  /** Its other columns, as features. */
  traits: { key: number; value: number }[];
  /** Its first column with few texts, such as its type. */
  group: Word | undefined;
  /** Only in a table whose rows differ just by group and by one number, as playing cards do by suit and rank. */
  card: Card | undefined;
}

export interface Card {
  word: Word;
  rank: number;
  /** All the cards of its suit, highest first. */
  suit: Card[];
}

/** A text or a number that a view or an action holds. */
export class Word {
  /** For a text that names seats: its hash as each seat sees it, the same for all that it names. */
  bySeat: number[] | undefined = undefined;
  row: Row | undefined = undefined;
  /** The list in which it was last counted, and the times that it has come up there. */
  listNumber = 0;
  times = 0;
  /** The view that last held it, and its latest mention there. */
  viewNumber = 0;
  mention = -1;

  constructor(readonly hash: number) {}

  hashFor(seat: number): number {
    return this.bySeat === undefined ? this.hash : this.bySeat[seat];
  }
}

function hashText(text: string): number {
  let hash = text.length;
  for (let at = Math.min(text.length, LONGEST_HASHED) - 1; at >= 0; at--) hash = fold(hash, text.charCodeAt(at));
  return mix(hash);
}

/** Gives one `Word` for each text or number. */
export class Words {
  private readonly lasting = new Map<unknown, Word>();
  private all = new Map<unknown, Word>();

  constructor(rules: Rules, players: number, seatNames: Shapes['seatNames']) {
    for (const [name, seats] of seatNames) {
      const placesAfter = (seat: number): number[] => seats.map((named) => (named - seat + players) % players);
      this.keep(name).bySeat = Array.from({ length: players }, (_none, seat) =>
        hashText(`\0${Math.min(...placesAfter(seat))}`),
      );
    }
    for (const table of tablesIn(rules)) this.readTable(table);
  }

  of(value: unknown): Word {
    return this.all.get(value) ?? this.add(value);
  }

  /** A word that lasts, for whoever holds on to it. */
  keep(value: unknown): Word {
    const word = this.of(value);
    this.lasting.set(value, word);
    return word;
  }

  /** Call it between views, so that endless texts take bounded memory. */
  forgetIfMany(): void {
    if (this.all.size > this.lasting.size + MOST_KEPT) this.all = new Map(this.lasting);
  }

  private add(value: unknown): Word {
    const word = new Word(hashText(typeof value === 'string' ? value : `\0\0${String(value)}`));
    this.all.set(value, word);
    return word;
  }

  private readTable(table: Map<string, Fields>): void {
    const rows = [...table.values()];
    const columns = Object.keys(rows[0])
      .map((name) => ({ name, values: [...new Set(rows.map((row) => row[name]))] }))
      .filter(({ name, values }) => values.length > 1 && !NAME_COLUMNS.includes(name));
    const numeric = columns
      .filter(({ values }) => values.some((value) => Number.isFinite(value) || value === true))
      .map(({ name, values }) => ({
        name,
        most: values.reduce((most: number, each) => Math.max(most, magnitudeOf(each)), 0),
      }));
    const grouping = columns.filter(
      ({ values }) =>
        values.length <= Math.min(MOST_GROUPS, rows.length / 2) && values.every((v) => typeof v === 'string'),
    );
    const suits = new Map<unknown, Card[]>();
    const pairs = new Set(rows.map((row) => `${row[grouping[0]?.name]} ${row[numeric[0]?.name]}`));
    const isDeck = grouping.length > 0 && numeric.length > 0 && pairs.size === rows.length && rows.length <= MOST_CARDS;
    const cardOf = (id: string, row: Fields): Card => {
      const suit = suits.get(row[grouping[0].name]) ?? [];
      suits.set(row[grouping[0].name], suit);
      const card = { word: this.keep(id), rank: numberOf(row[numeric[0].name]), suit };
      suit.push(card);
      suit.sort((a, b) => b.rank - a.rank);
      return card;
    };
    for (const [id, row] of table) {
      const traits = [
        ...grouping.map(({ name }) => ({ key: fold(hashText(name), this.of(row[name]).hash), value: 1 })),
        ...numeric.map(({ name, most }) => ({ key: hashText(name), value: (2 * numberOf(row[name])) / (most || 1) })),
      ];
      this.keep(id).row ??= {
        traits: traits.filter(({ value }) => value !== 0).slice(0, MOST_TRAITS),
        group: grouping[0] && this.keep(row[grouping[0].name]),
        card: isDeck ? cardOf(id, row) : undefined,
      };
    }
  }
}

function numberOf(value: unknown): number {
  return Number.isFinite(value) || value === true ? Number(value) : 0;
}

function magnitudeOf(value: unknown): number {
  return Math.abs(numberOf(value));
}

/**
 * Each array of named rows in the rules, and each object of rows, by name. Unlike `rowsById`, it takes a `name` column
 * too, and no nested table. Stored weights depend on which rows it finds.
 */
function tablesIn(rules: Rules): Map<string, Fields>[] {
  return Object.values(rules).flatMap((value) => {
    if (typeof value !== 'object' || value === null) return [];
    const rows = Object.entries(value);
    if (rows.length < 2 || !rows.every(([, row]) => isFields(row))) return [];
    if (!Array.isArray(value)) return [new Map(rows)];
    const column = NAME_COLUMNS.find((name) => value.every((row) => typeof row[name] === 'string'));
    return column ? [new Map(value.map((row): [string, Fields] => [row[column], row]))] : [];
  });
}
