import { describe, expect, it } from 'vitest';
import { count, open, outcomes, position, SEEDS, scenario } from './table.js';

const BARE = '.... .... .... ....';
const after = (board, ids, ...moves) =>
  position(board, ids)
    .play(...moves)
    .board();
const stacked = (id, seed, rules = {}) => open(scenario({ depth: 1, pool: [], ...rules }, [id]), seed);

describe('mirror', () => {
  it('copies the mark left for right', () => {
    expect(after('... ... ...', ['mirror'], 'a1')).toBe('X.X ... ...');
  });
  it.each(['O', '#', '*', '@'])('leaves %s alone', (symbol) => {
    expect(after(`..${symbol} ... ...`, ['mirror'], 'a1')).toBe(`X.${symbol} ... ...`);
  });
  it('makes a copy that sets off nothing', () => {
    expect(after('.... O..O .... ....', ['mirror', 'crossfire'], 'a1')).toBe('X..X X..O .... ....');
  });
});

describe('bomb', () => {
  it('starts the phase on an empty cell', () => {
    const board = stacked('bomb', 1).board();
    expect([count(board, '@'), count(board, 'X'), count(board, 'O')]).toEqual([1, 5, 4]);
  });
  it('clears the marks of its neighbours, and appears again', () => {
    const board = after('XO#. O@*. .XOX ..O.', ['bomb'], 'b2');
    expect(board.replace('@', '.')).toBe('..#. .X*. ...X ..O.');
    expect(count(board, '@')).toBe(1);
  });
  it('does not appear again when no cell is empty', () => {
    const { events } = position('@#O ##X OXO', ['bomb']).play('a1');
    expect(events.slice(0, 2).map((event) => event.cause ?? event.type)).toEqual(['place', 'draw']);
  });
  it('waits while marks land elsewhere', () => {
    expect(after('@O. ... ...', ['bomb'], 'b2')).toBe('@O. .X. ...');
  });
});

describe('infection', () => {
  it("turns the runs that end in the mover's mark", () => {
    expect(after('.OOX. OO... O.X.. X.... .....', ['infection'], 'a1')).toBe('XXXX. XX... X.X.. X.... .....');
  });
  it('spares runs that end in a gap, a wild cell or the edge', () => {
    expect(after('.O.X OO.. O.*. O...', ['infection'], 'a1')).toBe('XO.X OO.. O.*. O...');
  });
});

describe('crossfire', () => {
  it('turns the row and the column, over gaps, up to a blocked cell', () => {
    expect(after('.O..O O.*.O .#O.. .O... .....', ['crossfire'], 'b2')).toBe('.X..O XX*.X .#O.. .O... .....');
  });
});

describe('chain reaction', () => {
  it('removes one random enemy neighbour of a mark with two friends', () => {
    const boards = outcomes((seed) => position('XX.O O.O. .... ....', ['chain_reaction'], { seed }).play('b2').board());
    expect(boards).toEqual(['XX.O .XO. .... ....', 'XX.O OX.. .... ....']);
  });
  it('needs the second friend', () => {
    expect(after('X*.. O.O. .... ....', ['chain_reaction'], 'b2')).toBe('X*.. OXO. .... ....');
  });
});

describe('decay', () => {
  it('removes a mark six turns after its own, and never one carried in', () => {
    const table = position('.... .... .... O..X', ['decay']).play('a1', 'b1', 'c1', 'd1', 'a2', 'b2');
    expect(table.board()).toBe('XOXO XO.. .... O..X');
    expect(table.play('c2').board()).toBe('.OXO XOX. .... O..X');
    expect(table.play('d2').board()).toBe('..XO XOXO .... O..X');
  });
  const brief = { rules: { decay: { turns: 2 } } };
  it('follows a mark that falls and changes sides', () => {
    const table = position(BARE, ['decay', 'gravity', 'crossfire'], brief).play('a1', 'b1');
    expect(table.board()).toBe('.... .... .... XO..');
    expect(table.play('d4').board()).toBe('.... .... .... .X.X');
    expect(table.play('c1').board()).toBe('.... .... .... ..OX');
  });
  it('follows a mark round a turning board', () => {
    expect(position(BARE, ['decay', 'rotating'], brief).play('a1', 'b1', 'a1').board()).toBe('X... ...O .... ....');
  });
  it('takes mirrored copies too', () => {
    expect(position(BARE, ['decay', 'mirror'], brief).play('a1', 'a2', 'a3').board()).toBe('.... O..O X..X ....');
  });
  it('does not pass the age of a cleared mark to the next one there', () => {
    const table = position('.@#. ###. .... ....', ['decay', 'bomb'], { rules: { decay: { turns: 3 } } });
    expect(table.play('a1', 'b1', 'a1', 'd4').board()[0]).toBe('X');
  });
  it("keeps a stolen mark's age", () => {
    const table = position('.... .... .... O...', ['decay', 'steal'], { ...brief, state: { steals: [1, 1] } });
    expect(table.play('a1', 'steal a1', 'steal a4').board()).toBe('.... .... .... X...');
    expect(table.play('c1', 'd1').board()).toBe('..OX .... .... X...');
  });
});

