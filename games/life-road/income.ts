import { withArticle } from './careers.js';
import { collect, transfer } from './money.js';
import type { Ctx, State } from './state.js';
import { counted } from './wording.js';

export function paySalary(state: State, reason: 'salary' | 'junction', occasion: string, ctx: Ctx): void {
  const { career } = state.players[ctx.seat];
  const { payday, careers } = ctx.rules;
  const salary = payday.flat ?? (career ? careers[career].salary : payday.without_job);
  const earner = career ? withArticle(career) : 'a player without a job';
  const whose = payday.flat === null ? `the salary of ${earner}` : 'the flat salary';
  collect(state, salary, reason, `${whose}, for ${occasion}`, ctx);
}

export function payPayday(state: State, occasion: string, ctx: Ctx): void {
  const { children } = state.players[ctx.seat];
  paySalary(state, 'salary', occasion, ctx);
  const bonus = children * ctx.rules.payday.child_bonus;
  collect(state, bonus, 'child_bonus', `the payday bonus for ${counted(children, 'child', 'children')}`, ctx);
}

export function payDividends(state: State, spin: number, ctx: Ctx): void {
  const { numbers, dividend, paying_spins } = ctx.rules.stocks;
  if (spin > numbers || state.spinsThisRound > paying_spins) return;
  const text = `a dividend, as stock ${spin} came up on the spinner`;
  for (const holder of state.shareholders[spin]) {
    transfer(state, { from: 'bank', to: holder, amount: dividend, reason: 'dividend', text }, ctx);
  }
}
