import type { GameEvent, TextContext } from 'playproof';
import { CAREER_NAMES } from './careers.js';
import type { MoneyEvent, RoadEvent } from './events.js';
import type { Rules } from './rules.js';

/** `toLocaleString` would cost more than the rest of the turn. */
export function dollars(amount: number): string {
  if (amount < 0) return `-${dollars(-amount)}`;
  if (amount < 1_000) return `$${amount}`;
  return `${dollars(Math.floor(amount / 1_000))},${String(amount % 1_000).padStart(3, '0')}`;
}

/** $1.25M, $90k, $500. */
export function shortDollars(amount: number): string {
  const size = Math.abs(amount);
  const sign = amount < 0 ? '−' : '';
  if (size >= 999_500) return `${sign}$${Number((size / 1_000_000).toFixed(2))}M`;
  return size >= 1_000 ? `${sign}$${Number((size / 1_000).toPrecision(size < 10_000 ? 2 : 3))}k` : `${sign}$${size}`;
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

export function eventText(gameEvent: GameEvent, { names, rules }: TextContext<Rules>): string | undefined {
  const event = gameEvent as GameEvent & RoadEvent;
  switch (event.type) {
    case 'money':
      return moneyText(event, names);
    case 'choice':
      return `${names[event.seat]} ${event.text}.`;
    case 'spin':
      return `${names[event.seat]} spins ${event.value}.`;
    case 'move':
      return `${names[event.seat]} drives ${counted(event.path.length, 'tile')}.`;
    case 'card':
      return `${names[event.seat]} lands on "${event.title}": ${event.text} ${event.note}`.trimEnd();
    case 'job_offers': {
      const offers = event.careers.map((career, at) => {
        const salary = rules.payday.flat ?? rules.careers[career].salary;
        return `job ${at + 1}, ${CAREER_NAMES[career]} (${dollars(salary)} a payday)`;
      });
      return `${names[event.seat]} is offered ${offers.join('; ')}.`;
    }
    case 'house_offers': {
      const offers = event.houses.map((house, at) => {
        const { name, price } = rules.houses[house];
        return `house ${at + 1}, the ${name} (${dollars(price)})`;
      });
      return `${names[event.seat]} is offered ${offers.join('; ')}.`;
    }
    default:
      return undefined;
  }
}

function moneyText({ from, to, amount, text }: MoneyEvent, names: readonly string[]): string {
  const payee = to === 'bank' ? 'the bank' : names[to];
  const payment = from === 'bank' ? `${payee} gets` : `${names[from]} pays ${payee}`;
  return `${payment} ${dollars(amount)}: ${text}.`;
}
