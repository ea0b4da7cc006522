import type { ActionHelp, Context } from 'playproof';
import { actionKind, numberIn } from './actions.js';
import { type Tile, tileAfter, tileAt } from './board.js';
import { CAREER_NAMES } from './careers.js';
import type { Rules } from './rules.js';
import type { State } from './state.js';
import { counted, shortDollars } from './wording.js';

const TILES_IN_SIGHT = 14;

/** What an action costs and gives. */
export function actionHelp(action: string, { players }: State, { rules, seat }: Context<Rules>): ActionHelp {
  const player = players[seat];
  const { loans, insurance, stocks } = rules;
  switch (actionKind(action)) {
    case 'college':
      return { text: `${shortDollars(loans.college * loans.repayment)} of debt and a longer road, for a degree` };
    case 'work':
      return { text: 'a job at once and no debt, but none that needs a degree' };
    case 'left':
    case 'right':
      return { text: roadAhead(tileAfter(tileAt(player.tile, rules), action)) };
    case 'job': {
      const career = player.jobOffers[numberIn(action) - 1];
      const { salary, tax } = rules.careers[career];
      const terms = [rules.payday.flat ?? salary, rules.taxes.flat ?? tax].map(shortDollars);
      return { name: CAREER_NAMES[career], text: `${terms[0]} pay, ${terms[1]} tax` };
    }
    case 'house': {
      const { id, price } = rules.houses[player.houseOffers[numberIn(action) - 1]];
      return { name: id.replace(/^./, (letter) => letter.toUpperCase()), text: shortDollars(price) };
    }
    case 'insure car':
      return {
        text: `${shortDollars(insurance.car_price)}, ${insurance.covers ? 'pays for car mishaps' : 'covers nothing'}`,
      };
    case 'insure home':
      return {
        text: `${Math.round(insurance.home_rate * 100)}% of its price, ${insurance.covers ? 'pays for home mishaps' : 'covers nothing'}`,
      };
    case 'stock':
      return { text: `${shortDollars(stocks.price)}, pays ${shortDollars(stocks.dividend)} when its number is spun` };
    default:
      return { text: player.jobOffers.length > 0 ? 'keep your job' : 'just drive on; every other move spins too' };
  }
}

function roadAhead(first: Tile): string {
  const tiles = [first];
  for (let tile = first; tile.next.length === 1 && tiles.length < TILES_IN_SIGHT; tile = tile.next[0])
    tiles.push(tile.next[0]);
  const sights: [Tile['type'], string, string][] = [
    ['BABY', 'baby', 'babies'],
    ['CAREER_CHANGE', 'new job', 'new jobs'],
    ['LIFE', 'LIFE tile', 'LIFE tiles'],
    ['COLLECT_CASH', 'windfall', 'windfalls'],
    ['HAZARD_PAY', 'hazard', 'hazards'],
  ];
  const seen = sights.flatMap(([kind, one, many]) => {
    const count = tiles.filter(({ type }) => type === kind).length;
    return count > 0 ? counted(count, one, many) : [];
  });
  return seen.join(', ') || 'a quiet road';
}
