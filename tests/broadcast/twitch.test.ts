import { describe, expect, test } from 'vitest';
import { twitchChat } from '../../src/live/chat/twitch.js';
import { listenTo, localTwitch, until } from './listening.js';
import { clearchat, clearmsg, privmsg, roomstate } from './twitch-server.js';

async function connected(options = {}) {
  const { server, source } = await localTwitch(options);
  const heard = listenTo(source);
  await until(() => heard.state === 'connected');
  /** Sends the lines in one frame, and returns the texts that got through. */
  const deliver = async (...lines) => {
    const before = heard.texts.length;
    server.send(...lines, privmsg(0, 'end'));
    await until(() => heard.texts.length > before && heard.texts.at(-1) === 'end');
    return heard.texts.slice(before, -1);
  };
  return { server, heard, deliver };
}

describe('logging in', () => {
  test('needs no account, and never writes to the chat', async () => {
    const { server } = await connected({ channel: 'https://www.twitch.tv/RoadShow' });
    expect(server.received).toEqual([
      'CAP REQ :twitch.tv/tags twitch.tv/commands',
      expect.stringMatching(/^NICK justinfan\d+$/),
      'JOIN #roadshow',
    ]);
  });

  test.each(['good-token', 'oauth:good-token'])('takes the token %s', async (token) => {
    const { server } = await connected({ token, login: 'My_Bot' });
    expect(server.received.slice(1, 3)).toEqual(['PASS oauth:good-token', 'NICK my_bot']);
  });

  test('reads as a guest if the token is refused, says so, and does not quote it', async () => {
    const { heard, deliver } = await connected({ token: 'stale-token' });
    expect(heard.connections.at(-1)).toMatch(/as a guest, because TWITCH_TOKEN is refused or has expired/);
    expect(heard.connections.join()).not.toContain('stale-token');
    expect(await deliver(privmsg(1, 'spin'))).toEqual(['spin']);
  });

  test('refreshes a token each time that it expires, with the newest refresh token', async () => {
    const timing = { retryMs: 5, loginCheckMs: 200 };
    const { server, heard } = await connected({ token: 'good-token', refreshToken: 'refresh-0', timing });
    for (const next of ['token-1', 'token-2']) {
      server.token = 'revoked';
      await until(() => server.received.includes(`PASS oauth:${next}`) && heard.state === 'connected');
    }
    expect(heard.connections.join()).not.toContain('guest');
  });

  test('goes on as a guest if the token has expired by the time that it reconnects', async () => {
    const { server, heard } = await connected({ token: 'good-token' });
    server.token = 'another';
    server.drop();
    await until(() => heard.connections.at(-1).includes('as a guest'));
  });

  test('says so when the channel does not exist, which Twitch does not', async () => {
    const heard = listenTo((await localTwitch({ channel: 'nobody', timing: { joinMs: 100, retryMs: 5 } })).source);
    await until(() =>
      heard.connections.includes('retrying: Twitch did not open #nobody. Check that the channel exists.'),
    );
  });

  test.each([
    { channel: 'a\r\nPRIVMSG #b :hi' },
    { channel: '' },
    { token: 'a\r\nQUIT' },
    { token: 'a', login: 'b c' },
  ])('refuses %j before it connects', (options) => {
    expect(() => twitchChat({ channel: 'a', url: 'ws://127.0.0.1:0', ...options })).toThrow(/--twitch|TWITCH_/);
  });
});

