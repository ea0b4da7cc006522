// Lays any sound board along a road that winds down the map, with the branches of a fork side by side.
import { perRules } from 'playproof';
import { startId, tileAt } from '../board.js';
import type { Rules } from '../rules.js';
import { placeTiles } from './lanes.js';

export interface Point {
  x: number;
  y: number;
}

/** A point, and the way that the road runs there, as a vector of length 1. */
interface Spot extends Point {
  dx: number;
  dy: number;
}

interface Layout {
  spots: ReadonlyMap<number, Spot>;
  /** Places beside the road that no branch reaches. */
  verges: readonly Point[];
}

const TILE_PITCH = 80;
const LANE_WIDTH = 46;
const BEND_RADIUS = 160;
const SWAY = 30;
const SWAY_RATE = 0.011;

export const layoutOf = perRules((rules: Rules): Layout => {
  const places = placeTiles(tileAt(startId(rules), rules));
  const length = TILE_PITCH * Math.max(...[...places.values()].map(({ along }) => along));
  const radius = BEND_RADIUS * Math.max(1, ...[...places.values()].map(({ lane }) => Math.abs(lane)));
  const straight = Math.max(600, Math.sqrt(length * radius * 1.4));
  const spots = new Map<number, Spot>();
  for (const [id, { along, lane }] of places) {
    spots.set(id, spotAt(along * TILE_PITCH, lane * LANE_WIDTH, straight, radius));
  }
  const verges: Point[] = [];
  for (let distance = 0; distance < length; distance += TILE_PITCH * 1.3) {
    const offsets = [-1, 1].map((side) => side * (radius - 20 * (verges.length % 3)));
    verges.push(...offsets.map((offset) => spotAt(distance, offset, straight, radius)));
  }
  return { spots, verges };
});

function spotAt(distance: number, offset: number, straight: number, radius: number): Spot {
  const [here, ahead] = [distance, distance + 1].map((each) => pointAt(each, offset, straight, radius));
  const step = Math.hypot(ahead.x - here.x, ahead.y - here.y);
  const [dx, dy] = [(ahead.x - here.x) / step, (ahead.y - here.y) / step];
  return { x: Math.round(here.x), y: Math.round(here.y), dx, dy };
}

/** The road is swaying straights, east and west by turns, joined by half circles. `offset` is to the driver's right. */
function pointAt(distance: number, offset: number, straight: number, radius: number): Point {
  const lap = straight + Math.PI * radius;
  const row = Math.floor(distance / lap);
  const gone = distance - row * lap;
  const isEastward = row % 2 === 0;
  const arm = isEastward ? radius - offset : radius + offset;
  const angle = Math.max(0, gone - straight) / radius;
  const share = Math.min(1, gone / straight);
  const x = share * straight + arm * Math.sin(angle);
  const sway = SWAY * Math.sin(share * straight * SWAY_RATE) * Math.sin(Math.PI * share);
  return { x: isEastward ? x : straight - x, y: (2 * row + 1) * radius - arm * Math.cos(angle) + sway };
}

/** An SVG path along the road through these tiles. */
export function pathThrough(ids: readonly number[], rules: Rules): string {
  const spots = ids.map((id) => spotOf(id, rules));
  const curves = spots.slice(1).map((to, at) => {
    const from = spots[at];
    const pull = Math.hypot(to.x - from.x, to.y - from.y) * 0.4;
    const handles = [from.x + from.dx * pull, from.y + from.dy * pull, to.x - to.dx * pull, to.y - to.dy * pull];
    return `C${handles.map(Math.round).join(' ')} ${to.x} ${to.y}`;
  });
  return `M${spots[0].x} ${spots[0].y}${curves.join('')}`;
}

export function spotOf(id: number, rules: Rules): Spot {
  return layoutOf(rules).spots.get(id) ?? { x: 0, y: 0, dx: 1, dy: 0 };
}
