// A solo run of card fights: floors as phases, a hero dealt by chance, and a card reward after each fight.
import { defineGame } from 'playproof';
import { actions, apply, outcome, setup, startFloor } from './play.js';
import { cardsById, modifiers, rules } from './rules.js';
import { sums } from './scripts.js';
import { imagine, view } from './view.js';
import { actionText, eventText } from './wording.js';

export default defineGame({
  name: 'dungeon-run',
  version: 1,
  players: 1,
  rules,
  tables: { cards: './cards.csv', heroes: './heroes.csv', foes: './foes.csv' },
  modifiers,

  setup,
  turn: () => 0,
  actions,
  apply,
  outcome,
  phase: ({ floor }) => floor,
  startPhase: startFloor,
  view,
  imagine,

  scores: ({ floors_cleared }) => [floors_cleared],
  agents: { sums },

  gameTurns: ({ total_rounds }) => total_rounds,
  // The events are those of one floor or of the whole run, so these figures serve for both.
  metrics: ({ health }, events) => ({
    damage_taken: events.reduce((sum, event) => sum + (event.type === 'attack' ? (event.damage as number) : 0), 0),
    cards_played: events.filter(({ type }) => type === 'play').length,
    health_left: health > 0 ? health : undefined,
  }),
  tags({ hero, cards }, { rules }) {
    const rewards = new Set(cards.filter((id) => cardsById(rules)[id].type === 'reward'));
    return [`hero:${hero}`, ...[...rewards].map((id) => `card:${id}`)];
  },
  actionKind: (action) => ('card' in action ? `${action.type}:${action.card}` : action.type),
  seatNames: ['Hero'],
  actionText,
  eventText,
});
