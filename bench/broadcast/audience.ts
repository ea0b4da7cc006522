import { Stream } from '../../src/engine/random.js';
import { privmsg } from '../../tests/broadcast/twitch-server.js';
import type { Studio } from './show-process.js';

export const CHATTERS = 10_000;
export const MESSAGES_A_SECOND = 2_000;
const TICK_MS = 5;
/** In seats mode, this share of the messages are commands from people with a seat. In vote mode, all are. */
const SEATED_SHARE = 0.25;
const LOST_AFTER_MS = 5_000;
const TALK = ['LUL', 'no way', '!join', 'what a round that was, who is even winning'];

/** Chats without a break, and times each command from its sending until the overlay's count includes it. */
export class Audience {
  readonly delays: number[] = [];
  private readonly random = new Stream(1, 0);
  private readonly startedAt = performance.now();
  private readonly timer = setInterval(() => this.tick(), TICK_MS);
  private sent = 0;
  /** Who may type what in the open window. `key` is a seat, or a voter. */
  private askees: { user: number; key: number; commands: readonly string[] }[] = [];
  private last = new Map<number, string>();
  private sentAt: number[] = [];
  private seen = 0;
  private countBefore = 0;

  constructor(private readonly studio: Studio) {
    studio.onView = (): void => {
      const counted = Math.min(this.sentAt.length, studio.view.commands - this.countBefore);
      while (this.seen < counted) this.delays.push(performance.now() - this.sentAt[this.seen++]);
    };
  }

  async fillLobby(): Promise<void> {
    const { studio } = this;
    await studio.until(() => studio.view.mode === 'vote' || studio.view.queued >= studio.view.mostSeats);
  }

  startCommands(): void {
    const { mode, prompts, seats, commands: count } = this.studio.view;
    this.askees = prompts.flatMap(({ commands, seats: asked }) => {
      if (mode === 'vote') return Array.from({ length: CHATTERS }, (_none, user) => ({ user, key: user, commands }));
      return asked.map((seat) => ({ user: Number(seats[seat].name.slice('User'.length)), key: seat, commands }));
    });
    this.last = new Map();
    this.sentAt = [];
    this.seen = 0;
    this.countBefore = count;
  }

  /** Returns how many of this window's commands never showed. */
  async stopCommands(): Promise<number> {
    this.askees = [];
    await this.studio.until(() => this.seen === this.sentAt.length, LOST_AFTER_MS);
    const lost = this.sentAt.length - this.seen;
    this.sentAt = [];
    return lost;
  }

  lastCommands(): ReadonlyMap<number, string> {
    return this.last;
  }

  /** Returns the load that was reached, in words. */
  stop(): string {
    clearInterval(this.timer);
    const seconds = (performance.now() - this.startedAt) / 1000;
    return `${this.sent} messages in ${seconds.toFixed(1)} s, ${(this.sent / seconds).toFixed(0)} a second`;
  }

  private tick(): void {
    const due = Math.floor(((performance.now() - this.startedAt) * MESSAGES_A_SECOND) / 1000) - this.sent;
    if (due > 0) this.studio.twitch.send(...Array.from({ length: due }, () => this.nextLine()));
  }

  private nextLine(): string {
    const { random, askees } = this;
    this.sent++;
    if (askees.length === 0 || (this.studio.view.mode === 'seats' && random.float() > SEATED_SHARE)) {
      return privmsg(random.int(CHATTERS), random.pick(TALK));
    }
    const { user, key, commands } = random.pick(askees);
    const command = random.pick(commands);
    this.last.set(key, command);
    this.sentAt.push(performance.now());
    return privmsg(user, `!${command}`);
  }
}