describe('reading', () => {
  test('a person is their user id, whatever they are called, and tags are unescaped', async () => {
    const { heard, deliver } = await connected();
    await deliver(privmsg(7, 'a', { 'display-name': 'A b;c\\d' }), privmsg(7, 'b', { 'display-name': '' }));
    expect(heard.messages.slice(0, 2)).toMatchObject([
      { person: 'twitch:7', name: 'A b;c\\d' },
      { person: 'twitch:7', name: 'user7' },
    ]);
  });

  test('strips what clients add to get a repeat through', async () => {
    const { deliver } = await connected();
    expect(await deliver(privmsg(1, 'spin \u034f'), privmsg(1, 'spin \u{e0000}'))).toEqual(['spin', 'spin']);
  });

  test.each([
    ['\x01ACTION spin\x01', {}],
    ['🎲 heyhi spin', { emotes: '25:0-0/7:2-6' }],
    ['Cheer100 spin', { bits: '100' }],
    ['spin pogchamp50', { bits: '50' }],
  ])('%j with %j is spin', async (text, tags) => {
    const { deliver } = await connected();
    expect(await deliver(privmsg(1, text, tags))).toEqual(['spin']);
  });

  test('reports each mode that hinders play, until it ends', async () => {
    const { server, heard } = await connected();
    server.send(roomstate({ slow: '30' }), roomstate({ 'followers-only': '0', r9k: '1', 'subs-only': '1' }));
    server.send(roomstate({ 'emote-only': '1' }));
    await until(() => heard.state === 'blocked');
    expect(heard.connections.at(-1)).toMatch(
      /emote-only.*one message in 30 s.*followers-only.*subscribers-only.*unique-chat/,
    );
    server.send(roomstate({ 'emote-only': '0', slow: '0', 'followers-only': '-1', r9k: '0', 'subs-only': '0' }));
    await until(() => heard.connections.at(-1) === 'connected: Reading #roadshow.');
  });

  test("leaves out other channels' messages in shared chat", async () => {
    const { deliver } = await connected();
    const from = (room) => privmsg(1, room, { 'source-room-id': room });
    expect(await deliver(from('55'), from('9001'))).toEqual(['9001']);
  });

  test('drops oversized and malformed lines, and reads on', async () => {
    const { deliver } = await connected();
    const nameless = [privmsg(1, 'x', { 'user-id': '' }), privmsg(1, 'x', { id: '' })];
    const junk = ['@', ':', '@a', '@;;= : ', 'PRIVMSG', 'PRIVMSG #roadshow', '@__proto__=x PRIVMSG #roadshow :x', '\0'];
    const elsewhere = privmsg(1, 'x').replace('#roadshow', '#other');
    expect(await deliver(privmsg(1, 'x'.repeat(501)), ...nameless, ...junk, elsewhere)).toEqual([]);
  });

  test("passes on a moderator's removals", async () => {
    const { heard, deliver } = await connected();
    await deliver(clearmsg('m1'), clearchat(7), clearchat());
    expect(heard.moderations).toEqual([
      { kind: 'deleted', id: 'twitch:m1' },
      { kind: 'banned', person: 'twitch:7' },
      { kind: 'cleared' },
    ]);
  });
});

describe('staying connected', () => {
  test('answers PING', async () => {
    const { server } = await connected();
    server.send('PING :tmi.twitch.tv');
    await until(() => server.received.includes('PONG :tmi.twitch.tv'));
  });

  test.each([
    ['RECONNECT', (server) => server.send(':tmi.twitch.tv RECONNECT')],
    ['a dropped connection', (server) => server.drop()],
    ['a frame of 2 MB', (server) => server.send(privmsg(1, 'x'.repeat(2 ** 21)))],
  ])('comes back after %s, and hears no message twice', async (_what, disturb) => {
    const { server, deliver } = await connected();
    const line = privmsg(1, 'once');
    expect(await deliver(line, line)).toEqual(['once']);
    disturb(server);
    await until(() => server.joins === 2);
    expect(await deliver(line, privmsg(1, 'new'))).toEqual(['new']);
  });

  test('pings a quiet chat, and leaves one that does not answer', async () => {
    const { server, heard } = await connected({ timing: { quietMs: 30, retryMs: 5, joinMs: 300 } });
    await until(() => server.received.includes('PING :playproof'));
    server.isMute = true;
    await until(() => heard.connections.includes('retrying: Twitch went silent.'));
    server.isMute = false;
    await until(() => heard.state === 'connected');
  });
});
