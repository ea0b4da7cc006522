// Seats that choose at once, and cards from a spreadsheet. Keep one card of your hand, and pass the rest on.
import { defineGame, perRules, z } from 'playproof';

const BONUS = z.number().nullable().default(null);

const card = z.object({
  id: z.string(),
  copies: z.int().min(0).max(100),
  points: z.number(),
  set_size: z.int().min(1).nullable().default(null),
  set_points: BONUS.describe('For each full set of this card.'),
  partner: z.string().nullable().default(null),
  partner_points: BONUS.describe('For each pair of this card and its partner.'),
  most_points: BONUS.describe('For having more of this card than any other seat.'),
});
const cards = z.array(card).superRefine((rows, { addIssue }) => {
  for (const [at, { partner }] of rows.entries()) {
    if (partner === null || rows.some(({ id }) => id === partner)) continue;
    addIssue({
      code: 'custom',
      path: [at, 'partner'],
      message: `No card has the id "${partner}". Name a card of the table, or leave it blank`,
    });
  }
});
const rules = z.object({ hand_size: z.int().min(1).max(20).default(7), cards });
type Rules = z.output<typeof rules>;

interface Table<Hand = string[]> {
  hands: Hand[];
  /** The cards in each hand, which everyone can count. */
  left: number;
  /** Face up. */
  kept: string[][];
}

const deckOf = perRules(({ cards }: Rules) => cards.flatMap(({ id, copies }) => new Array<string>(copies).fill(id)));

function count(cards: string[], id: string | null): number {
  let copies = 0;
  for (const each of cards) if (each === id) copies++;
  return copies;
}

function pointsOf(mine: string[], kept: string[][], { cards }: Rules): number {
  let points = 0;
  for (const card of cards) {
    const copies = count(mine, card.id);
    if (copies === 0) continue;
    points += copies * card.points;
    if (card.set_points) points += Math.floor(copies / (card.set_size ?? 1)) * card.set_points;
    if (card.partner_points) points += Math.min(copies, count(mine, card.partner)) * card.partner_points;
    if (card.most_points && kept.every((theirs) => theirs === mine || count(theirs, card.id) < copies)) {
      points += card.most_points;
    }
  }
  return points;
}

function scores({ kept }: Table, { rules }: { rules: Rules }): number[] {
  return kept.map((mine) => pointsOf(mine, kept, rules));
}

export default defineGame({
  name: 'card-draft',
  version: 1,
  players: { min: 2, max: 5, default: 3 },
  rules,
  tables: { cards: './card-draft.csv' },
  modifiers: {
    snack: { text: 'Hands of four cards.', rules: { hand_size: 4 } },
    feast: { text: 'Hands of ten cards.', rules: { hand_size: 10 } },
    no_sets: {
      text: 'Sets earn nothing.',
      rules: (rules) => ({ ...rules, cards: rules.cards.map((card) => ({ ...card, set_points: null })) }),
    },
  },

  setup({ players, rules, random }): Table {
    const deck = random.shuffle([...deckOf(rules)]);
    const left = Math.min(rules.hand_size, Math.floor(deck.length / players));
    const hands = Array.from({ length: players }, () => deck.splice(0, left));
    return { hands, left, kept: hands.map(() => []) };
  },
  turn: ({ hands }) => hands.map((_hand, seat) => seat),
  actions: ({ hands }, { seat }) => hands[seat].filter((id, at, hand) => hand.indexOf(id) === at),
  // Every seat has chosen before the first `apply`, so a card may go face up at once.
  apply({ hands, kept }, id, { seat, emit }): void {
    hands[seat].splice(hands[seat].indexOf(id), 1);
    kept[seat].push(id);
    emit?.({ type: 'keep', seat, card: id });
  },
  resolve(table): void {
    table.hands.unshift(table.hands.pop() as string[]);
    table.left--;
  },
  outcome(table, ctx) {
    if (table.left > 0) return undefined;
    const points = scores(table, ctx);
    const most = Math.max(...points);
    return { winners: [...points.keys()].filter((seat) => points[seat] === most) };
  },

  view: ({ hands, left, kept }, { seat }): Table<string[] | null> => ({
    hands: hands.map((hand, holder) => (holder === seat ? hand : null)),
    left,
    kept,
  }),
  imagine({ hands, left, kept }, { rules, random }) {
    const unseen = [...deckOf(rules)];
    for (const cards of [...hands, ...kept]) for (const id of cards ?? []) unseen.splice(unseen.indexOf(id), 1);
    random.shuffle(unseen);
    return { hands: hands.map((hand) => hand ?? unseen.splice(0, left)), left, kept };
  },

  scores,
  turnCost: 0.55,
  tags: ({ kept }, { seat }) => [...new Set(kept[seat])].map((id) => `card:${id}`),
  eventText: (event, { names }) => `${names[event.seat as number]} keeps the ${event.card}.`,
});
