import { type Action, actionName } from './action.js';
import type { LegalActions } from './legal-actions.js';
import { isSameData } from './move-trial.js';
import type { BridgeState } from './reducer.js';
import type { State } from './secrets.js';

/** Among three players or more a concession need not end the game, so only its name shows it. */
const CONCESSION = /^(concede|resign|surrender|forfeit|give_?up)(_?game)?$/i;

/** What an active player has to choose from. Those with most to do act first. */
const CHOICE = { none: 0, concedeOffTurn: 1, concede: 2, idle: 3, loseOffTurn: 4, real: 5 };

/**
 * Of the active players, the next in seat order who has something to do. boardgame.io makes nobody move, so a player who
 * could only give up the game waits for the others.
 */
export function seatToAct(
  { position, next }: State,
  legal: LegalActions,
  hasLost: (position: BridgeState, seat: number) => boolean,
): number {
  const { activePlayers, currentPlayer, numPlayers } = position.ctx;
  if (!activePlayers) return Number(currentPlayer);
  const wait = (seat: number): number => (seat - next + numPlayers) % numPlayers;
  const active = Object.keys(activePlayers).map(Number);
  if (active.length === 1) return active[0];
  active.sort((a, b) => wait(a) - wait(b));

  function choiceOf(seat: number): number {
    const { actions, isIdle } = legal.offer(position, seat);
    if (actions.length === 0) return CHOICE.none;
    if (isIdle) return CHOICE.idle;
    const isCurrent = String(seat) === currentPlayer;
    const concession = isCurrent ? CHOICE.concede : CHOICE.concedeOffTurn;
    const choiceBy = (action: Action): number => {
      if (CONCESSION.test(actionName(action))) return concession;
      const after = legal.preview(position, action, String(seat));
      if (!after || !hasLost(after, seat)) return CHOICE.real;
      if (isSameData(after.G, position.G)) return concession;
      return isCurrent ? CHOICE.real : CHOICE.loseOffTurn;
    };
    return actions.reduce((best, action) => (best === CHOICE.real ? best : Math.max(best, choiceBy(action))), 0);
  }

  const choices: number[] = [];
  for (const seat of active) {
    choices.push(choiceOf(seat));
    if (choices.at(-1) === CHOICE.real) return seat;
  }
  return active[choices.indexOf(Math.max(...choices))];
}
