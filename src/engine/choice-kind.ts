import type { Scenario } from './game.js';
import { isFields } from './plain-data.js';
import { rowsById, type TableRow } from './table-rows.js';
import { actionKind } from './wording.js';

const LONGEST_PARSED = 200;
const WORD = /[\p{L}\p{N}]+/gu;

/** A kind of choice, such as `buy:hex`, as what is done and what it is done to. */
export interface KindParts {
  /** Empty where the kind is only the thing. */
  verb: string;
  /** Undefined where the kind is one word that names no row. */
  thing: string | undefined;
  row: TableRow | undefined;
}

/** As `actionKind`. But where the game does not group its actions, one that names a row of a table is counted by that row. */
export function choiceKind({ game, rules }: Scenario, action: unknown): string {
  const kind = String(actionKind(game, action));
  if (game.actionKind || !isFields(action)) return kind;
  const rows = rowsById(rules);
  const label = typeof (action.type ?? action.kind) === 'string' ? kind : undefined;
  for (const field in action) {
    const value = action[field];
    const row = typeof value === 'object' || value === label ? undefined : rows.get(String(value));
    // A number may as well be a seat or a place, so its field must be named for the table.
    if (row && (typeof value === 'string' || namesTable(field, row))) return label ? `${label}:${row.id}` : row.id;
  }
  return kind;
}

function namesTable(field: string, { table }: TableRow): boolean {
  return table.toLowerCase().includes(field.toLowerCase().replace(/_?id$/, ''));
}

export function partsOfKind({ game, rules }: Scenario, kind: string): KindParts {
  const rows = rowsById(rules);
  const words = kind.length > LONGEST_PARSED ? [] : [...kind.matchAll(WORD)];
  const starts = [0, ...words.map(({ index }) => index)];
  const ends = [kind.length, ...words.map((word) => word.index + word[0].length)];
  const [found] = starts
    .flatMap((start) => ends.map((end) => ({ start, end, row: rows.get(kind.slice(start, end)) })))
    .filter(({ row }) => row && !(game.actionKind && typeof row.fields.id === 'number'))
    .sort((a, b) => b.end - b.start - (a.end - a.start) || b.start - a.start);
  if (found) {
    const rest = `${kind.slice(0, found.start)} ${kind.slice(found.end)}`;
    return { verb: (rest.match(WORD) ?? []).join(' '), thing: found.row?.id, row: found.row };
  }
  const [verb, thing] = kind.split(/:(.+)/s);
  return { verb: thing === undefined ? '' : verb, thing, row: undefined };
}
