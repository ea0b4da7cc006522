// The smallest whole game. Its rules make it any m,n,k game: try --set rows=15 --set columns=15 --set line=5.
import { defineGame, h, perRules, z } from 'playproof';

const EMPTY = -1;
const NOBODY = -1;
const SIDE = z.int().min(1).max(26);
// biome-ignore format: one direction a pair
const DIRECTIONS = [[0, 1], [1, 0], [1, 1], [1, -1]];

const rules = z.object({
  rows: SIDE.default(3),
  columns: SIDE.default(3),
  line: SIDE.default(3).describe('How many marks in a row win.'),
});
type Rules = z.output<typeof rules>;

/** For each cell, the lines that pass through it. Cells are numbered row by row from the top left. */
const linesThrough = perRules(({ rows, columns, line }: Rules): number[][][] => {
  const through = Array.from({ length: rows * columns }, (): number[][] => []);
  for (const start of through.keys()) {
    for (const [down, across] of DIRECTIONS) {
      const lastRow = Math.floor(start / columns) + down * (line - 1);
      const lastColumn = (start % columns) + across * (line - 1);
      if (lastRow >= rows || lastColumn < 0 || lastColumn >= columns) continue;
      const cells = Array.from({ length: line }, (_none, step) => start + step * (down * columns + across));
      for (const cell of cells) through[cell].push(cells);
    }
  }
  return through;
});

const emptyBoard = perRules(({ rows, columns }: Rules) => {
  const numbers = Array.from({ length: rows * columns }, (_none, cell) => cell);
  return { numbers, cells: numbers.map(() => EMPTY) };
});

/** Quicker than `splice`, for an array that is in order. */
function remove(cells: number[], cell: number): void {
  for (let at = 1; at < cells.length; at++) if (cells[at] > cell) cells[at - 1] = cells[at];
  cells.pop();
}

/** Reading a whole line is quicker than stopping at its first gap, which the processor cannot predict. */
function holdsAny(cells: readonly number[], lines: readonly number[][], seat: number): boolean {
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at];
    let others = 0;
    for (let step = 0; step < line.length; step++) others |= cells[line[step]] ^ seat;
    if (others === 0) return true;
  }
  return false;
}

export default defineGame({
  name: 'tic-tac-toe',
  version: 1,
  players: 2,
  rules,

  setup({ rules }) {
    const { cells, numbers } = emptyBoard(rules);
    return { cells: cells.slice(), empty: numbers.slice(), winner: NOBODY };
  },
  turn: ({ cells, empty }) => (cells.length - empty.length) % 2,
  actions: (state) => state.empty,
  apply(state, cell, { rules, seat }): void {
    state.cells[cell] = seat;
    remove(state.empty, cell);
    const hasEnoughMarks = state.cells.length - state.empty.length >= 2 * rules.line - 1;
    if (hasEnoughMarks && holdsAny(state.cells, linesThrough(rules)[cell], seat)) state.winner = seat;
  },
  outcome({ empty, winner }) {
    if (winner !== NOBODY) return { winners: [winner] };
    return empty.length === 0 ? { winners: [] } : undefined;
  },

  turnCost: 0.2,
  seatNames: ['X', 'O'],
  actionText: (cell, _view, { rules: { columns } }) =>
    `${String.fromCharCode('a'.charCodeAt(0) + (cell % columns))}${Math.floor(cell / columns) + 1}`,
  draw({ cells }, { rules: { columns } }) {
    const square = { 'aspect-ratio': 1, padding: 0, 'font-size': `${Math.min(3, 12 / columns)}em` };
    const squares = cells.map((seat, cell) =>
      h('button', { action: cell, style: { ...square, color: `var(--seat-${seat})` } }, 'XO'[seat]),
    );
    const grid = `auto-flow / repeat(${columns}, minmax(0, 6em))`;
    return h('div', { style: { display: 'grid', grid, gap: '.2em', 'justify-content': 'center' } }, squares);
  },
});
