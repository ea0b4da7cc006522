import { h, type Scene } from 'playproof';
import type { MoneyEvent, Reason } from '../events.js';
import { readLifeTileText } from '../life-tile-text.js';
import { counted, dollars, shortDollars } from '../wording.js';
import { badge, nameOf, signed } from './labels.js';
import type { Drawing } from './map.js';
import { TILE_LOOKS } from './road.js';
import { routedIn, type Turn } from './turns.js';

const MOST_LINES = 5;
const MOST_PAYEES = 5;
const MOST_RETIREES = 12;
const MOST_LIFE_TILES = 12;
const MOST_SECTORS = 12;

/** The spinner, stopping on the turn's number. */
export function drawSpin({ seat, spin, choice }: Turn, { rules, names }: Drawing): Scene {
  const count = Math.min(rules.spinner, MOST_SECTORS);
  // A spinner with more numbers than fit shows those that lead up to the one spun.
  const first = Math.max(1, spin - count + 1);
  const half = Math.PI / Math.max(2, count);
  const [x, y] = [46 * Math.sin(half), -46 * Math.cos(half)].map((each) => each.toFixed(1));
  const sectors = Array.from({ length: count }, (_none, at) =>
    h(
      'g',
      { transform: `rotate(${(360 * at) / count})` },
      h('path', { d: `M0 0L-${x} ${y}A46 46 0 0 1 ${x} ${y}z`, style: { fill: `var(--seat-${at % 5})` } }),
      h('text', { y: -34 }, first + at),
    ),
  );
  const wheel = h(
    'svg',
    { viewBox: '-50 -54 100 104', 'aria-hidden': 'true' },
    h('g', { class: 'wheel-face', style: { '--stop': `${(-360 * (spin - first)) / count}deg` } }, sectors),
    h('circle', { class: 'hub', r: 19 }),
    h('text', { class: 'spun' }, spin),
    h('path', { class: 'pointer', d: 'M-7-54h14l-7 13z' }),
  );
  const words = h(
    'div',
    null,
    h('div', { class: 'who' }, badge(seat, names), nameOf(seat, names)),
    h('p', null, choice ? `${choice} and spins` : 'spins'),
  );
  return h('div', { key: `spin ${seat}`, class: 'panel spinner' }, wheel, words);
}

/** The tile landed on, and each sum that the turn moved, with why. */
export function drawCard(turn: Turn, { names }: Drawing): Scene {
  const { seat, card } = turn;
  const routed = routedIn(turn);
  const payees = routed
    .slice(0, MOST_PAYEES)
    .map(({ to }) => h('span', { class: 'who' }, badge(to, names), routed.length < 3 && nameOf(to, names)));
  const more = routed.length > MOST_PAYEES && `and ${routed.length - MOST_PAYEES} more:`;
  return h(
    'div',
    { key: `card ${seat}`, class: `panel card ${TILE_LOOKS[card.kind].tone}` },
    h(
      'div',
      { class: 'title' },
      h('b', null, card.title),
      h('span', { class: 'who' }, badge(seat, names), nameOf(seat, names)),
    ),
    card.kind === 'RETIREMENT' ? lifeTiles(turn) : h('p', null, card.text, ' ', card.note && h('b', null, card.note)),
    sums(linesOf(turn)),
    routed.length > 0 &&
      h(
        'div',
        { class: 'payees' },
        badge(seat, names),
        h('span', { class: 'stream' }),
        payees,
        more,
        h('b', { class: 'up' }, signed(routed[0].amount, dollars), routed.length > 1 && ' each'),
      ),
  );
}

