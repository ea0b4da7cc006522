import { Hono } from 'hono';
import type { WebSocket } from 'ws';
import { z } from 'zod';
import { InputError, messageOf } from '../../engine/errors.js';
import { MOST_REPLAY_BYTES } from '../../replay/replay.js';
import { type Address, type LiveServer, onJson, serve } from '../server.js';
import type { StudioGame } from './outline.js';
import { REQUESTS, type RequestName } from './requests.js';
import { Studio, type StudioState } from './studio.js';

/** What the server sends: news for every page, or the answer to one page's request. */
export type Message = { news: Partial<StudioState> } | { id: number; result?: unknown; fault?: string };

export interface StudioOptions extends StudioGame, Address {
  /** The seconds that the game or an agent may take to answer. */
  timeout: number;
}

const ENVELOPE = z.object({ id: z.int(), name: z.enum(Object.keys(REQUESTS) as RequestName[]), args: z.unknown() });
const UNSUPPORTED_DATA = 1003;
/** The report holds its own policy, which names its script by hash. This adds what only a header can say. */
const REPORT_HEADERS = { 'Content-Security-Policy': "frame-ancestors 'none'" };

export async function serveStudio({ host, port, timeout, ...target }: StudioOptions): Promise<LiveServer> {
  const pages = new Set<WebSocket>();
  const studio = new Studio(target, timeout, (news) => send(pages, { news }));

  function onSocket(socket: WebSocket): void {
    pages.add(socket);
    socket.on('close', () => {
      pages.delete(socket);
      studio.session?.away(socket);
    });
    onJson(socket, (sent) => void answer(studio, socket, sent));
    send([socket], { news: studio.state });
  }

  const routes = new Hono().get('/report', (context) =>
    studio.report === undefined
      ? context.text('There is no report yet. Run a playtest in the studio, and let it finish.\n', 404)
      : context.html(studio.report, 200, REPORT_HEADERS),
  );

  try {
    await studio.load();
    const page = { name: 'studio', title: `${studio.outline.name} · Playproof studio` };
    const server = await serve(
      { pages: { '/': page }, routes, onSocket, mostBytes: MOST_REPLAY_BYTES },
      { host, port },
    );
    return { ...server, close: async () => void (await Promise.all([server.close(), studio.close()])) };
  } catch (error) {
    await studio.close();
    throw error;
  }
}

async function answer(studio: Studio, socket: WebSocket, sent: unknown): Promise<void> {
  const envelope = ENVELOPE.safeParse(sent).data;
  if (!envelope) return socket.close(UNSUPPORTED_DATA, 'That is no request of the studio.');
  const { id, name } = envelope;
  try {
    const { data, error } = REQUESTS[name].schema.safeParse(envelope.args);
    if (error) throw new InputError(`The request "${name}" is malformed. ${z.prettifyError(error)}`);
    send([socket], { id, result: await REQUESTS[name].answer(studio, data as never, socket) });
  } catch (error) {
    send([socket], { id, fault: messageOf(error) });
  }
}

function send(sockets: Iterable<WebSocket>, message: Message): void {
  const text = JSON.stringify(message);
  for (const socket of sockets) socket.send(text);
}
