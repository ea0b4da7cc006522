import type { Random } from 'playproof';
import { at } from './board/board.js';
import { CELL_LIMIT, cellName, enemyOf, markOf } from './board/cell.js';
import { markedCells, playableCells } from './board/queries.js';
import { findLine, hasLine } from './board/tally.js';
import type { Turn } from './complication.js';
import { changeCell } from './effects.js';
import type { Report } from './events.js';
import type { Rules } from './rules.js';
import { actsOf } from './stack.js';
import { NOBODY, type State } from './state.js';

/** An action is the cell to place on, or this plus the cell to steal. */
const STEAL = CELL_LIMIT;

export function isSteal(action: number): boolean {
  return action >= STEAL;
}

export function targetOf(action: number): number {
  return isSteal(action) ? action - STEAL : action;
}

export function legalActions({ board, steals }: State, seat: number): number[] {
  const actions = playableCells(board);
  if (steals[seat] > 0) for (const cell of markedCells(board, enemyOf(seat))) actions.push(STEAL + cell);
  return actions;
}

export function playTurn(
  state: State,
  action: number,
  { seat, rules, random, emit }: { seat: number; rules: Rules; random: Random; emit: Report | undefined },
): void {
  const cell = targetOf(action);
  const newMarks = isSteal(action) ? [] : [cell];
  const turn: Turn = { state, rules, random, emit, seat, cell, covered: at(state.board, cell), newMarks };
  state.turn++;
  state.seat = 1 - seat;
  if (isSteal(action)) state.steals = state.steals.map((left, each) => (each === seat ? left - 1 : left));
  changeCell(turn, isSteal(action) ? 'steal' : 'place', cell, markOf(seat));
  for (const act of actsOf(state.stack)) act(turn);
  settle(turn);
}

function settle({ state, seat, emit }: Turn): void {
  const { board } = state;
  if (hasLine(board, markOf(seat))) state.winner = seat;
  else if (hasLine(board, enemyOf(seat))) state.winner = 1 - seat;

  if (state.winner !== NOBODY) {
    emit?.({ type: 'line', seat: state.winner, cells: findLine(board, markOf(state.winner)).map(cellName) });
  } else if (board.playable === 0) {
    state.depth++;
    emit?.({ type: 'draw' });
  } else if (state.seat === seat) {
    emit?.({ type: 'extra_turn', cause: 'double_move', seat });
  }
}
