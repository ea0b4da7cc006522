import { lowBits } from './bits.js';
import { LARGEST_SIDE, STRIDE } from './cell.js';
import { DOWN, geometryOf, isInside, RIGHT, turned } from './geometry.js';
import { stretchWorths } from './worth.js';

const DIRECTIONS = [RIGHT, DOWN, DOWN + RIGHT, DOWN - RIGHT];

/** Where a cell lies on one track. */
export interface Crossing {
  readonly track: number;
  readonly bit: number;
  /** The bits of the cells that share a window with it. */
  readonly reach: number;
}

/** Stands in for a diagonal that is too short. Four crossings to every cell are quicker to go through than two to four. */
const NOWHERE: Crossing = { track: 0, bit: 0, reach: 0 };

/** A track is a row, a column or a diagonal. Its cells are the bits of a mask, the first cell lowest. */
export interface Layout {
  /** The cells of the rows from the top, the columns from the left, then the diagonals long enough for a line. */
  readonly tracks: readonly (readonly number[])[];
  /** Those of a cell are the four from `4 * cell` on. */
  readonly crossings: readonly Crossing[];
  /** Each window passes through just one of these. */
  readonly pivots: readonly Crossing[];
  /** By track: the one that a quarter turn clockwise brings there, and its length if it arrives back to front. */
  readonly turnedFrom: readonly { track: number; reverse: number }[];
  readonly worths: Int32Array;
}

const layouts = new Array<Layout | undefined>((LARGEST_SIDE + 1) * STRIDE);

export function layoutOf({ side, inARow }: { side: number; inARow: number }): Layout {
  const key = side * STRIDE + inARow;
  layouts[key] ??= makeLayout(side, inARow);
  return layouts[key];
}

function makeLayout(side: number, inARow: number): Layout {
  const tracks: number[][] = [];
  const crossings = Array.from({ length: 4 * side * STRIDE }, () => NOWHERE);
  const pivots: Crossing[] = [];
  for (const [way, direction] of DIRECTIONS.entries()) {
    for (const cells of runsAcross(side, direction).filter((run) => run.length >= inARow)) {
      for (const [place, cell] of cells.entries()) {
        const reach = lowBits(Math.min(cells.length, place + inARow)) & ~lowBits(Math.max(0, place - inARow + 1));
        crossings[4 * cell + way] = { track: tracks.length, bit: 1 << place, reach };
        if ((place + 1) % inARow === 0) pivots.push(crossings[4 * cell + way]);
      }
      tracks.push(cells);
    }
  }
  const turnedFrom = tracks.map((cells) => {
    const track = tracks.findIndex((source) => source.every((cell) => cells.includes(turned(side, cell))));
    return { track, reverse: turned(side, tracks[track][0]) === cells[0] ? 0 : cells.length };
  });
  return { tracks, crossings, pivots, turnedFrom, worths: stretchWorths(inARow) };
}

function runsAcross(side: number, direction: number): number[][] {
  const starts = geometryOf(side).cells.filter((cell) => !isInside(side, cell - direction));
  return starts.map((start) => {
    const cells: number[] = [];
    for (let cell = start; isInside(side, cell); cell += direction) cells.push(cell);
    return cells;
  });
}

/** The mask of those of a few cells that lie on the track. */
export function maskOn({ crossings }: Layout, track: number, cells: readonly number[]): number {
  let mask = 0;
  for (let index = 0; index < cells.length; index++) {
    for (let at = 4 * cells[index], end = at + 4; at < end; at++)
      if (crossings[at].track === track) mask |= crossings[at].bit;
  }
  return mask;
}
