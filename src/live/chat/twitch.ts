import { randomInt } from 'node:crypto';
import { parse } from '@tmi.js/irc-parser';
import { WebSocket } from 'ws';
import { InputError } from '../../engine/errors.js';
import { failureCode, repeat, TryAgain } from './backoff.js';
import { type ChatEvent, type ChatSource, status } from './source.js';
import { chatEventOf } from './twitch-lines.js';

const LARGEST_FRAME = 1024 * 1024;
const TIMING = {
  /** Twitch says nothing when a channel does not exist. */
  joinMs: 10_000,
  /** After this long without a line we ping, and after as long again we give the connection up. */
  quietMs: 20_000,
  retryMs: 1_000,
};

interface TwitchOptions {
  /** A channel's name or address. */
  channel: string;
  url: string;
  /** Without one, chat is read as an anonymous guest. */
  token?: string;
  /** The account that the token belongs to. The channel's own, unless given. */
  login?: string;
  timing?: Partial<typeof TIMING>;
}

interface Visit {
  url: string;
  channel: string;
  greeting: string[];
  timing: typeof TIMING;
}

/** Why a connection ended. */
interface Disconnect {
  reason: string;
  /** How long it had been in the channel, if it got there. */
  stayedMs?: number;
  isFinal?: boolean;
}

/** Reads one channel over IRC, and never writes to it. */
export function twitchChat(options: TwitchOptions): ChatSource {
  const channel = channelName(options.channel);
  const timing = { ...TIMING, ...options.timing };
  const greeting = ['CAP REQ :twitch.tv/tags twitch.tv/commands', ...loginLines(options, channel)];
  return {
    name: 'twitch',
    lagMs: 4_000,
    listen: (tell, signal) =>
      repeat(timing.retryMs, signal, async () => {
        const disconnect = await visit({ url: options.url, channel: `#${channel}`, greeting, timing }, tell, signal);
        signal.throwIfAborted();
        tell(status(disconnect.isFinal ? 'stopped' : 'retrying', disconnect.reason));
        // Twitch does not keep what is said in a gap, so a connection that had been sound is replaced at once.
        if (!disconnect.isFinal && (disconnect.stayedMs ?? -1) < timing.retryMs) throw new TryAgain();
        return !disconnect.isFinal;
      }),
  };
}

function channelName(written: string): string {
  const [, name] = /^(?:(?:https?:\/\/)?(?:\w+\.)?twitch\.tv\/|[#@])?(\w{1,25})\/?(?:\?.*)?$/i.exec(written) ?? [];
  if (name) return name.toLowerCase();
  throw new InputError("--twitch needs a channel's name: the letters, digits and _ after twitch.tv/ in its address.");
}

function loginLines({ token, login }: TwitchOptions, channel: string): string[] {
  if (!token) return [`NICK justinfan${randomInt(10_000, 100_000)}`];
  const bare = token.trim().replace(/^oauth:/, '');
  if (!/^[!-~]+$/.test(bare)) throw new InputError('TWITCH_TOKEN holds a space or an odd character. Copy it again.');
  if (login && !/^\w+$/.test(login)) throw new InputError("TWITCH_LOGIN must be an account's name, such as my_bot.");
  return [`PASS oauth:${bare}`, `NICK ${(login || channel).toLowerCase()}`];
}

/** One connection, from its greeting to its end. */
function visit(to: Visit, tell: (event: ChatEvent) => void, signal: AbortSignal): Promise<Disconnect> {
  const { url, channel, greeting, timing } = to;
  return new Promise((resolve) => {
    const socket = new WebSocket(url, { maxPayload: LARGEST_FRAME });
    const send = (line: string): void => socket.send(`${line}\r\n`);
    let isWelcome = false;
    let joinedAt: number | undefined;
    let quietSpells = 0;

    const joining = setTimeout(() => {
      part(isWelcome ? `Twitch did not open ${channel}. Check that the channel exists.` : 'Twitch did not answer.');
    }, timing.joinMs);
    const watching = setInterval(() => {
      if (joinedAt === undefined) return;
      if (++quietSpells > 2) part('Twitch went silent.');
      else if (quietSpells === 2) send('PING :playproof');
    }, timing.quietMs);
    const leave = (): void => part('Stopped.');

    function part(reason: string, isFinal = false): void {
      clearTimeout(joining);
      clearInterval(watching);
      signal.removeEventListener('abort', leave);
      socket.terminate();
      resolve({ reason, isFinal, stayedMs: joinedAt === undefined ? undefined : performance.now() - joinedAt });
    }

    function read(text: string): void {
      const line = parse(text);
      if (line.command === 'PING') send(`PONG :${line.params[0] ?? ''}`);
      else if (line.command === 'RECONNECT') part('Twitch asked for a new connection.');
      else if (line.command === '001') {
        isWelcome = true;
        send(`JOIN ${channel}`);
      } else if (line.command === 'NOTICE' && !isWelcome && /auth|login/i.test(line.params.join(' '))) {
        part('Twitch refused the login. Renew TWITCH_TOKEN, or unset it to read as a guest.', true);
      } else if (line.channel !== channel) return;
      else if (line.command === 'NOTICE' && line.rawTags['msg-id'] === 'msg_channel_suspended') {
        part(`${channel} is suspended or deleted. Check its name.`, true);
      } else if (line.command === 'ROOMSTATE' && joinedAt === undefined) {
        joinedAt = performance.now();
        clearTimeout(joining);
        tell(status('connected', `Reading ${channel}.`));
      } else {
        const event = chatEventOf(line);
        if (event) tell(event);
      }
    }

    signal.addEventListener('abort', leave);
    socket.on('open', () => greeting.forEach(send));
    socket.on('message', (frame) => {
      quietSpells = 0;
      for (const text of String(frame).split(/[\r\n]+/)) read(text);
    });
    socket.on('error', (error) => part(`The connection to Twitch failed (${failureCode(error)}).`));
    socket.on('close', () => part('The connection to Twitch dropped.'));
  });
}
