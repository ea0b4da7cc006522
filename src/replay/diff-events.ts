import type { GameEvent } from '../engine/game.js';
import { firstDifference } from './mismatch.js';
import type { Replay } from './replay.js';

export interface Sides<T> {
  a: T;
  b: T;
}

/** What one seat, or another account such as a bank, received minus what it paid. `delta` is B minus A. */
export interface Total extends Sides<number> {
  account: number | string;
  delta: number;
}

/** The events of one type and `reason`, which are not the same in the two games. */
export interface EventGroup {
  type: string;
  reason: string | null;
  /** The first turn at which they differ; 0 is the setup. */
  first_turn: number;
  count: Sides<number>;
  /** Empty unless the events are transfers. */
  totals: Total[];
}

export interface EventDiff {
  /** The types whose events are the same, at the same turns, throughout. */
  same_events: { type: string; count: number }[];
  different_types: string[];
  groups: EventGroup[];
  /** Over every transfer, those that did not change included. */
  totals: Total[];
}

interface Dated {
  turn: number;
  event: GameEvent;
}

export function diffEvents(a: Replay, b: Replay): EventDiff {
  const all = { a: datedEvents(a), b: datedEvents(b) };
  const diff: EventDiff = { same_events: [], different_types: [], groups: [], totals: totalsOf(all) };
  for (const [type, ofType] of split(all, (event) => event.type)) {
    if (firstDifference(ofType.a, ofType.b) < 0) {
      diff.same_events.push({ type, count: ofType.a.length });
      continue;
    }
    diff.different_types.push(type);
    for (const [reason, events] of split(ofType, reasonOf)) {
      const at = firstDifference(events.a, events.b);
      if (at < 0) continue;
      const first_turn = Math.min(...[events.a[at], events.b[at]].filter(Boolean).map(({ turn }) => turn));
      const count = { a: events.a.length, b: events.b.length };
      diff.groups.push({ type, reason, first_turn, count, totals: totalsOf(events) });
    }
  }
  return diff;
}

function datedEvents({ setup_events, turns }: Replay): Dated[] {
  const byTurn = [setup_events, ...turns.map(({ events }) => events)];
  return byTurn.flatMap((events, turn) => events.map((event) => ({ turn, event })));
}

function reasonOf({ reason }: GameEvent): string | null {
  return isName(reason) ? String(reason) : null;
}

/** In the order in which the keys first appear. */
function split<K>(events: Sides<Dated[]>, keyOf: (event: GameEvent) => K): Map<K, Sides<Dated[]>> {
  const groups = new Map<K, Sides<Dated[]>>();
  for (const side of ['a', 'b'] as const) {
    for (const dated of events[side]) {
      const key = keyOf(dated.event);
      const group = groups.get(key) ?? { a: [], b: [] };
      groups.set(key, group);
      group[side].push(dated);
    }
  }
  return groups;
}

/** Any event with `from`, `to` and `amount` is a transfer. Seats come first, in order. */
function totalsOf(events: Sides<Dated[]>): Total[] {
  const balances = new Map<number | string, Sides<number>>();
  const add = (side: 'a' | 'b', account: number | string, amount: number): void => {
    const balance = balances.get(account) ?? { a: 0, b: 0 };
    balances.set(account, balance);
    balance[side] += amount;
  };
  for (const side of ['a', 'b'] as const) {
    for (const { from, to, amount } of events[side].map(({ event }) => event)) {
      if (typeof amount !== 'number' || from === undefined || to === undefined) continue;
      if (isName(from)) add(side, from, -amount);
      if (isName(to)) add(side, to, amount);
    }
  }
  const rank = ({ account }: Total): number => (typeof account === 'number' ? account : Number.MAX_SAFE_INTEGER);
  const totals = Array.from(balances, ([account, { a, b }]) => ({ account, a, b, delta: b - a }));
  return totals.sort((first, second) => rank(first) - rank(second));
}

function isName(value: unknown): value is number | string {
  return typeof value === 'number' || typeof value === 'string';
}
