import { ANY_SEAT, asListOrFields, DEEPEST, isList, type Plain, SHORT_LIST, type Shape } from './shape.js';

const MOST_TEXTS = 600;
const MOST_NUMBERS = 64;
const MOST_NUMBERS_APART = 14;
const MOST_FIELDS = 400;
const MOST_KINDS = 32;
/** A list repeats if it is seen this many times for each value that it takes. */
const REPEATS = 6;
const OWNER_FIELD = /seat|owner|player|team|side|colou?r/i;
const POINT_FIELDS: [string, string][] = [
  ['y', 'x'],
  ['row', 'col'],
  ['row', 'column'],
  ['r', 'c'],
  ['r', 'q'],
];

/** Counts what is found at one place in many views or actions, to find its shape. */
export class ValueSurvey {
  private seen = 0;
  private readonly values = new Map<Plain, number>();
  private numbers = 0;
  private sum = 0;
  private squares = 0;
  private lists = 0;
  private shortest = Number.POSITIVE_INFINITY;
  private longest = 0;
  private isSorted = true;
  private readonly wholes = new Set<string>();
  private item: ValueSurvey | undefined;
  private objects = 0;
  private readonly fields = new Map<string, ValueSurvey>();
  private hasEndlessKeys = false;

  constructor(
    private readonly players: number,
    private readonly seatNames: ReadonlySet<string>,
    private readonly depth = 0,
  ) {}

  add(value: unknown): void {
    if (value === undefined || this.depth > DEEPEST) return;
    this.seen++;
    if (typeof value !== 'object' || value === null) {
      this.addPlain(value as Plain);
      return;
    }
    const holder = asListOrFields(value);
    if (isList(holder)) this.addList(Array.from(holder));
    else this.addFields(holder);
  }

  /** `isAlwaysThere` is false for a field that is sometimes left out, and `isNested` is true inside a list. */
  shape(isAlwaysThere = true, isNested = false): Shape {
    return {
      ...(this.values.size > 0 && this.plainShape(isAlwaysThere)),
      ...(this.lists > 0 && this.listShape(isNested)),
      ...(this.hasEndlessKeys ? { item: this.item?.shape(false, true) ?? {} } : this.fieldsShape(isNested)),
    };
  }

  private child(): ValueSurvey {
    return new ValueSurvey(this.players, this.seatNames, this.depth + 1);
  }

  private addPlain(value: Plain): void {
    if (typeof value === 'number' && Number.isFinite(value)) {
      this.numbers++;
      this.sum += value;
      this.squares += value * value;
    } else if (typeof value !== 'string' && typeof value !== 'boolean' && value !== null) {
      return;
    }
    const times = this.values.get(value);
    if (times !== undefined || this.values.size <= MOST_TEXTS) this.values.set(value, (times ?? 0) + 1);
  }

  private addList(list: unknown[]): void {
    this.lists++;
    this.shortest = Math.min(this.shortest, list.length);
    this.longest = Math.max(this.longest, list.length);
    this.item ??= this.child();
    for (const item of list) this.item.add(item);
    const isPlain = list.every((item) => typeof item !== 'object' || item === null);
    this.isSorted &&= isPlain && (list as number[]).every((item, at, all) => at === 0 || all[at - 1] <= item);
    if (isPlain && this.wholes.size <= MOST_TEXTS) this.wholes.add(list.join());
  }

  private addFields(object: object): void {
    this.objects++;
    for (const [name, value] of Object.entries(object)) {
      const key = this.seatNames.has(name) ? ANY_SEAT : name;
      this.hasEndlessKeys ||= !this.fields.has(key) && this.fields.size === MOST_FIELDS;
      if (this.hasEndlessKeys) {
        this.item ??= this.child();
        this.item.add(value);
        continue;
      }
      const field = this.fields.get(key) ?? this.child();
      this.fields.set(key, field);
      field.add(value);
    }
  }

