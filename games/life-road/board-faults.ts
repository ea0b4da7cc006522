import { TAX_TABLE, type TileRow } from './tile-row.js';

/** The path is a row and a column, or empty when no one row is to blame. */
export interface Fault {
  path: [row: number, column: keyof TileRow] | [];
  message: string;
}

/** Why these rows are not one road from a start to retirement. Each stage trusts the ones before it. */
export function boardFaults(rows: readonly TileRow[]): Fault[] {
  for (const stage of [repeatedIds, misplacedStarts, badRows, badRoutes]) {
    const faults = stage(rows);
    if (faults.length > 0) return faults;
  }
  return [];
}

function repeatedIds(rows: readonly TileRow[]): Fault[] {
  const seen = new Set<number>();
  const faults: Fault[] = [];
  for (const [row, { id }] of rows.entries()) {
    if (seen.has(id)) faults.push({ path: [row, 'id'], message: `Two tiles have the id ${id}. Give each its own.` });
    seen.add(id);
  }
  return faults;
}

function misplacedStarts(rows: readonly TileRow[]): Fault[] {
  const [first, ...others] = [...rows.keys()].filter((row) => rows[row].type === 'START');
  if (first === undefined) {
    const message = 'The board has no START tile. Give that type to the first tile of the road.';
    return [{ path: rows.length > 0 ? [0, 'type'] : [], message }];
  }
  return others.map((row) => ({
    path: [row, 'type'],
    message: `Tile ${rows[row].id} is a second START, after tile ${rows[first].id}. Give it another type.`,
  }));
}

function badRows(rows: readonly TileRow[]): Fault[] {
  const ids = new Set(rows.map(({ id }) => id));
  const faults: Fault[] = [];
  for (const [row, tile] of rows.entries()) {
    const message = nextFault(tile, ids);
    if (message) faults.push({ path: [row, 'next'], message });
    if (tile.type === 'BABY' && tile.amount === TAX_TABLE) {
      faults.push({ path: [row, 'amount'], message: `Tile ${tile.id} is a BABY. Give it a number of children.` });
    }
  }
  return faults;
}

function nextFault({ id, type, next: exits }: TileRow, ids: ReadonlySet<number>): string | undefined {
  if (type === 'RETIREMENT') {
    return exits.length > 0 ? `Tile ${id} is a RETIREMENT, where the road ends. Leave its next blank.` : undefined;
  }
  if (exits.length === 0) return `Tile ${id} leads nowhere. Give it a next tile, or the type RETIREMENT.`;
  const missing = exits.find((exit) => !ids.has(exit));
  if (missing !== undefined) return `Tile ${id} leads to tile ${missing}, which is not on the board. Use a tile's id.`;
  if (exits.length > 2) return `Tile ${id} leads to ${exits.length} tiles, but a fork has two branches. Keep two.`;
  if (exits.length === 2 && type !== 'START' && type !== 'JUNCTION') {
    return `Tile ${id} is a ${type}, and only a START or a JUNCTION may fork. Keep one next tile, or change its type.`;
  }
  return undefined;
}

/** Finds loops and unreachable tiles, depth first. It keeps its own stack, since a road may be very long. */
function badRoutes(rows: readonly TileRow[]): Fault[] {
  const rowOf = new Map(rows.map(({ id }, row) => [id, row]));
  const untried = rows.map(({ next }) => next.flatMap((id) => rowOf.get(id) ?? []));
  const route = [rows.findIndex(({ type }) => type === 'START')];
  const onRoute = new Set(route);
  const reached = new Set(route);
  while (route.length > 0) {
    const row = route[route.length - 1];
    const exit = untried[row].shift();
    if (exit === undefined) {
      onRoute.delete(row);
      route.pop();
    } else if (onRoute.has(exit)) {
      const message = `Tile ${rows[row].id} leads back to tile ${rows[exit].id}, in a loop. Point it further on.`;
      return [{ path: [row, 'next'], message }];
    } else if (!reached.has(exit)) {
      route.push(exit);
      onRoute.add(exit);
      reached.add(exit);
    }
  }
  return strandedTiles(rows, reached);
}

/** Names the first tile of each stretch that is cut off, since fixing that tile fixes the rest. */
function strandedTiles(rows: readonly TileRow[], reached: ReadonlySet<number>): Fault[] {
  const stranded = [...rows.keys()].filter((row) => !reached.has(row));
  const ledTo = new Set(stranded.flatMap((row) => rows[row].next));
  const heads = stranded.filter((row) => !ledTo.has(rows[row].id));
  return (heads.length > 0 ? heads : stranded.slice(0, 1)).map((row) => ({
    path: [row, 'id'],
    message: `Tile ${rows[row].id} is unreachable from the start. Put it in the next of a tile on the road, or delete it.`,
  }));
}
