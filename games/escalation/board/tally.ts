import { lowestBit, runStarts } from './bits.js';
import { EMPTY, type Mark, O, X } from './cell.js';
import { layoutOf, maskOn } from './layout.js';
import { LINE, stretchFrom, stretchStart } from './worth.js';

/** The part of a board that counts lines and chances of one, kept up to date cell by cell. */
export interface Tally {
  readonly side: number;
  readonly inARow: number;
  /** Two for each track of the layout: the cells that hold X, then those that hold O. A blocked cell is in both. */
  masks: number[];
  wilds: readonly number[];
  /** What all the windows are worth to each side. */
  xWorth: number;
  oWorth: number;
}

/**
 * Changes a cell from one of EMPTY, X, O and BLOCKED to another, which are numbered by the masks that hold them. It
 * works out what the windows through the cell are worth to each side with the cell empty, and with the side's mark there.
 */
export function flipCell(tally: Tally, cell: number, before: number, after: number): void {
  const { masks, wilds } = tally;
  const layout = layoutOf(tally);
  const { crossings, worths } = layout;
  let xIfEmpty = 0;
  let xIfHeld = 0;
  let oIfEmpty = 0;
  let oIfHeld = 0;
  for (let at = 4 * cell, end = at + 4; at < end; at++) {
    const { track, bit, reach } = crossings[at];
    const wild = wilds.length === 0 ? 0 : maskOn(layout, track, wilds) & ~bit;
    const xs = masks[2 * track] & ~bit;
    const os = masks[2 * track + 1] & ~bit;
    masks[2 * track] = after & X ? xs | bit : xs;
    masks[2 * track + 1] = after & O ? os | bit : os;
    const xStart = stretchStart(reach & ~os, bit);
    const xStretch = stretchFrom(xStart, xs | wild, reach & ~os);
    xIfEmpty += worths[xStretch];
    xIfHeld += worths[xStretch | (bit >> xStart)];
    const oStart = stretchStart(reach & ~xs, bit);
    const oStretch = stretchFrom(oStart, os | wild, reach & ~xs);
    oIfEmpty += worths[oStretch];
    oIfHeld += worths[oStretch | (bit >> oStart)];
  }
  tally.xWorth += worthWith(after, X, xIfEmpty, xIfHeld) - worthWith(before, X, xIfEmpty, xIfHeld);
  tally.oWorth += worthWith(after, O, oIfEmpty, oIfHeld) - worthWith(before, O, oIfEmpty, oIfHeld);
}

function worthWith(content: number, mark: Mark, ifEmpty: number, ifHeld: number): number {
  return content === mark ? ifHeld : content === EMPTY ? ifEmpty : 0;
}

/** Counts the whole board afresh, which is quicker than cell by cell once many cells have changed. */
export function recount(tally: Tally): void {
  const { masks, wilds } = tally;
  const layout = layoutOf(tally);
  const { pivots, worths } = layout;
  let xWorth = 0;
  let oWorth = 0;
  for (let index = 0; index < pivots.length; index++) {
    const { track, bit, reach } = pivots[index];
    const wild = wilds.length === 0 ? 0 : maskOn(layout, track, wilds);
    const xs = masks[2 * track];
    const os = masks[2 * track + 1];
    xWorth += worths[stretchFrom(stretchStart(reach & ~os, bit), xs | wild, reach & ~os)];
    oWorth += worths[stretchFrom(stretchStart(reach & ~xs, bit), os | wild, reach & ~xs)];
  }
  tally.xWorth = xWorth;
  tally.oWorth = oWorth;
}

export function hasLine(tally: Tally, mark: Mark): boolean {
  return (mark === X ? tally.xWorth : tally.oWorth) >= LINE;
}

/** The cells of one of the side's lines; none if it has no line. */
export function findLine(tally: Tally, mark: Mark): number[] {
  const { masks, wilds, inARow } = tally;
  const layout = layoutOf(tally);
  for (const [track, cells] of layout.tracks.entries()) {
    const own = masks[2 * track + mark - X] & ~masks[2 * track + O - mark];
    const starts = runStarts(own | maskOn(layout, track, wilds), inARow);
    if (starts !== 0) return cells.slice(lowestBit(starts), lowestBit(starts) + inARow);
  }
  return [];
}