describe('shrink', () => {
  it('blocks an empty cell of the outer ring after the third turn', () => {
    const boards = outcomes((seed) =>
      position('.XO. O..X X..O OXO.', ['shrink'], { seed }).play('b2', 'c2', 'd4').board(),
    );
    expect(boards).toEqual(['#XO. OXOX X..O OXOX', '.XO# OXOX X..O OXOX']);
  });
  it('moves inwards once the outer ring is full', () => {
    expect(after('...O O..X X..O OXOO', ['shrink'], 'a1', 'b1', 'c1')).toMatch(
      /^XOXO O(#\.X X\.\.|\.#X X\.\.|\.\.X X#\.|\.\.X X\.#)O OXOO$/,
    );
  });
  it('stops at three playable cells', () => {
    expect(after('...O O..X X.XO OXOO', ['shrink'], 'a1', 'b1', 'c1')).toBe('XOXO O..X X.XO OXOO');
  });
});

describe('rotating', () => {
  it('turns everything a quarter clockwise after every second turn', () => {
    const table = position('..#. *... ...@ ....', ['rotating']).play('a1');
    expect(table.board()).toBe('X.#. *... ...@ ....');
    expect(table.play('b1').board()).toBe('..*X ...O ...# .@..');
  });
});

describe('aftershock', () => {
  it('plays a mixup after every fourth turn', () => {
    const table = position(BARE, ['aftershock'], { rules: { mixups: { pool: ['mirror'] } } }).play('a1', 'b1', 'a2');
    expect(table.board()).toBe('XO.. X... .... ....');
    expect(table.play('b2').board()).toBe('..OX ..OX .... ....');
  });
});

describe('gravity', () => {
  it('drops marks onto the floor, each other, and blocked, wild and bomb cells', () => {
    expect(after('.OXOX O.... .#*@. X.... .....', ['gravity'], 'a1')).toBe('..... .OXO. X#*@. O.... X...X');
  });
  it('acts as the phase starts', () => {
    for (const seed of SEEDS) expect(stacked('gravity', seed).board()).not.toMatch(/[XO].{4}\./);
  });
});

describe('wildcard', () => {
  it('turns one empty cell wild, which cannot be played', () => {
    const table = stacked('wildcard', 1);
    expect([count(table.board(), '*'), table.moves().length]).toEqual([1, 6]);
  });
  it('counts for either side', () => {
    expect(position('X*. ... ...').play('c1').match.outcome).toEqual({ winners: [0] });
    expect(position('O*. ... ...').play('a3', 'c1').match.outcome).toEqual({ winners: [1] });
  });
});

describe('steal', () => {
  const steals = (table) => table.moves().filter((move) => move.startsWith('steal'));
  it('lets each side take one enemy mark a phase', () => {
    const table = position('OX.. #*.. .... ....', ['steal'], { state: { steals: [1, 1] } });
    expect(steals(table)).toEqual(['steal a1']);
    expect(steals(table.play('steal a1'))).toEqual(['steal a1', 'steal b1']);
    expect(steals(table.play('d4'))).toEqual([]);
    expect(table.board()).toBe('XX.. #*.. .... ...O');
  });
  it('is offered only while in force', () => {
    expect(steals(stacked('steal', 1))).toHaveLength(4);
    expect(steals(stacked('mirror', 1))).toEqual([]);
  });
  it('sets off what a placed mark does', () => {
    const table = position('O... .... O... ....', ['steal', 'mirror', 'crossfire'], { state: { steals: [1, 1] } });
    expect(table.play('steal a1').board()).toBe('X..X .... X... ....');
  });
});

describe('double move', () => {
  it('follows every fourth turn of a side with one that does not count', () => {
    const table = position(Array(9).fill('.........').join(' '), ['double_move']);
    let order = '';
    while (order.length < 21) {
      order += 'XO'[table.match.choices[0].seat];
      table.play(table.moves()[0]);
    }
    expect(order).toBe('XOXOXOXXOOXOXOXOXXOOX');
    expect(table.events.filter((event) => event.type === 'extra_turn').map((event) => event.seat)).toEqual([
      0, 1, 0, 1,
    ]);
  });
});

describe('time pressure', () => {
  const clock = ({ match }) => match.simulator.clock(match.position, 0);
  it('cuts the clock from 15 seconds to 10', () => {
    expect([clock(stacked('mirror', 1)), clock(stacked('time_pressure', 1))]).toEqual([15, 10]);
  });
  it('brings no clock to a game without one', () => {
    expect(clock(stacked('time_pressure', 1, { clock: 0 }))).toBe(0);
  });
});
