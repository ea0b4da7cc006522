import { defineGame } from 'playproof';
import { actionKind, carryOut, legalActions } from './actions.js';
import { draw } from './draw/draw.js';
import { spinAndDrive } from './drive.js';
import { actionHelp } from './help.js';
import { metrics, tags } from './metrics.js';
import { modifiers } from './modifiers.js';
import { netWorth, transfer } from './money.js';
import { rules } from './rules.js';
import { careful, reckless, undecided } from './scripts.js';
import { type Ctx, copyState, emptyState, type State } from './state.js';
import { eventText } from './wording.js';

export default defineGame({
  name: 'life-road',
  version: 1,
  players: { min: 2, max: 100, default: 4 },
  rules,
  tables: { board: './board_tiles.json' },
  modifiers,

  setup(ctx: Ctx): State {
    const state = emptyState(ctx);
    const amount = ctx.rules.starting_cash;
    for (let seat = 0; seat < ctx.players; seat++) {
      transfer(state, { from: 'bank', to: seat, amount, reason: 'starting_cash', text: 'cash for the road' }, ctx);
    }
    return state;
  },
  turn({ players, firstSeat }): number[] {
    const seats: number[] = [];
    for (let after = 0; after < players.length; after++) {
      const seat = (firstSeat + after) % players.length;
      if (!players[seat].retired) seats.push(seat);
    }
    return seats;
  },
  actions: legalActions,
  apply(state, action, ctx): void {
    carryOut(state, action, ctx);
    spinAndDrive(state, action, ctx);
  },
  resolve(state, { players }): void {
    state.firstSeat = (state.firstSeat + 1) % players;
    state.spinsThisRound = 0;
  },
  outcome({ players }): { winners: number[] } | undefined {
    if (!players.every(({ retired }) => retired)) return undefined;
    const most = Math.max(...players.map(({ cash }) => cash));
    return { winners: [...players.keys()].filter((seat) => players[seat].cash === most) };
  },
  // Each turn drives at least one tile and the road has no loop, so a sound game never reaches this.
  maxTurns: (ctx): number => ctx.players * ctx.rules.board.length,

  scores: ({ players }, ctx): number[] => players.map((player) => netWorth(player, ctx.rules)),
  agents: { careful, reckless, undecided },
  matchups: ['random', 'careful,reckless', 'careful'],
  copy: copyState,
  turnCost: 0.8,

  metrics,
  tags,
  actionKind,
  actionHelp,
  goalText: 'Retire with the most money.',
  eventText,
  draw,
  // Turns and events grow with the seats, so the bands are on figures that do not.
  fun: {
    game: {
      length: { spins_per_player: { hard_min: 5, sweet_min: 15, sweet_max: 35, hard_max: 70 } },
      progression: { lead_changes: { hard_min: 0, sweet_min: 3 } },
      complexity: { payments_per_turn: { hard_min: 0, sweet_min: 1.5, sweet_max: 4, hard_max: 10 } },
    },
  },
});
