import { type Frame, h, type Scene } from 'playproof';
import { tileAt } from '../board.js';
import type { RoadEvent } from '../events.js';
import type { Player, State } from '../state.js';
import { counted, eventText } from '../wording.js';
import { drawCard, drawSpin, drawSummary } from './cards.js';
import { drawChoices } from './choices.js';
import { drawFinale } from './finale.js';
import { drawLeaderboard } from './leaderboard.js';
import { type Drawing, drawMap, type MapShot } from './map.js';
import { STYLE } from './style.js';
import { featured, playersAfter, routedIn, type Turn, turnsIn } from './turns.js';

const SPIN_MS = 750;
const DRIVE_MS = 600;
const FINALE_MS = 8_000;
/** 300 words a minute. */
const MS_A_WORD = 200;
const SHORTEST_PANEL_MS = 2_500;
/** For the LIFE tiles to turn over, and the fortune to be seen. */
const MORE_TO_RETIRE_MS = 2_000;
const TILES_AHEAD = 4;

/** A round: the crowd drives at once, each featured seat spins, drives and lands, and then all is at rest. */
export function draw(state: State, ctx: Drawing): Frame[] {
  const { before, names } = ctx;
  const turns = before ? turnsIn(ctx.events as readonly unknown[] as RoadEvent[]) : [];
  const stars = featured(turns, ctx.seat);
  const played = turns.filter((turn) => !stars.includes(turn));
  let players = playersAfter(before?.players ?? state.players, played, state.players);
  const frames: Frame[] = [];
  const add = (shot: Omit<MapShot, 'players'>, panel: Scene, ms: number, caption?: string): unknown =>
    frames.push({ scene: drawTable({ ...shot, players }, panel, played, ctx), ms, caption });

  if (played.length > 0) {
    const focus = played.map(({ card }) => card.tile);
    const summary = drawSummary(played, ctx);
    add({ focus }, summary, readingMs(summary), `${counted(played.length, 'player')} spin and drive.`);
  }
  for (const turn of stars) {
    const { seat, choice, spin, move, card } = turn;
    const spinner = drawSpin(turn, ctx);
    const hero = { seat, route: [move.from, ...move.path] };
    const spun = `${names[seat]} ${choice ? `${choice} and ` : ''}spins ${spin}.`;
    add({ focus: [move.from], hero: { seat, route: [move.from] } }, spinner, SPIN_MS, spun);
    add({ focus: [card.tile], hero }, spinner, DRIVE_MS);

    players = playersAfter(players, [turn], state.players);
    played.push(turn);
    const payees = routedIn(turn).map(({ to }) => to);
    const focus = [seat, ...payees].map((each) => players[each].tile);
    const panel = drawCard(turn, ctx);
    const cardMs = readingMs(panel) + (card.kind === 'RETIREMENT' ? MORE_TO_RETIRE_MS : 0);
    add({ focus, hero, payees }, panel, cardMs, eventText({ ...card }, ctx));
  }
  return [...frames, drawRest(state, turns, ctx)];
}

function readingMs(panel: Scene): number {
  const wordCount = (scene: Scene | string): number =>
    typeof scene === 'string'
      ? (scene.match(/\S+/g)?.length ?? 0)
      : scene.children.reduce((sum, child) => sum + wordCount(child), 0);
  return Math.max(SHORTEST_PANEL_MS, wordCount(panel) * MS_A_WORD);
}

function drawRest(state: State, turns: readonly Turn[], ctx: Drawing): Frame {
  const { seat, actions, outcome, names } = ctx;
  const { players } = state;
  if (outcome) {
    const finale = drawFinale(players, outcome.winners, ctx);
    const caption = `The richest in retirement: ${outcome.winners.map((winner) => names[winner]).join(', ')}.`;
    return {
      scene: drawTable({ players, focus: ctx.rules.board.map(({ id }) => id) }, finale, turns, ctx, true),
      caption,
      ms: FINALE_MS,
    };
  }
  const own: Player | undefined = players[seat];
  const driving = own && !own.retired ? [own] : players.filter(({ retired }) => !retired);
  const focus = driving.flatMap((player) => [player.tile, ...tilesAhead(player, ctx)]);
  const hero = own && { seat, route: [own.tile] };
  const panel = actions.length > 0 ? drawChoices(state, ctx) : undefined;
  const caption = actions.length > 0 ? `${names[seat]} to choose.` : undefined;
  return { scene: drawTable({ players, focus, hero }, panel, turns, ctx), caption };
}

function tilesAhead({ tile }: Player, { rules }: Drawing): number[] {
  let tiles = [tileAt(tile, rules)];
  for (let step = 0; step < TILES_AHEAD; step++)
    tiles = tiles.flatMap((each) => (each.next.length > 0 ? each.next : each));
  return tiles.map(({ id }) => id);
}

/** Unless the map `isFull`, the camera keeps the action above the panel. */
function drawTable(
  shot: MapShot,
  panel: Scene | undefined,
  played: readonly Turn[],
  ctx: Drawing,
  isFull = !panel,
): Scene {
  return h(
    'div',
    { class: isFull ? 'life-road full' : 'life-road' },
    STYLE,
    h('div', { class: 'land' }, drawMap(shot, ctx)),
    h('div', { class: 'desk' }, panel),
    drawLeaderboard(shot.players, played, ctx),
  );
}
