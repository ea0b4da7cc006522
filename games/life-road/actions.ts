import { type Context, perRules } from 'playproof';
import { tileAt } from './board.js';
import { withArticle } from './careers.js';
import type { ChoiceEvent } from './events.js';
import { borrow, homePremium, pay, sellHouse } from './money.js';
import type { Rules } from './rules.js';
import { type Ctx, type State, takeJob, takeStock } from './state.js';

const NUMBERED_KINDS = ['job', 'house', 'stock'];

function numbered(word: string, count: number): string[] {
  return Array.from({ length: count }, (_none, at) => `${word} ${at + 1}`);
}

/** `job 2` is a `job`; `insure car` is itself. */
export function actionKind(action: string): string {
  return NUMBERED_KINDS.find((kind) => action.startsWith(kind)) ?? action;
}

/** The number that ends `job 2`, `house 1` or `stock 9`. */
export function numberIn(action: string): number {
  return Number(action.slice(action.indexOf(' ') + 1));
}

const stockActions = perRules((rules: Rules): readonly string[] => numbered('stock', rules.stocks.numbers));

/** Never depends on money. The first is the one to play for someone who does not choose. */
export function legalActions(state: State, { rules, seat }: Context<Rules>): string[] {
  const player = state.players[seat];
  const tile = tileAt(player.tile, rules);
  if (tile.type === 'START') return ['college', 'work'];
  if (tile.next.length > 1) return ['left', 'right'];
  if (player.houseOffers.length > 0) return numbered('house', player.houseOffers.length);
  if (player.jobOffers.length > 0) {
    const jobs = numbered('job', player.jobOffers.length);
    return tile.type === 'CAREER_CHANGE' ? ['spin', ...jobs] : jobs;
  }
  const actions = ['spin'];
  if (!player.carInsured) actions.push('insure car');
  if (player.house !== null && !player.homeInsured) actions.push('insure home');
  if (!player.boughtStock) actions.push(...stockActions(rules));
  return actions;
}

/** Does what the action asks before its spin. */
export function carryOut(state: State, action: string, ctx: Ctx): void {
  const { rules, seat } = ctx;
  const player = state.players[seat];
  switch (actionKind(action)) {
    case 'college':
      player.opening = 'college';
      announce('goes to college', ctx);
      borrow(state, seat, rules.loans.college, ctx);
      pay(state, rules.loans.college * rules.loans.amount, 'tuition', 'college fees', ctx);
      break;
    case 'work':
      player.opening = 'work';
      announce('goes straight to work', ctx);
      break;
    case 'left':
    case 'right':
      announce(`turns ${action}`, ctx);
      break;
    case 'job': {
      const career = player.jobOffers[numberIn(action) - 1];
      announce(`becomes ${withArticle(career)}`, ctx);
      takeJob(state, seat, career);
      break;
    }
    case 'house':
      buyHouse(state, player.houseOffers[numberIn(action) - 1], ctx);
      break;
    case 'insure car':
      player.carInsured = true;
      announce('insures the car', ctx);
      pay(state, rules.insurance.car_price, 'insurance', 'car insurance', ctx);
      break;
    case 'insure home':
      player.homeInsured = true;
      announce('insures the house', ctx);
      pay(state, homePremium(player, rules), 'insurance', 'home insurance', ctx);
      break;
    case 'stock':
      player.boughtStock = true;
      announce(`buys ${action}`, ctx);
      pay(state, rules.stocks.price, 'stock', `a certificate of ${action}`, ctx);
      takeStock(state, seat, numberIn(action));
      break;
  }
  if (player.jobOffers.length > 0) player.jobOffers = [];
}

/** On a board with a second house stop, the old house is sold and its insurance ends. */
function buyHouse(state: State, house: number, ctx: Ctx): void {
  const player = state.players[ctx.seat];
  const { name, price } = ctx.rules.houses[house];
  announce(`moves into the ${name}`, ctx);
  sellHouse(state, ctx);
  pay(state, price, 'house', `the price of the ${name}`, ctx);
  player.house = house;
  player.homeInsured = false;
  player.houseOffers = [];
}

function announce(text: string, { emit, seat }: Ctx): void {
  emit?.<ChoiceEvent>({ type: 'choice', seat, text });
}
