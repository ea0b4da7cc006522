// The ways to change the board. Each tells what it did, so that the events always match the board.
import { at, type Board, put } from './board/board.js';
import { CONTENT_NAMES, type Content, cellName } from './board/cell.js';
import { targetsBy, turned } from './board/geometry.js';
import { type Move, moveAll, movesTo, turnQuarter } from './board/motion.js';
import { emptyCells } from './board/queries.js';
import type { Cause, ChangeEvent, MoveEvent } from './events.js';
import type { MixupId } from './ids.js';
import type { Play } from './state.js';

const quarterTurn = targetsBy(turned);

export function changeCell({ state, emit }: Play, cause: Cause, cell: number, content: Content): void {
  emit?.(changeEvent(state.board, cause, [cell], content));
  put(state.board, cell, content);
}

export function changeCells({ state, emit }: Play, cause: Cause, cells: readonly number[], content: Content): void {
  if (cells.length === 0) return;
  emit?.(changeEvent(state.board, cause, cells, content));
  for (const cell of cells) put(state.board, cell, content);
}

/** Puts the content on `count` random empty cells, or on as many as there are. */
export function spawn(play: Play, cause: Cause, content: Content, count: number): void {
  changeCells(play, cause, pickSome(play, cause, emptyCells(play.state.board), count), content);
}

/** Takes up to `count` cells out of the list, at random, on the cause's own stream. */
export function pickSome({ random }: Play, cause: Cause, cells: number[], count: number): number[] {
  const picked: number[] = [];
  while (picked.length < count && cells.length > 0) {
    const index = random.stream(cause).int(cells.length);
    picked.push(cells[index]);
    cells[index] = cells[cells.length - 1];
    cells.pop();
  }
  return picked;
}

export function moveCells({ state, emit }: Play, cause: Cause, moves: readonly Move[], mixup?: MixupId): void {
  // A mixup is told even if it happens to move nothing.
  if (moves.length === 0 && mixup === undefined) return;
  emit?.(moveEvent(cause, moves, mixup));
  moveAll(state.board, moves);
}

export function rotate({ state, emit }: Play, cause: Cause): void {
  emit?.(moveEvent(cause, movesTo(state.board, quarterTurn(state.board.side)), 'rotation'));
  turnQuarter(state.board);
}

function changeEvent(board: Board, cause: Cause, cells: readonly number[], content: Content): ChangeEvent {
  const to = CONTENT_NAMES[content];
  const changes = cells.map((cell) => ({ cell: cellName(cell), from: CONTENT_NAMES[at(board, cell)], to }));
  return { type: 'change', cause, changes };
}

function moveEvent(cause: Cause, moves: readonly Move[], mixup: MixupId | undefined): MoveEvent {
  const named = moves.map(({ from, to, content }) => ({
    from: cellName(from),
    to: cellName(to),
    content: CONTENT_NAMES[content],
  }));
  return mixup ? { type: 'move', cause, mixup, moves: named } : { type: 'move', cause, moves: named };
}
