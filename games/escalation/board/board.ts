import { BOMB, type Content, columnOf, EMPTY, isMark, rowOf, WILD } from './cell.js';
import { layoutOf } from './layout.js';
import { flipCell, recount, type Tally } from './tally.js';

export interface Expiry {
  readonly cell: number;
  /** The turn of the phase on which the mark there vanishes. */
  readonly turn: number;
}

/** Copies of a board share its readonly lists, which are therefore replaced and never changed. */
export interface Board extends Tally {
  /** How many cells are empty or hold a bomb. */
  playable: number;
  bombs: readonly number[];
  /** The marks that will vanish. An expiry follows its mark when it moves or changes sides. */
  expiries: readonly Expiry[];
}

export function makeBoard(side: number, inARow: number): Board {
  const masks = Array.from({ length: 2 * layoutOf({ side, inARow }).tracks.length }, () => 0);
  return {
    side,
    inARow,
    masks,
    wilds: [],
    xWorth: 0,
    oWorth: 0,
    playable: side * side,
    bombs: [],
    expiries: [],
  };
}

export function copyBoard(board: Board): Board {
  const { side, inARow, masks, wilds, xWorth, oWorth, playable, bombs, expiries } = board;
  return { side, inARow, masks: masks.slice(), wilds, xWorth, oWorth, playable, bombs, expiries };
}

export function at(board: Board, cell: number): Content {
  const content = solidAt(board, cell);
  if (content !== EMPTY) return content;
  const { wilds, bombs } = board;
  for (let index = 0; index < wilds.length; index++) if (wilds[index] === cell) return WILD;
  for (let index = 0; index < bombs.length; index++) if (bombs[index] === cell) return BOMB;
  return EMPTY;
}

/** Quicker than `at`, but takes wild and bomb cells for empty. */
export function solidAt({ masks }: Board, cell: number): Content {
  const row = 2 * rowOf(cell);
  const column = columnOf(cell);
  return (((masks[row] >> column) & 1) | (((masks[row + 1] >> column) & 1) << 1)) as Content;
}

export function put(board: Board, cell: number, content: Content): void {
  const before = at(board, cell);
  replace(board, cell, before, content);
  if (board.expiries.length > 0 && isMark(before) && !isMark(content)) forgetExpiry(board, cell);
}

function forgetExpiry(board: Board, cell: number): void {
  board.expiries = board.expiries.filter((expiry) => expiry.cell !== cell);
}

/** Like `put`, but leaves the expiries to the caller. */
export function replace(board: Board, cell: number, before: Content, after: Content): void {
  if (before < WILD && after < WILD) flipCell(board, cell, before, after);
  else replaceListed(board, cell, before, after);
  if (before === EMPTY || before === BOMB) board.playable--;
  if (after === EMPTY || after === BOMB) board.playable++;
}

/** Wild cells and bombs are kept in lists, and are empty in the masks. */
function replaceListed(board: Board, cell: number, before: Content, after: Content): void {
  flipCell(board, cell, before < WILD ? before : EMPTY, after < WILD ? after : EMPTY);
  if (before === WILD) board.wilds = board.wilds.filter((wild) => wild !== cell);
  if (before === BOMB) board.bombs = board.bombs.filter((bomb) => bomb !== cell);
  if (after === WILD) board.wilds = [...board.wilds, cell];
  if (after === BOMB) board.bombs = [...board.bombs, cell];
  if (before === WILD || after === WILD) recount(board);
}
