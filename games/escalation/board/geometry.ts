import { cellAt, columnOf, rowOf, STRIDE } from './cell.js';

/** A direction is what one step adds to a cell. */
export const RIGHT = 1;
export const DOWN = STRIDE;
export const STRAIGHT = [-DOWN, -RIGHT, RIGHT, DOWN];
export const AROUND = [...STRAIGHT, -DOWN - RIGHT, -DOWN + RIGHT, DOWN - RIGHT, DOWN + RIGHT];

interface Geometry {
  /** In reading order. */
  readonly cells: readonly number[];
  /** By cell. */
  readonly neighbours: readonly (readonly number[])[];
  /** Outermost first, each clockwise from its top left corner. */
  readonly rings: readonly (readonly number[])[];
}

/** Builds something once for each size of board. */
export function perSide<T>(build: (side: number) => T): (side: number) => T {
  const built: T[] = [];
  return (side) => {
    built[side] ??= build(side);
    return built[side];
  };
}

export const geometryOf = perSide((side): Geometry => {
  const cells = Array.from({ length: side * side }, (_none, index) => cellAt(Math.floor(index / side), index % side));
  const neighbours = Array.from({ length: side * STRIDE }, (_none, cell) =>
    AROUND.map((step) => cell + step).filter((other) => isInside(side, other)),
  );
  const rings = Array.from({ length: Math.ceil(side / 2) }, (_none, inset) => ring(side, inset));
  return { cells, neighbours, rings };
});

/** A step off either side of the board lands in the spare columns of the stride. */
export function isInside(side: number, cell: number): boolean {
  return cell >= 0 && rowOf(cell) < side && columnOf(cell) < side;
}

/** Where a quarter turn clockwise takes the cell. */
export function turned(side: number, cell: number): number {
  return cellAt(columnOf(cell), side - 1 - rowOf(cell));
}

/** Builds, once for each size of board, a list by cell of where `to` takes it. */
export function targetsBy(to: (side: number, cell: number) => number): (side: number) => readonly number[] {
  return perSide((side) => Array.from({ length: side * STRIDE }, (_none, cell) => to(side, cell)));
}

/** The cell opposite, left for right. */
export function opposite(side: number, cell: number): number {
  return cellAt(rowOf(cell), side - 1 - columnOf(cell));
}

function ring(side: number, inset: number): number[] {
  const steps = side - 1 - 2 * inset;
  let cell = cellAt(inset, inset);
  if (steps === 0) return [cell];
  const cells: number[] = [];
  for (const direction of [RIGHT, DOWN, -RIGHT, -DOWN]) {
    for (let step = 0; step < steps; step++, cell += direction) cells.push(cell);
  }
  return cells;
}
