import { h, type Scene } from 'playproof';
import { actionKind, numberIn } from '../actions.js';
import { CAREER_NAMES } from '../careers.js';
import { actionHelp } from '../help.js';
import { homePremium } from '../money.js';
import type { Rules } from '../rules.js';
import type { Player, State } from '../state.js';
import { counted, dollars, shortDollars } from '../wording.js';
import type { Drawing } from './map.js';

/** The viewer's belongings, and a button for each thing that it may do. */
export function drawChoices(state: State, ctx: Drawing): Scene {
  const { actions, seat, rules } = ctx;
  const player = state.players[seat];
  const stocks = actions.filter((action) => actionKind(action) === 'stock');
  const buttons = actions
    .filter((action) => !stocks.includes(action))
    .map((action) => {
      const { name = action.replace(/^./, (letter) => letter.toUpperCase()), text } = actionHelp(action, state, ctx);
      const price = action === 'insure home' && ` (${shortDollars(homePremium(player, rules))})`;
      return h(
        'button',
        { action, class: action === 'spin' ? 'spin' : 'offer' },
        h('b', null, name),
        ' ',
        h('small', null, text, price),
      );
    });
  const { price, dividend } = rules.stocks;
  return h(
    'div',
    { key: 'choices', class: 'panel choices' },
    h(
      'div',
      { class: 'belongings' },
      belongingsOf(player, rules).map((text) => h('span', null, text)),
    ),
    h('div', { class: 'offers' }, buttons),
    stocks.length > 0 &&
      h(
        'div',
        { class: 'stocks' },
        h('small', null, `Buy a stock, ${shortDollars(price)}: it pays ${shortDollars(dividend)} when spun`),
        h(
          'div',
          null,
          stocks.map((action) => h('button', { action, 'aria-label': action }, numberIn(action))),
        ),
      ),
  );
}

function belongingsOf(player: Player, rules: Rules): string[] {
  const { cash, career, loans, children, lifeTiles, house, stocks, carInsured, homeInsured } = player;
  return [
    `${dollars(cash)} cash`,
    career && CAREER_NAMES[career],
    house !== null && rules.houses[house].name,
    children > 0 && counted(children, 'child', 'children'),
    lifeTiles > 0 && counted(lifeTiles, 'LIFE tile'),
    loans > 0 && counted(loans, 'loan'),
    stocks.length > 0 && `stock ${stocks.join(', ')}`,
    carInsured && 'car insured',
    homeInsured && 'home insured',
  ].filter((text) => typeof text === 'string');
}
