import { GameError, messageOf } from '../engine/errors.js';
import type { DrawContext, GameEvent, Outcome, Scenario } from '../engine/game.js';
import type { Match } from '../engine/match.js';
import { canonicalJson, copyGraph, isFields } from '../engine/plain-data.js';
import { actionText, eventTexts, maySee, seatNames, valueText, worded } from '../engine/wording.js';
import { drawPlainly } from './plain/drawing.js';
import { publicTeamsOf } from './public-teams.js';
import { type Frame, h, type Scene } from './scene.js';

/** How many of a round's events caption a scene that came with no frames of its own. */
const MOST_CAPTIONED = 3;

/** What one seat has before it once a round, or the setup, is over. */
export interface SeatView {
  view: unknown;
  /** From `seatViewOf`, since a view may be the state itself, which the round has changed. */
  before?: unknown;
  /** Those that the seat may not see are dropped. */
  events?: readonly GameEvent[];
  actions?: readonly unknown[];
  seat?: number;
  names?: readonly string[];
  outcome?: Outcome | null;
  /** For a game with `view` and no `draw`, whose scores cannot be worked out from the view. */
  scores?: readonly number[];
  /** Likewise, and only where they are no secret. */
  teams?: readonly string[];
}

/** What the seat has before it now, as copies that later rounds leave alone. */
export function seatViewOf(match: Match, seat: number): SeatView {
  const view = copyGraph(match.view(seat));
  return { seat, view, scores: match.scores()?.slice(), teams: publicTeamsOf(match), outcome: match.outcome };
}

/**
 * At least one frame, ready for a page. Only the last has controls, and it has one for each legal action, whose
 * `action` is now an index into that list. It never throws: a game whose drawing fails can still be played.
 */
export function framesOf(scenario: Scenario, seatView: SeatView): Frame[] {
  const { game, rules, players } = scenario;
  const { view, before, actions = [], seat = -1, names = seatNames(scenario), scores, teams } = seatView;
  const events = (seatView.events ?? []).filter((event) => maySee(event, seat));
  const outcome = seatView.outcome ?? undefined;
  const ctx: DrawContext = { players, rules, seat, names, before, events, actions, outcome };
  const labelOf = (action: unknown): string => worded(() => actionText(scenario, action, view, seat), action);
  const wire = (frames: readonly Frame[]): Frame[] =>
    frames.map((frame, at) => ({
      ...frame,
      scene: withControls(frame.scene, at === frames.length - 1 ? actions : [], labelOf),
    }));
  try {
    const drawn = game.draw ? game.draw(view, ctx) : drawPlainly(scenario, view, ctx, { scores, teams, labelOf });
    if (Array.isArray(drawn)) return wire(checked(drawn));
    const caption = eventTexts(scenario, events, names).slice(-MOST_CAPTIONED).join(' · ');
    return wire(checked([{ scene: drawn, caption }]));
  } catch (error) {
    return wire([{ scene: faultScene(error) }]);
  }
}

export function faultScene(error: unknown): Scene {
  return h(
    'div',
    { class: 'stage-fault', role: 'alert' },
    h('strong', null, 'The game could not be drawn. '),
    messageOf(error),
  );
}

function checked(frames: readonly unknown[]): readonly Frame[] {
  if (frames.length > 0 && frames.every((frame) => isFields(frame) && isScene(frame.scene))) return frames as Frame[];
  throw new GameError('draw must return a scene made with h(), or an array of one or more { scene, caption?, ms? }.');
}

function isScene(value: unknown): value is Scene {
  return isFields(value) && typeof value.tag === 'string' && isFields(value.props) && Array.isArray(value.children);
}

function withControls(root: Scene, actions: readonly unknown[], labelOf: (action: unknown) => string): Scene {
  const indexes = new Map(actions.map((action, index) => [canonicalJson(action), index]));
  const missing = new Set(indexes.values());

  // Untouched subtrees are kept as they are, so that a rendered replay knows them again at a glance.
  function wire(scene: Scene | string): Scene | string {
    if (typeof scene === 'string') return scene;
    if (!Array.isArray(scene.children)) {
      throw new GameError(
        `draw gave h() the child ${valueText(scene)}, but a child must be a scene, a string or a number.`,
      );
    }
    const children = scene.children.map(wire);
    if (scene.props.action === undefined) {
      return children.every((child, at) => child === scene.children[at]) ? scene : { ...scene, children };
    }
    const { action, ...props } = scene.props;
    const index = indexes.get(canonicalJson(action));
    if (index === undefined) return { ...scene, props, children };
    missing.delete(index);
    const label = hasText(scene) ? {} : { 'aria-label': labelOf(action) };
    return { ...scene, props: { ...label, ...props, action: index }, children };
  }

  const scene = wire(root);
  const buttons = [...missing].map((index) => h('button', { action: index }, labelOf(actions[index])));
  const group = { class: 'stage-actions', role: 'group', 'aria-label': 'Actions' };
  return h('div', null, scene, buttons.length > 0 && h('div', group, buttons));
}

function hasText(scene: Scene | string): boolean {
  return typeof scene === 'string' ? scene.trim() !== '' : scene.children.some(hasText);
}
