import { describe, expect, test } from 'vitest';
import { copyTree } from '../../src/engine/plain-data.js';
import { actionText } from '../../src/engine/wording.js';
import { expectMean, matchAfter, measure, replayOf, winShare } from '../agents/play.js';
import { rulesAndStateOf } from '../harness/rules.js';
import { classic } from './classic.js';

const keyOf = ({ cells }) => cells.reduce((key, seat) => key * 3 + seat + 1, 0);

function after(calls, state, action) {
  const child = calls.game.copy?.(state) ?? copyTree(state);
  calls.apply(child, calls.turn(state), action);
  return child;
}

/** For each number of moves, every position with the sequences that reach it and its chance under random play. */
function levelsOf(scenario, deepest) {
  const { calls, state } = rulesAndStateOf(matchAfter(scenario));
  const levels = [[{ state, sequences: 1, chance: 1, outcome: undefined }]];
  while (levels.length <= deepest) {
    const next = new Map();
    for (const { state, sequences, chance } of levels.at(-1).filter(({ outcome }) => !outcome)) {
      const actions = calls.actions(state, calls.turn(state));
      for (const action of actions) {
        const child = after(calls, state, action);
        const key = child.cells ? keyOf(child) : `${child.left} ${child.right} ${child.nextLeft} ${child.nextRight}`;
        if (!next.has(key)) next.set(key, { state: child, sequences: 0, chance: 0, outcome: calls.outcome(child) });
        next.get(key).sequences += sequences;
        next.get(key).chance += chance / actions.length;
      }
    }
    levels.push([...next.values()]);
  }
  return levels;
}

const total = (positions, field) => positions.reduce((sum, position) => sum + position[field], 0);

function canForceWin(scenario, seat) {
  const { calls, state: start } = rulesAndStateOf(matchAfter(scenario));
  const known = new Map();
  const wins = (state) => {
    const outcome = calls.outcome(state);
    if (outcome) return outcome.winners.includes(seat);
    const key = keyOf(state);
    if (!known.has(key)) {
      const mover = calls.turn(state);
      const leadsToWin = (action) => wins(after(calls, state, action));
      const actions = calls.actions(state, mover);
      known.set(key, mover === seat ? actions.some(leadsToWin) : actions.every(leadsToWin));
    }
    return known.get(key);
  };
  return wins(start);
}

describe('tic-tac-toe', async () => {
  const scenario = await classic('tic-tac-toe');
  const levels = levelsOf(scenario, 9);
  const positions = levels.flat();
  const ends = positions.filter(({ outcome }) => outcome);
  const byResult = [0, 1, undefined].map((winner) => ends.filter(({ outcome }) => outcome.winners[0] === winner));
  const ODDS = [737 / 1260, 121 / 420, 8 / 63];

  test('has 5,478 positions, 549,946 tree nodes and 255,168 games', () => {
    expect([positions.length, total(positions, 'sequences'), total(ends, 'sequences')]).toEqual([5478, 549946, 255168]);
  });

  test('X wins 131,184 of the games, O wins 77,904, and 46,080 are drawn', () => {
    expect(byResult.map((games) => total(games, 'sequences'))).toEqual([131184, 77904, 46080]);
  });

  test('random play has exactly the known odds and length', () => {
    for (const [at, games] of byResult.entries()) expect(total(games, 'chance')).toBeCloseTo(ODDS[at], 12);
    const goesOn = positions.filter(({ outcome }) => !outcome);
    expect(total(goesOn, 'chance')).toBeCloseTo(7.62619, 5);
  });

  test('the random agent meets those odds and that length', () => {
    const games = measure(scenario, ['random'], 20_000, ({ outcome, turns }) => ({ outcome, turns }));
    const sampleOf = (figure) => games.map(figure);
    expectMean(sampleOf(winShare(0)), ODDS[0]);
    expectMean(sampleOf(winShare(1)), ODDS[1]);
    expectMean(
      sampleOf(({ outcome }) => 1 - outcome.winners.length),
      ODDS[2],
    );
    expectMean(
      sampleOf(({ turns }) => turns),
      7.62619,
    );
  });

  test.each([
    [3, 3, 3, 'a draw'],
    [3, 4, 4, 'a draw'],
    [4, 4, 4, 'a draw'],
    [3, 4, 3, 'a win for X'],
    [4, 4, 3, 'a win for X'],
  ])('best play on %i by %i, with %i in a row, is %s', async (rows, columns, line, result) => {
    const board = await classic('tic-tac-toe', { set: { rows, columns, line } });
    if (result === 'a draw') expect([canForceWin(board, 0), canForceWin(board, 1)]).toEqual([false, false]);
    else expect(canForceWin(board, 0)).toBe(true);
  });

  test('a cell is named by its column and its row', async () => {
    const wide = await classic('tic-tac-toe', { set: { columns: 5 } });
    expect([0, 4, 11].map((cell) => actionText(wide, cell, undefined, 0))).toEqual(['a1', 'e1', 'b3']);
  });

  test('a board with no rows is refused', async () => {
    await expect(classic('tic-tac-toe', { set: 'rows=0' })).rejects.toThrow(/"rows" is not valid/);
  });
});

