import { unescape as unescapeUrl } from 'node:querystring';
import { setTimeout as sleep } from 'node:timers/promises';
import { InputError } from '../../engine/errors.js';
import { repeat, TryAgain } from './backoff.js';
import { type ChatEvent, type ChatSource, status } from './source.js';
import { findChat, type LiveChat, Refusal, readPage, type YouTubeAccess, type YouTubeStream } from './youtube-api.js';

const DAILY_UNITS = 10_000;
const UNITS_A_CALL = 5;
const HOUR_MS = 3_600_000;
const LONGEST_POLL_MS = 60_000;
/** YouTube's normal latency is 15 to 60 seconds. */
const LAG_MS = 60_000;
const TIMING = {
  /** YouTube may ask for a call every second, which would spend a day's quota in about half an hour. */
  pollMs: 8_000,
  retryMs: 2_000,
  quotaMs: HOUR_MS / 4,
};

const FINAL = new Map([
  ['liveChatEnded', 'The live chat has ended (liveChatEnded).'],
  ['liveChatDisabled', 'Live chat is off for this video (liveChatDisabled). Turn it on, and start again.'],
  ['liveChatNotFound', "YouTube cannot find this video's live chat (liveChatNotFound). Check --youtube."],
  ['videoNotFound', 'YouTube has no public video with that id. Check --youtube.'],
  ['videoFinished', 'That video has ended, or is not a stream, so it will never have a live chat. Check --youtube.'],
  ['channelNotFound', 'YouTube has no channel with that name. Check --youtube.'],
  ['keyInvalid', 'YouTube refused the key. Check YOUTUBE_API_KEY.'],
  ['accessNotConfigured', "The YouTube Data API v3 is off in the key's project. Turn it on, and start again."],
  ['forbidden', 'This key may not read that chat (forbidden). The stream must be public or unlisted.'],
]);
const PASSING = new Map([
  ['videoNotLive', 'That video has no live chat now. Waiting for one.'],
  ['channelNotLive', 'That channel has no public stream on air. Waiting for one.'],
  ['rateLimitExceeded', 'YouTube asks for fewer calls (rateLimitExceeded). Slowing down.'],
  ['quotaExceeded', "The key's daily quota is spent (quotaExceeded). It returns at midnight, Pacific time."],
]);

const STREAM_GONE = ['liveChatEnded', 'liveChatNotFound', 'playlistNotFound'];

interface YouTubeOptions {
  /** The id or address of a video, or the handle or address of a channel. */
  stream: string;
  url: string;
  key: string | undefined;
  timing?: Partial<typeof TIMING>;
}

/** Reads one stream's live chat by polling the Data API. */
export function youtubeChat(options: YouTubeOptions): ChatSource {
  const stream = streamOf(options.stream);
  const access = { url: options.url, key: checkedKey(options.key) };
  const timing = { ...TIMING, ...options.timing };
  return {
    name: 'youtube',
    lagMs: LAG_MS,
    pollMs: timing.pollMs,
    listen: (tell, signal) => poll(access, stream, timing, tell, signal),
  };
}

function poll(
  access: YouTubeAccess,
  stream: YouTubeStream,
  timing: typeof TIMING,
  tell: (event: ChatEvent) => void,
  signal: AbortSignal,
): Promise<void> {
  let chat: LiveChat | undefined;
  let pageToken: string | undefined;
  let pollMs = timing.pollMs;
  return repeat(timing.retryMs, signal, async (attempt) => {
    try {
      chat ??= await findChat(access, stream, signal);
      const page = await readPage(access, chat.id, pageToken, signal);
      // The first page is history, and its messages are not commands.
      for (const event of pageToken ? page.events : []) tell(event);
      if (page.isLast) throw new Refusal('liveChatEnded');
      if (!pageToken || attempt > 1)
        tell(status('connected', `Reading ${chat.video}. ${quotaNote(timing, page.waitMs)}`));
      pageToken = page.next ?? pageToken;
      pollMs = pollInterval(timing, page.waitMs);
      return await sleep(pollMs, true, { signal });
    } catch (error) {
      if (!(error instanceof Refusal) || signal.aborted) throw error;
      // A channel may start another stream.
      const isBetweenStreams = 'channel' in stream && STREAM_GONE.includes(error.reason);
      const { reason, summary } = isBetweenStreams ? new Refusal('channelNotLive') : error;
      if (isBetweenStreams) [chat, pageToken] = [undefined, undefined];
      const final = FINAL.get(reason);
      const detail = final ?? PASSING.get(reason) ?? `The call to YouTube failed (${summary}).`;
      tell(status(final ? 'stopped' : 'retrying', detail));
      if (final) return false;
      if (reason === 'pageTokenInvalid') pageToken = undefined;
      await sleep(reason === 'quotaExceeded' ? timing.quotaMs : pollMs, undefined, { signal });
      throw new TryAgain();
    }
  });
}

function pollInterval(timing: typeof TIMING, askedMs = 0): number {
  return Math.max(timing.pollMs, Math.min(askedMs, LONGEST_POLL_MS));
}

function quotaNote(timing: typeof TIMING, askedMs: number | undefined): string {
  const pollMs = pollInterval(timing, askedMs);
  const hours = ((DAILY_UNITS / UNITS_A_CALL) * pollMs) / HOUR_MS;
  return `At a call every ${pollMs / 1000} s, the usual daily quota lasts ${hours.toFixed(1)} hours.`;
}

function streamOf(written: string): YouTubeStream {
  const [, handle] = /(?:^|youtube\.com\/)(@[^\s/?#]+)/.exec(written) ?? [];
  // A browser copies a handle that is not in Latin letters with percent signs.
  if (handle) return { channel: { forHandle: unescapeUrl(handle) } };
  const [, id] = /(?:^|\/channel\/)(UC[\w-]{22})(?:$|[?#/])/.exec(written) ?? [];
  if (id) return { channel: { id } };
  const [, video] = /(?:^|[?&]v=|youtu\.be\/|\/live\/|\/video\/)([\w-]{11})(?:$|[?&#/])/.exec(written) ?? [];
  if (video) return { video };
  throw new InputError(
    "--youtube needs your channel's handle, such as @name, or the address of the channel or the stream.",
  );
}

function checkedKey(written: string | undefined): string {
  const key = written?.trim();
  if (!key) throw new InputError('--youtube needs a key for the YouTube Data API. Put it in YOUTUBE_API_KEY.');
  if (!/^[!-~]+$/.test(key)) throw new InputError('YOUTUBE_API_KEY holds a space or an odd character. Copy it again.');
  return key;
}
