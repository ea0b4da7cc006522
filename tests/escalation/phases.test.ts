import { describe, expect, it } from 'vitest';
import { O, X } from '../../games/escalation/board/cell.js';
import { hasLine } from '../../games/escalation/board/tally.js';
import game from '../../games/escalation/game.js';
import { COMPLICATION_IDS } from '../../games/escalation/ids.js';
import { idsIn } from '../../games/escalation/stack.js';
import { rulesAndStateOf, rulesOf } from '../harness/rules.js';
import { count, open, outcomes, position, SEEDS, scenario } from './table.js';

const DRAWN_GAME = ['a1', 'b2', 'c3', 'b1', 'b3', 'a3', 'c1', 'c2', 'a2'];
const joined = ({ events }) => events.filter((event) => event.type === 'join').map((event) => event.complication);
const marks = (table) => [count(table.board(), 'X'), count(table.board(), 'O')];

describe('lines', () => {
  it.each([
    ['.XX. .... .... ....', 'd1', ['b1', 'c1', 'd1']],
    ['.... X... X... ....', 'a4', ['a2', 'a3', 'a4']],
    ['.X.. .... ...X ....', 'c2', ['b1', 'c2', 'd3']],
    ['.... ...X ..X. ....', 'b4', ['d2', 'c3', 'b4']],
  ])('win on %s with %s', (board, move, cells) => {
    const { match, events } = position(board, [], { inARow: 3 }).play(move);
    expect(match.outcome).toEqual({ winners: [0] });
    expect(events.at(-1)).toEqual({ type: 'line', seat: 0, cells });
  });
  it('neither wrap round the edge nor pass through a blocked cell', () => {
    expect(position('.#.X X... .... ....', [], { inARow: 3 }).play('c1').match.ending).toBeUndefined();
  });
  it('win for the side that has one, whoever moved', () => {
    expect(position('... ..O OO.', ['gravity']).play('a1').match.outcome).toEqual({ winners: [1] });
  });
  it('win for the mover when both sides have one', () => {
    expect(position('... XXO OO.', ['gravity']).play('c1').match.outcome).toEqual({ winners: [0] });
    const { match } = position('... OOX XX.', ['gravity'], { state: { seat: 1 } }).play('c1');
    expect(match.outcome).toEqual({ winners: [1] });
  });
  it('are checked only once the complications have acted', () => {
    expect(position('XX. ##. ...', ['gravity']).play('c1').match.ending).toBeUndefined();
  });
  it('win on the last cell', () => {
    expect(position('XX. OOX XOO').play('c1').match.ending).toBe('win');
  });
});

describe('a draw', () => {
  it('grows the board, keeps the marks, brings the next complication and gives X the move', () => {
    const table = open(scenario({}, ['rotating', 'steal'])).play(...DRAWN_GAME);
    expect(table.match).toMatchObject({ ending: undefined, phase: 1, position: { state: { seat: 0, turn: 0 } } });
    expect(table.match.position.state.board).toMatchObject({ side: 4, inARow: 4 });
    expect(marks(table)).toEqual([5, 4]);
    expect(joined(table)).toEqual(['rotating']);
  });
  it('is worth nothing to either side until the board has grown', () => {
    const { match } = position('XOX XOO OX.', [], { inARow: 3 });
    rulesOf(match).apply(match.position.state, 0, match.choices[0].actions[0]);
    expect([game.phase(match.position.state), game.evaluate(match.position.state, { seat: 1 })]).toEqual([1, 0]);
  });
  it('removes blocked and wild cells', () => {
    expect(position('X#O O*# #X.').play('c3').match.ending).toBe('win');
    const table = position('O#O O*# #X.').play('c3');
    expect(table.board()).toMatch(/^[XO. ]{19}$/);
    expect(marks(table)).toEqual([2, 3]);
  });
  it('keeps marks on at most 60% of the cells', () => {
    expect(count(open(scenario({ depth: 6, pool: [] })).board(), '.')).toBe(324 - 194);
  });
  it('gives back spent steals', () => {
    const table = position('XOX XOO OX.', ['steal'], { state: { steals: [0, 0] } }).play('c3');
    expect(table.moves().filter((move) => move.startsWith('steal'))).toHaveLength(4);
  });
  it.each([[[]], [['crossfire']], [['gravity', 'crossfire']], [['steal', 'mirror']]])(
    'leaves neither side a win in one move under %j',
    (ids) => {
      const played = scenario({ depth: Math.max(1, ids.length), pool: [] }, ids);
      for (const seed of SEEDS) {
        const { state, calls } = rulesAndStateOf(open(played, seed).match);
        const wins = [0, 1].flatMap((seat) =>
          calls.actions(state, seat).filter((action) => {
            const trial = structuredClone(state);
            calls.apply(trial, seat, action);
            return calls.outcome(trial)?.winners[0] === seat;
          }),
        );
        expect([wins, hasLine(state.board, X), hasLine(state.board, O)]).toEqual([[], false, false]);
      }
    },
  );
  it('removes marks when no scattering is safe, and stops at a bare board', () => {
    const table = open(scenario({ depth: 1, in_a_row: [2] }, ['mirror']));
    expect(table.board()).toBe('.... .... .... ....');
    expect(table.events.filter((event) => event.cause === 'thin')).toHaveLength(9);
  });
});

