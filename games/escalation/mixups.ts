import type { Random } from 'playproof';
import { type Board, solidAt } from './board/board.js';
import { STRIDE } from './board/cell.js';
import { DOWN, geometryOf, opposite, perSide, RIGHT, targetsBy } from './board/geometry.js';
import { type Move, movesTo } from './board/motion.js';
import { emptyCells, markedCells, neighboursOf } from './board/queries.js';
import { moveCells, rotate } from './effects.js';
import type { Cause } from './events.js';
import type { MixupId } from './ids.js';
import type { Rules } from './rules.js';
import type { Play } from './state.js';

type Mixup = (board: Board, random: Random, rules: Rules) => Move[];

const MIXUPS: Record<Exclude<MixupId, 'rotation'>, Mixup> = {
  earthquake,
  shuffle: (board, random) => scatter(board, random, markedCells(board)),
  plinko,
  mirror: (board) => movesTo(board, mirrorSteps(board.side)),
  spiral: (board) => movesTo(board, spiralSteps(board.side)),
  vortex: (board) => movesTo(board, vortexSteps(board.side)),
};

/** Plays one random mixup, on the cause's own stream. */
export function mixUp(play: Play, cause: Cause): void {
  const random = play.random.stream(cause);
  const id = random.pick(play.rules.mixups.pool);
  if (id === 'rotation') rotate(play, cause);
  else moveCells(play, cause, MIXUPS[id](play.state.board, random, play.rules), id);
}

/** Deals the marks out over `places`, which it shuffles. */
export function scatter(board: Board, random: Random, places: number[]): Move[] {
  random.shuffle(places);
  const moves: Move[] = [];
  markedCells(board).forEach((from, index) => {
    if (places[index] !== from) moves.push({ from, to: places[index], content: solidAt(board, from) });
  });
  return moves;
}

function earthquake(board: Board, random: Random, rules: Rules): Move[] {
  return moveInTurn(board, markedCells(board), (cell, isEmpty) => {
    if (random.float() >= rules.mixups.slip_chance) return cell;
    const room = neighboursOf(board, cell).filter((other) => isEmpty[other]);
    return room.length > 0 ? random.pick(room) : cell;
  });
}

/** From the bottom up, each mark drops into any empty one of the three cells below it, for as long as there is one. */
function plinko(board: Board, random: Random): Move[] {
  const room = [0, 0, 0];
  return moveInTurn(board, markedCells(board).reverse(), (start, isEmpty) => {
    for (let cell = start; ; ) {
      let count = 0;
      for (let below = cell + DOWN - RIGHT; below <= cell + DOWN + RIGHT; below++) {
        if (isEmpty[below]) room[count++] = below;
      }
      if (count === 0) return cell;
      cell = room[count > 1 ? random.int(count) : 0];
    }
  });
}

/** Moves the marks one after another, so that each finds the room that those before it have left. */
function moveInTurn(
  board: Board,
  marks: readonly number[],
  land: (cell: number, isEmpty: readonly boolean[]) => number,
): Move[] {
  const isEmpty = noRoom(board.side).slice();
  for (const cell of emptyCells(board)) isEmpty[cell] = true;
  const moves: Move[] = [];
  for (const from of marks) {
    const to = land(from, isEmpty);
    if (to === from) continue;
    isEmpty[from] = true;
    isEmpty[to] = false;
    moves.push({ from, to, content: solidAt(board, from) });
  }
  return moves;
}

/** One entry for each cell, and for those just beyond the sides and the floor. */
const noRoom = perSide((side) => Array.from({ length: (side + 1) * STRIDE }, () => false));

const mirrorSteps = targetsBy(opposite);

/** Clockwise and inwards; the last cell goes round to the first. */
const spiralSteps = perSide((side) => stepsAlong([geometryOf(side).rings.flat()]));

/** The outermost ring goes clockwise, the next the other way, and so on. */
const vortexSteps = perSide((side) =>
  stepsAlong(geometryOf(side).rings.map((ring, inset) => (inset % 2 === 0 ? ring : ring.toReversed()))),
);

/** By cell, the next cell of its loop. */
function stepsAlong(loops: readonly (readonly number[])[]): number[] {
  const next: number[] = [];
  for (const loop of loops) {
    for (const [index, cell] of loop.entries()) next[cell] = loop[(index + 1) % loop.length];
  }
  return next;
}
