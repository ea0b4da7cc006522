import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text as textOf } from 'node:stream/consumers';
import { type WebSocket, WebSocketServer } from 'ws';

export const CHANNEL = 'roadshow';
const ROOM = '9001';
const LIMITS = { ms: 30_000, posts: 20, characters: 500 };
const ESCAPES: Record<string, string> = { ' ': '\\s', ';': '\\:', '\\': '\\\\', '\r': '\\r', '\n': '\\n' };

type Tags = Record<string, string>;

function tagged(tags: Tags, rest: string): string {
  const escaped = (value: string): string => value.replace(/[ ;\\\r\n]/g, (character) => ESCAPES[character]);
  const pairs = Object.entries({ 'room-id': ROOM, 'tmi-sent-ts': String(Date.now()), ...tags });
  return `@${pairs.map(([key, value]) => `${key}=${escaped(value)}`).join(';')} ${rest}`;
}

/** A chat line from the person with this user id, who is called `User ID` unless the tags say otherwise. */
export function privmsg(user: string | number, text: string, tags: Tags = {}): string {
  const usual = { 'badge-info': '', badges: '', color: '#1E90FF', emotes: '', mod: '0', subscriber: '0' };
  const all = { ...usual, 'display-name': `User${user}`, id: randomUUID(), 'user-id': String(user), ...tags };
  return tagged(all, `:user${user}!user${user}@user${user}.tmi.twitch.tv PRIVMSG #${CHANNEL} :${text}`);
}

export function clearmsg(id: string): string {
  return tagged({ login: 'someone', 'target-msg-id': id }, `:tmi.twitch.tv CLEARMSG #${CHANNEL} :gone`);
}

/** With no user, the whole chat is cleared. */
export function clearchat(user?: string | number): string {
  if (user === undefined) return tagged({}, `:tmi.twitch.tv CLEARCHAT #${CHANNEL}`);
  return tagged({ 'target-user-id': String(user) }, `:tmi.twitch.tv CLEARCHAT #${CHANNEL} :user${user}`);
}

export function roomstate(tags: Tags): string {
  return tagged(tags, `:tmi.twitch.tv ROOMSTATE #${CHANNEL}`);
}

/** Twitch's IRC over WebSocket and its login service, on loopback, with one channel and one account. */
export class TwitchServer {
  /** Every line that any client sent. */
  readonly received: string[] = [];
  /** What clients said in chat, and why any of it was refused. */
  readonly posts: { text: string; at: number }[] = [];
  readonly refusals: string[] = [];
  joins = 0;
  validations = 0;
  /** Keeps connections open, and answers nothing on them. */
  isMute = false;
  isDown = false;
  /** The one token that works. */
  token = 'good-token';
  scopes = ['chat:read', 'chat:edit'];
  now = (): number => performance.now();
  private refreshes = 0;
  private readonly lastSaid = new Map<string, { text: string; at: number }>();
  private readonly members = new Map<WebSocket, Set<string>>();
  private readonly http = createServer(async (request, response) => {
    const [status, body] = this.login(request, new URLSearchParams(await textOf(request)));
    response.writeHead(status).end(JSON.stringify(body));
  });
  private readonly server = new WebSocketServer({ server: this.http, verifyClient: () => !this.isDown });

  get url(): string {
    return `ws://127.0.0.1:${(this.http.address() as AddressInfo).port}`;
  }

  async open(): Promise<this> {
    this.server.on('connection', (socket) => this.welcome(socket));
    await once(this.http.listen(0, '127.0.0.1'), 'listening');
    return this;
  }

  /** All in one frame. As on Twitch, tags and commands go only to clients that asked for them. */
  send(...lines: string[]): void {
    for (const [socket, capabilities] of this.members) {
      const allowed = lines.filter((line) => capabilities.has('twitch.tv/commands') || / PRIVMSG |^PING/.test(line));
      const shown = allowed.map((line) => (capabilities.has('twitch.tv/tags') ? line : line.replace(/^@\S+ /, '')));
      socket.send(`${shown.join('\r\n')}\r\n`);
    }
  }

  /** A viewer's message. Returns false if it is refused as a duplicate. */
  say(user: string, text: string): boolean {
    if (this.isDuplicate(user, text)) return false;
    this.send(privmsg(user, text, { 'display-name': user }));
    return true;
  }