/** What happened in the turns that get no card of their own. */
export function drawSummary(turns: readonly Turn[], { names }: Drawing): Scene {
  const payments = turns.flatMap((turn) => turn.payments);
  const total = (...reasons: Reason[]): number =>
    payments.reduce((sum, { reason, amount }) => sum + (reasons.includes(reason) ? amount : 0), 0);
  const money = (amount: number, word: string): [string, string] | false => amount > 0 && [shortDollars(amount), word];
  const landings = (kind: string, one: string, many = `${one}s`): [string, string] | false => {
    const count = turns.filter(({ card }) => card.kind === kind).length;
    return count > 0 && [String(count), count === 1 ? one : many];
  };
  const facts = [
    landings('RETIREMENT', 'retires', 'retire'),
    landings('MARRIAGE', 'wedding'),
    landings('BABY', 'family grows', 'families grow'),
    money(total('salary', 'child_bonus', 'junction'), 'in salaries'),
    money(total('tax'), 'in tax'),
    money(total('hazard'), 'in mishaps'),
    money(total('bill', 'tuition'), 'in bills'),
    money(total('windfall', 'dividend'), 'in luck'),
    landings('LIFE', 'LIFE tile'),
    landings('JOB', 'seeks a job', 'seek jobs'),
    landings('HOUSE', 'seeks a house', 'seek houses'),
  ].filter((fact) => fact !== false);
  const retirees = turns.filter(({ card }) => card.kind === 'RETIREMENT').map(({ seat }) => names[seat]);
  const more = retirees.length > MOST_RETIREES && ` and ${retirees.length - MOST_RETIREES} more`;
  return h(
    'div',
    { key: 'summary', class: 'panel card stop' },
    h('div', { class: 'title' }, h('b', null, `${counted(turns.length, 'car')} on the move`)),
    h(
      'div',
      { class: 'facts' },
      facts.slice(0, 6).map(([figure, words]) => h('span', null, h('b', null, figure), ' ', words)),
    ),
    retirees.length > 0 &&
      h(
        'p',
        null,
        'Retiring: ',
        h(
          'b',
          null,
          retirees.slice(0, MOST_RETIREES).map((name, at) => [at > 0 && ', ', h('bdi', null, name)]),
        ),
        more,
      ),
  );
}

function lifeTiles({ payments }: Turn): Scene {
  const payment = payments.find(({ reason }) => reason === 'life_tiles');
  const values = payment ? readLifeTileText(payment.text).values : [];
  const tiles = values
    .slice(0, MOST_LIFE_TILES)
    .map((value, at) =>
      h('span', { class: 'life', style: { 'animation-delay': `${at * 90}ms` } }, shortDollars(value)),
    );
  return h('div', { class: 'turned' }, tiles, values.length > MOST_LIFE_TILES && `+${values.length - MOST_LIFE_TILES}`);
}

/** The lander's own money, with a routed payment's shares and remainder as one sum. */
function linesOf(turn: Turn): [string, number][] {
  const { seat, payments } = turn;
  const lines = new Map<string, number>();
  const shared = routedIn(turn).at(0);
  const textOf = ({ reason, text }: MoneyEvent): string => {
    if (reason === shared?.reason) return shared.text;
    return reason === 'life_tiles' ? readLifeTileText(text).summary : text;
  };
  for (const payment of payments.filter(({ from, to }) => from === seat || to === seat)) {
    lines.set(
      textOf(payment),
      (lines.get(textOf(payment)) ?? 0) + (payment.to === seat ? payment.amount : -payment.amount),
    );
  }
  if (lines.size <= MOST_LINES) return [...lines];
  const largest = [...lines].sort(([, a], [, b]) => Math.abs(b) - Math.abs(a));
  const rest = largest.splice(MOST_LINES - 1);
  return [...largest, [`${rest.length} smaller sums`, rest.reduce((sum, [, amount]) => sum + amount, 0)]];
}

function sums(lines: readonly [string, number][]): Scene | false {
  const rows = lines.map(([text, amount]) => [
    h('b', { class: amount < 0 ? 'down' : 'up' }, signed(amount, dollars)),
    h('span', null, text),
  ]);
  return rows.length > 0 && h('div', { class: 'sums' }, rows);
}
