import { type ChatMessage, type ChatReply, type ChatSource, sourceOf } from '../chat/source.js';
import type { Clock } from '../countdown.js';
import type { ShownReply } from './view.js';

const SHOWN_MS = 12_000;
const MOST_SHOWN = 12;
/** An answer that is later than this would only confuse. */
const POSTED_WITHIN_MS = 20_000;

interface Said extends ChatReply {
  name: string;
  at: number;
}

/** Gets an answer to a person by every way that there is: their own page, their chat, and the overlay. */
export class Replies {
  /** By person, or by text for those who are not named. Oldest first. */
  private readonly said = new Map<string, Said>();

  constructor(
    private readonly sources: readonly ChatSource[],
    private readonly clock: Clock,
    private readonly onChange: () => void,
  ) {}

  /** Only a player is named on the overlay, since that is the only name that a host can remove. */
  send({ person, name, onReply }: ChatMessage, reply: ChatReply, isPlayer: boolean): void {
    const at = this.clock.now();
    onReply?.(reply);
    const isStale = (): boolean => this.clock.now() > at + POSTED_WITHIN_MS;
    const source = this.sources.find((each) => each.name === sourceOf(person));
    source?.post?.({ to: [name], text: reply.text, isReply: true, isStale });
    const key = isPlayer ? person : reply.text;
    this.said.delete(key);
    this.said.set(key, { ...reply, name: isPlayer ? name : '', at });
    for (const [oldest] of this.said) if (this.said.size > MOST_SHOWN) this.said.delete(oldest);
    this.onChange();
  }

  forget(person: string): void {
    this.said.delete(person);
  }

  shown(seatOf: (person: string) => number | undefined): ShownReply[] {
    return [...this.said]
      .map(([person, { at, ...reply }]) => ({
        ...reply,
        seat: seatOf(person),
        leftMs: at + SHOWN_MS - this.clock.now(),
      }))
      .filter(({ leftMs }) => leftMs > 0)
      .reverse();
  }
}
