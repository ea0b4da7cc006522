export type Plain = string | number | boolean | null;

/** What is usually found at one place in a view or an action. It is stored with the weights. */
export interface Shape {
  /** The commonest value, where there always is one. It needs no feature. */
  usual?: Plain;
  /** How far a number tends to lie from the usual one. */
  scale?: number;
  /** There are too many different values to learn about each one. */
  isVaried?: boolean;
  /** Its numbers are many enough that near ones are taken to mean nearly the same. */
  isSmooth?: boolean;
  /** Values that may stand for the seats, one each, such as X and O. */
  owners?: Plain[];
  /** Of a number in an action: it may be an index into a list that gets this long. */
  indexes?: number;

  /** A list has one item for each seat, or places that each mean something, or items that come and go. */
  list?: 'seats' | 'places' | 'items';
  longest?: number;
  isSorted?: boolean;
  /** The whole list takes few enough values to learn about each one. */
  repeats?: boolean;
  /** Also of an object with endless keys, which is read as a list of its values. */
  item?: Shape;

  fields?: [key: string, shape: Shape][];
  /** The fields that say whose an object is, what kind it is, and where it is. */
  owner?: string;
  kind?: string;
  point?: [string, string];
}

export interface Shapes {
  view: Shape;
  action: Shape;
  /** Texts that name seats, with the seats that each names: a seat's number, or a team that never changes. */
  seatNames: [name: string, seats: number[]][];
}

/** Fields whose keys name seats share one shape, under this key. */
export const ANY_SEAT = '\0seat';

export const DEEPEST = 10;
export const SHORT_LIST = 6;

export function isList(value: object): value is ArrayLike<unknown> {
  return Array.isArray(value) || ArrayBuffer.isView(value);
}

/** Sets and maps are read as the lists and objects that they hold. */
export function asListOrFields(value: object): object {
  if (value instanceof Set) return [...value];
  return value instanceof Map ? Object.fromEntries(value) : value;
}
