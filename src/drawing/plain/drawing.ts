import type { DrawContext, Scenario } from '../../engine/game.js';
import { h, type Scene, type SceneChild, seatColour } from '../scene.js';
import { type Area, areasOf, type Fact, type Pile } from './areas.js';
import { cardActionsOf } from './card-actions.js';
import { type CardControl, drawCard, drawChip, drawLegend } from './card-faces.js';
import { type Card, CardReader } from './cards.js';
import { isHand, isScore, isStored } from './field-names.js';
import { drawValue } from './values.js';

/** What the view alone does not say. */
interface Extras {
  scores?: readonly number[];
  teams?: readonly string[];
  labelOf(action: unknown): string;
}

/** More buttons than this are drawn smaller, and in the order of their names. */
const FEW_ACTIONS = 15;
const BY_NAME = new Intl.Collator('en', { numeric: true });

/** For a game with no `draw`: what the table shares, the viewer's own area, and the other seats. */
export function drawPlainly(scenario: Scenario, view: unknown, ctx: DrawContext, extras: Extras): Scene {
  const { game } = scenario;
  const { players, rules, names, seat: viewer, outcome } = ctx;
  const { teams, labelOf } = extras;
  const scores = extras.scores ?? (game.view ? undefined : game.scores?.(view, { players, rules, seat: -1 }));
  const reader = new CardReader(scenario, names);
  const areas = areasOf(view, ctx, reader);
  const { byStack, offered, rest } = cardActionsOf(ctx.actions, areas, viewer, reader);
  const full: Card[] = [];
  const named: Card[] = [];

  function drawFact({ label, value }: Fact): Scene {
    if (reader.isCard(value)) named.push(reader.cardOf(value));
    return h('span', { class: 'fact' }, label && `${label} `, h('b', null, reader.valueText(label, value)));
  }

  function drawPile({ label, stacks }: Pile, isSeats: boolean): Scene {
    const cards = stacks.flatMap(({ card }) => card ?? []);
    const isPutAway = isStored(label) || (label === 'cards' && cards.length > 1);
    const isInView = !isSeats || isHand(label) || label === 'cards' || cards.some(({ isUnique }) => isUnique);
    const isFull = (isInView && !isPutAway) || stacks.some((stack) => byStack.has(stack));
    (isFull ? full : named).push(...cards);
    const drawn = stacks.map((stack) => {
      const controls = (byStack.get(stack) ?? []).map((action) => ({ action, label: labelOf(action) }));
      return isFull ? drawCard(stack, controls) : drawChip(stack);
    });
    return h(
      'div',
      { class: isFull ? 'pile' : 'pile short', role: 'group', 'aria-label': label },
      titleOf(label),
      drawn,
    );
  }

  function drawContents({ piles, others }: Area, isSeats: boolean): Scene[] {
    return [
      ...others.map(({ label, value }) => h('div', { class: 'other' }, titleOf(label), drawValue(value))),
      ...piles.map((pile) => drawPile(pile, isSeats)),
    ];
  }

  function drawSeat(area: Area, seat: number): Scene {
    const hasWon = outcome?.winners.includes(seat);
    const head = [
      h('bdi', null, names[seat]),
      seat === viewer && players > 1 && h('small', null, 'you'),
      teams && h('small', { class: 'team' }, reader.valueText('team', teams[seat])),
      hasWon && h('em', null, 'wins'),
      scores && h('span', { class: 'fact' }, 'score ', h('b', null, reader.valueText('score', scores[seat]))),
      area.facts.filter(({ label, value }) => !(isScore(label) && value === scores?.[seat])).map(drawFact),
    ];
    const props = {
      class: ['seat', seat === viewer && 'own', hasWon && 'won'].filter(Boolean).join(' '),
      style: { '--own': seatColour(seat) },
      role: 'group',
      'aria-label': names[seat],
    };
    return h('div', props, h('div', { class: 'facts' }, head), drawContents(area, true));
  }

  const { shared } = areas;
  const seats = areas.seats.map(drawSeat);
  const board = [
    shared.facts.length > 0 && h('div', { class: 'facts' }, shared.facts.map(drawFact)),
    seats[viewer],
    offered.length > 0 && drawPile({ label: 'choices', stacks: offered }, false),
    drawContents(shared, false),
    h(
      'div',
      { class: 'seats' },
      seats.filter((_scene, seat) => seat !== viewer),
    ),
  ];
  return h(
    'div',
    { class: 'stage-plain' },
    h('div', { class: 'board' }, board, drawLegend(full, named)),
    rest.length > 0 && drawButtons(rest.map((action) => ({ action, label: labelOf(action) }))),
  );
}

function drawButtons(controls: CardControl[]): Scene {
  const isMany = controls.length > FEW_ACTIONS;
  if (isMany) controls.sort((a, b) => BY_NAME.compare(a.label, b.label));
  const buttons = controls.map(({ action, label }) => h('button', { action }, label));
  return h(
    'div',
    { class: isMany ? 'stage-actions many' : 'stage-actions', role: 'group', 'aria-label': 'Actions' },
    buttons,
  );
}

function titleOf(label: string): SceneChild {
  return label && h('h4', null, label);
}
