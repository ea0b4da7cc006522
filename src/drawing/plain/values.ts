// Any value as chips, a grid or a table.
import { h, type Scene } from '../scene.js';

export const MOST_ITEMS = 400;
const DEEPEST = 6;

/** `above` holds the values that this one is inside. */
export function drawValue(value: unknown, above: readonly unknown[] = []): Scene | string {
  if (isSimple(value)) return wordFor(value);
  if (above.length >= DEEPEST || above.includes(value)) return '…';
  const inner = (item: unknown): Scene | string => drawValue(item, [...above, value]);
  const items = asArray(value);
  const entries = items ? [...items.entries()] : entriesOf(value as object);
  if (entries.length === 0) return h('span', { class: 'none' }, 'none');

  const shown = entries.slice(0, MOST_ITEMS);
  const drawn = (items && drawList(items.slice(0, MOST_ITEMS), inner)) ?? drawFields(shown, inner);
  const rest = entries.length - shown.length;
  return rest > 0 ? h('div', null, drawn, h('span', { class: 'none' }, `and ${rest} more`)) : drawn;
}

type Inner = (item: unknown) => Scene | string;

/** Undefined for a list of unlike things. */
function drawList(items: readonly unknown[], inner: Inner): Scene | undefined {
  const cells = (row: readonly unknown[]): Scene[] => row.map((item) => h('td', null, inner(item)));
  if (items.every(isSimple)) {
    return h(
      'div',
      { class: 'items' },
      items.map((item) => h('span', { class: 'item' }, wordFor(item))),
    );
  }
  const rows = items.map((item) => asArray(item) ?? []);
  if (rows.every((row) => row.length > 0 && row.length === rows[0].length && row.every(isSimple))) {
    return h(
      'table',
      { class: 'grid' },
      h(
        'tbody',
        null,
        rows.map((row) => h('tr', null, cells(row))),
      ),
    );
  }
  if (items.some((item) => isSimple(item) || asArray(item))) return undefined;

  const records = items.map((item) => new Map(entriesOf(item as object)));
  const columns = [...new Set(records.flatMap((record) => [...record.keys()]))];
  const head = h(
    'tr',
    null,
    ['#', ...columns].map((column) => h('th', null, inner(column))),
  );
  const body = records.map((record, at) =>
    h('tr', null, h('th', null, at), cells(columns.map((column) => record.get(column)))),
  );
  return h('table', null, h('thead', null, head), h('tbody', null, body));
}

function drawFields(entries: readonly [unknown, unknown][], inner: Inner): Scene {
  const rows = entries.map(([key, item]) => h('tr', null, h('th', null, inner(key)), h('td', null, inner(item))));
  return h('table', { class: 'fields' }, h('tbody', null, rows));
}

export function asArray(value: unknown): unknown[] | undefined {
  const isList = Array.isArray(value) || value instanceof Set || ArrayBuffer.isView(value);
  return isList ? Array.from(value as Iterable<unknown>) : undefined;
}

export function entriesOf(value: object): [unknown, unknown][] {
  return value instanceof Map ? [...value] : Object.entries(value);
}

export function isSimple(value: unknown): boolean {
  return typeof value !== 'object' || value === null;
}

export function wordFor(value: unknown): string {
  if (value === null || value === undefined || value === '') return '–';
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  return String(typeof value === 'number' && !Number.isInteger(value) ? Number(value.toPrecision(6)) : value);
}
