// Hidden cards: `view` says what a seat may see, `imagine` guesses the rest, and `visibleTo` keeps an event private.
import { defineGame, type Random } from 'playproof';

const DECK = ['jack', 'queen', 'king'] as const;
type Card = (typeof DECK)[number];
type Move = 'check' | 'bet' | 'fold' | 'call';

interface Hand<Held = Card> {
  cards: Held[];
  moves: Move[];
}

/** Kuhn's equilibrium for stakes of 1: after these moves, the times in three that each card bets or calls. */
const BOLDNESS: Record<string, Record<Card, number>> = {
  '': { jack: 1, queen: 0, king: 3 },
  check: { jack: 1, queen: 0, king: 3 },
  bet: { jack: 0, queen: 1, king: 3 },
  'check,bet': { jack: 0, queen: 2, king: 3 },
};

function isShowdown(moves: Move[]): boolean {
  return moves.at(-1) === 'call' || moves[1] === 'check';
}

function winnerOf({ cards, moves }: Hand): number | undefined {
  if (moves.at(-1) === 'fold') return moves.length % 2;
  if (!isShowdown(moves)) return undefined;
  return DECK.indexOf(cards[0]) > DECK.indexOf(cards[1]) ? 0 : 1;
}

/** Fills each gap with a card that nobody is known to hold. */
function deal(known: (Card | null)[], random: Random): Card[] {
  const unseen = random.shuffle(DECK.filter((card) => !known.includes(card)));
  return known.map((card) => card ?? (unseen.pop() as Card));
}

export default defineGame({
  name: 'kuhn-poker',
  version: 1,
  players: 2,
  rules: { ante: 1, bet: 1 },

  setup({ random, emit }): Hand {
    const cards = deal([null, null], random);
    for (const [seat, card] of cards.entries()) emit?.({ type: 'deal', seat, card, visibleTo: [seat] });
    return { cards, moves: [] };
  },
  turn: ({ moves }) => moves.length % 2,
  actions: ({ moves }): Move[] => (moves.at(-1) === 'bet' ? ['fold', 'call'] : ['check', 'bet']),
  apply({ cards, moves }, move, { seat, emit }): void {
    moves.push(move);
    // In a game with a view, an action reaches only its actor: an event tells the table.
    emit?.({ type: move, seat });
    if (isShowdown(moves)) emit?.({ type: 'showdown', cards });
  },
  outcome(hand) {
    const winner = winnerOf(hand);
    return winner === undefined ? undefined : { winners: [winner] };
  },

  view: ({ cards, moves }, { seat }): Hand<Card | null> => ({
    cards: cards.map((card, holder) => (holder === seat || isShowdown(moves) ? card : null)),
    moves,
  }),
  imagine: ({ cards, moves }, { random }) => ({ cards: deal(cards, random), moves }),

  agents: {
    equilibrium: ({ cards, moves }, [meek, bold], { seat, random }) =>
      random.int(3) < BOLDNESS[moves.join()][cards[seat] as Card] ? bold : meek,
  },
  matchups: ['random', 'equilibrium,random', 'equilibrium'],
  turnCost: 0.4,

  metrics(hand, _events, { rules }) {
    const stake = rules.ante + (hand.moves.includes('call') ? rules.bet : 0);
    return { first_seat_chips: winnerOf(hand) === 0 ? stake : -stake };
  },
  eventText(event, { names }): string {
    const name = names[event.seat as number];
    if (event.type === 'deal') return `${name} is dealt the ${event.card}.`;
    if (event.type !== 'showdown') return `${name} ${event.type}s.`;
    return (event.cards as Card[]).map((card, seat) => `${names[seat]} shows the ${card}.`).join(' ');
  },
});
