import { h, type Scene } from 'playproof';
import { CAREER_NAMES } from '../careers.js';
import type { Reason } from '../events.js';
import { netWorth } from '../money.js';
import type { Rules } from '../rules.js';
import type { Player } from '../state.js';
import { shortDollars } from '../wording.js';
import { badge, destinationOf, nameOf, signed } from './labels.js';
import type { Drawing } from './map.js';
import type { Turn } from './turns.js';

const MOST_ROWS = 7;

/** Null for money that is only swapped for something worth as much, and so moves nobody's place. */
const REASON_WORDS: Record<Reason, string | null> = {
  starting_cash: null,
  loan: null,
  house: null,
  stock: null,
  house_sale: null,
  stock_sale: null,
  loan_repayment: null,
  tuition: 'college',
  insurance: 'insurance',
  salary: 'salary',
  child_bonus: 'salary',
  junction: 'salary',
  dividend: 'dividend',
  tax: 'tax',
  bill: 'bill',
  windfall: 'luck',
  hazard: 'mishap',
  life_tiles: 'LIFE',
  millionaire_estates: 'bonus',
  countryside_acres: 'bonus',
  retirement_bonus: 'bonus',
};

/** The seats, richest first. */
export function standingsOf(players: readonly Player[], rules: Rules): number[] {
  return [...players.keys()].sort((a, b) => netWorth(players[b], rules) - netWorth(players[a], rules));
}

/** The top seats and the viewer, each with what the turns `played` so far this round have done to it. */
export function drawLeaderboard(players: readonly Player[], played: readonly Turn[], ctx: Drawing): Scene {
  const { rules, names, seat: viewer } = ctx;
  const standings = standingsOf(players, rules);
  const [now, then] = [players, ctx.before?.players ?? players].map((all) => all.map((one) => netWorth(one, rules)));
  const placeIn = (worths: number[], seat: number): number => 1 + worths.filter((worth) => worth > worths[seat]).length;
  const listed = standings.slice(0, MOST_ROWS);
  if (viewer >= 0 && !listed.includes(viewer)) listed[MOST_ROWS - 1] = viewer;

  function drawRow(seat: number): Scene {
    const climb = placeIn(then, seat) - placeIn(now, seat);
    const passer = standings.findLast((other) => now[other] > now[seat] && then[other] <= then[seat]);
    const passed = standings.find((other) => now[other] <= now[seat] && then[other] > then[seat]);
    let why: Scene[] | string = changesOf(seat, played, rules);
    if (why.length === 0) why = occupationOf(players[seat]);
    if (typeof why === 'string' && climb < 0 && passer !== undefined) why = `passed by ${names[passer]}`;
    if (typeof why === 'string' && climb > 0 && passed !== undefined) why = `${names[passed]} fell back`;
    return h(
      'li',
      {
        key: seat,
        class: seat === viewer ? 'row own' : 'row',
        style: { transform: `translateY(${listed.indexOf(seat) * 100}%)` },
      },
      h('span', { class: 'place' }, placeIn(now, seat)),
      badge(seat, names),
      nameOf(seat, names),
      h('b', { class: 'worth' }, shortDollars(now[seat])),
      h(
        'span',
        { class: climb > 0 ? 'climb up' : 'climb down' },
        climb !== 0 && `${climb > 0 ? '▲' : '▼'}${Math.abs(climb)}`,
      ),
      h('span', { class: 'why' }, why),
    );
  }

  const retired = players.filter((player) => player.retired).length;
  const count = retired > 0 ? `${retired} of ${players.length} retired` : `${players.length} players`;
  // In seat order, since an element that is moved among its siblings does not glide.
  const rows = [...listed].sort((a, b) => a - b).map(drawRow);
  return h(
    'div',
    { class: 'leaderboard' },
    h('div', { class: 'heading' }, h('b', null, 'Net worth'), count),
    h('ul', { style: { '--rows': listed.length } }, rows),
  );
}

/** The two largest changes to the seat's net worth. */
function changesOf(seat: number, played: readonly Turn[], rules: Rules): Scene[] {
  const sums = new Map<string, number>();
  const add = (word: string | null, amount: number): unknown => word && sums.set(word, (sums.get(word) ?? 0) + amount);
  for (const { payments, card } of played) {
    if (card.seat === seat && card.kind === 'STOCK_GAIN') add('free stock', rules.stocks.value);
    for (const { from, to, amount, reason } of payments) {
      if (from === seat) add(REASON_WORDS[reason], -amount);
      if (to !== seat) continue;
      if (reason === 'loan') add('interest', amount - (amount / rules.loans.amount) * rules.loans.repayment);
      else if (from === 'bank') add(REASON_WORDS[reason], amount);
      else add(reason === 'tax' ? 'tax fees' : 'fees', amount);
    }
  }
  return [...sums]
    .filter(([, amount]) => amount !== 0)
    .sort(([, a], [, b]) => Math.abs(b) - Math.abs(a))
    .slice(0, 2)
    .map(([word, amount]) => h('span', { class: amount > 0 ? 'up' : 'down' }, `${signed(amount)} ${word} `));
}

function occupationOf({ retired, millionaire, career, opening }: Player): string {
  if (retired) return destinationOf(millionaire).name;
  if (career) return CAREER_NAMES[career];
  return opening === 'college' ? 'Student' : 'No job yet';
}
