// The numbers of the game. What a card does is its row of cards.csv, so a new card needs no code.
import { type Modifier, perRules, z } from 'playproof';

const amount = z.int().min(0).default(0);
const limit = z.int().min(0).nullable().default(null);

const card = z.object({
  id: z.string(),
  type: z.enum(['coin', 'points', 'curse', 'action']),
  cost: z.int().min(0),
  start: amount.describe('Copies in each starting deck.'),
  pile: amount.describe('Copies in the supply for two players.'),
  pile_extra: amount.describe('More copies for each further player.'),
  coins: amount,
  points: z.int().default(0),
  cards: amount.describe('Cards to draw.'),
  actions: amount.describe('More action cards that you may play this turn.'),
  buys: amount.describe('More cards that you may buy this turn.'),
  trash: amount.describe('You may remove this many cards of your hand from the game.'),
  gain_up_to: limit.describe('You may gain a card that costs at most this.'),
  take_back_up_to: limit.describe('You may take back an action card played earlier this turn that costs at most this.'),
  rivals_keep: limit.describe('Each rival discards down to this many cards.'),
  curses: amount.describe('Curses that each rival gains.'),
  blocks: z.boolean().default(false).describe('When attacked, you may discard this to draw a card and be unaffected.'),
});
export type Card = z.output<typeof card>;

export const rules = z.object({
  hand_size: z.int().min(1).default(5),
  empty_piles: z.int().min(1).default(3).describe('The game ends when this many piles are empty.'),
  last_turn: z.int().min(1).default(40).describe('The game ends when each player has had this many turns.'),
  cards: z.array(card).min(1),
});
export type Rules = z.output<typeof rules>;

export const cardsById = perRules(
  ({ cards }: Rules): Record<string, Card> => Object.fromEntries(cards.map((card) => [card.id, card])),
);

/** The card with the most points. The game ends when its pile is empty. */
export const topCard = perRules(({ cards }: Rules): Card => cards.toSorted((a, b) => b.points - a.points)[0]);

function changeCard(id: string, change: Partial<Card>): (rules: Rules) => Rules {
  return (rules) => ({ ...rules, cards: rules.cards.map((card) => (card.id === id ? { ...card, ...change } : card)) });
}

/** Both are planted faults, for a study to find. */
export const modifiers: Record<string, Modifier<Rules>> = {
  cheap_granary: { text: 'The granary costs 3 instead of 7.', rules: changeCard('granary', { cost: 3 }) },
  endless_bell: {
    text: 'The bell takes back a card that costs up to 4, so two bells can take each other back without end.',
    rules: changeCard('bell', { take_back_up_to: 4 }),
  },
};
