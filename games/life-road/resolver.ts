import { amountOf, payRouted, taxOwed } from './bills.js';
import type { Tile } from './board.js';
import { withArticle } from './careers.js';
import type { CardEvent } from './events.js';
import { payPayday, paySalary } from './income.js';
import { collect, pay } from './money.js';
import { offerHouses, offerJobs } from './offers.js';
import { retire } from './retirement.js';
import { type Ctx, ownStream, type Player, type State, takeStock } from './state.js';
import { counted } from './wording.js';

const LIFE_NOTE = 'Take a LIFE tile, face down.';

/** Plays the tile on which the acting seat has landed: always one card, and then whatever money moves. */
export function resolveLanding(state: State, tile: Tile, ctx: Ctx): void {
  const { rules, seat } = ctx;
  const player = state.players[seat];
  switch (tile.type) {
    case 'PAY_DAY':
      showCard(tile, '', ctx);
      payPayday(state, 'landing on a payday', ctx);
      break;
    case 'START':
    case 'JUNCTION':
      showCard(tile, '', ctx);
      paySalary(state, 'junction', 'stopping at a junction', ctx);
      break;
    case 'TAXES_DUE':
      showCard(tile, player.career === null ? 'You have no job.' : ownTradeNote(tile, player), ctx);
      payRouted(state, tile, taxOwed(tile, player, rules), 'tax', ctx);
      break;
    case 'PAY_CASH':
      showCard(tile, ownTradeNote(tile, player), ctx);
      payRouted(state, tile, amountOf(tile, player, rules), 'bill', ctx);
      break;
    case 'COLLECT_CASH':
      showCard(tile, '', ctx);
      collect(state, amountOf(tile, player, rules), 'windfall', tile.title, ctx);
      break;
    case 'HAZARD_PAY':
      resolveHazard(state, tile, ctx);
      break;
    case 'STOCK_GAIN': {
      const number = ownStream('stocks', ctx).roll(rules.stocks.numbers);
      showCard(tile, `Take a free certificate of stock ${number}.`, ctx);
      takeStock(state, seat, number);
      break;
    }
    case 'JOB':
    case 'CAREER_CHANGE':
      showCard(tile, '', ctx);
      offerJobs(player, ctx);
      break;
    case 'HOUSE':
      showCard(tile, '', ctx);
      offerHouses(player, ctx);
      break;
    case 'LIFE':
    case 'MARRIAGE':
      showCard(tile, LIFE_NOTE, ctx);
      player.lifeTiles++;
      break;
    case 'BABY':
      player.children += amountOf(tile, player, rules, 1);
      showCard(tile, `You now have ${counted(player.children, 'child', 'children')}. ${LIFE_NOTE}`, ctx);
      player.lifeTiles++;
      break;
    case 'RETIREMENT':
      showCard(tile, '', ctx);
      retire(state, ctx);
      break;
    default:
      tile.type satisfies never;
  }
}

function resolveHazard(state: State, tile: Tile, ctx: Ctx): void {
  const player = state.players[ctx.seat];
  const atHome = tile.insurance === 'HOUSE';
  if (atHome && player.house === null) {
    showCard(tile, "You own no house, so this is the landlord's problem.", ctx);
    return;
  }
  const insured = atHome ? player.homeInsured : tile.insurance === 'AUTO' && player.carInsured;
  const policy = atHome ? 'home insurance' : 'car insurance';
  showCard(tile, insured ? `You have ${policy}.` : '', ctx);
  if (insured && ctx.rules.insurance.covers) return;

  const why = insured ? `which ${policy} does not cover` : `with no ${tile.insurance ? policy : 'cover'}`;
  pay(state, amountOf(tile, player, ctx.rules, ctx.rules.default_hazard), 'hazard', `${tile.title}, ${why}`, ctx);
}

function ownTradeNote({ routedTo }: Tile, { career }: Player): string {
  return career === routedTo ? `You are ${withArticle(career)} yourself.` : '';
}

function showCard({ id, type, title, text }: Tile, note: string, { emit, seat }: Ctx): void {
  emit?.<CardEvent>({ type: 'card', seat, tile: id, kind: type, title, text, note });
}