describe('the start', () => {
  it.each([
    [0, 3, 3, 0, 0],
    [1, 4, 4, 5, 4],
    [2, 6, 5, 8, 8],
    [3, 9, 6, 18, 18],
    [4, 13, 7, 41, 40],
    [5, 18, 8, 85, 84],
  ])('is stacked at depth %i: side %i, %i in a row, %i and %i marks', (depth, side, inARow, xs, os) => {
    const table = open(scenario({ depth, pool: [] }));
    expect(table.match.position).toMatchObject({ phase: depth, state: { board: { side, inARow } } });
    expect(marks(table)).toEqual([xs, os]);
  });
  it('ignores the depth when natural', () => {
    const table = open(scenario({ start: 'natural', depth: 3 }, ['gravity']));
    expect([table.board(), table.match.phase, joined(table)]).toEqual(['... ... ...', 0, []]);
  });
  it('takes the sequence in order, then what fits from the pool, then nothing', () => {
    const played = scenario({ depth: 4, pool: ['aftershock', 'steal', 'decay'] }, ['steal', 'rotating']);
    expect(outcomes((seed) => joined(open(played, seed)).join())).toEqual(['steal,rotating,decay']);
  });
  it('holds just what is named after atDepth', () => {
    const { match } = open(scenario(game.atDepth(scenario().rules, 3), ['bomb']));
    expect([match.phase, idsIn(match.position.state.stack)]).toEqual([3, ['bomb']]);
  });
  it('scatters the marks the same way whatever chance the complications use', () => {
    const board = (overrides, ids) => open(scenario({ depth: 3, ...overrides }, ids), 5).board();
    expect(board({ pool: ['shrink', 'decay'] }, ['bomb']).replace('@', '.')).toBe(board({ pool: [] }, []));
  });
});

describe('the rules', () => {
  it('have a modifier for each complication, whose text follows the numbers', () => {
    const modifiers = game.modifiers(scenario({ decay: { turns: 9 } }).rules);
    expect(Object.keys(modifiers)).toEqual(COMPLICATION_IDS);
    expect(modifiers.decay.text).toContain('9 turns');
    expect(modifiers.rotating.excludes).toEqual(['aftershock']);
  });
  it.each([
    [{ sequence: ['bomb', 'steal', 'bomb'] }, 'holds bomb twice'],
    [{ sequence: ['aftershock', 'rotating'] }, 'aftershock and rotating cannot be in force together'],
    [{ sides: [4, 3] }, 'cannot get smaller'],
    [{ sides: [3, 4] }, 'At depth 2, 5 in a row cannot fit on a side of 4'],
  ])('refuse %j', (rules, message) => {
    expect(() => scenario(rules)).toThrow(message);
  });
});

describe('metrics', () => {
  const measured = ({ match, events }) => game.metrics(match.position.state, events, { turns: match.turns });
  it('count draws and phases', () => {
    expect(measured(open(scenario({ pool: [] })).play(...DRAWN_GAME))).toEqual({
      draws: 1,
      depth_reached: 1,
      turns_per_phase: 4.5,
      share_played: 9 / 16,
      effects_per_turn: 0,
    });
  });
  it('count the cells that effects change, and none for a turning board', () => {
    const effects = (board, ids) => measured(position(board, ids).play('a1', 'b2')).effects_per_turn;
    expect(effects('..OO .... .... ....', ['crossfire', 'rotating'])).toBe(1);
    expect(effects('.... .... .... ....', ['gravity'])).toBe(2);
  });
});

it('tells a turn in sentences', () => {
  const played = scenario();
  const { events } = position('.OO ... ...', ['crossfire']).play('a1');
  expect(events.map((event) => game.eventText(event, { ...played, names: ['Ann', 'Bo'] }))).toEqual([
    'Ann plays a1.',
    'Crossfire wins b1 and c1 for Ann.',
    'Ann has 3 in a row, from a1 to c1.',
  ]);
});
