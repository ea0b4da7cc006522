import { lowBits, lowestBit } from './bits.js';
import { type Board, solidAt } from './board.js';
import { cellAt, columnOf, type Mark, rowOf, X } from './cell.js';
import { geometryOf } from './geometry.js';

/** In reading order. */
export function playableCells(board: Board): number[] {
  const cells = new Array<number>(board.playable);
  let count = 0;
  for (let row = 0; row < board.side; row++) {
    const first = cellAt(row, 0);
    for (let free = playableOnRow(board, row); free !== 0; free &= free - 1) cells[count++] = first + lowestBit(free);
  }
  return cells;
}

function playableOnRow({ side, masks, wilds }: Board, row: number): number {
  return ~(masks[2 * row] | masks[2 * row + 1] | listedOnRow(wilds, row)) & lowBits(side);
}

/** The mask of the row's cells that are not empty. */
export function filledOnRow({ masks, wilds, bombs }: Board, row: number): number {
  return masks[2 * row] | masks[2 * row + 1] | listedOnRow(wilds, row) | listedOnRow(bombs, row);
}

function listedOnRow(cells: readonly number[], row: number): number {
  let mask = 0;
  for (let index = 0; index < cells.length; index++)
    if (rowOf(cells[index]) === row) mask |= 1 << columnOf(cells[index]);
  return mask;
}

/** The cells that hold one side's marks, or either's, in reading order. */
export function markedCells(board: Board, mark?: Mark): number[] {
  const { side, masks } = board;
  const cells: number[] = [];
  for (let row = 0; row < side; row++) {
    let marks = masks[2 * row] ^ masks[2 * row + 1];
    if (mark !== undefined) marks &= masks[mark === X ? 2 * row : 2 * row + 1];
    for (; marks !== 0; marks &= marks - 1) cells.push(cellAt(row, lowestBit(marks)));
  }
  return cells;
}

export function emptyCells(board: Board): number[] {
  return withoutBombs(board, playableCells(board));
}

/** The empty cells of the ring that lies `inset` cells in from the edge, in reading order. */
export function emptyOnRing(board: Board, inset: number): number[] {
  const last = board.side - 1 - inset;
  const across = lowBits(last + 1) & ~lowBits(inset);
  const ends = (1 << inset) | (1 << last);
  const cells: number[] = [];
  for (let row = inset; row <= last; row++) {
    let free = playableOnRow(board, row) & (row === inset || row === last ? across : ends);
    for (; free !== 0; free &= free - 1) cells.push(cellAt(row, lowestBit(free)));
  }
  return withoutBombs(board, cells);
}

function withoutBombs(board: Board, cells: number[]): number[] {
  for (const bomb of board.bombs) if (cells.includes(bomb)) cells.splice(cells.indexOf(bomb), 1);
  return cells;
}

/** Those of the cells that hold the mark. */
export function holding(board: Board, mark: Mark, cells: readonly number[]): number[] {
  const found: number[] = [];
  for (let index = 0; index < cells.length; index++)
    if (solidAt(board, cells[index]) === mark) found.push(cells[index]);
  return found;
}

export function neighboursOf(board: Board, cell: number): readonly number[] {
  return geometryOf(board.side).neighbours[cell];
}
