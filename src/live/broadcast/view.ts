// All that a page of the show is ever sent. The overlay and the chat page need no token, so `ShowView` and `RoundFrames`
// hold nothing that the audience may not know.
import type { Connection } from '../chat/feed.js';
import type { RoundFrames } from '../round-frames.js';

export type Mode = 'seats' | 'vote';
export type Act = 'lobby' | 'choosing' | 'playing' | 'results';

interface SeatView {
  name: string;
  /** A bot plays for a person who is away. */
  playedBy: 'person' | 'away' | 'bot';
  hasAnswered: boolean;
}

/** The seats that face the same kind of choice. */
export interface Prompt {
  commands: string[];
  /** Those of the commands that only some of these seats have. */
  partial: string[];
  seats: number[];
}

export interface ShowResults {
  headline: string;
  figures: { label: string; value: string }[];
}

export interface ShowView {
  game: string;
  mode: Mode;
  /** Counts the show's games, from 1. */
  number: number;
  act: Act;
  round: number;
  isPaused: boolean;
  leftMs: number;
  totalMs: number;
  /** The end of an input window, which is not counted down: it is for viewers who see the stream late. */
  graceMs: number;
  seats: SeatView[];
  /** The first names in the queue, and how many wait in all. */
  queue: string[];
  queued: number;
  mostSeats: number;
  /** What `!join` would get now. */
  joining: 'this game' | 'next game' | null;
  prompts: Prompt[];
  /** The leading commands, in vote mode. After the window, the one that was played is first. */
  votes: { command: string; count: number }[];
  voters: number;
  /** The legal commands heard in this game's windows. */
  commands: number;
  results: ShowResults | null;
}

export interface HostView {
  windowSeconds: number;
  connections: Connection[];
  /** `seat` is null for those in the queue. */
  players: { person: string; name: string; seat: number | null }[];
  notes: string[];
}

/** `roundFrames` comes only when it has changed, and only to the overlay; `host` only behind the token. */
export interface Update {
  view: ShowView;
  roundFrames?: RoundFrames | null;
  host?: HostView;
}
