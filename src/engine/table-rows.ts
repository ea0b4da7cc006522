import type { Rules } from './game.js';
import { perRules } from './per-rules.js';
import { type Fields, isFields } from './plain-data.js';

/** A named row of the rules, such as a card. */
export interface TableRow {
  id: string;
  /** The table's key, as `--set` takes it. */
  table: string;
  fields: Fields;
}

/** The rows of every array whose items have an `id`, and of every object of objects. Of two with one id, the first counts. */
export const rowsById = perRules((rules: Rules): ReadonlyMap<string, TableRow> => {
  const rows = new Map<string, TableRow>();
  for (const row of Object.entries(rules).flatMap(([name, value]) => rowsIn(value, name)))
    if (!rows.has(row.id)) rows.set(row.id, row);
  return rows;
});

function rowsIn(value: unknown, table: string): TableRow[] {
  if (Array.isArray(value))
    return value.flatMap((fields) =>
      isFields(fields) && fields.id !== undefined ? { id: String(fields.id), table, fields } : [],
    );
  const entries = isFields(value) ? Object.entries(value) : [];
  if (entries.length > 1 && entries.every(([, item]) => isFields(item)))
    return entries.map(([id, fields]) => ({ id, table, fields: fields as Fields }));
  return entries.flatMap(([name, item]) => rowsIn(item, `${table}.${name}`));
}
