import type { Game, Rules } from '../../engine/game.js';
import { ONCE_OFFERED, type OnceOffered } from '../../engine/once-offered.js';
import { copyTree, type Fields, indexOfValue } from '../../engine/plain-data.js';
import { type Action, actionLabel, actionName } from './action.js';
import { readExports } from './definition.js';
import { LegalActions } from './legal-actions.js';
import { listedActions } from './listed-actions.js';
import { restoreMathRandom } from './math-random.js';
import { inNewStyle, type Style, stylesOf } from './old-style.js';
import { type BoardgamePackage, type BridgeState, Reducer } from './reducer.js';
import { readResult, scoreIn, winnersIn } from './result.js';
import { seatToAct } from './seat-to-act.js';
import { type State, secretsOf } from './secrets.js';
import type { Definition } from './types.js';

/** The microseconds of a turn of tic-tac-toe. Nearly all of it is the package's reducer, whatever the game. */
const TURN_COST = 150;
/** boardgame.io's own default, and a limit for a game that names none. */
const USUAL_PLAYERS = 2;
const MOST_PLAYERS = 10;

/** What is known of a game from its files, rather than from its exports. */
export interface Project {
  /** The name of the game's file, without its extension. */
  fileName: string;
  sideFileName: string;
  /** How the project's own boardgame.io calls hooks, if that is known. */
  packageStyle: Style | undefined;
  /** Nothing in it hands play to another player. */
  endsNoTurn: boolean;
}

/** The boardgame.io game that a file and its side file export, as an ordinary game. It has no gaps and no faults. */
export function bridge(
  own: Fields,
  side: Fields,
  library: BoardgamePackage,
  project: Project,
): Game<State, Action, Rules> {
  restoreMathRandom();
  const { games, additions } = readExports(own, side);
  const [{ name: exportName, definition: written }] = games;
  const styles = stylesOf(written, project.packageStyle);
  const definition = inNewStyle(written, styles);
  const { scores, result = ({ ctx }) => ctx.gameover } = additions;
  const reducer = new Reducer(
    library,
    library.style === 'old' ? written : definition,
    styles.isOldGame,
    additions.endTurnAfter ?? [],
  );
  const list = listedActions(written, additions, reducer, project.endsNoTurn);
  const legal = new LegalActions(reducer, list, additions.passes);
  const secrets = secretsOf(definition, additions);
  const isOver = ({ ctx }: BridgeState): boolean => ctx.gameover !== undefined;
  const hasLost = (position: BridgeState, seat: number): boolean =>
    isOver(position) && !winnersIn(result(position), position.ctx.numPlayers)?.includes(seat);

  const onceOffered: OnceOffered<State> = ({ position }, action, seat) => {
    const playerID = String(seat);
    const { activePlayers, currentPlayer } = position.ctx;
    const isActive = activePlayers ? playerID in activePlayers : playerID === currentPlayer;
    const isListed = isActive && indexOfValue(list(position, playerID), action) >= 0;
    return isListed && legal.preview(position, action as Action, playerID) !== undefined;
  };

  return {
    name: definition.name || (exportName === 'default' ? project.fileName : exportName),
    players: playersOf({ ...definition, ...additions }),
    rules: additions.setupData,
    maxTurns: additions.maxTurns,
    turnCost: additions.turnCost ?? TURN_COST,
    ...secrets,
    ...{ [ONCE_OFFERED]: onceOffered },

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
    turn: (state) => seatToAct(state, legal, hasLost),
    actions: ({ position }, { seat }) => legal.offer(position, seat).actions,
    apply(state, action, { seat, players, random, emit }) {
      const before = state.position;
      const after = reducer.play(before, action, String(seat), { random, emit: secrets ? undefined : emit });
      // Only chance can make a legal move invalid. The player then chooses again.
      if (!after) return;
      state.position = after;
      state.next = after.ctx.turn === before.ctx.turn ? (seat + 1) % players : Number(after.ctx.currentPlayer);
    },
    outcome: ({ position }, { players }) =>
      isOver(position) ? readResult(result(position), players, project.sideFileName) : undefined,
    scores: scores && (({ position }) => scores(position)),
    metrics({ position }) {
      const score = isOver(position) ? scoreIn(result(position)) : undefined;
      return score === undefined ? {} : { score };
    },
    copy: ({ position, next }) => ({ position, next }),
    actionKind: actionName,
    actionText: actionLabel,
  };
}

function playersOf({ minPlayers: min = 1, maxPlayers }: Definition): Game['players'] {
  const max = maxPlayers ?? Math.max(min, MOST_PLAYERS);
  return { min, max, default: Math.min(max, Math.max(min, USUAL_PLAYERS)) };
}
