// Cards as elements: in full, by name alone, and explained under the scene.
import { h, type Scene, type SceneChild } from '../scene.js';
import type { Stack } from './areas.js';
import type { Card } from './cards.js';

export interface CardControl {
  action: unknown;
  label: string;
}

const MOST_EXPLAINED = 12;
/** A card that says more is drawn wider. */
const LONGEST_NARROW = 70;

/** With one control the whole card is its button. With more, the card holds a button for each. */
export function drawCard(stack: Stack, controls: readonly CardControl[]): Scene {
  const { card, count } = stack;
  if (!card) return h('div', { class: 'card back', 'aria-label': 'Face down', role: 'img' }, count > 1 && `×${count}`);
  const width = card.suit ? 'playing' : summaryOf(card).length > LONGEST_NARROW && 'wordy';
  const props = { class: ['card', width, count === 0 && 'spent'].filter(Boolean).join(' '), title: tooltipOf(card) };
  const face = [
    h('span', { class: 'top' }, drawName(card), card.cost && h('span', { class: 'cost' }, card.cost)),
    h(
      'span',
      { class: 'traits' },
      card.traits.map(({ text }) => h('span', null, text)),
    ),
  ];
  const foot = (verb?: string): Scene =>
    h('span', { class: 'foot' }, verb && h('em', null, verb), card.kind && h('i', null, card.kind), amountOf(stack));
  if (controls.length === 1) {
    const [{ action, label }] = controls;
    return h('button', { ...props, action, 'aria-label': label }, face, foot(withoutName(label, card) || 'choose'));
  }
  const buttons = controls.map(({ action, label }) =>
    h('button', { action, 'aria-label': label }, withoutName(label, card) || label),
  );
  return h('div', props, face, foot(), buttons);
}

export function drawChip(stack: Stack): Scene {
  const { card } = stack;
  return h(
    'span',
    { class: 'item', title: card && tooltipOf(card) },
    card ? drawName(card) : 'hidden',
    amountOf(stack),
  );
}

/** Says what the columns of the cards mean, and what the cards do that are shown by name alone. */
export function drawLegend(full: readonly Card[], named: readonly Card[]): SceneChild {
  const unexplained = new Map(named.filter(({ suit, traits }) => !suit && traits.length > 0).map((c) => [c.name, c]));
  for (const { name } of full) unexplained.delete(name);
  const explained = [...unexplained.values()].slice(0, MOST_EXPLAINED);
  const terms = new Map<string, string>();
  if (full.some(({ cost }) => cost)) terms.set('◯', 'Cost.');
  for (const { traits } of [...full, ...explained]) {
    for (const { label, meaning } of traits) if (meaning && !terms.has(label)) terms.set(label, meaning);
  }
  const notes = [...terms, ...explained.map((card) => [card.name, `${summaryOf(card)}.`])];
  const drawn = notes.map(([term, text]) => h('span', null, h('b', null, term), ` ${text}`));
  return notes.length > 0 && h('p', { class: 'legend' }, drawn);
}

function drawName({ name, suit }: Card): Scene {
  return h('b', suit === '♥' || suit === '♦' ? { class: 'red' } : null, suit ? `${suit} ${name}` : name);
}

function amountOf({ count, value }: Stack): SceneChild {
  return value === undefined ? count !== 1 && h('small', null, `×${count}`) : h('strong', null, value);
}

function summaryOf({ cost, traits }: Card): string {
  return [...(cost ? [`cost ${cost}`] : []), ...traits.map(({ text }) => text)].join(', ');
}

function tooltipOf({ name, cost, traits }: Card): string {
  const lines = traits.map(({ text, meaning }) => (meaning ? `${text}: ${meaning}` : text));
  return [name, ...(cost ? [`cost ${cost}`] : []), ...lines].join('\n');
}

/** "buy florin" is "buy" on the florin. So is "type buy, card florin", from a game with no `actionText`. */
function withoutName(label: string, { name, keys }: Card): string {
  const spaced = (text: string): string => ` ${text.replace(/[_:,"\s]+/g, ' ').trim()} `;
  const words = spaced(label.replace(/^type /, ''));
  const mention = [name, ...keys].map(spaced).find((each) => words.includes(each));
  return (mention ? words.replace(` card${mention}`, mention).replace(mention, ' ') : words).trim();
}
