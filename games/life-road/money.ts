import type { MoneyEvent, Payment, Reason } from './events.js';
import type { Rules } from './rules.js';
import type { Ctx, Player, State } from './state.js';
import { counted } from './wording.js';

/** The only place where cash changes. The bank first lends a payer what they lack, unless they have retired. */
export function transfer(state: State, { from, to, amount, reason, text }: Payment, ctx: Ctx): void {
  if (amount === 0) return;
  if (from !== 'bank') {
    const payer = state.players[from];
    if (payer.cash < amount && !payer.retired) {
      borrow(state, from, Math.ceil((amount - payer.cash) / ctx.rules.loans.amount), ctx);
    }
    payer.cash -= amount;
  }
  if (to !== 'bank') state.players[to].cash += amount;
  ctx.emit?.<MoneyEvent>({ type: 'money', from, to, amount, reason, text });
}

export function borrow(state: State, seat: number, loans: number, ctx: Ctx): void {
  state.players[seat].loans += loans;
  const amount = loans * ctx.rules.loans.amount;
  const text = `${counted(loans, 'loan')}, to be repaid at retirement`;
  transfer(state, { from: 'bank', to: seat, amount, reason: 'loan', text }, ctx);
}

/** From the bank to the acting seat. */
export function collect(state: State, amount: number, reason: Reason, text: string, ctx: Ctx): void {
  transfer(state, { from: 'bank', to: ctx.seat, amount, reason, text }, ctx);
}

/** From the acting seat to the bank. */
export function pay(state: State, amount: number, reason: Reason, text: string, ctx: Ctx): void {
  transfer(state, { from: ctx.seat, to: 'bank', amount, reason, text }, ctx);
}

export function sellHouse(state: State, ctx: Ctx): void {
  const player = state.players[ctx.seat];
  if (player.house === null) return;
  const { name, price } = ctx.rules.houses[player.house];
  collect(state, price, 'house_sale', `the ${name}, sold for what it cost`, ctx);
}

function housePrice({ house }: Player, rules: Rules): number {
  return house === null ? 0 : rules.houses[house].price;
}

export function homePremium(player: Player, rules: Rules): number {
  return Math.round(housePrice(player, rules) * rules.insurance.home_rate);
}

/** What everyone can see: LIFE tiles count only once retirement has turned them, and all else, into cash. */
export function netWorth(player: Player, rules: Rules): number {
  if (player.retired) return player.cash;
  const assets = housePrice(player, rules) + player.stocks.length * rules.stocks.value;
  return player.cash + assets - player.loans * rules.loans.repayment;
}
