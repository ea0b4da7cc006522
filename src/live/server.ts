import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type Server } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { html } from 'hono/html';
import { type WebSocket, WebSocketServer } from 'ws';
import { InputError, messageOf } from '../engine/errors.js';
import { tryParseJson } from '../engine/plain-data.js';
import { packagePath } from '../input/package-files.js';
import { isOwnRequest } from './own-request.js';

interface SitePage {
  /** Its folder under web/. It draws itself into `#app`. */
  name: string;
  title: string;
  /** OBS adds its Custom CSS as a style element. */
  allowsOwnStyles?: boolean;
}

interface Site {
  /** By path, such as `/`. */
  pages: Record<string, SitePage>;
  /** Further routes, behind the same guards. A route may set a Content-Security-Policy of its own. */
  routes?: Hono;
  /** A page has opened a WebSocket to `/socket`. `url` holds its query. */
  onSocket(socket: WebSocket, url: URL): void;
  /** The most that one message or request body may hold. 64 KiB unless given. */
  mostBytes?: number;
}

export interface Address {
  /** Loopback unless given. */
  host?: string;
  /** 0 takes any free port. */
  port: number;
}

export interface LiveServer {
  /** With no slash at the end. */
  url: string;
  port: number;
  close(): Promise<void>;
}

const MOST_BYTES = 64 * 1024;
const POLICY =
  "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; " +
  "base-uri 'none'; form-action 'none'; frame-ancestors 'none'";
const ASSET_TYPES = { js: 'text/javascript; charset=utf-8', css: 'text/css; charset=utf-8' };
const FAVICON =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 16"><rect width="16" height="16" rx="4" fill="#4f46e5"/>' +
  '<path d="M6 4v8l6-4z" fill="#fff"/></svg>';

/** Serves a site's own pages, and nothing else on disk, to browsers that came for them. */
export async function serve(site: Site, { host = '127.0.0.1', port }: Address): Promise<LiveServer> {
  const mostBytes = site.mostBytes ?? MOST_BYTES;
  const answer = getRequestListener(appOf(site, mostBytes).fetch, { overrideGlobalObjects: false });
  const isOwn = ({ headers }: IncomingMessage): boolean => isOwnRequest(headers, host);
  const server = createServer((request, response) => {
    if (isOwn(request)) void answer(request, response);
    else response.writeHead(403).end('This server answers only its own pages, at the address that it printed.\n');
  });
  const sockets = new WebSocketServer({ noServer: true, maxPayload: mostBytes, path: '/socket' });
  server.on('upgrade', (request, stream, head) => {
    stream.on('error', () => stream.destroy());
    if (!isOwn(request)) {
      stream.end('HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n', () => stream.destroy());
      return;
    }
    sockets.handleUpgrade(request, stream, head, (socket) => {
      // A frame that is too long or malformed closes its own socket, and must not end the process.
      socket.on('error', () => {});
      site.onSocket(socket, new URL(request.url ?? '', 'http://localhost'));
    });
  });

  const taken = await listen(server, host, port);
  return {
    url: `http://${nameToVisit(host)}:${taken}`,
    port: taken,
    async close(): Promise<void> {
      const closed = new Promise((resolve) => server.close(resolve));
      for (const socket of sockets.clients) socket.terminate();
      server.closeAllConnections();
      await closed;
    },
  };
}

/** Hears each message of a socket as JSON: one that is not comes as undefined. */
export function onJson(socket: WebSocket, take: (sent: unknown) => void): void {
  socket.on('message', (frame) => take(tryParseJson(String(frame))));
}

function appOf({ pages, routes }: Site, mostBytes: number): Hono {
  const app = new Hono();
  app.use(async (context, next) => {
    await next();
    if (!context.res.headers.has('Content-Security-Policy')) context.header('Content-Security-Policy', POLICY);
    context.header('X-Content-Type-Options', 'nosniff');
    // The overlay's file loads the icon from elsewhere, to learn that the server is up.
    context.header(
      'Cross-Origin-Resource-Policy',
      context.req.path === '/favicon.svg' ? 'cross-origin' : 'same-origin',
    );
    context.header('Cache-Control', 'no-store');
  });
  app.use(bodyLimit({ maxSize: mostBytes }));
  for (const path of ['/favicon.svg', '/favicon.ico']) {
    app.get(path, (context) => context.body(FAVICON, 200, { 'Content-Type': 'image/svg+xml' }));
  }
  for (const [path, page] of Object.entries(pages)) {
    const policy = page.allowsOwnStyles ? POLICY.replace("style-src 'self'", "$& 'unsafe-inline'") : POLICY;
    app.get(path, (context) => context.html(shellOf(page), 200, { 'Content-Security-Policy': policy }));
    for (const [extension, type] of Object.entries(ASSET_TYPES)) {
      const file = `${page.name}.${extension}`;
      app.get(`/${file}`, async (context) =>
        context.body(await readFile(packagePath('dist', 'web', file), 'utf8'), 200, { 'Content-Type': type }),
      );
    }
  }
  return routes ? app.route('/', routes) : app;
}

function shellOf({ name, title }: SitePage): ReturnType<typeof html> {
  return html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<link rel="icon" href="/favicon.svg">
<link rel="stylesheet" href="/${name}.css">
<script type="module" src="/${name}.js"></script>
<div id="app"></div>
</html>
`;
}

async function listen(server: Server, host: string, port: number): Promise<number> {
  if (port > 65_535) throw new InputError(`--port must be from 0 to 65535, but is ${port}.`);
  if (host.trim() === '') throw new InputError('--host is empty. Give an address of this machine, or leave it out.');
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    const another = 'give another with --port (0 takes any free one).';
    if (code === 'EADDRINUSE') throw new InputError(`Port ${port} is taken. Stop what is using it, or ${another}`);
    if (code === 'EACCES') throw new InputError(`Port ${port} is not open to this user, so ${another}`);
    throw new InputError(`Cannot listen on ${host} (${messageOf(error)}). Give --host an address of this machine.`);
  }
  return (server.address() as AddressInfo).port;
}

function nameToVisit(host: string): string {
  if (host === '0.0.0.0' || host === '::') return 'localhost';
  return isIPv6(host) ? `[${host}]` : host;
}
