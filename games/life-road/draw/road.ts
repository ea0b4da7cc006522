import { h, perRules, type Scene } from 'playproof';
import { type Tile, tileAt } from '../board.js';
import type { Rules } from '../rules.js';
import type { TileType } from '../tile-row.js';
import { shortDollars } from '../wording.js';
import { destinationOf } from './labels.js';
import { layoutOf, type Point, pathThrough, spotOf } from './layout.js';

/** Each kind of tile has a word of its own, so its tone is only a help. */
export const TILE_LOOKS: Record<TileType, { tone: string; word: string }> = {
  START: { tone: 'stop', word: 'START' },
  JUNCTION: { tone: 'stop', word: 'FORK' },
  JOB: { tone: 'stop', word: 'JOB' },
  MARRIAGE: { tone: 'stop', word: 'WED' },
  HOUSE: { tone: 'stop', word: 'HOME' },
  RETIREMENT: { tone: 'stop', word: 'RETIRE' },
  PAY_DAY: { tone: 'payday', word: 'PAY DAY' },
  TAXES_DUE: { tone: 'tax', word: 'TAX' },
  PAY_CASH: { tone: 'bill', word: 'bill' },
  COLLECT_CASH: { tone: 'gain', word: 'get' },
  HAZARD_PAY: { tone: 'hazard', word: 'risk' },
  STOCK_GAIN: { tone: 'chance', word: 'FREE STOCK' },
  CAREER_CHANGE: { tone: 'chance', word: 'NEW JOB' },
  LIFE: { tone: 'life', word: 'LIFE' },
  BABY: { tone: 'baby', word: 'BABY' },
};

const CLEARANCE = 78;
const STOP_SIGN = 'M-14-33h28l19 19v28l-19 19h-28l-19-19v-28z';

const TREE = [h('path', { class: 'trunk', d: 'M-3 4h6v16h-6z' }), h('circle', { class: 'leaves', cy: -8, r: 17 })];
const PINE = [
  h('path', { class: 'trunk', d: 'M-3 8h6v12h-6z' }),
  h('path', { class: 'needles', d: 'M0-30l13 21h-6l12 20h-38l12-20h-6z' }),
];
const COTTAGE = [
  h('path', { class: 'wall', d: 'M-17-2h34v22h-12v-13h-10v13h-12z' }),
  h('path', { class: 'roof', d: 'M-23-1l23-19 23 19z' }),
];
const SCENERY = [TREE, PINE, [], PINE, COTTAGE, TREE, [], [], TREE, PINE, []];

/** All of the map that never changes. */
export const drawRoad = perRules((rules: Rules): Scene => {
  const tiles = rules.board.map(({ id }) => tileAt(id, rules));
  const d = tiles.flatMap(({ id, next }) => next.map((to) => pathThrough([id, to.id], rules))).join('');
  const signs = tiles.flatMap((tile) => signposts(tile, rules));
  const homes = tiles.flatMap((tile) => destinations(tile, rules));
  const taken: Point[] = [...layoutOf(rules).spots.values(), ...signs, ...homes];
  const scenery = layoutOf(rules).verges.flatMap((verge, at) => {
    if (taken.some(({ x, y }) => Math.hypot(x - verge.x, y - verge.y) < CLEARANCE)) return [];
    taken.push(verge);
    return standAt(verge, '', SCENERY[at % SCENERY.length]);
  });
  return h(
    'g',
    null,
    scenery,
    h('path', { class: 'kerb', d }),
    h('path', { class: 'tarmac', d }),
    h('path', { class: 'dashes', d }),
    tiles.map((tile) => drawTile(tile, rules)),
    homes.map((home) => drawDestination(home, home.millionaire)),
    signs.map((sign) =>
      standAt(sign, 'sign', [h('rect', { x: -44, y: -14, width: 88, height: 28, rx: 6 }), h('text', null, sign.word)]),
    ),
  );
});

function standAt({ x, y }: Point, name: string, parts: readonly Scene[]): Scene {
  return h('g', { class: name, transform: `translate(${x} ${y})` }, parts);
}

function drawTile({ id, type, amount, insurance, halts }: Tile, rules: Rules): Scene {
  const { tone, word } = TILE_LOOKS[type];
  const lines = word.split(' ');
  if (insurance) lines[0] = insurance === 'AUTO' ? 'car' : 'home';
  const sum = amount ?? (type === 'HAZARD_PAY' ? rules.default_hazard : null);
  if (typeof sum === 'number' && type !== 'BABY' && lines.length === 1 && !halts) lines.push(shortDollars(sum));
  const shape =
    tone === 'stop' ? h('path', { d: STOP_SIGN }) : h('rect', { x: -27, y: -27, width: 54, height: 54, rx: 12 });
  const texts = lines.map((line, at) =>
    h('text', { y: (at - (lines.length - 1) / 2) * 18, 'font-size': line.length > 4 ? 14 : 17 }, line),
  );
  return standAt(spotOf(id, rules), `tile ${tone}`, [shape, ...texts]);
}

/** The word to type for each branch of a fork, beside that branch. */
function signposts({ type, next }: Tile, rules: Rules): (Point & { word: string })[] {
  if (next.length < 2) return [];
  return (type === 'START' ? ['college', 'work'] : ['left', 'right']).map((word, branch) => {
    const { x, y, dx, dy } = spotOf(next[branch].id, rules);
    const side = branch === 0 ? -1 : 1;
    return { x: Math.round(x - side * dy * 92), y: Math.round(y + side * dx * 60), word };
  });
}

/** The two destinations lie beyond the end of the road. */
function destinations({ id, type }: Tile, rules: Rules): (Point & { millionaire: boolean })[] {
  if (type !== 'RETIREMENT') return [];
  const { x, y, dx, dy } = spotOf(id, rules);
  return [-1, 1].map((side) => ({
    x: Math.round(x + dx * 160 - side * dy * 70),
    y: Math.round(y + dy * 160 + side * dx * 56),
    millionaire: side < 0,
  }));
}

function drawDestination(place: Point, millionaire: boolean): Scene {
  const { name, outline } = destinationOf(millionaire);
  return standAt(place, millionaire ? 'home estates' : 'home', [
    h('path', { d: outline, transform: 'scale(1.4) translate(-40 -28)' }),
    h('text', { y: 32 }, name),
  ]);
}
