import fc from 'fast-check';
import { expect, it } from 'vitest';
import { O, X } from '../../games/escalation/board/cell.js';
import { hasLine } from '../../games/escalation/board/tally.js';
import game from '../../games/escalation/game.js';
import { COMPLICATION_IDS } from '../../games/escalation/ids.js';
import { open, picture, playout, scenario } from './table.js';

// The small boards draw often and hold many complications at once; the usual ones have the long tracks.
const boards = fc.constantFrom(
  { sides: [3, 4, 4, 5], in_a_row: [3, 4, 4, 5], deepest: 13 },
  { sides: [5, 7], in_a_row: [4], wildcard: { count: 3 }, bomb: { count: 3 }, decay: { turns: 2 }, deepest: 13 },
  { deepest: 5 },
  { sides: [3, 26], in_a_row: [3, 10], deepest: 2 },
);
const stacks = fc
  .tuple(boards, fc.shuffledSubarray([...COMPLICATION_IDS]), fc.nat())
  .map(([{ deepest, ...rules }, ids, depth]) => {
    const fitting = ids.filter((id) => id !== 'rotating' || !ids.includes('aftershock'));
    return scenario({ ...rules, depth: depth % (deepest + 1), max_turns: 30 }, fitting);
  });

function forStacks(numRuns, check) {
  fc.assert(fc.property(stacks, fc.nat(), check), { seed: 1, numRuns });
}

function playThrough(played, seed, agents, watcher) {
  const games = playout(played, agents, watcher);
  const match = games.play(seed);
  if (games.error) throw games.error;
  return match;
}

/** Every window of the board, looked at one by one. */
function scan(text, inARow) {
  const rows = text.split(' ');
  const found = { lead: 0, lines: [false, false], playable: text.replace(/[^.@]/g, '').length };
  const judge = (window) => {
    for (const [seat, mark] of [...'XO'].entries()) {
      if (window.includes('#') || window.includes('OX'[seat])) continue;
      const held = window.filter((symbol) => symbol === mark || symbol === '*').length;
      if (held > 0) found.lead += (seat === 0 ? 1 : -1) * 3 ** (held - 1);
      if (held === inARow) found.lines[seat] = true;
    }
  };
  const steps = [...Array(inARow).keys()];
  for (let row = 0; row < rows.length; row++) {
    for (let column = 0; column < rows.length; column++) {
      for (const [down, right] of [
        [0, 1],
        [1, 0],
        [1, 1],
        [1, -1],
      ]) {
        if (rows[row + down * (inARow - 1)]?.[column + right * (inARow - 1)] === undefined) continue;
        judge(steps.map((step) => rows[row + down * step][column + right * step]));
      }
    }
  }
  return found;
}

/** A board that knows only what the events tell it. */
function follower() {
  const symbols = { empty: '.', X: 'X', O: 'O', blocked: '#', wild: '*', bomb: '@' };
  const rows = [];
  const swap = (name, from, to) => {
    const row = rows[Number(name.slice(1)) - 1];
    const column = name.charCodeAt(0) - 97;
    if (from === to || row[column] !== symbols[from]) throw new Error(`${name} cannot go from ${from} to ${to}.`);
    row[column] = symbols[to];
  };
  return {
    picture: () => rows.map((row) => row.join('')).join(' '),
    follow({ type, side, changes = [], moves = [] }) {
      for (let row = 0; type === 'board' && row < side; row++)
        rows[row] = [...(rows[row] ?? []).join('').padEnd(side, '.')];
      for (const { cell, from, to } of changes) swap(cell, from, to);
      for (const { from, content } of moves) swap(from, content, 'empty');
      for (const { to, content } of moves) swap(to, 'empty', content);
    },
  };
}

it('rebuilds the board from the events alone after every turn, and can word them all', () => {
  const causes = new Set();
  const sentences = new Set();
  forStacks(80, (played, seed) => {
    const board = follower();
    playThrough(played, seed, ['random', 'random'], {
      emit(event) {
        board.follow(event);
        causes.add(event.cause ?? event.type);
        const text = game.eventText(event, { ...played, names: game.seatNames });
        if (event.cause !== 'setup') sentences.add(text);
      },
      onRound: (match) => expect(board.picture()).toBe(picture(match.position.state.board)),
    });
  });
  expect([...sentences].filter((text) => !/^(?!.*(undefined| {2}| \.))[A-Z\d].*[.!]$/.test(text))).toEqual([]);
  const silent = [...COMPLICATION_IDS, 'draw', 'clear', 'thin'].filter((cause) => !causes.has(cause));
  expect(silent).toEqual(['time_pressure']);
});

it('finds the same lines and evaluation as a full scan', () => {
  forStacks(50, (played, seed) => {
    playThrough(played, seed, ['random', 'random'], {
      onRound({ position: { state }, outcome }) {
        const { board } = state;
        const { lead, lines, playable } = scan(picture(board), board.inARow);
        if (!lines.includes(true))
          expect([game.evaluate(state, { seat: 0 }), game.evaluate(state, { seat: 1 })]).toEqual([lead, 0 - lead]);
        expect([hasLine(board, X), hasLine(board, O), board.playable]).toEqual([...lines, playable]);
        expect(outcome ? lines[outcome.winners[0]] : !lines.includes(true)).toBe(true);
      },
    });
  });
});

it.each(['minimax:300', 'mcts:10'])('%s never changes the live state or its dice', (agent) => {
  forStacks(15, (played, seed) => {
    const table = open(played, seed);
    const { match } = table;
    for (let turn = 0; turn < 8 && !match.ending; turn++) {
      const snapshot = () =>
        JSON.stringify([match.position.state, match.random.draws, match.random.digest, table.events.length]);
      const before = snapshot();
      const move = table.choiceOf(agent);
      expect(snapshot()).toBe(before);
      table.play(move);
    }
  });
});

it('plays the same game without copy, and with nobody listening', () => {
  forStacks(15, (played, seed) => {
    const agents = ['minimax:100', 'random'];
    const plain = playThrough({ ...played, game: { ...game, copy: undefined } }, seed, agents, { emit() {} });
    expect(plain.position.state).toEqual(playThrough(played, seed, agents).position.state);
    expect(plain.ending).toMatch(/win|max_turns/);
  });
});
