import { nearestName } from '../../engine/names.js';
import { alternativesOf, type Shape } from './shape.js';
import { faultAt, keyProblem } from './source.js';
import { isMisspelling, looseName, quote } from './spelling.js';

/** The columns that a game expects of a table. */
export interface Columns {
  readonly shapes: ReadonlyMap<string, Shape>;
  readonly required: readonly string[];
  /** The shape of any other column. Without one, other columns are notes, and are dropped. */
  readonly others?: Shape;
  nameOf(header: string): string | undefined;
}

/** A union of kinds of row has the columns of them all, and requires those that each kind requires. */
export function columnsOf(row: Shape): Columns {
  const kinds = alternativesOf(row);
  const names = [...new Set(kinds.flatMap(({ properties = {} }) => Object.keys(properties)))];
  const shapes = new Map(
    names.map((name): [string, Shape] => {
      const anyOf = kinds.flatMap(({ properties }) => properties?.[name] ?? []);
      return [name, anyOf.length === 1 ? anyOf[0] : { anyOf }];
    }),
  );
  const byLooseName = new Map(names.map((name) => [looseName(name), name]));
  const extra = row.additionalProperties;
  return {
    shapes,
    required: names.filter((name) => kinds.every(({ required }) => required?.includes(name))),
    others: typeof extra === 'object' ? extra : extra || names.length === 0 ? {} : undefined,
    nameOf: (header) => (shapes.has(header) ? header : byLooseName.get(looseName(header))),
  };
}

/** The column that each header stands for, or undefined for one that is dropped. */
export function matchHeaders(
  headers: readonly string[],
  columns: Columns,
  place: () => string,
): (string | undefined)[] {
  const names = headers.map((header) => columns.nameOf(header) ?? (columns.others && header ? header : undefined));
  const present = new Set<string>();
  for (const name of names) {
    if (name === undefined) continue;
    if (present.has(name)) throw faultAt(place(), `Two columns are named ${quote(name)}. Rename or delete one.`);
    const problem = keyProblem(name, present);
    if (problem) throw faultAt(place(), problem);
    present.add(name);
  }
  const absent = [...columns.shapes.keys()].filter((name) => !present.has(name));
  for (const header of headers.filter((_, index) => names[index] === undefined)) {
    // A unit or a remark, as in "Amount ($)", may change what the cells mean.
    const meant = absent.find((name) => isMisspelling(header, name) || isMisspelling(header.split(/[([]/)[0], name));
    if (meant) {
      throw faultAt(place(), `Unknown column ${quote(header)}. Did you mean "${meant}"? If it holds notes, rename it.`);
    }
  }
  return names;
}

export function checkRequired(headers: readonly string[], columns: Columns, place: string): void {
  const present = new Set(headers.map(columns.nameOf));
  const missing = columns.required.find((name) => !present.has(name));
  if (missing === undefined) return;
  const unknown = headers.filter((header) => header !== '' && columns.nameOf(header) === undefined);
  const nearest = nearestName(missing, unknown);
  const fix = nearest === undefined ? 'Add it.' : `Add it, or rename the nearest, ${quote(nearest)}.`;
  throw faultAt(place, `The column "${missing}" is missing. ${fix}`);
}