describe('Connect Four', async () => {
  const scenario = await classic('connect-four');

  test('has the known positions and move sequences after 1 to 8 moves', () => {
    const levels = levelsOf(scenario, 8).slice(1);
    expect(levels.map((level) => level.length)).toEqual([7, 49, 238, 1120, 4263, 16422, 54859, 184275]);
    expect(levels.map((level) => total(level, 'sequences'))).toEqual([
      7, 49, 343, 2401, 16807, 117649, 823536, 5673234,
    ]);
  });

  // Eight moves are too few for a diagonal, so the counts above say nothing of them.
  test.each([
    ['rising', [0, 1, 1, 2, 2, 3, 2, 3, 3, 6, 3]],
    ['falling', [6, 5, 5, 4, 4, 3, 4, 3, 3, 0, 3]],
    ['middle-filled', [0, 1, 1, 2, 3, 2, 3, 3, 3, 6, 2]],
  ])('a %s diagonal wins', (_name, columns) => {
    expect(matchAfter(scenario, ...columns.slice(0, -1)).ending).toBeUndefined();
    expect(matchAfter(scenario, ...columns).outcome).toEqual({ winners: [0] });
  });

  test.each([
    { columns: 7, rows: 6, line: 4 },
    { columns: 8, rows: 7, line: 5 },
    { columns: 8, rows: 7, line: 8 },
    { columns: 5, rows: 4, line: 3 },
  ])('ends as soon as a walk over the grid finds a line: %o', async (set) => {
    const board = await classic('connect-four', { set });
    for (let seed = 0; seed < 150; seed++) {
      const { turns, outcome } = replayOf(board, ['random'], seed);
      const grid = Array.from({ length: set.columns }, () => []);
      const steps = [...Array(set.line).keys()];
      const wins = turns.map(({ seat, action }) => {
        grid[action].push(seat);
        const startsLine = (x, y) =>
          [
            [0, 1],
            [1, 0],
            [1, 1],
            [1, -1],
          ].some(([across, up]) => steps.every((step) => grid[x + across * step]?.[y + up * step] === seat));
        return grid.some((column, x) => column.some((_seat, y) => startsLine(x, y)));
      });
      expect(wins.indexOf(true)).toBe(outcome.winners.length > 0 ? turns.length - 1 : -1);
      if (wins.includes(true)) expect(outcome.winners).toEqual([turns.at(-1).seat]);
    }
  });

  test('a line does not wrap round the edge', () => {
    expect(matchAfter(scenario, 5, 0, 6, 1, 0, 3, 1).ending).toBeUndefined();
  });

  test('a full board with no line is a draw', async () => {
    const small = await classic('connect-four', { set: { rows: 2, columns: 2 } });
    expect(matchAfter(small, 0, 0, 1, 1).ending).toBe('draw');
  });
});
