// All that a page of the show is ever sent. The overlay and the chat page need no token, so `ShowView` and `RoundFrames`
// hold nothing that the audience may not know.
import type { ChatConnection } from '../chat/feed.js';
import type { ChatReply } from '../chat/source.js';
import type { RoundFrames } from '../round-frames.js';

export type Mode = 'seats' | 'vote';
export type Act = 'lobby' | 'choosing' | 'playing' | 'results';

export interface Standing {
  /** From 1. */
  place?: number;
  score?: string;
  team?: string;
}

export interface ShownSeat extends Standing {
  name: string;
  /** A bot plays for a person who is away. */
  playedBy: 'person' | 'away' | 'bot';
  hasAnswered: boolean;
  /** Their last try in this window was not a legal command. */
  isRefused: boolean;
}

/** Something to type. */
export interface Offer {
  command: string;
  /** For a run of commands: the last word of the last one, such as the 9 of `stock 1` to `stock 9`. */
  last?: string;
  /** What the command takes, such as the job behind `job 1`. */
  name?: string;
  /** What it costs or gives. */
  text?: string;
}

/** The seats that have exactly the same choice. */
interface Prompt {
  commands: readonly string[];
  /** Each has a `text` only where the legend's does not hold for these seats. */
  offers: Offer[];
  seats: number[];
}

export interface ShowResults {
  headline: string;
  figures: { label: string; value: string }[];
}

export interface ShownReply extends ChatReply {
  name: string;
  seat?: number;
  /** How much longer it stays on the overlay. */
  leftMs: number;
}

export interface ShowView {
  game: string;
  goal?: string;
  mode: Mode;
  /** Counts the show's games, from 1. */
  number: number;
  act: Act;
  round: number;
  /** The game's own count of turns, if it has one. */
  turn?: number;
  /** By the host. */
  isPaused: boolean;
  /** The clock waits for a chat to come back. */
  isWaiting: boolean;
  leftMs: number;
  totalMs: number;
  /** The end of the lobby or of an input window, which is not counted down: it is for viewers who see the stream late. */
  graceMs: number;
  seats: ShownSeat[];
  /** The first names in the queue, and how many wait in all. */
  queue: string[];
  queued: number;
  mostSeats: number;
  /** What `!join` would get now. */
  joining: 'this game' | 'next game' | null;
  prompts: Prompt[];
  /** What the offers of all prompts mean. One that has a name is listed by that. */
  legend: Offer[];
  /** Every command that someone can type now. */
  offers: Offer[];
  /** Whether a chat refuses a message that is the same as its writer's last. */
  refusesRepeats: boolean;
  /** The leading commands, in vote mode. After the window, the one that was played is first. */
  votes: { command: string; count: number }[];
  voters: number;
  /** The legal commands heard in this game's windows. */
  commands: number;
  /** The latest answers to people, newest first. */
  replies: ShownReply[];
  /** What is wrong with the chats. */
  notices: string[];
  results: ShowResults | null;
}

export interface HostView {
  windowSeconds: number;
  connections: ChatConnection[];
  /** `seat` is null for those in the queue. */
  players: { person: string; name: string; seat: number | null }[];
  removed: { person: string; name: string }[];
  notes: string[];
}

/** For the one person at a chat page. */
export interface GuestView {
  /** Where they stand, in a sentence. */
  status: string;
  /** What they can type now, with nothing left out. */
  offers: readonly Offer[];
  /** Their command that counts in this window. */
  answer?: string;
  /** Such as `!join`. */
  keywords: string[];
  /** Their latest messages, newest first. */
  sent: { text: string; reply: ChatReply }[];
}

/** `roundFrames` comes only when it has changed, and only to the overlay; `host` only behind the token. */
export interface Update {
  view: ShowView;
  roundFrames?: RoundFrames | null;
  host?: HostView;
  guest?: GuestView;
}
