// The numbers of the game. The deck is the rows of cards.csv, and all of it is dealt.
import { type Modifier, perRules, z } from 'playproof';

export const SEATS = [0, 1, 2, 3];
/** Partners sit opposite each other, so the team of a seat is `seat % 2`. */
export const TEAMS = ['north_south', 'east_west'];

const suit = z.enum(['clubs', 'diamonds', 'hearts', 'spades']);
const card = z.object({ id: z.string(), suit, rank: z.int().describe('The higher rank wins.') });
export type Card = z.output<typeof card>;

export const rules = z.object({
  deals: z.int().min(1).max(16).default(4).describe('With a multiple of four, each seat deals equally often.'),
  trumps: suit.default('spades'),
  bid_points: z.int().min(0).default(10).describe('Won for each trick bid if the team makes its bid, and lost if not.'),
  extra_points: z.int().default(1).describe('For each trick over the bid.'),
  fixed_trumps: z.int().min(0).default(0).describe('This many of the top trumps always go to North and South.'),
  cards: z
    .array(card)
    .min(8)
    .refine((cards) => cards.length % SEATS.length === 0, 'The deck must divide into four equal hands'),
});
export type Rules = z.output<typeof rules>;

export const cardsById = perRules(
  ({ cards }: Rules): Record<string, Card> => Object.fromEntries(cards.map((card) => [card.id, card])),
);

export function handSize({ cards }: Rules): number {
  return cards.length / SEATS.length;
}

/** A planted fault, for a study to find. */
export const modifiers: Record<string, Modifier<Rules>> = {
  fixed_trumps: { text: 'North and South are always dealt the top three trumps.', rules: { fixed_trumps: 3 } },
};
