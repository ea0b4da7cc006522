import { defineGame, type Game, type Scenario } from '../../src/engine/game.js';

const DIRECTIONS = [
  [0, 1],
  [1, 0],
  [1, 1],
  [1, -1],
];

/** Connect Four as a newcomer would write it: a grid of texts, list methods, and no thought for speed. */
const game = defineGame({
  name: 'newcomer',
  players: 2,
  setup: () => ({ grid: Array.from({ length: 6 }, () => new Array<string>(7).fill('')), player: 0, winner: -1 }),
  turn: (state) => state.player,
  actions: (state) => [0, 1, 2, 3, 4, 5, 6].filter((column) => state.grid[0][column] === ''),
  apply(state, column) {
    const disc = state.player === 0 ? 'red' : 'yellow';
    const row = state.grid.findLastIndex((cells) => cells[column] === '');
    state.grid[row][column] = disc;
    const count = (down: number, across: number): number => {
      let length = 0;
      while (state.grid[row + down * (length + 1)]?.[column + across * (length + 1)] === disc) length++;
      return length;
    };
    if (DIRECTIONS.some(([down, across]) => count(down, across) + count(-down, -across) >= 3))
      state.winner = state.player;
    state.player = 1 - state.player;
  },
  outcome(state) {
    if (state.winner >= 0) return { winners: [state.winner] };
    return state.grid[0].includes('') ? undefined : { winners: [] };
  },
});

export function newcomersConnectFour(hasCopy: boolean): Scenario {
  const copying: typeof game = {
    ...game,
    copy: (state) => ({ ...state, grid: state.grid.map((cells) => cells.slice()) }),
  };
  return { game: (hasCopy ? copying : game) as Game, rules: {}, players: 2 };
}
