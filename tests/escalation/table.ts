import { at, makeBoard, put } from '../../games/escalation/board/board.js';
import { cellAt } from '../../games/escalation/board/cell.js';
import game from '../../games/escalation/game.js';
import { stackWith } from '../../games/escalation/stack.js';
import { openState } from '../../games/escalation/state.js';
import { parseAgent } from '../../src/agents/registry.js';
import { Match } from '../../src/engine/match.js';
import { freezeDeeply } from '../../src/engine/plain-data.js';
import { Playout } from '../../src/engine/playout.js';
import { AgentStream } from '../../src/engine/random.js';

/** Empty, X, O, blocked, wild, bomb. */
const SYMBOLS = '.XO#*@';

export function scenario(overrides = {}, modifiers = []) {
  const base = game.rules.parse(overrides);
  const rules = modifiers.reduce((before, id) => game.modifiers(base)[id].rules(before), base);
  return { game, rules: freezeDeeply(game.rules.parse(rules)), players: 2 };
}

export function playout(played, agents, watcher = {}) {
  return new Playout(
    played,
    agents.map((agent) => parseAgent(played.game, agent)),
    { watcher },
  );
}

/** Rows from the top, with a space between them. */
export function picture(board) {
  const places = [...Array(board.side).keys()];
  return places.map((row) => places.map((column) => SYMBOLS[at(board, cellAt(row, column))]).join('')).join(' ');
}

export function parseBoard(text, inARow) {
  const rows = text.split(' ');
  const board = makeBoard(rows.length, inARow ?? rows.length);
  for (const [row, symbols] of rows.entries()) {
    for (const [column, symbol] of [...symbols].entries()) put(board, cellAt(row, column), SYMBOLS.indexOf(symbol));
  }
  return board;
}

export function count(text, symbol) {
  return text.split(symbol).length - 1;
}

/** A match from the start of a seeded game. Moves are named as a person would type them. */
export function open(played, seed = 1) {
  const events = [];
  const match = new Match(played, { emit: (event) => events.push(event) }).start(seed);
  const moves = () => match.choices[0].actions.map((action) => played.game.actionText(action));
  const table = {
    match,
    events,
    moves,
    board: () => picture(match.position.state.board),
    play(...names) {
      for (const name of names) {
        if (!moves().includes(name)) throw new Error(`${name} is not legal on ${table.board()}`);
        match.choices[0].chosen = moves().indexOf(name);
        match.playRound();
      }
      return table;
    },
    choiceOf(agent) {
      const { actions, seat } = match.choices[0];
      const choose = parseAgent(played.game, agent)(played, new AgentStream(seed, seat), { spend() {} });
      return moves()[choose(actions, seat, match)];
    },
  };
  return table;
}

/** A match from a drawn position, X to move. A line is as long as the side unless `inARow` is given. */
export function position(text, ids = [], { inARow, rules, seed, state } = {}) {
  const setup = () => ({ ...openState(parseBoard(text, inARow), 0, ids.reduce(stackWith, 0)), ...state });
  return open({ ...scenario({ pool: [], ...rules }), game: { ...game, setup } }, seed);
}

export const SEEDS = [...Array(40).keys()];

/** Everything that the seeds can give, in order. */
export function outcomes(bySeed) {
  return [...new Set(SEEDS.map(bySeed))].sort();
}
