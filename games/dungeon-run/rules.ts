// The numbers of the game. Cards, heroes and foes are the rows of three tables.
import { type Modifier, perRules, z } from 'playproof';

const amount = z.int().min(0).default(0);

const card = z.object({
  id: z.string(),
  type: z.enum(['basic', 'hero', 'reward']).describe('Only reward cards are offered after a fight.'),
  start: amount.describe("Copies in every hero's starting deck."),
  cost: z.int().min(0),
  damage: amount.describe('For each hit.'),
  hits: z.int().min(1).default(1),
  block: amount.describe("Taken off the foe's attack this round."),
  cards: amount.describe('Cards to draw.'),
  energy: amount,
  strength: amount.describe('Added to each hit for the rest of the fight.'),
  poison: amount.describe('Health that the foe loses before each of its attacks.'),
  weaken: amount.describe("Taken off each of the foe's attacks for the rest of the fight."),
});
export type Card = z.output<typeof card>;

const hero = z.object({
  id: z.string(),
  health: z.int().min(1),
  cards: z.array(z.string()).describe('Added to the starting deck.'),
});

const foe = z.object({
  id: z.string(),
  floor: z.int().min(1).describe('One of the foes of each floor is met, by chance.'),
  health: z.int().min(1),
  armour: amount.describe('Taken off each hit.'),
  attacks: z.array(z.int().min(0)).min(1).describe('Made in turn, one a round.'),
  rage: z.int().min(1).describe('Added to its attack for each round gone by, so that every fight ends.'),
});
export type Foe = z.output<typeof foe>;

export const rules = z
  .object({
    energy: z.int().min(1).default(3).describe('To spend on cards each round.'),
    hand_size: z.int().min(1).default(5),
    offer_size: z.int().min(1).default(3).describe('The cards to pick from after a fight.'),
    rest: z.int().min(0).default(12).describe('The health regained after a fight.'),
    cards: z.array(card),
    heroes: z.array(hero).min(1),
    foes: z.array(foe).min(1),
  })
  .superRefine(({ cards, heroes, foes }, { addIssue }) => {
    for (const [at, hero] of heroes.entries()) {
      const unknown = hero.cards.find((id) => !cards.some((card) => card.id === id));
      if (unknown)
        addIssue({ code: 'custom', path: ['heroes', at, 'cards'], message: `No card has the id "${unknown}"` });
    }
    for (const [at, { floor }] of foes.entries()) {
      if (floor === 1 || foes.some((other) => other.floor === floor - 1)) continue;
      addIssue({ code: 'custom', path: ['foes', at, 'floor'], message: `Floor ${floor - 1} has no foe` });
    }
  });
export type Rules = z.output<typeof rules>;

export const cardsById = perRules(
  ({ cards }: Rules): Record<string, Card> => Object.fromEntries(cards.map((card) => [card.id, card])),
);

export const lastFloor = perRules(({ foes }: Rules): number => Math.max(...foes.map(({ floor }) => floor)));

export const modifiers: Record<string, Modifier<Rules>> = {
  // A planted fault, for a study to find.
  wall: {
    text: 'The foes of floor 3 have twice the health, and attack twice as hard.',
    rules(rules) {
      const doubled = (foe: Foe): Foe => ({
        ...foe,
        health: foe.health * 2,
        attacks: foe.attacks.map((attack) => attack * 2),
      });
      return { ...rules, foes: rules.foes.map((foe) => (foe.floor === 3 ? doubled(foe) : foe)) };
    },
  },
  // A control: a study that calls one of these cards stronger than another is wrong.
  same_rewards: {
    text: 'Every reward card costs 1, does 6 damage and gives 3 block. Only the names differ.',
    rules(rules) {
      const same = (id: string): Card => card.parse({ id, type: 'reward', cost: 1, damage: 6, block: 3 });
      return { ...rules, cards: rules.cards.map((each) => (each.type === 'reward' ? same(each.id) : each)) };
    },
  },
};
