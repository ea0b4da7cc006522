import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { folderWith, playproof, startPlayproof } from '../harness/command.js';
import { localTwitch, localYouTube, until } from './listening.js';
import { savedReplay, watch } from './on-air.js';
import { CHANNEL, privmsg } from './twitch-server.js';
import { KEY, VIDEO } from './youtube-server.js';

const HOST_TOKEN = 'a-token-of-my-own-choice';
const chats = {};

// No command started here knows the real services' addresses.
beforeEach(async () => {
  Object.assign(chats, { twitch: (await localTwitch()).server, youtube: (await localYouTube()).server });
  vi.stubEnv('PLAYPROOF_TWITCH_URL', chats.twitch.url);
  vi.stubEnv('PLAYPROOF_YOUTUBE_URL', chats.youtube.url);
  for (const name of [
    'TWITCH_TOKEN',
    'TWITCH_LOGIN',
    'TWITCH_REFRESH_TOKEN',
    'YOUTUBE_API_KEY',
    'PLAYPROOF_HOST_TOKEN',
  ])
    vi.stubEnv(name, '');
});
afterEach(() => vi.unstubAllEnvs());

async function start(args: string, cwd: string) {
  const command = startPlayproof(`broadcast ${args} --port 0`.split(' '), cwd);
  onTestFinished(() => void command.child.kill('SIGKILL'));
  await until(() => command.printed.stdout.includes('Saving to') || command.child.exitCode !== null);
  const [, url, token] = /Host +(\S+)\/host#(\S+)/.exec(command.printed.stdout) ?? expect.fail(command.printed.stderr);
  const host = watch(url, `role=host&token=${process.env.PLAYPROOF_HOST_TOKEN || token}`);
  await until(() => host.host?.connections.every(({ state }) => state === 'connected'));
  return { ...command, url, host };
}

test('with no account it prints three addresses, bots play by themselves, and a signal stops it', async () => {
  const cwd = folderWith();
  const { url, host, child, finished } = await start('tic-tac-toe --window 0.1', cwd);
  for (const path of ['/', '/chat', '/host']) expect((await fetch(url + path)).status).toBe(200);
  await until(() => host.view.number > 1);
  const second = await playproof('broadcast tic-tac-toe --port 0', cwd);
  expect(second).toMatchObject({ status: 2, stderr: expect.stringMatching(/Another show .* --folder/) });
  child.kill('SIGTERM');
  const { status, stdout, stderr } = await finished;
  expect([status, stdout]).toEqual([0, expect.stringMatching(/^Overlay +http.*\nChat +http.*\nHost +http/)]);
  expect(stderr).toMatch(/Game 1 is over. Its replay is \.playproof.broadcast.tic-tac-toe.game-0001/);
  expect([chats.twitch.received, chats.youtube.calls]).toEqual([[], []]);
});

test('killed in mid-game, it goes on from the same round with every turn and seat, and leaks no secret', async () => {
  const secrets = { TWITCH_TOKEN: 'good-token', YOUTUBE_API_KEY: KEY, PLAYPROOF_HOST_TOKEN: HOST_TOKEN };
  for (const [name, value] of Object.entries(secrets)) vi.stubEnv(name, value);
  const save = folderWith();
  const args = `life-road --twitch ${CHANNEL} --youtube ${VIDEO} --window 600 --folder .`;
  const first = await start(args, save);
  async function skip({ host }, act, round) {
    host.send({ do: 'skip' });
    await until(() => host.view.act === act && host.view.round === round);
  }

  chats.twitch.send(privmsg(1, '!join'), privmsg(2, '!join'));
  await until(() => first.host.view.queued === 2);
  for (const round of [1, 2, 3]) {
    await skip(first, 'choosing', round);
    const { commands } = first.host.view.prompts.find(({ seats }) => seats.includes(0));
    chats.twitch.send(privmsg(1, commands[0]), privmsg(2, 'hello'));
    await until(() => first.host.view.commands === round);
    await skip(first, 'playing', round);
  }
  chats.twitch.send(privmsg(3, '!join'));
  await until(() => first.host.view.seats.some(({ name }) => name === 'User3'));
  const seats = first.host.view.seats.map(({ name, playedBy }) => ({ name, playedBy }));
  first.child.kill('SIGKILL');
  await first.finished;
  const { turns, seed } = savedReplay(save);
  expect(turns).toHaveLength(12);

  const second = await start(args, save);
  const overlay = watch(second.url);
  expect(second.host.view).toMatchObject({ act: 'choosing', round: 4, seats });
  chats.twitch.send(privmsg(1, second.host.view.prompts.find(({ seats }) => seats.includes(0)).commands[0]));
  await until(() => second.host.view.seats[0].hasAnswered);
  while (second.host.view.act !== 'results') {
    const { act, round } = second.host.view;
    second.host.send({ do: 'skip' });
    await until(() => second.host.view.act !== act || second.host.view.round !== round);
  }

  const ended = savedReplay(save);
  expect([ended.seed, ended.turns.slice(0, 12), ended.ending]).toEqual([seed, turns, 'win']);
  expect((await playproof(['replay', ended.path, '--quiet'])).status).toBe(0);
  const files = readdirSync(save).map((name) => readFileSync(join(save, name), 'utf8'));
  const pages = await Promise.all(['/', '/host', '/host.js'].map(async (at) => (await fetch(second.url + at)).text()));
  const shown = JSON.stringify([first.printed, second.printed, second.host.received, overlay.received, pages]);
  for (const secret of Object.values(secrets)) expect(`${shown}${files}`.includes(secret), secret).toBe(false);
  expect(shown.includes(seed)).toBe(false);
});

test.each([
  ['--window soon', /--window must be a number of seconds/],
  [`--youtube ${VIDEO}`, /YOUTUBE_API_KEY/],
  ['--delay 901', /--delay must be a number of seconds from 0 to 900/],
  [`--twitch ${CHANNEL} --reply`, /--reply needs .* TWITCH_TOKEN/],
  ['--agents carefull', /Did you mean "careful"/],
])('%s is one message, and writes nothing', async (args, message) => {
  const cwd = folderWith();
  const { status, stderr } = await playproof(`broadcast life-road --port 0 ${args}`, cwd);
  expect([status, stderr, readdirSync(cwd)]).toEqual([2, expect.stringMatching(message), []]);
});
