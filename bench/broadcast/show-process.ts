import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { WebSocket } from 'ws';
import { type BroadcastOptions, openBroadcast } from '../../src/live/broadcast/broadcast.js';
import type { ShowView, Update } from '../../src/live/broadcast/view.js';
import { twitchChat } from '../../src/live/chat/twitch.js';
import { readReplay } from '../../src/replay/files/read-write.js';
import { CHANNEL, TwitchServer } from '../../tests/broadcast/twitch-server.js';

const PATIENCE_MS = 20_000;

/** A show in another process, as its chat, its overlay and its host meet it. */
export interface Studio {
  twitch: TwitchServer;
  /** The overlay's latest. */
  view: ShowView;
  onView(): void;
  /** Resolves to false if it is not so in time. */
  until(isSo: () => boolean, ms?: number): Promise<boolean>;
  /** Takes the show's next step, and waits for the overlay to have it. */
  skip(): Promise<void>;
  /** By seat, from the saved replay. */
  actionsIn(round: number): Promise<unknown[]>;
  memory(): Promise<string>;
  close(): Promise<void>;
}

/** What the other process runs. */
export async function hostShow(): Promise<void> {
  process.on('disconnect', () => process.exit());
  const [{ game, options, url }] = await once(process, 'message');
  const broadcast = await openBroadcast(game, {
    ...options,
    port: 0,
    sources: [twitchChat({ channel: CHANNEL, url })],
  });
  broadcast.show.pause(true);
  process.on('message', () => {
    globalThis.gc?.();
    process.send?.(process.memoryUsage());
  });
  process.send?.({ url: broadcast.url, token: broadcast.token });
}

export async function startShow(game: string, options: Partial<BroadcastOptions>): Promise<Studio> {
  const twitch = await new TwitchServer().open();
  const folder = mkdtempSync(join(tmpdir(), 'playproof-bench-'));
  const child = fork(process.argv[1]);
  const ask = async <T>(message: object): Promise<T> => {
    child.send(message);
    return (await once(child, 'message', { signal: AbortSignal.timeout(PATIENCE_MS) }))[0];
  };
  const { url, token } = await ask<Record<string, string>>({ game, options: { ...options, folder }, url: twitch.url });
  const open = (query: string): WebSocket => new WebSocket(`${url.replace('http', 'ws')}/socket?${query}`);
  const sockets = [open('role=overlay'), open('role=overlay'), open(`role=host&token=${token}`)];
  const [overlay, stalled, host] = sockets;
  const [[first]] = await Promise.all(sockets.map((socket) => once(socket, 'message')));
  stalled.pause();

  const studio: Studio = {
    twitch,
    view: (JSON.parse(String(first)) as Update).view,
    onView() {},
    async until(isSo, ms = PATIENCE_MS) {
      const deadline = performance.now() + ms;
      while (!isSo() && performance.now() < deadline) await new Promise((resolve) => setTimeout(resolve, 1));
      return isSo();
    },
    async skip() {
      const { act, round } = studio.view;
      host.send(JSON.stringify({ do: 'skip' }));
      if (!(await studio.until(() => studio.view.act !== act || studio.view.round !== round))) {
        throw new Error('The show did not move on.');
      }
    },
    async actionsIn(round) {
      const [latest] = readdirSync(folder)
        .filter((name) => name.startsWith('game-'))
        .sort()
        .slice(-1);
      const actions: unknown[] = [];
      for (const turn of (await readReplay(join(folder, latest))).turns)
        if (turn.round === round) actions[turn.seat] = turn.action;
      return actions;
    },
    async memory() {
      const { heapUsed, rss } = await ask<NodeJS.MemoryUsage>({});
      return `heap ${(heapUsed / 2 ** 20).toFixed(1)} MiB, resident ${(rss / 2 ** 20).toFixed(0)} MiB`;
    },
    async close() {
      for (const socket of sockets) socket.terminate();
      child.disconnect();
      await once(child, 'exit');
      twitch.close();
      rmSync(folder, { recursive: true });
    },
  };
  overlay.on('message', (frame) => {
    studio.view = (JSON.parse(String(frame)) as Update).view;
    studio.onView();
  });
  await studio.until(() => twitch.joins > 0);
  return studio;
}
