import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';

export const VIDEO = 'liveVideo01';
export const KEY = 'AIzaSecretTestKey';
export const HANDLE = '@roadshow';
const CHAT = 'chat-of-the-video';
const HISTORY = 75;
/** The server's clock stands still, like a test's show, so a message is only as old as the test says. */
const NOW = new Date('2020-01-02T01:00:00Z');
const STATUS = { liveChatNotFound: 404, backendError: 503, pageTokenInvalid: 400 };

/** The Data API's lists of channels, uploads, videos and chat messages, on loopback, with one live video. */
export class YouTubeServer {
  readonly calls = [];
  /** The reasons with which the next calls for messages fail; `garbage` is an answer that is not JSON. */
  readonly failures: string[] = [];
  isLive = true;
  pollingIntervalMillis = 10;
  offlineAt = undefined;
  readonly items = [];
  private readonly server = createServer((request, response) => {
    const url = new URL(request.url, 'http://localhost');
    this.calls.push({ url, at: performance.now() });
    const [status, body] = this.answer(url, request.headers['x-goog-api-key'] ?? url.searchParams.get('key'));
    response.writeHead(status, { date: NOW.toUTCString() }).end(typeof body === 'string' ? body : JSON.stringify(body));
  });

  get url() {
    return `http://127.0.0.1:${this.server.address().port}/youtube/v3`;
  }

  async open() {
    await once(this.server.listen(0, '127.0.0.1'), 'listening');
    return this;
  }

  close() {
    this.server.close();
    this.server.closeAllConnections();
  }

  say(channelId: string, messageText: string, { displayName = channelId, ageMs = 0, id = randomUUID() } = {}) {
    const publishedAt = new Date(NOW.getTime() - ageMs).toISOString();
    const snippet = { type: 'textMessageEvent', publishedAt, textMessageDetails: { messageText } };
    this.items.push({ id, snippet, authorDetails: { channelId, displayName } });
    return id;
  }

  announce(snippet) {
    this.items.push({ id: randomUUID(), snippet, authorDetails: { channelId: 'moderator', displayName: 'Moderator' } });
  }

  private answer({ pathname, searchParams: query }: URL, key) {
    const refuse = (status, reason, details = []) => [
      status,
      { error: { code: status, message: `Refused for ${key}`, errors: [{ reason }], details } },
    ];
    if (key !== KEY) return refuse(400, 'badRequest', [{ reason: 'API_KEY_INVALID' }]);
    if (pathname === '/youtube/v3/channels') {
      const items = [{ contentDetails: { relatedPlaylists: { uploads: 'uploads' } } }];
      return [200, query.get('forHandle') === HANDLE ? { items } : {}];
    }
    const videos = {
      nextVideo01: { activeLiveChatId: 'waiting-room' },
      [VIDEO]: this.isLive ? { activeLiveChatId: CHAT, actualStartTime: '2020-01-02T00:00:00Z' } : {},
      pastVideo01: { actualStartTime: '2020-01-01T00:00:00Z', actualEndTime: '2020-01-01T01:00:00Z' },
      plainVideo1: undefined,
    };
    if (pathname === '/youtube/v3/playlistItems')
      return [200, { items: Object.keys(videos).map((videoId) => ({ contentDetails: { videoId } })) }];
    if (pathname === '/youtube/v3/videos') {
      const ids = query
        .get('id')
        .split(',')
        .filter((id) => id in videos);
      return [200, { items: ids.map((id) => ({ id, liveStreamingDetails: videos[id] })) }];
    }
    const isOurs = pathname === '/youtube/v3/liveChat/messages' && query.get('liveChatId') === CHAT;
    const failure = isOurs ? this.failures.shift() : 'liveChatNotFound';
    if (failure === 'garbage') return [200, '<html>'];
    if (failure) return refuse(STATUS[failure] ?? 403, failure);
    const from = query.has('pageToken') ? Number(query.get('pageToken').slice('after-'.length)) : -HISTORY;
    const { pollingIntervalMillis, offlineAt, items } = this;
    return [
      200,
      { nextPageToken: `after-${items.length}`, pollingIntervalMillis, offlineAt, items: items.slice(from) },
    ];
  }
}
