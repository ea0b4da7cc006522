import { InputError } from '../../engine/errors.js';
import { type Clock, SYSTEM_CLOCK } from '../countdown.js';
import { repeat, TryAgain } from './backoff.js';
import { Outbox } from './outbox.js';
import { type ChatEvent, type ChatSource, status } from './source.js';
import { type ConnectionOptions, TIMING, TwitchConnection } from './twitch-connection.js';
import { TwitchLogin, type TwitchSecrets } from './twitch-login.js';

interface TwitchOptions extends TwitchSecrets {
  /** A channel's name or address. */
  channel: string;
  url: string;
  /** Where tokens are checked and refreshed. Unless given, /oauth2 on the same server as the chat. */
  loginUrl?: string;
  /** Whether the show posts in the chat. */
  reply?: boolean;
  timing?: Partial<typeof TIMING>;
  clock?: Clock;
}

/** One channel's chat, over IRC. */
export function twitchChat(options: TwitchOptions): ChatSource {
  const { url, reply, clock = SYSTEM_CLOCK } = options;
  const channel = channelName(options.channel);
  const loginUrl = options.loginUrl ?? new URL('/oauth2', url.replace(/^ws/, 'http')).href;
  const login = new TwitchLogin(options, channel, loginUrl);
  const outbox = reply ? new Outbox() : undefined;
  const connection = { url, channel: `#${channel}`, login, outbox, timing: { ...TIMING, ...options.timing }, clock };
  return {
    name: 'twitch',
    lagMs: 4_000,
    refusesRepeats: true,
    listen: (tell, signal) => stayConnected(connection, tell, signal),
    post: outbox && ((post) => outbox.add(post)),
  };
}

async function stayConnected(
  options: ConnectionOptions,
  tell: (event: ChatEvent) => void,
  signal: AbortSignal,
): Promise<void> {
  const { login, timing } = options;
  let connection: TwitchConnection | undefined;
  signal.addEventListener('abort', () => connection?.close('Stopped.'));
  await login.check();
  const checking = setInterval(() => login.check().then(() => connection?.followLogin()), timing.loginCheckMs);
  await repeat(timing.retryMs, signal, async () => {
    connection = new TwitchConnection(options, tell);
    const { reason, cause, stayedMs = -1 } = await connection.ended;
    signal.throwIfAborted();
    tell(status(cause === 'channel gone' ? 'stopped' : 'retrying', reason));
    if (cause === 'channel gone') return false;
    if (cause === 'login refused') await login.noteRefusal();
    // Twitch does not keep what is said in a gap, so a connection that had been sound is replaced at once.
    if (stayedMs < timing.retryMs) throw new TryAgain();
    return true;
  }).finally(() => clearInterval(checking));
}

function channelName(written: string): string {
  const [, name] = /^(?:(?:https?:\/\/)?(?:\w+\.)?twitch\.tv\/|[#@])?(\w{1,25})\/?(?:\?.*)?$/i.exec(written) ?? [];
  if (name) return name.toLowerCase();
  throw new InputError("--twitch needs a channel's name: the letters, digits and _ after twitch.tv/ in its address.");
}