  private plainShape(isAlwaysThere: boolean): Shape {
    const values = [...this.values.keys()];
    const commonest = values.reduce((best, each) => (this.timesOf(each) > this.timesOf(best) ? each : best));
    const isVaried = values.length > (this.numbers > 0 ? MOST_NUMBERS : MOST_TEXTS) || values.some(isFraction);
    const mean = this.sum / (this.numbers || 1);
    const usual = !isAlwaysThere ? undefined : isVaried && this.numbers > 0 ? mean : commonest;
    const centre = typeof usual === 'number' ? usual : 0;
    const spread = Math.sqrt(Math.max(0, this.squares / (this.numbers || 1) - 2 * centre * mean + centre * centre));
    // Good play goes further than the random play that was surveyed.
    const scale = isVaried && spread > 0 ? spread : Math.max(1, spread, Math.abs(centre) / 8);
    const isIndex = values.length > 1 && values.every((value) => Number.isInteger(value) && (value as number) >= 0);
    return {
      usual,
      scale,
      isVaried,
      isSmooth: isVaried || values.length > MOST_NUMBERS_APART,
      owners: this.ownersAmong(values, commonest),
      indexes: isIndex ? Math.max(...(values as number[])) + 1 : undefined,
    };
  }

  private timesOf(value: Plain): number {
    return this.values.get(value) ?? 0;
  }

  /** One value for each seat, beside at most one that means nobody. */
  private ownersAmong(values: Plain[], commonest: Plain): Plain[] | undefined {
    const named = values.filter((value) => value !== null && typeof value !== 'boolean' && value !== '');
    // Seats may be 0 and 1 beside -1, or 1 and 2 beside 0, or 1 and -1 beside a common 0.
    const nobody =
      named.length <= this.players ? undefined : named.includes(this.players) ? 0 : this.players > 2 ? -1 : commonest;
    const owners = named.filter((value) => value !== nobody) as number[];
    const isNamed = owners.some((value) => typeof value === 'string' && this.seatNames.has(value));
    const areSmall = owners.every((value) => typeof value === 'string' || Math.abs(value) <= this.players);
    if (this.players < 2 || owners.length !== this.players || isNamed || !areSmall) return undefined;
    return owners.sort((a, b) => (a < b ? -1 : 1));
  }

  private listShape(isNested: boolean): Shape {
    const { longest, players } = this;
    const isFixed = this.shortest === longest && longest > 0;
    const isSorted = this.isSorted && longest > 1;
    const isBySeat = isFixed && longest === players && players > 1 && !isNested;
    const list = isBySeat ? 'seats' : isFixed && !isSorted ? 'places' : 'items';
    // Good play fills a list of cards in many more ways than the survey saw.
    const isClosed = isFixed
      ? (this.item?.numbers ?? 0) > 0
      : longest <= SHORT_LIST && (this.item?.values.size ?? 0) <= SHORT_LIST;
    const repeats = isClosed && this.wholes.size > 1 && this.wholes.size <= Math.min(MOST_TEXTS, this.lists / REPEATS);
    return { list, longest, isSorted, repeats, item: this.item?.shape(list !== 'items', true) };
  }

  private fieldsShape(isNested: boolean): Shape {
    if (this.objects === 0) return {};
    const fields = Array.from(this.fields, ([key, field]): [string, Shape] => [
      key,
      field.shape(field.seen >= this.objects, isNested),
    ]);
    const owner = fields.find(([key, shape]) => OWNER_FIELD.test(key) && (shape.owners || this.namesSeats(key)))?.[0];
    const kind = fields.find(([key]) => key !== owner && this.namesKinds(key))?.[0];
    const point = POINT_FIELDS.find((keys) => keys.every((key) => this.fields.get(key)?.numbers));
    return { fields, owner, kind, point };
  }

  private namesSeats(key: string): boolean {
    return [...(this.fields.get(key)?.values.keys() ?? [])].some((value) => this.seatNames.has(value as string));
  }

  private namesKinds(key: string): boolean {
    const { values, numbers } = this.fields.get(key) as ValueSurvey;
    return numbers === 0 && values.size > 1 && values.size <= MOST_KINDS && !values.has(true);
  }
}

function isFraction(value: Plain): boolean {
  return typeof value === 'number' && !Number.isInteger(value);
}
