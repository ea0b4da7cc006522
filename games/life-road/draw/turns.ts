import type { CardEvent, MoneyEvent, MoveEvent, RoadEvent } from '../events.js';
import type { Player } from '../state.js';

/** One seat's part of a round. */
export interface Turn {
  seat: number;
  /** What it did before spinning, in words that follow its name. */
  choice: string | undefined;
  spin: number;
  move: MoveEvent;
  card: CardEvent;
  payments: MoneyEvent[];
}

const MOST_TURNS_IN_FULL = 4;
const FEATURED_OF_MANY = 2;

export function turnsIn(events: readonly RoadEvent[]): Turn[] {
  const groups: RoadEvent[][] = [];
  let hasSpun = true;
  for (const event of events) {
    if (event.type === 'choice' || (event.type === 'spin' && hasSpun)) groups.push([]);
    if (event.type === 'choice' || event.type === 'spin') hasSpun = event.type === 'spin';
    groups.at(-1)?.push(event);
  }
  return groups.map((group) => {
    const all = <T extends RoadEvent['type']>(type: T): Extract<RoadEvent, { type: T }>[] =>
      group.filter((event): event is Extract<RoadEvent, { type: T }> => event.type === type);
    const [{ seat, value }] = all('spin');
    return {
      seat,
      choice: all('choice')[0]?.text,
      spin: value,
      move: all('move')[0],
      card: all('card')[0],
      payments: all('money'),
    };
  });
}

/** The turns to show in full, in the order of play: the viewer's own, and the biggest of different kinds. */
export function featured(turns: readonly Turn[], viewer: number): Turn[] {
  if (turns.length <= MOST_TURNS_IN_FULL) return [...turns];
  const picked = turns.filter(({ seat }) => seat === viewer);
  const biggest = turns.filter(({ seat }) => seat !== viewer).sort((a, b) => dramaOf(b) - dramaOf(a));
  const varied = biggest.filter((turn, at) => biggest.findIndex(({ card }) => card.kind === turn.card.kind) === at);
  const chosen = [...new Set([...picked, ...varied, ...biggest])].slice(0, FEATURED_OF_MANY);
  return turns.filter((turn) => chosen.includes(turn));
}

/** In dollars. Money that goes to another player counts for more, and routine money for less. */
function dramaOf({ payments, card }: Turn): number {
  const weightOf = ({ from, to, reason }: MoneyEvent): number => {
    if (from !== 'bank' && to !== 'bank') return reason === 'tax' ? 8 : 3;
    return ['salary', 'junction', 'dividend', 'loan', 'house'].includes(reason) ? 0.1 : 1;
  };
  const family = card.kind === 'BABY' || card.kind === 'MARRIAGE' ? 30_000 : 0;
  return payments.reduce((sum, payment) => sum + payment.amount * weightOf(payment), family);
}

/** The players once these turns are played too. Only its own turn changes a seat in anything but cash. */
export function playersAfter(players: readonly Player[], turns: readonly Turn[], final: readonly Player[]): Player[] {
  const after = players.map((player) => ({ ...player }));
  for (const { seat, payments } of turns) {
    after[seat] = { ...final[seat], cash: after[seat].cash };
    for (const { from, to, amount } of payments) {
      if (from !== 'bank') after[from].cash -= amount;
      if (to !== 'bank') after[to].cash += amount;
    }
  }
  return after;
}

/** The payments that go from one player to another. */
export function routedIn({ payments }: Turn): (MoneyEvent & { to: number })[] {
  return payments.filter(
    (payment): payment is MoneyEvent & { to: number } => payment.from !== 'bank' && payment.to !== 'bank',
  );
}
