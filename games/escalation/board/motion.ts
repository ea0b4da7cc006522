import { lowestBit, reversed } from './bits.js';
import { at, type Board, type Expiry, replace } from './board.js';
import { BLOCKED, BOMB, type Content, cellAt, EMPTY, WILD, X } from './cell.js';
import { turned } from './geometry.js';
import { type Crossing, layoutOf, maskOn } from './layout.js';
import { filledOnRow } from './queries.js';
import { recount } from './tally.js';

export interface Move {
  readonly from: number;
  readonly to: number;
  readonly content: Content;
}

/** Makes the moves all at once. Each must end on a cell that is empty, or that another of them leaves. */
export function moveAll(board: Board, moves: readonly Move[]): void {
  if (board.expiries.length > 0) {
    board.expiries = moveExpiries(board.expiries, (cell) => destination(moves, cell));
  }
  if (moves.length > board.side / 3) {
    moveMany(board, moves);
    return;
  }
  for (const { from, content } of moves) replace(board, from, content, EMPTY);
  for (const { to, content } of moves) replace(board, to, EMPTY, content);
}

function moveMany(board: Board, moves: readonly Move[]): void {
  const { masks } = board;
  const { crossings } = layoutOf(board);
  for (let index = 0; index < moves.length; index++) {
    const { from, to, content } = moves[index];
    if (content < BLOCKED) slide(masks, crossings, from, to, content - X);
    else if (content === WILD) board.wilds = swapOnce(board.wilds, from, to);
    else if (content === BOMB) board.bombs = swapOnce(board.bombs, from, to);
    else for (let side = 0; side < 2; side++) slide(masks, crossings, from, to, side);
  }
  recount(board);
}

/** Flipping bits needs no order: a cell that is both left and entered ends with what entered. */
function slide(masks: number[], crossings: readonly Crossing[], from: number, to: number, side: number): void {
  for (let way = 0; way < 4; way++) {
    const left = crossings[4 * from + way];
    const entered = crossings[4 * to + way];
    masks[2 * left.track + side] ^= left.bit;
    masks[2 * entered.track + side] ^= entered.bit;
  }
}

function swapOnce(cells: readonly number[], from: number, to: number): number[] {
  return cells.with(cells.indexOf(from), to);
}

function destination(moves: readonly Move[], cell: number): number {
  return moves.find((move) => move.from === cell)?.to ?? cell;
}

/** The moves that take every kind of content to its cell's target. */
export function movesTo(board: Board, targets: readonly number[]): Move[] {
  const moves: Move[] = [];
  for (let row = 0; row < board.side; row++) {
    for (let filled = filledOnRow(board, row); filled !== 0; filled &= filled - 1) {
      const from = cellAt(row, lowestBit(filled));
      if (targets[from] !== from) moves.push({ from, to: targets[from], content: at(board, from) });
    }
  }
  return moves;
}

/** A quarter turn clockwise. Whole tracks change places, so the tally stays as it is. */
export function turnQuarter(board: Board): void {
  const { side, masks, wilds, bombs, expiries } = board;
  const { turnedFrom } = layoutOf(board);
  const after = masks.slice();
  for (let index = 0; index < turnedFrom.length; index++) {
    const { track, reverse } = turnedFrom[index];
    const xs = masks[2 * track];
    const os = masks[2 * track + 1];
    after[2 * index] = reverse === 0 ? xs : reversed(xs, reverse);
    after[2 * index + 1] = reverse === 0 ? os : reversed(os, reverse);
  }
  board.masks = after;
  if (wilds.length > 0) board.wilds = turnCells(side, wilds);
  if (bombs.length > 0) board.bombs = turnCells(side, bombs);
  if (expiries.length > 0) board.expiries = moveExpiries(expiries, (cell) => turned(side, cell));
}

function turnCells(side: number, cells: readonly number[]): number[] {
  const after = cells.slice();
  for (let index = 0; index < cells.length; index++) after[index] = turned(side, cells[index]);
  return after;
}

function moveExpiries(expiries: readonly Expiry[], to: (cell: number) => number): Expiry[] {
  const after: Expiry[] = [];
  for (const { cell, turn } of expiries) after.push({ cell: to(cell), turn });
  return after;
}

/** The moves that drop each mark down its column, until it rests on the floor or on anything else. */
export function falls(board: Board): Move[] {
  const { side, masks } = board;
  const moves: Move[] = [];
  for (let column = 0; column < side; column++) {
    const track = side + column;
    const xs = masks[2 * track];
    const os = masks[2 * track + 1];
    let marks = xs ^ os;
    let solid = xs | os | (1 << side);
    if ((marks & ~(solid >> 1)) === 0) continue;
    solid |= maskOn(layoutOf(board), track, board.wilds) | maskOn(layoutOf(board), track, board.bombs);
    for (let loose = marks & ~(solid >> 1); loose !== 0; loose = marks & ~(solid >> 1)) {
      const row = 31 - Math.clz32(loose);
      const rest = row + lowestBit(solid >> (row + 1));
      const from = cellAt(row, column);
      moves.push({ from, to: cellAt(rest, column), content: at(board, from) });
      marks ^= 1 << row;
      solid ^= (1 << row) | (1 << rest);
    }
  }
  return moves;
}
