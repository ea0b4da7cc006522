import type { AgentContext } from 'playproof';
import { actionKind, numberIn } from './actions.js';
import { amountOf } from './bills.js';
import { type Tile, tileAfter, tileAt } from './board.js';
import { homePremium } from './money.js';
import type { Rules } from './rules.js';
import type { Player, State } from './state.js';

type Agent = (state: State, actions: readonly string[], ctx: AgentContext<Rules>) => string;

/** How much an agent wants an action. Just spinning is 0. */
type Taste = (action: string, player: Player, rules: Rules) => number;

/** Studies, takes the best salary, the cheapest house and the safer road, and buys extras only with cash in hand. */
export const careful: Agent = following((action, player, rules) => {
  const ifAffordable = (price: number, wish: number): number => (player.cash >= price ? wish : -1);
  switch (actionKind(action)) {
    case 'college':
      return 1;
    case 'left':
    case 'right':
      return -hazardsAhead(action, player, rules);
    case 'job':
      return offeredSalary(action, player, rules) - (player.career ? rules.careers[player.career].salary : 0);
    case 'house':
      return -offeredPrice(action, player, rules);
    case 'insure home':
      return ifAffordable(homePremium(player, rules), 3);
    case 'insure car':
      return ifAffordable(rules.insurance.car_price, 2);
    case 'stock':
      return ifAffordable(rules.stocks.price, 1);
    default:
      return 0;
  }
});

/** Tosses a coin between college and work, and then plays as `careful`, so that the openings can be compared. */
export const undecided: Agent = (state, actions, ctx) =>
  actions.includes('college') ? ctx.random.pick(actions) : careful(state, actions, ctx);

/** Skips college, never insures, and jumps at any new job, the grandest house, the riskier road and stock on credit. */
export const reckless: Agent = following((action, player, rules) => {
  switch (actionKind(action)) {
    case 'work':
    case 'job':
    case 'stock':
      return 1;
    case 'left':
    case 'right':
      return hazardsAhead(action, player, rules);
    case 'house':
      return offeredPrice(action, player, rules);
    case 'spin':
      return 0;
    default:
      return -1;
  }
});

/** Takes the action it wants most, and breaks ties at random. */
function following(taste: Taste): Agent {
  return (state, actions, { rules, seat, random }) => {
    const wishes = actions.map((action) => taste(action, state.players[seat], rules));
    const strongest = Math.max(...wishes);
    return random.pick(actions.filter((_action, at) => wishes[at] === strongest));
  };
}

function offeredSalary(action: string, player: Player, rules: Rules): number {
  return rules.careers[player.jobOffers[numberIn(action) - 1]].salary;
}

function offeredPrice(action: string, player: Player, rules: Rules): number {
  return rules.houses[player.houseOffers[numberIn(action) - 1]].price;
}

/** The cost of every hazard from this branch to retirement. What follows the rejoining counts alike for both. */
function hazardsAhead(action: string, player: Player, rules: Rules): number {
  let total = 0;
  for (let tile: Tile | undefined = tileAfter(tileAt(player.tile, rules), action); tile; tile = tile.next.at(0)) {
    if (tile.type === 'HAZARD_PAY') total += amountOf(tile, player, rules, rules.default_hazard);
  }
  return total;
}
