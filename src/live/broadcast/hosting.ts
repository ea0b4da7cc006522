import { createHash, timingSafeEqual } from 'node:crypto';
import { z } from 'zod';
import type { ChatConnection } from '../chat/feed.js';
import type { Replies } from './replies.js';
import { CROWD, newPlayer } from './seating.js';
import { WINDOW_SECONDS } from './settings.js';
import type { Show } from './show.js';
import { withoutEnding } from './typing.js';
import type { HostView } from './view.js';

const MOST_LISTED = 200;

const hostCommand = z.discriminatedUnion('do', [
  z.object({ do: z.enum(['start', 'pause', 'resume', 'skip']) }),
  z.object({ do: z.literal('window'), seconds: z.number().min(WINDOW_SECONDS.min).max(WINDOW_SECONDS.max) }),
  z.object({ do: z.enum(['remove', 'allow']), person: z.string() }),
]);
export type HostCommand = z.infer<typeof hostCommand>;

export function isToken(given: string, token: string): boolean {
  const digest = (text: string): Buffer => createHash('sha256').update(text).digest();
  return timingSafeEqual(digest(given), digest(token));
}

/** What the host can do from the host's page, and a moderator from chat. */
export class Hosting {
  constructor(
    private readonly show: Show,
    private readonly replies: Replies,
  ) {}

  /** Returns whether what was sent is a command. */
  run(sent: unknown): boolean {
    const { show } = this;
    const { data: command } = hostCommand.safeParse(sent);
    if (!command) return false;
    if (command.do === 'window') show.setWindow(command.seconds * 1000);
    else if (command.do === 'remove') this.remove(command.person);
    else if (command.do === 'allow') this.allow(command.person);
    else if (command.do !== 'skip') show.pause(command.do === 'pause');
    if (command.do === 'skip' || (command.do === 'start' && show.act === 'lobby')) show.countdown.skip();
    return true;
  }

  /** Runs the words after a moderator's `!show`, such as `window 20` or `remove @name`. */
  runWords([verb, value = '']: readonly string[]): boolean {
    const { players, removed } = this.show.seating;
    const known = verb === 'allow' ? [...removed] : players.map(({ person, name }) => [person, name]);
    const bare = (name: string): string => withoutEnding(name.toLowerCase().replace(/^@/, ''));
    const isNamed = (name: string): boolean => bare(name) === bare(value);
    return this.run({ do: verb, seconds: Number(value), person: known.find(([, name]) => isNamed(name))?.[0] });
  }

  view(connections: ChatConnection[], notes: string[]): HostView {
    const { seating, windowMs } = this.show;
    const seated = seating.seats.flatMap((player, seat) =>
      player && player.person !== CROWD ? { ...player, seat } : [],
    );
    const waiting = seating.queue
      .filter(({ person }) => seating.seatOf(person) === undefined)
      .slice(0, MOST_LISTED)
      .map((player) => ({ ...player, seat: null }));
    const players = [...seated, ...waiting].map(({ person, name, seat }) => ({ person, name, seat }));
    const removed = [...seating.removed].map(([person, name]) => ({ person, name })).reverse();
    return { windowSeconds: windowMs / 1000, connections, players, removed, notes };
  }

  /** Unlike a moderator's ban, the chat service knows nothing of this. */
  private remove(person: string): void {
    const { show } = this;
    const { seating } = show;
    if (seating.removed.has(person)) return;
    const player = seating.players.find((each) => each.person === person);

    seating.removed.set(person, player?.name ?? person);
    this.replies.forget(person);
    show.dismiss(person);
    show.save();
  }

  private allow(person: string): void {
    const { show } = this;
    const name = show.seating.removed.get(person);
    show.seating.removed.delete(person);
    if (name !== undefined && show.settings.mode === 'seats') show.join(newPlayer(person, name));
    show.save();
  }
}
