// A solo dice game, played for score: roll five dice, reroll some of them, and fill one of thirteen boxes.
import { defineGame } from 'playproof';
import { actions, apply, setup } from './play.js';
import { modifiers, rules } from './rules.js';
import { fiveAlikePoints } from './scoring.js';
import { sensible } from './scripts.js';
import { isOver, totalOf } from './state.js';
import { actionText, eventText } from './wording.js';

export default defineGame({
  name: 'five-dice',
  version: 1,
  players: 1,
  objective: 'score',
  rules,
  tables: { boxes: './boxes.csv' },
  modifiers,

  setup,
  turn: () => 0,
  actions,
  apply,
  outcome: (state) => (isOver(state) ? { reason: 'boxes_filled' } : undefined),

  scores: (state) => [totalOf(state)],
  agents: { sensible },

  gameTurns: ({ turn }) => turn,
  metrics: (state, events, { rules }) => ({
    upper_total: state.upper_total,
    upper_bonus_rate: Number(state.upper_bonus > 0),
    five_alike_rate: Number(Boolean(fiveAlikePoints(state, rules))),
    zero_boxes: Object.values(state.boxes).filter((points) => points === 0).length,
    extra_bonuses: events.filter(({ type }) => type === 'extra_bonus').length,
  }),
  actionKind: (action) => (action.type === 'score' ? `score:${action.box}` : `keep:${action.dice.length}_dice`),
  seatNames: ['Player'],
  actionText,
  eventText,
});
