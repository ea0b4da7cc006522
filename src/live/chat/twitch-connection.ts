import { randomInt } from 'node:crypto';
import { type IrcMessage, parse } from '@tmi.js/irc-parser';
import { WebSocket } from 'ws';
import type { Clock } from '../countdown.js';
import { failureCode } from './backoff.js';
import type { Outbox } from './outbox.js';
import { type ChatEvent, status } from './source.js';
import { chatEventOf } from './twitch-lines.js';
import type { Account, TwitchLogin } from './twitch-login.js';
import { TwitchRoom } from './twitch-room.js';

const LARGEST_FRAME = 1024 * 1024;
/** Twitch allows 20 posts in 30 seconds. This gives 19. */
const POST_MS = 1_600;

export const TIMING = {
  /** Twitch says nothing when a channel does not exist. */
  joinMs: 10_000,
  /** After this long without a line we ping, and after as long again we give the connection up. */
  quietMs: 20_000,
  retryMs: 1_000,
  loginCheckMs: 3_600_000,
};

export interface ConnectionOptions {
  url: string;
  /** With its #. */
  channel: string;
  login: TwitchLogin;
  /** Undefined for a show that does not post. */
  outbox: Outbox | undefined;
  timing: typeof TIMING;
  /** Paces the posts. */
  clock: Clock;
}

/** Why a connection ended. */
interface Disconnect {
  reason: string;
  cause?: 'login refused' | 'channel gone';
  /** How long it had been in the channel, if it got there. */
  stayedMs?: number;
}

/** One connection to Twitch's IRC, from its greeting to its end. */
export class TwitchConnection {
  readonly ended: Promise<Disconnect>;
  private readonly socket: WebSocket;
  private readonly account: Account | undefined;
  private readonly room = new TwitchRoom();
  private readonly timers: NodeJS.Timeout[];
  private resolve = (_disconnect: Disconnect): void => {};
  private cancelPosting = (): void => {};
  private isWelcome = false;
  private joinedAt: number | undefined;
  private quietSpells = 0;

  constructor(
    private readonly options: ConnectionOptions,
    private readonly tell: (event: ChatEvent) => void,
  ) {
    const { url, login, timing } = options;
    this.account = login.account;
    this.ended = new Promise((resolve) => {
      this.resolve = resolve;
    });
    this.timers = [
      setTimeout(() => this.giveUpJoining(), timing.joinMs),
      setInterval(() => this.watchSilence(), timing.quietMs),
    ];
    this.socket = new WebSocket(url, { maxPayload: LARGEST_FRAME })
      .on('open', () => this.greet())
      .on('message', (frame) => {
        this.quietSpells = 0;
        for (const text of String(frame).split(/[\r\n]+/)) this.read(parse(text));
      })
      .on('error', (error) => this.close(`The connection to Twitch failed (${failureCode(error)}).`))
      .on('close', () => this.close('The connection to Twitch dropped.'));
  }

  close(reason: string, cause?: Disconnect['cause']): void {
    for (const timer of this.timers) clearTimeout(timer);
    this.cancelPosting();
    this.socket.removeAllListeners('message').terminate();
    this.resolve({
      reason,
      cause,
      stayedMs: this.joinedAt === undefined ? undefined : performance.now() - this.joinedAt,
    });
  }

  /** A connection keeps the token that it began with, so another token needs another connection. */
  followLogin(): void {
    if (this.options.login.account?.token !== this.account?.token) this.close('The Twitch token has expired.');
  }

  private send(line: string): void {
    this.socket.send(`${line}\r\n`);
  }

  private greet(): void {
    const { account } = this;
    this.send('CAP REQ :twitch.tv/tags twitch.tv/commands');
    if (account) this.send(`PASS oauth:${account.token}`);
    this.send(`NICK ${account?.name ?? `justinfan${randomInt(10_000, 100_000)}`}`);
  }

  private giveUpJoining(): void {
    if (this.joinedAt !== undefined) return;
    const { channel } = this.options;
    this.close(
      this.isWelcome ? `Twitch did not open ${channel}. Check that the channel exists.` : 'Twitch did not answer.',
    );
  }

  private watchSilence(): void {
    if (this.joinedAt === undefined) return;
    if (++this.quietSpells > 2) this.close('Twitch went silent.');
    else if (this.quietSpells === 2) this.send('PING :playproof');
  }

  private read(line: IrcMessage): void {
    const { command, params } = line;
    if (command === 'PING') this.send(`PONG :${params[0] ?? ''}`);
    else if (command === 'RECONNECT') this.close('Twitch asked for a new connection.');
    else if (command === '001') {
      this.isWelcome = true;
      this.options.login.noteWelcome();
      this.send(`JOIN ${this.options.channel}`);
    } else if (command === 'NOTICE' && !this.isWelcome && /auth|login/i.test(params.join(' ')))
      this.close('Twitch refused the login.', 'login refused');
    else if (line.channel === this.options.channel) this.readChannel(line);
  }

  private readChannel(line: IrcMessage): void {
    const { command, rawTags: tags } = line;
    const event = chatEventOf(line);
    const notice = command === 'NOTICE' ? (tags['msg-id'] ?? '') : '';
    if (event) this.tell(event);
    else if (notice === 'msg_channel_suspended')
      this.close(`${this.options.channel} is suspended or deleted. Check its name.`, 'channel gone');
    else if (command === 'ROOMSTATE') {
      if (this.joinedAt === undefined) this.postLater();
      this.joinedAt ??= performance.now();
      this.room.noteModes(tags);
    } else if (command === 'USERSTATE') this.room.noteAccount(tags);
    else if (notice.startsWith('msg_')) this.room.noteRefusal(notice);
    if (!event && this.joinedAt !== undefined && this.socket.readyState === WebSocket.OPEN) this.report();
  }

  private postLater(): void {
    const { outbox, clock, channel } = this.options;
    if (!outbox || !this.account?.mayPost) return;
    this.cancelPosting = clock.after(POST_MS + this.room.slowMs, () => {
      const message = outbox.take();
      if (message) this.send(`PRIVMSG ${channel} :${message}`);
      this.postLater();
    });
  }

  private report(): void {
    const { modes, isEmoteOnly, postingProblem } = this.room;
    const detail = [this.loginText(), ...modes, postingProblem].filter(Boolean).join(' ');
    this.tell(status(isEmoteOnly ? 'blocked' : 'connected', detail, modes.join(' ') || undefined));
  }

  private loginText(): string {
    const { channel, outbox, login } = this.options;
    if (login.hasFailed)
      return `Reading ${channel} as a guest, because TWITCH_TOKEN is refused or has expired. Renew it, or give TWITCH_REFRESH_TOKEN.`;
    if (!this.account) return `Reading ${channel}.`;
    if (!outbox) return `Reading ${channel}. Add --reply to answer in chat.`;
    if (!this.account.mayPost) return `Reading ${channel}. To answer in chat, TWITCH_TOKEN needs the scope chat:edit.`;
    return `Reading ${channel}, and answering as ${this.account.name}.`;
  }
}
