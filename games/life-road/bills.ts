import type { Tile } from './board.js';
import { CAREER_NAMES } from './careers.js';
import { pay, transfer } from './money.js';
import type { Rules } from './rules.js';
import type { Ctx, Player, State } from './state.js';
import { TAX_TABLE } from './tile-row.js';

/** The dollars that a tile means for this player, or `ifBlank` when it names none. */
export function amountOf({ amount }: Tile, player: Player, rules: Rules, ifBlank = 0): number {
  return amount === TAX_TABLE ? careerTax(player, rules) : (amount ?? ifBlank);
}

export function taxOwed(tile: Tile, player: Player, rules: Rules): number {
  if (rules.taxes.flat !== null) return rules.taxes.flat;
  return player.career === null ? 0 : amountOf(tile, player, rules, careerTax(player, rules));
}

function careerTax({ career }: Player, rules: Rules): number {
  return career === null ? 0 : rules.careers[career].tax;
}

/** Pays the holders of the tile's career in equal shares, and the bank what is left. A holder pays nothing. */
export function payRouted(state: State, tile: Tile, amount: number, reason: 'tax' | 'bill', ctx: Ctx): void {
  const career = ctx.rules.routing ? tile.routedTo : undefined;
  if (career === undefined) {
    pay(state, amount, reason, tile.title, ctx);
    return;
  }
  if (state.players[ctx.seat].career === career) return;

  const holders = state.workers[career];
  const name = CAREER_NAMES[career];
  if (holders.length === 0) {
    pay(state, amount, reason, `${tile.title}, with no ${name} on the road to take it`, ctx);
    return;
  }
  const share = Math.floor(amount / holders.length);
  const payees = holders.length === 1 ? `owed to the only ${name}` : `shared with each ${name}`;
  const text = `${tile.title}, ${payees}`;
  for (const holder of holders) transfer(state, { from: ctx.seat, to: holder, amount: share, reason, text }, ctx);
  pay(state, amount % holders.length, reason, `${tile.title}, what would not divide evenly`, ctx);
}
