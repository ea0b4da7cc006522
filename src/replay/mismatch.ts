import type { GameEvent } from '../engine/game.js';
import { canonicalJson } from '../engine/plain-data.js';
import type { Finish } from './finish.js';
import type { Replay } from './replay.js';

/** Where a game that is played again first leaves its replay. `turn` counts from 1, and 0 is the setup. */
export type Mismatch = { turn: number } & (
  | { kind: 'seat' | 'round'; recorded: number; played: number }
  | { kind: 'action'; recorded: unknown; legal: unknown[] }
  | { kind: 'event'; recorded: GameEvent | null; played: GameEvent | null }
  | { kind: 'ending' | 'ended_early'; recorded: Finish; played: Finish }
  | { kind: 'out_of_turns' | 'new_error' | 'no_error' }
);

/** Whether two JSON values are the same, whatever the order of their keys. */
export function isSameJson(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b) || canonicalJson(a) === canonicalJson(b);
}

/** The first index at which two lists differ, or -1. */
export function firstDifference(a: readonly unknown[], b: readonly unknown[]): number {
  const index = a.findIndex((item, at) => at >= b.length || !isSameJson(item, b[at]));
  return index < 0 && b.length > a.length ? a.length : index;
}

export function eventsOfTurn({ setup_events, turns }: Replay, turn: number): readonly GameEvent[] {
  return turn === 0 ? setup_events : (turns[turn - 1]?.events ?? []);
}
