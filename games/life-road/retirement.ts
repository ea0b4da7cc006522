import type { Random } from 'playproof';
import { lifeTileText } from './life-tile-text.js';
import { collect, pay, sellHouse } from './money.js';
import type { Rules } from './rules.js';
import { type Ctx, leaveRoad, ownStream, type State } from './state.js';
import { counted, dollars } from './wording.js';

/** Turns all that the acting seat has and owes into cash, which is then its final score. */
export function retire(state: State, ctx: Ctx): void {
  const { rules, seat } = ctx;
  const player = state.players[seat];
  leaveRoad(state, seat);

  revealLifeTiles(state, ctx);
  sellHouse(state, ctx);
  const certificates = player.stocks.length;
  collect(state, certificates * rules.stocks.value, 'stock_sale', `${counted(certificates, 'certificate')} sold`, ctx);

  const owed = player.loans * rules.loans.repayment;
  payDestination(state, player.cash - owed, ctx);
  pay(state, owed, 'loan_repayment', `${counted(player.loans, 'loan')} repaid with interest`, ctx);
}

function revealLifeTiles(state: State, ctx: Ctx): void {
  const random = ownStream('life', ctx);
  const values = Array.from({ length: state.players[ctx.seat].lifeTiles }, () => drawLifeTile(ctx.rules, random));
  const total = values.reduce((sum, value) => sum + value, 0);
  collect(state, total, 'life_tiles', ctx.emit ? lifeTileText(values) : '', ctx);
}

function drawLifeTile({ life_tiles: tiles }: Rules, random: Random): number {
  let ticket = random.int(tiles.reduce((sum, { weight }) => sum + weight, 0));
  let at = 0;
  while (ticket >= tiles[at].weight) ticket -= tiles[at++].weight;
  return tiles[at].value;
}

function payDestination(state: State, worth: number, ctx: Ctx): void {
  const { millionaire_worth, millionaire_bonus, countryside_bonus, flat_bonus } = ctx.rules.retirement;
  const millionaire = worth >= millionaire_worth;
  state.players[ctx.seat].millionaire = millionaire;
  const standing = `with a net worth of ${dollars(worth)}`;
  if (flat_bonus !== null) {
    collect(state, flat_bonus, 'retirement_bonus', `the bonus for retiring, ${standing}`, ctx);
  } else if (millionaire) {
    collect(state, millionaire_bonus, 'millionaire_estates', `retiring to Millionaire Estates, ${standing}`, ctx);
  } else {
    collect(state, countryside_bonus, 'countryside_acres', `retiring to Countryside Acres, ${standing}`, ctx);
  }
}
