import type { Game, Rules } from '../../engine/game.js';
import { copyTree, type Fields } from '../../engine/plain-data.js';
import { type Action, nameOf, textOf } from './action.js';
import { additionsIn, type Definition, definitionsIn } from './definition.js';
import { legalActions } from './legal-actions.js';
import { type BoardgamePackage, type BridgeState, Reducer } from './reducer.js';
import { readResult, scoreIn } from './result.js';
import { type State, secretsOf } from './secrets.js';

/** The microseconds of a turn of tic-tac-toe. Nearly all of it is the package's reducer, whatever the game. */
const TURN_COST = 150;
/** boardgame.io's own default, and a limit for a game that names none. */
const USUAL_PLAYERS = 2;
const MOST_PLAYERS = 10;

/** The boardgame.io game that `module` exports, as an ordinary game. `findRefusal` has found nothing against it. */
export function bridge(module: Fields, library: BoardgamePackage, fileName: string): Game<State, Action, Rules> {
  const [[exportName, definition]] = definitionsIn(module);
  const additions = additionsIn(module);
  const { scores, result = ({ ctx }) => ctx.gameover } = additions;
  const reducer = new Reducer(library, definition);
  const legal = legalActions(definition, reducer);
  const secrets = secretsOf(definition, additions);
  const isOver = ({ ctx }: BridgeState): boolean => ctx.gameover !== undefined;

  return {
    name: definition.name || (exportName === 'default' ? fileName : exportName),
    players: playersOf(definition),
    rules: additions.setupData,
    maxTurns: additions.maxTurns,
    turnCost: additions.turnCost ?? TURN_COST,
    ...secrets,

    setup({ players, rules, random, emit }) {
      const setupData = Object.keys(rules).length > 0 ? copyTree(rules) : undefined;
      const objection = definition.validateSetupData?.(setupData, players);
      if (objection !== undefined) {
        throw new Error(
          `validateSetupData refused ${JSON.stringify(setupData)} for ${players} players: ${objection}\n` +
            'The rules are the setupData. Give their defaults with: export const playproof = { setupData: { … } }',
        );
      }
      const position = reducer.start(players, setupData, { random, emit: secrets ? undefined : emit });
      return { position, next: Number(position.ctx.currentPlayer) };
    },
    turn({ position, next }, { players }) {
      const { activePlayers, currentPlayer } = position.ctx;
      if (!activePlayers) return Number(currentPlayer);
      const wait = (seat: number): number => (seat - next + players) % players;
      const active = Object.keys(activePlayers).map(Number);
      active.sort((a, b) => wait(a) - wait(b));
      return active.find((seat) => legal(position, seat).length > 0) ?? active[0];
    },
    actions: ({ position }, { seat }) => legal(position, seat),
    apply(state, action, { seat, players, random, emit }) {
      const before = state.position;
      const after = reducer.play(before, action, String(seat), { random, emit: secrets ? undefined : emit });
      // Only chance can make a legal move invalid. The player then chooses again.
      if (!after) return;
      state.position = after;
      state.next = after.ctx.turn === before.ctx.turn ? (seat + 1) % players : Number(after.ctx.currentPlayer);
    },
    outcome: ({ position }, { players }) => (isOver(position) ? readResult(result(position), players) : undefined),
    scores: scores && (({ position }) => scores(position)),
    metrics({ position }) {
      const score = isOver(position) ? scoreIn(result(position)) : undefined;
      return score === undefined ? {} : { score };
    },
    copy: ({ position, next }) => ({ position, next }),
    actionKind: nameOf,
    actionText: textOf,
  };
}

function playersOf({ minPlayers: min = 1, maxPlayers }: Definition): Game['players'] {
  const max = maxPlayers ?? Math.max(min, MOST_PLAYERS);
  return { min, max, default: Math.min(max, Math.max(min, USUAL_PLAYERS)) };
}
