import { expect, onTestFinished, vi } from 'vitest';
import { ChatFeed } from '../../src/live/chat/feed.js';
import { twitchChat } from '../../src/live/chat/twitch.js';
import { youtubeChat } from '../../src/live/chat/youtube.js';
import { CHANNEL, TwitchServer } from './twitch-server.js';
import { KEY, VIDEO, YouTubeServer } from './youtube-server.js';

export function until(isSo: () => unknown) {
  return vi.waitFor(async () => expect(await isSo(), String(isSo)).toBeTruthy(), { interval: 5, timeout: 60_000 });
}

export async function localTwitch(options = {}) {
  const server = await new TwitchServer().open();
  onTestFinished(() => server.close());
  return { server, source: twitchChat({ channel: CHANNEL, url: server.url, timing: { retryMs: 5 }, ...options }) };
}

export async function localYouTube(options = {}) {
  const server = await new YouTubeServer().open();
  onTestFinished(() => server.close());
  const timing = { pollMs: 5, retryMs: 5, quotaMs: 5 };
  return { server, source: youtubeChat({ stream: VIDEO, url: server.url, key: KEY, timing, ...options }) };
}

/** All that a show would be told by this source. */
export function listenTo(source) {
  const heard = { messages: [], moderations: [], connections: [], state: '', texts: [] };
  const stop = new AbortController();
  const listening = new ChatFeed({
    hear(message) {
      heard.messages.push(message);
      heard.texts.push(message.text);
    },
    moderate: (moderation) => heard.moderations.push(moderation),
    onConnection({ state, detail }) {
      heard.connections.push(`${state}: ${detail}`);
      heard.state = state;
    },
  }).listen([source], stop.signal);
  onTestFinished(() => {
    stop.abort();
    return listening;
  });
  return heard;
}
