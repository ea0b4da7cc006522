import { expect, test } from 'vitest';
import { youtubeChat } from '../../src/live/chat/youtube.js';
import { listenTo, localYouTube, until } from './listening.js';
import { HANDLE, KEY, VIDEO } from './youtube-server.js';

async function connected(prepare = (_server) => {}, options = {}) {
  const { server, source } = await localYouTube(options);
  prepare(server);
  const heard = listenTo(source);
  await until(() => heard.state === 'connected');
  return { server, heard };
}

test('old messages are not commands, and empty pages are followed', async () => {
  const { server, heard } = await connected((server) => server.say('UC1', 'old'));
  await until(() => server.calls.length > 4);
  server.say('UC1', 'new', { displayName: 'Ana' });
  await until(() => heard.texts.length > 0);
  expect(heard.messages).toMatchObject([{ person: 'youtube:UC1', name: 'Ana', text: 'new' }]);
});

test('waits as long as YouTube asks', async () => {
  const { server } = await connected((server) => {
    server.pollingIntervalMillis = 80;
  });
  await until(() => server.calls.length >= 4);
  // A timer may fire a millisecond early.
  expect(server.calls[3].at - server.calls[2].at).toBeGreaterThan(75);
});

test('tells the host how long the quota lasts', async () => {
  const { heard } = await connected(undefined, { timing: {}, stream: `https://www.youtube.com/watch?v=${VIDEO}&t=1` });
  expect(heard.connections.at(-1)).toContain('At a call every 8 s, the usual daily quota lasts 4.4 hours.');
});

test('says how old a message is', async () => {
  const { server, heard } = await connected();
  server.say('UC1', 'slow', { ageMs: 30_000 });
  await until(() => heard.texts.length > 0);
  expect(heard.messages[0].ageMs).toBe(30_000);
});

test('reads paid messages and removals, and passes over what it cannot read', async () => {
  const { server, heard } = await connected();
  server.items.push(null, { id: 5 }, { id: 'gone', snippet: { type: 'tombstone' } });
  server.announce({ type: 'newSponsorEvent' });
  server.announce({ type: 'messageDeletedEvent', messageDeletedDetails: { deletedMessageId: 'm1' } });
  server.announce({ type: 'userBannedEvent', userBannedDetails: { bannedUserDetails: { channelId: 'UC9' } } });
  server.announce({ type: 'superChatEvent', superChatDetails: { userComment: 'spin' } });
  await until(() => heard.texts.length > 0);
  expect(heard.texts).toEqual(['spin']);
  expect(heard.moderations).toEqual([
    { kind: 'deleted', id: 'youtube:gone' },
    { kind: 'deleted', id: 'youtube:m1' },
    { kind: 'banned', person: 'youtube:UC9' },
  ]);
});

test.each([
  ['rateLimitExceeded', 'rateLimitExceeded'],
  ['quotaExceeded', 'quotaExceeded'],
  ['backendError', 'HTTP 503'],
  ['garbage', 'a malformed answer'],
])('names %s, and goes on with nothing lost or repeated', async (reason, named) => {
  const { server, heard } = await connected();
  server.say('UC1', 'before', { id: 'm1' });
  await until(() => heard.texts.length > 0);
  server.failures.push(reason, reason);
  server.say('UC1', 'before', { id: 'm1' });
  server.say('UC1', 'during');
  await until(() => heard.texts.length > 1);
  expect(heard.texts).toEqual(['before', 'during']);
  expect(heard.connections.slice(-2)).toEqual([expect.stringContaining(named), expect.stringMatching(/^connected/)]);
});

test.each(['liveChatEnded', 'liveChatDisabled', 'liveChatNotFound'])('names %s, and stops', async (reason) => {
  const { server, heard } = await connected();
  server.failures.push(reason);
  await until(() => heard.state === 'stopped');
  expect(heard.connections.at(-1)).toContain(reason);
});

test('waits for a video to go live, and reads on when the stream goes offline, until the chat ends', async () => {
  const { server, source } = await localYouTube();
  server.isLive = false;
  const heard = listenTo(source);
  await until(() => heard.state === 'retrying');
  server.isLive = true;
  await until(() => heard.state === 'connected');
  server.offlineAt = new Date().toISOString();
  const { length } = server.calls;
  await until(() => server.calls.length > length + 1);
  server.say('UC1', 'still here');
  await until(() => heard.texts.length > 0);
  server.announce({ type: 'chatEndedEvent' });
  await until(() => heard.state === 'stopped');
  expect(server.calls.map(({ url }) => url.href).join()).not.toContain(KEY);
});

test.each([HANDLE, `https://www.youtube.com/${HANDLE}/live`])(
  '%s reads the stream on air, and then the next',
  async (stream) => {
    const { server, heard } = await connected(undefined, { stream });
    expect(heard.connections.at(-1)).toContain(`Reading ${VIDEO}`);
    server.isLive = false;
    server.failures.push('liveChatEnded');
    await until(() => heard.connections.at(-1).includes('no public stream on air'));
    server.isLive = true;
    await until(() => heard.state === 'connected');
  },
);

test.each([
  [{ stream: 'pastVideo01' }, expect.stringMatching(/^stopped: .* will never have a live chat/)],
  [{ stream: 'plainVideo1' }, expect.stringMatching(/^stopped: .* will never have a live chat/)],
  [{ stream: '@nobody' }, 'stopped: YouTube has no channel with that name. Check --youtube.'],
  [{ key: 'wrong-key' }, 'stopped: YouTube refused the key. Check YOUTUBE_API_KEY.'],
  [{ stream: 'otherVideo1' }, 'stopped: YouTube has no public video with that id. Check --youtube.'],
])('%j is named, and the key is not', async (options, message) => {
  const heard = listenTo((await localYouTube(options)).source);
  await until(() => heard.state === 'stopped');
  expect(heard.connections).toEqual(['connecting: ', message]);
});

test.each([{ key: undefined }, { key: 'a\nb' }, { stream: 'my stream' }])('refuses %j before it calls', (options) => {
  expect(() => youtubeChat({ stream: VIDEO, key: KEY, url: 'http://127.0.0.1:0', ...options })).toThrow(
    /YOUTUBE_|--you/,
  );
});
