// The messages between Playproof and a game in another process. docs/reference/protocol.md describes them.

import { z } from 'zod';
import type { GameEvent, Outcome, OwnMetrics } from '../../engine/game.js';
import type { SavedStream } from '../../engine/random.js';

export const PROTOCOL = 1;

const PLACE = z.object({ file: z.string(), line: z.number(), function: z.string().optional() });

export const FAILURE = z.object({
  message: z.string(),
  /** The innermost first. */
  trace: z.array(PLACE).default([]),
  /** The process cannot go on. */
  fatal: z.boolean().optional(),
});
type Failure = z.infer<typeof FAILURE>;

export const DESCRIPTION = z.object({
  /** The members that are data, such as `name` and `max_turns`. */
  settings: z.record(z.string(), z.unknown()),
  /** The names of the functions that the game has. */
  members: z.array(z.string()),
  files: z.array(z.string()).default([]),
});
export type Description = z.infer<typeof DESCRIPTION>;

/** A request that makes or changes a game. */
export interface ChangeRequest {
  do: 'setup' | 'imagine' | 'apply' | 'resolve' | 'start_phase' | 'look';
  chance?: SavedStream;
  seat?: number;
  /** An index into the seat's actions. */
  action?: number;
  view?: unknown;
  /** False in the middle of a round, when the game cannot yet say whose turn it is. */
  look?: boolean;
}

/** What a game says of itself after a change. */
export interface Facts {
  /** Missing once the game is over, and while a new phase has yet to start. */
  turn?: number | number[];
  /** For each seat of `turn`. */
  actions?: unknown[][];
  outcome?: Outcome;
  phase?: number;
  scores?: number[];
  teams?: string[];
  game_turns?: number;
}

export interface Reply extends Facts {
  events?: GameEvent[];
  /** Only if chance was drawn. */
  chance?: SavedStream;
  /** For each seat of `turn`, if they were asked for. Null where there is none. */
  views?: unknown[];
  /** The answer to `ask`. */
  value?: unknown;
  /** The answer to `play_random`: the replies of each game, from its setup on. */
  games?: Reply[][];
  /** In `play_random`: the index of the action that led here and, at the end, what `ask` would give. */
  chosen?: number;
  tags?: string[][];
  metrics?: OwnMetrics;
  error?: unknown;
}

export function traceLines({ trace }: Failure): string[] {
  return trace.map(({ file, line, function: name }) => (name ? `at ${name} (${file}:${line})` : `at ${file}:${line}`));
}

export function failureText(failure: Failure): string {
  return [failure.message, ...traceLines(failure)].join('\n    ');
}
