import { cleanName, cleanText, LONGEST_MESSAGE } from './chat-text.js';
import {
  type ChatEvent,
  type ChatMessage,
  type ChatSource,
  type ChatStatus,
  type Moderation,
  status,
} from './source.js';

const LONGEST_ID = 200;
/** At least this many of the latest messages are known if they come again: ten seconds of the busiest chat. */
const REMEMBERED = 20_000;

export interface ChatConnection extends Omit<ChatStatus, 'kind'> {
  name: string;
}

/** Hears every source's messages once each, cleaned, with ids that start with the source's name and a colon. */
interface Audience {
  hear(message: ChatMessage): void;
  moderate(moderation: Moderation, source: string): void;
  onConnection(connection: ChatConnection): void;
}

/** Joins the chat sources into one stream that the show can trust. */
export class ChatFeed {
  private readonly states = new Map<string, ChatConnection>();
  private recent = new Set<string>();
  private older = new Set<string>();

  constructor(private readonly audience: Audience) {}

  get connections(): ChatConnection[] {
    return [...this.states.values()];
  }

  async listen(sources: readonly ChatSource[], signal: AbortSignal): Promise<void> {
    await Promise.all(
      sources.map((source) => {
        this.take(source.name, status('connecting', ''));
        return source.listen((event) => this.take(source.name, event), signal);
      }),
    );
  }

  private take(source: string, event: ChatEvent): void {
    const { audience } = this;
    if (event.kind === 'message') this.takeMessage(source, event);
    else if (event.kind === 'status') this.takeStatus(source, event);
    else if (event.kind === 'deleted') audience.moderate({ ...event, id: scoped(source, event.id) }, source);
    else if (event.kind === 'banned') audience.moderate({ ...event, person: scoped(source, event.person) }, source);
    else audience.moderate(event, source);
  }

  private takeMessage(source: string, message: ChatMessage): void {
    if (!isId(message.id) || !isId(message.person) || message.text.length > LONGEST_MESSAGE) return;
    const id = scoped(source, message.id);
    if (!this.isNew(id)) return;
    const person = scoped(source, message.person);
    this.audience.hear({ ...message, id, person, name: cleanName(message.name), text: cleanText(message.text) });
  }

  private takeStatus(name: string, { state, detail, notice }: ChatStatus): void {
    const before = this.states.get(name);
    if (before?.state === state && before.detail === detail) return;
    const connection = { name, state, detail, notice };
    this.states.set(name, connection);
    this.audience.onConnection(connection);
  }

  private isNew(id: string): boolean {
    if (this.recent.has(id) || this.older.has(id)) return false;
    if (this.recent.size >= REMEMBERED) [this.older, this.recent] = [this.recent, new Set()];
    this.recent.add(id);
    return true;
  }
}

function isId(text: string): boolean {
  return text !== '' && text.length <= LONGEST_ID;
}

/** `join` makes a new string. A template would point into the frame that the id was cut from, and keep it in memory. */
function scoped(source: string, id: string): string {
  return [source, id].join(':');
}
