// Trick-taking in two partnerships: teams, bids, hidden hands, and a script that remembers.
import { type Context, defineGame, type GameEvent, type Outcome } from 'playproof';
import { actions, apply, isOver, setup } from './play.js';
import { modifiers, type Rules, rules, SEATS, TEAMS } from './rules.js';
import { counter } from './scripts.js';
import type { State } from './state.js';
import { imagine, view } from './view.js';
import { actionText, eventText } from './wording.js';

const teams = (): string[] => SEATS.map((seat) => TEAMS[seat % 2]);
const scores = ({ points }: State): number[] => teams().map((team) => points[team]);

function outcome(state: State, { rules }: Context<Rules>): Outcome | undefined {
  if (!isOver(state, rules)) return undefined;
  const points = scores(state);
  const winners = SEATS.filter((seat) => points[seat] > Math.min(...points));
  return { winners, reason: winners.length > 0 ? 'most_points' : 'tie' };
}

function metrics(_state: State, events: readonly GameEvent[]): Record<string, number> {
  const totals = { tricks_bid: 0, bids_failed: 0, extra_tricks: 0 };
  for (const { bid, tricks } of events.filter(({ type }) => type === 'result')) {
    const over = Number(tricks) - Number(bid);
    totals.tricks_bid += Number(bid);
    if (over < 0) totals.bids_failed++;
    else totals.extra_tricks += over;
  }
  return totals;
}

export default defineGame({
  name: 'trick-taking',
  version: 1,
  players: 4,
  rules,
  tables: { cards: './cards.csv' },
  modifiers,

  setup,
  teams,
  turn: ({ current }) => current,
  actions,
  apply,
  outcome,
  view,
  imagine,

  scores,
  agents: { counter },

  gameTurns: ({ total_tricks }) => total_tricks,
  metrics,
  tags: ({ first_dealer }, { seat }) => (seat === first_dealer ? ['first_dealer'] : []),
  // Cards are not chosen for a deck here, so counting each one would say nothing.
  actionKind: (action) => (action.type === 'bid' ? `bid:${action.tricks}` : 'play'),
  seatNames: ['North', 'East', 'South', 'West'],
  actionText,
  eventText,
});
