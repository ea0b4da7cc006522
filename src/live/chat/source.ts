/** The answer to one message. */
export interface ChatReply {
  text: string;
  /** Whether the message did what it was meant to. */
  isAccepted: boolean;
}

export interface ChatMessage {
  kind: 'message';
  /** A message that arrives twice has the same id. */
  id: string;
  /** Who wrote it. Unlike a name, this never changes. */
  person: string;
  name: string;
  text: string;
  /** How long ago it was written, where a service delivers late. */
  ageMs?: number;
  /** The service says that the writer moderates or owns the channel. */
  isModerator?: boolean;
  /** Where the writer can be answered in private. */
  onReply?(reply: ChatReply): void;
}

/** A moderator removed one message, one person, or every message. */
export type Moderation = { kind: 'deleted'; id: string } | { kind: 'banned'; person: string } | { kind: 'cleared' };

export interface ChatStatus {
  kind: 'status';
  /** `blocked` is a chat that is being read, but whose mode lets nobody type a command. */
  state: 'connecting' | 'connected' | 'blocked' | 'retrying' | 'stopped';
  /** For the host. It is printed and shown, so it never quotes a service or holds a key. */
  detail: string;
  /** For viewers: what the chat's mode asks of them. */
  notice?: string;
}

export type ChatEvent = ChatMessage | Moderation | ChatStatus;

/** Something for the show to say in chat. */
export interface Post {
  /** The names to mention. */
  to: string[];
  text: string;
  /** Replies and announcements take turns, so that a flood of either does not silence the other. */
  isReply: boolean;
  /** A post that has waited too long for the rate limit is dropped. */
  isStale(): boolean;
}

/** One chat. A source reports what it hears as it is: `ChatFeed` drops repeats and cleans the text. */
export interface ChatSource {
  /** Also keeps its ids apart from those of other sources. */
  name: string;
  /** How far behind the show its viewers may be, unless the host says. */
  lagMs: number;
  /** How long a message may wait to be fetched. */
  pollMs?: number;
  /** Whether the service refuses a message that is the same as its writer's last. */
  refusesRepeats?: boolean;
  /** Reconnects by itself, until the signal aborts or nothing more can come. */
  listen(tell: (event: ChatEvent) => void, signal: AbortSignal): Promise<void>;
  post?(post: Post): void;
}

export function status(state: ChatStatus['state'], detail: string, notice?: string): ChatStatus {
  return { kind: 'status', state, detail, notice };
}

/** The source's name in an id from `ChatFeed`. */
export function sourceOf(person: string): string {
  return person.split(':')[0];
}
