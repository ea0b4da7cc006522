import { z } from 'zod';
import { LOCAL, type LocalChat, localId } from '../chat/local.js';
import type { ChatCommands } from './chat-commands.js';
import { answerOf, offersFor } from './sentences.js';
import type { Show } from './show.js';
import type { GuestView } from './view.js';

const MOST_KEPT = 8;

/** Without a text, it only says who is at the page. */
const guestMessage = z.object({ name: z.string(), text: z.string().optional() });
export type GuestMessage = z.infer<typeof guestMessage>;

/** The person at one chat page. */
export class Guest {
  private name = '';
  private sent: GuestView['sent'] = [];

  constructor(
    private readonly show: Show,
    private readonly commands: ChatCommands,
    private readonly chat: LocalChat,
  ) {}

  /** Takes whatever the page sent. */
  hear(sent: unknown): void {
    const { name = this.name, text } = guestMessage.safeParse(sent).data ?? {};
    if (localId(name) !== localId(this.name)) this.sent = [];
    this.name = name;
    if (text === undefined) return;
    this.chat.send(name, text, (reply) => {
      this.sent = [{ text, reply }, ...this.sent].slice(0, MOST_KEPT);
    });
  }

  view(): GuestView {
    const { show, sent } = this;
    const person = `${LOCAL}:${localId(this.name)}`;
    const isIn = show.seating.isQueued(person) || (show.act !== 'results' && show.seating.seatOf(person) !== undefined);
    return {
      status: this.commands.statusOf(person),
      offers: offersFor(show, person),
      answer: answerOf(show, person),
      keywords: show.settings.mode === 'vote' ? ['!help'] : [isIn ? '!leave' : '!join', '!help'],
      sent,
    };
  }
}
