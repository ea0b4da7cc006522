import type { ChatConnection } from '../chat/feed.js';
import { LOCAL } from '../chat/local.js';
import { sourceOf } from '../chat/source.js';
import { CROWD, type Player } from './seating.js';

const SERVICE_NAMES = new Map([
  ['twitch', 'Twitch'],
  ['youtube', 'YouTube'],
]);

function isDown({ state }: ChatConnection): boolean {
  return state !== 'connected' && state !== 'connecting';
}

/** Which outside chats cannot be heard, and what that means for the show. */
export class Outages {
  /** The host has chosen to go on without the chats that are down. */
  isIgnored = false;
  private readonly chats = new Map<string, ChatConnection>();
  private downInWindow = new Set<string>();

  /** For viewers. */
  get notices(): string[] {
    return [...this.chats.values()].flatMap((chat) => {
      const service = SERVICE_NAMES.get(chat.name) ?? chat.name;
      if (chat.notice) return `${service}: ${chat.notice}`;
      return isDown(chat) ? `The show cannot hear ${service} chat.` : [];
    });
  }

  note(connection: ChatConnection): void {
    if (connection.name === LOCAL) return;
    this.chats.set(connection.name, connection);
    if (isDown(connection)) this.downInWindow.add(connection.name);
    if (this.down.length === 0) this.isIgnored = false;
  }

  noteNewWindow(): void {
    this.downInWindow = new Set(this.down);
  }

  /** Whether the player's chat was down at some time in this window, so that their silence is not their own. */
  excuses({ person }: Player): boolean {
    return person === CROWD ? this.downInWindow.size > 0 : this.downInWindow.has(sourceOf(person));
  }

  /** The show waits if half of these players cannot be heard. With no players, it waits if no chat can be. */
  stops(players: readonly Player[]): boolean {
    const { down } = this;
    if (this.isIgnored || down.length === 0) return false;
    const people = players.filter(({ person }) => person !== CROWD);
    if (people.length === 0) return down.length === this.chats.size;
    return 2 * people.filter(({ person }) => down.includes(sourceOf(person))).length >= people.length;
  }

  private get down(): string[] {
    return [...this.chats.values()].filter(isDown).map(({ name }) => name);
  }
}
