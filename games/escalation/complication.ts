import type { Content } from './board/cell.js';
import type { EffectEvent } from './events.js';
import type { Rules } from './rules.js';
import type { Play } from './state.js';

/** A turn whose mark has just been placed or stolen. */
export interface Turn extends Play {
  /** Who moved. `state.seat` is already who moves next. */
  readonly seat: number;
  readonly cell: number;
  /** What the cell held before. */
  readonly covered: Content;
  /** The cells on which this turn has made a new mark. A stolen mark is not new. */
  readonly newMarks: number[];
}

export type Act = (turn: Turn) => void;

export interface Complication {
  readonly name: string;
  /** The rule, in a sentence. */
  text(rules: Rules): string;
  /** Runs as each phase starts. */
  start?(play: Play): void;
  /** Runs after each turn's mark, before lines are checked. */
  act?: Act;
  /** The seconds for a turn, in place of the usual clock. */
  clock?(rules: Rules): number;
  /** One of its own events, in a sentence. */
  tell?(told: Told): string;
}

/** An event, with its parts put into words. */
export interface Told {
  readonly event: EffectEvent;
  /** Such as "b2 and c3", or "7 cells". */
  readonly cells: string;
  /** The name of the seat whose marks the cells now hold, if they do. */
  readonly owner: string;
}
