// A game made fast for search: a state of a few numbers, its own `copy`, tables built once by `perRules`, and an
// `evaluate` kept up move by move.
import { defineGame, h, perRules, z } from 'playproof';

const NOBODY = -1;
/** The bits from a cell to its neighbours. A column takes eight, and its last stays clear, so that no line wraps round. */
const UP = 1;
const ACROSS = 8;
const RISING = 9;
const FALLING = 7;

const rules = z.object({
  columns: z.int().min(1).max(8).default(7),
  rows: z.int().min(1).max(7).default(6),
  line: z.int().min(2).max(8).default(4).describe('How many discs in a row win.'),
});
type Rules = z.output<typeof rules>;

/** Discs are bits: those of the first four columns in one number, and the rest in another. */
interface State {
  /** The discs of the seat that has just moved. */
  left: number;
  right: number;
  /** The discs of the seat that moves next. */
  nextLeft: number;
  nextRight: number;
  /** One bit for each column that is full. */
  full: number;
  discs: number;
  /** How much nearer the middle Red's discs lie than Yellow's. */
  lead: number;
}

/** The legal actions for each value of `full`, so that no turn builds a list. */
const openColumns = perRules(({ columns }: Rules): number[][] => {
  const all = [...new Array(columns).keys()];
  return Array.from({ length: 1 << columns }, (_none, full) => all.filter((column) => !(full & (1 << column))));
});

function discsIn(left: number, right: number, column: number): number {
  return ((column < 4 ? left : right) >> ((column & 3) * ACROSS)) & 0xff;
}

/** After each pass, what is left of each pair of numbers are the discs that start a run one longer in its direction. */
function hasLine(left: number, right: number, line: number): boolean {
  let upLeft = left;
  let upRight = right;
  let levelLeft = left;
  let levelRight = right;
  let risingLeft = left;
  let risingRight = right;
  let fallingLeft = left;
  let fallingRight = right;
  for (let length = 1; length < line; length++) {
    upLeft &= upLeft >> UP;
    upRight &= upRight >> UP;
    levelLeft &= (levelLeft >> ACROSS) | (levelRight << (32 - ACROSS));
    levelRight &= levelRight >> ACROSS;
    risingLeft &= (risingLeft >> RISING) | (risingRight << (32 - RISING));
    risingRight &= risingRight >> RISING;
    fallingLeft &= (fallingLeft >> FALLING) | (fallingRight << (32 - FALLING));
    fallingRight &= fallingRight >> FALLING;
  }
  return (upLeft | upRight | levelLeft | levelRight | risingLeft | risingRight | fallingLeft | fallingRight) !== 0;
}

function seatAt({ left, right, nextLeft, nextRight, discs }: State, column: number, row: number): number {
  if ((discsIn(nextLeft, nextRight, column) >> row) & 1) return discs & 1;
  return (discsIn(left, right, column) >> row) & 1 ? 1 - (discs & 1) : NOBODY;
}

export default defineGame({
  name: 'connect-four',
  version: 1,
  players: 2,
  rules,

  setup: (): State => ({ left: 0, right: 0, nextLeft: 0, nextRight: 0, full: 0, discs: 0, lead: 0 }),
  turn: (state) => state.discs & 1,
  actions: (state, { rules }) => openColumns(rules)[state.full],
  apply(state, column, { rules: { columns, rows }, seat }): void {
    const { left, right, nextLeft, nextRight } = state;
    const row = 32 - Math.clz32(discsIn(left | nextLeft, right | nextRight, column));
    const disc = 1 << ((column & 3) * ACROSS + row);
    state.left = column < 4 ? nextLeft | disc : nextLeft;
    state.right = column < 4 ? nextRight : nextRight | disc;
    state.nextLeft = left;
    state.nextRight = right;
    state.discs++;
    if (row === rows - 1) state.full |= 1 << column;
    const worth = Math.min(column + 1, columns - column) * Math.min(row + 1, rows - row);
    state.lead += seat === 0 ? worth : -worth;
  },
  outcome({ left, right, discs }, { rules }) {
    if (hasLine(left, right, rules.line)) return { winners: [1 - (discs & 1)] };
    return discs === rules.columns * rules.rows ? { winners: [] } : undefined;
  },

  evaluate: ({ lead }, { seat }) => (seat === 0 ? lead : 0 - lead),
  copy: ({ left, right, nextLeft, nextRight, full, discs, lead }) => ({
    left,
    right,
    nextLeft,
    nextRight,
    full,
    discs,
    lead,
  }),
  turnCost: 0.1,

  seatNames: ['Red', 'Yellow'],
  actionText: (column) => String(column + 1),
  draw(state, { rules: { columns, rows } }) {
    const slots = Array.from({ length: columns * rows }, (_none, cell) => {
      const [column, row] = [cell % columns, Math.floor(cell / columns)];
      const [x, y, seat] = [column + 0.5, rows - row - 0.5, seatAt(state, column, row)];
      const disc = h('circle', { cx: x, cy: y, r: 0.42, fill: ['#d8402f', '#f5c531'][seat] ?? 'var(--page)' });
      return [disc, h('text', { x, y: y + 0.15, 'font-size': 0.4, fill: seat === 0 ? '#fff' : '#000' }, 'RY'[seat])];
    });
    const drops = Array.from({ length: columns }, (_none, x) =>
      h('rect', { action: x, x, width: 1, height: rows, fill: 'transparent' }),
    );
    const style = { 'max-height': 'var(--stage-height)', margin: 'auto', 'text-anchor': 'middle' };
    const frame = h('rect', { width: columns, height: rows, rx: 0.3, fill: '#2759c9' });
    return h('svg', { viewBox: `0 0 ${columns} ${rows}`, style }, frame, slots, drops);
  },
});