  drop(): void {
    for (const socket of this.server.clients) socket.terminate();
  }

  close(): void {
    this.drop();
    this.http.close();
    this.http.closeAllConnections();
  }

  private isDuplicate(user: string, text: string): boolean {
    const last = this.lastSaid.get(user);
    if (last?.text === text && this.now() - last.at < LIMITS.ms) return true;
    this.lastSaid.set(user, { text, at: this.now() });
    return false;
  }

  /** Returns why it is refused, if it is. */
  private post(nick: string, text: string): string | undefined {
    const at = this.now();
    if (this.posts.filter((post) => at - post.at < LIMITS.ms).length >= LIMITS.posts) return 'msg_ratelimit';
    if (text.length > LIMITS.characters) return 'msg_rejected';
    if (this.isDuplicate(nick, text)) return 'msg_duplicate';
    this.posts.push({ text, at });
    return undefined;
  }

  /** Each refresh token works once. */
  private login({ url, headers }: IncomingMessage, form: URLSearchParams): [number, object] {
    if (url === '/oauth2/validate') {
      this.validations++;
      if (headers.authorization !== `OAuth ${this.token}`) return [401, { message: 'invalid access token' }];
      return [200, { client_id: 'app', login: 'my_bot', scopes: this.scopes, expires_in: 14_000 }];
    }
    const wanted = `grant_type=refresh_token&refresh_token=refresh-${this.refreshes}&client_id=app`;
    if (url !== '/oauth2/token' || !String(form).startsWith(wanted)) return [400, { message: 'Invalid refresh token' }];
    this.token = `token-${++this.refreshes}`;
    return [200, { access_token: this.token, refresh_token: `refresh-${this.refreshes}` }];
  }

  private welcome(socket: WebSocket): void {
    const capabilities = new Set<string>();
    let pass = '';
    let nick = '';
    const reply = (...lines: string[]): void => socket.send(`${lines.join('\r\n')}\r\n`);
    const answer = (line: string): void => {
      const [command, argument] = line.split(/ (.*)/);
      if (command === 'CAP') {
        const asked = argument.split(':')[1];
        for (const name of asked.split(' ')) capabilities.add(name);
        reply(`:tmi.twitch.tv CAP * ACK :${asked}`);
      } else if (command === 'PASS') pass = argument;
      else if (command === 'PING') reply(`:tmi.twitch.tv PONG tmi.twitch.tv ${argument}`);
      else if (command === 'NICK' && (/^justinfan\d+$/.test(argument) || pass === `oauth:${this.token}`)) {
        nick = argument;
        reply(`:tmi.twitch.tv 001 ${nick} :Welcome, GLHF!`, `:tmi.twitch.tv 376 ${nick} :>`);
      } else if (command === 'NICK') {
        reply(':tmi.twitch.tv NOTICE * :Login authentication failed');
        socket.close();
      } else if (command === 'JOIN' && nick && argument === `#${CHANNEL}`) {
        this.members.set(socket, capabilities);
        this.joins++;
        reply(`:${nick}!${nick}@${nick}.tmi.twitch.tv JOIN ${argument}`);
        const modes = { 'emote-only': '0', 'followers-only': '-1', r9k: '0', slow: '0', 'subs-only': '0' };
        if (capabilities.has('twitch.tv/commands')) reply(roomstate(modes));
      } else if (command === 'PRIVMSG') {
        const refusal = this.post(nick, argument.slice(`#${CHANNEL} :`.length));
        if (refusal) this.refusals.push(refusal);
        const sent = refusal ? `NOTICE #${CHANNEL} :Your message was not sent.` : `USERSTATE #${CHANNEL}`;
        reply(tagged(refusal ? { 'msg-id': refusal } : { mod: '0' }, `:tmi.twitch.tv ${sent}`));
      }
    };
    socket.on('error', () => {});
    socket.on('close', () => this.members.delete(socket));
    socket.on('message', (frame) => {
      const lines = String(frame).split('\r\n').filter(Boolean);
      this.received.push(...lines);
      if (!this.isMute) lines.forEach(answer);
    });
  }
}
