import { defineGame, type Modifier } from 'playproof';
import { cellName } from './board/cell.js';
import { draw } from './draw/draw.js';
import type { EscalationEvent } from './events.js';
import { fun } from './fun.js';
import { COMPLICATION_IDS, type ComplicationId, excludedBy } from './ids.js';
import { measure } from './metrics.js';
import { escalate, openGame } from './phase.js';
import { type Rules, rulesSchema } from './rules.js';
import { COMPLICATIONS, inForce } from './stack.js';
import { copyState, isDrawn, NOBODY } from './state.js';
import { isSteal, legalActions, playTurn, targetOf } from './turn.js';
import { tellEvent } from './wording.js';

function modifierFor(id: ComplicationId, rules: Rules): Modifier<Rules> {
  return {
    text: COMPLICATIONS[id].text(rules),
    rules: (before) => ({ ...before, sequence: [...before.sequence, id] }),
    excludes: excludedBy(id),
  };
}

export default defineGame({
  name: 'escalation',
  version: 1,
  players: 2,
  seatNames: ['X', 'O'],
  rules: rulesSchema,
  modifiers: (rules) => Object.fromEntries(COMPLICATION_IDS.map((id) => [id, modifierFor(id, rules)])),
  atDepth: (rules, depth) => ({ ...rules, depth, pool: [] }),

  setup: openGame,
  turn: (state) => state.seat,
  actions: (state, { seat }) => legalActions(state, seat),
  apply: playTurn,
  outcome: ({ winner }) => (winner === NOBODY ? undefined : { winners: [winner] }),
  phase: (state) => state.depth,
  startPhase: (state, { rules, random, emit }) => escalate({ state, rules, random, emit }),
  maxTurns: ({ rules }) => rules.max_turns,
  clock(state, { rules }) {
    if (rules.clock === 0) return 0;
    return inForce(state.stack).reduce((seconds, { clock }) => clock?.(rules) ?? seconds, rules.clock);
  },

  evaluate(state, { seat }) {
    if (isDrawn(state)) return 0;
    const { xWorth, oWorth } = state.board;
    return seat === 0 ? xWorth - oWorth : oWorth - xWorth;
  },
  searchDepth({ board: { playable } }) {
    if (playable <= 9) return 9;
    if (playable <= 16) return 5;
    return playable <= 36 ? 3 : 2;
  },
  matchups: ['random', 'minimax,random', 'minimax'],
  copy: copyState,
  turnCost: 0.7,
  sweepGames: 10,

  fun,
  metrics: (state, events, ctx) => measure(state, events as readonly EscalationEvent[], ctx),
  actionKind: (action) => (isSteal(action) ? 'steal' : 'place'),
  actionText: (action) => `${isSteal(action) ? 'steal ' : ''}${cellName(targetOf(action))}`,
  eventText: (event, ctx) => tellEvent(event as EscalationEvent, ctx),
  goalText: 'Make a line before your rival does.',
  draw,
});
