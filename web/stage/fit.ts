const SMALLEST_PX = 13;
const STEP = 0.05;

/** Shrinks a plain drawing until it needs no scrolling, which nobody can do on a broadcast, or its text gets too small. */
export function fitPlainDrawing(root: ShadowRoot | null | undefined): void {
  const board = root?.querySelector<HTMLElement>('.wide .stage-plain .board');
  if (!board) return;
  board.style.removeProperty('--fit');
  const least = SMALLEST_PX / Number.parseFloat(getComputedStyle(board).fontSize);
  for (let fit = 1 - STEP; fit >= least && board.scrollHeight > board.clientHeight; fit -= STEP) {
    board.style.setProperty('--fit', String(fit));
  }
}
