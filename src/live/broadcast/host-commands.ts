import { createHash, timingSafeEqual } from 'node:crypto';
import { z } from 'zod';
import type { Connection } from '../chat/feed.js';
import { CROWD } from './seating.js';
import { WINDOW_SECONDS } from './settings.js';
import type { Show } from './show.js';
import type { HostView } from './view.js';

const MOST_LISTED = 200;

const hostCommand = z.discriminatedUnion('do', [
  z.object({ do: z.enum(['start', 'pause', 'skip']) }),
  z.object({ do: z.literal('window'), seconds: z.number().min(WINDOW_SECONDS.min).max(WINDOW_SECONDS.max) }),
  z.object({ do: z.literal('remove'), person: z.string() }),
]);
export type HostCommand = z.infer<typeof hostCommand>;

export function isToken(given: string, token: string): boolean {
  const digest = (text: string): Buffer => createHash('sha256').update(text).digest();
  return timingSafeEqual(digest(given), digest(token));
}

/** Carries out what the host's page sent, if it is a command. */
export function runHostCommand(show: Show, sent: unknown): void {
  const { data: command } = hostCommand.safeParse(sent);
  const { countdown } = show;
  switch (command?.do) {
    case 'start':
      countdown.pause(false);
      if (show.act === 'lobby') countdown.skip();
      break;
    case 'pause':
      countdown.pause(true);
      break;
    case 'skip':
      countdown.skip();
      break;
    case 'window':
      show.windowMs = command.seconds * 1000;
      break;
    case 'remove':
      show.remove(command.person);
      break;
  }
}

export function hostViewOf({ seating, windowMs }: Show, connections: Connection[], notes: string[]): HostView {
  const seated = seating.seats.flatMap((player, seat) =>
    player && player.person !== CROWD ? { ...player, seat } : [],
  );
  const waiting = seating.queue.slice(0, MOST_LISTED).map((player) => ({ ...player, seat: null }));
  const players = [...seated, ...waiting].map(({ person, name, seat }) => ({ person, name, seat }));
  return { windowSeconds: windowMs / 1000, connections, players, notes };
}
