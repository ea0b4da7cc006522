// A solo game: relics are modifiers, cards are tags, and `view` hides the order of the deck.
// Add a few cards to your deck, then fight with it.
import { defineGame, type PlayContext, perRules } from 'playproof';

const END_ROUND = 'end_round';

const rules = {
  health: 30,
  energy: 3,
  hand_size: 5,
  picks: 4,
  offer_size: 3,
  /** Added to the damage of each card that does any. */
  strength: 0,
  /** Damage to the foe just before each of its attacks. */
  thorns: 0,
  /** It makes these attacks in turn, and each gains `rage` for every round gone by. */
  foe: { health: 90, attacks: [5, 2, 13], rage: 1 },
  /** The deck starts with `copies` of each card. Those with none are offered as picks. */
  cards: [
    { id: 'strike', copies: 4, cost: 1, damage: 5, block: 0, poison: 0 },
    { id: 'guard', copies: 4, cost: 1, damage: 0, block: 5, poison: 0 },
    { id: 'jab', copies: 0, cost: 0, damage: 4, block: 0, poison: 0 },
    { id: 'parry', copies: 0, cost: 1, damage: 4, block: 4, poison: 0 },
    { id: 'venom', copies: 0, cost: 1, damage: 0, block: 0, poison: 2 },
    { id: 'cleave', copies: 0, cost: 2, damage: 14, block: 0, poison: 0 },
    { id: 'bulwark', copies: 0, cost: 2, damage: 0, block: 15, poison: 0 },
    { id: 'meteor', copies: 0, cost: 3, damage: 22, block: 0, poison: 0 },
  ],
};
type Rules = typeof rules;

interface Fight {
  health: number;
  block: number;
  energy: number;
  foe: { health: number; poison: number; attack: number };
  /** 0 while the deck is being built. */
  round: number;
  offer: string[];
  picked: string[];
  /** Drawn from the end. */
  deck: string[];
  hand: string[];
  discards: string[];
}

const cardsById = perRules(({ cards }: Rules) => Object.fromEntries(cards.map((card) => [card.id, card])));

function offerOrFight(fight: Fight, ctx: PlayContext<Rules>): void {
  const { cards, picks, offer_size } = ctx.rules;
  const pool = fight.picked.length < picks ? cards.filter((card) => card.copies === 0).map((card) => card.id) : [];
  fight.offer = ctx.random.stream('offers').shuffle(pool).slice(0, offer_size);
  if (fight.offer.length === 0) startRound(fight, ctx);
}

function startRound(fight: Fight, { rules, random, emit }: PlayContext<Rules>): void {
  fight.discards.push(...fight.hand.splice(0));
  while (fight.hand.length < rules.hand_size && fight.deck.length + fight.discards.length > 0) {
    if (fight.deck.length === 0) fight.deck = random.shuffle(fight.discards.splice(0));
    fight.hand.push(fight.deck.pop() as string);
  }
  const { attacks, rage } = rules.foe;
  fight.foe.attack = (attacks[fight.round % attacks.length] ?? 0) + rage * fight.round;
  fight.round++;
  fight.energy = rules.energy;
  fight.block = 0;
  emit?.({ type: 'round', round: fight.round, attack: fight.foe.attack });
}

function playCard(fight: Fight, id: string, { rules, emit }: PlayContext<Rules>): void {
  const card = cardsById(rules)[id];
  fight.discards.push(...fight.hand.splice(fight.hand.indexOf(id), 1));
  fight.energy -= card.cost;
  fight.block += card.block;
  fight.foe.poison += card.poison;
  if (card.damage > 0) fight.foe.health -= card.damage + rules.strength;
  emit?.({ type: 'play', card: id, foe_health: Math.max(0, fight.foe.health) });
}

function endRound(fight: Fight, ctx: PlayContext<Rules>): void {
  fight.foe.health -= fight.foe.poison + ctx.rules.thorns;
  if (fight.foe.health <= 0) return;
  const damage = Math.min(fight.health, Math.max(0, fight.foe.attack - fight.block));
  fight.health -= damage;
  ctx.emit?.({ type: 'attack', damage, health: fight.health });
  if (fight.health > 0) startRound(fight, ctx);
}

export default defineGame({
  name: 'deck-fight',
  version: 1,
  players: 1,
  rules,
  modifiers: {
    whetstone: { text: 'Cards that do damage do 1 more.', rules: { strength: 1 } },
    bramble: { text: 'The foe loses 2 health before each attack.', rules: { thorns: 2 } },
    satchel: { text: 'Draw six cards a round.', rules: { hand_size: 6 } },
    lantern: { text: 'Four energy a round.', rules: { energy: 4 } },
    glass_sword: {
      text: 'Cards do double damage, but you have a third of the health.',
      rules: (rules) => ({
        ...rules,
        health: Math.ceil(rules.health / 3),
        cards: rules.cards.map((card) => ({ ...card, damage: card.damage * 2 })),
      }),
      excludes: ['whetstone'],
    },
  },

  setup(ctx): Fight {
    const { health, foe, cards } = ctx.rules;
    const fight: Fight = {
      health,
      block: 0,
      energy: 0,
      foe: { health: foe.health, poison: 0, attack: 0 },
      round: 0,
      offer: [],
      picked: [],
      deck: [],
      hand: [],
      discards: cards.flatMap(({ id, copies }) => Array.from({ length: copies }, () => id)),
    };
    offerOrFight(fight, ctx);
    return fight;
  },
  turn: () => 0,
  actions({ round, offer, hand, energy }, { rules }): string[] {
    if (round === 0) return offer.map((id) => `take:${id}`);
    const playable = hand.filter((id, at) => hand.indexOf(id) === at && cardsById(rules)[id].cost <= energy);
    return [...playable, END_ROUND];
  },
  apply(fight, action, ctx): void {
    if (fight.round === 0) {
      const id = action.slice('take:'.length);
      fight.picked.push(id);
      fight.discards.push(id);
      offerOrFight(fight, ctx);
    } else if (action === END_ROUND) endRound(fight, ctx);
    else playCard(fight, action, ctx);
  },
  outcome({ health, foe }) {
    if (foe.health <= 0) return { winners: [0] };
    return health <= 0 ? { winners: [] } : undefined;
  },

  // You know which cards are in the deck, but not their order. Without these two, search would read the next draw.
  view: (fight): Fight => ({ ...fight, deck: fight.deck.toSorted() }),
  imagine: (view, { random }) => ({ ...view, deck: random.shuffle(view.deck) }),

  evaluate: ({ health, block, foe }) => health + Math.min(block, foe.attack) - foe.health + 3 * foe.poison,
  turnCost: 0.5,

  metrics: ({ round, health, foe }) => ({ rounds: round, health_left: foe.health <= 0 ? health : undefined }),
  tags: ({ picked }) => [...new Set(picked)].map((id) => `card:${id}`),
  seatNames: ['Hero'],
  actionText: (action) => action.replace(/[:_]/, ' '),
  eventText(event, { names: [hero] }): string {
    if (event.type === 'round') return `Round ${event.round}: the foe will attack for ${event.attack}.`;
    if (event.type === 'play') return `${hero} plays ${event.card}. The foe has ${event.foe_health} health.`;
    return `The foe does ${event.damage} damage. ${hero} has ${event.health} health.`;
  },
});
