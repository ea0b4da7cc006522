import { expect, test } from 'vitest';
import { replayFile, wentWell } from '../../src/replay/files/verify.js';
import { localTwitch, localYouTube, until } from './listening.js';
import { onAir, savedReplay } from './on-air.js';
import { clearchat, clearmsg, privmsg } from './twitch-server.js';

async function withBothChats(game, options = {}) {
  const [twitch, youtube] = [await localTwitch(), await localYouTube()];
  youtube.server.say('UCold', '!join');
  const air = await onAir(game, { sources: [twitch.source, youtube.source], ...options });
  await until(() => air.logged.filter((line) => line.includes(': connected')).length === 2);
  return { air, twitch: twitch.server, youtube: youtube.server };
}

test('Twitch and YouTube play Life Road together, through every quirk, and each turn is what was typed', async () => {
  const { air, twitch, youtube } = await withBothChats('life-road', { players: 3 });
  twitch.send(privmsg(1, '!join'), privmsg(9, '!join', { 'source-room-id': '55' }), privmsg(2, '!JOIN \u{e0000}'));
  await until(() => air.view().queued === 2);
  youtube.say('1', '!join', { displayName: 'Yuki' });
  await until(() => air.view().queued === 3);
  air.next();
  expect(air.view().seats.map(({ name }) => name)).toEqual(['User1', 'User2', 'Yuki']);

  const typed = [];
  let stale = [];
  let commands = 0;
  while (air.show.act === 'choosing') {
    const { round } = air.view();
    if (round === 2 || round === 4) {
      const { joins } = twitch;
      if (round === 2) twitch.send(':tmi.twitch.tv RECONNECT');
      else twitch.drop();
      youtube.failures.push(round === 2 ? 'rateLimitExceeded' : 'quotaExceeded');
      await until(() => twitch.joins > joins);
    }
    const lines = [];
    for (const seat of air.show.current.awaited) {
      const menu = air.show.current.ballot.commandsOf(seat);
      const [first, last] = [menu[0], menu[(round + seat) % menu.length]];
      typed.push({ round, seat, action: last });
      commands += 2;
      if (seat === 2) {
        youtube.say('1', first);
        youtube.say('1', last.toUpperCase());
        youtube.say('1', first, { ageMs: 60_000 });
      } else {
        const renamed = { 'display-name': `Renamed ${round}` };
        lines.push(privmsg(seat + 1, `!${first}`), privmsg(seat + 1, `${last} \u034f`, renamed));
      }
    }
    twitch.send('PING :tmi.twitch.tv', ...lines, ...stale, ...lines.slice(0, 1));
    stale = lines;
    await until(() => air.view().commands >= commands);
    air.next();
    air.next();
  }

  const { path, turns, ending } = savedReplay(air.folder);
  expect(turns.map(({ round, seat, action }) => ({ round, seat, action }))).toEqual(typed);
  expect([air.view().commands, ending]).toEqual([commands, 'win']);
  expect(wentWell((await replayFile(path, {})).result)).toBe(true);
});

test("both chats vote through Escalation against an agent, and moderators' removals do not count", async () => {
  const { air, twitch, youtube } = await withBothChats('escalation', { agents: 'medium:200', set: 'max_turns=40' });
  const wanted = [];
  for (air.next(); air.show.act !== 'results'; air.next()) {
    if (air.show.act !== 'choosing') continue;
    const { round, prompts, commands } = air.view();
    const [best, other = best] = prompts[0].commands;
    wanted.push(air.show.current.live.actionsOf(0)[0]);
    const rude = [
      privmsg(2, other, { id: `rude-${round}` }),
      privmsg(3, other),
      clearmsg(`rude-${round}`),
      clearchat(3),
    ];
    twitch.send(...rude, privmsg(1, best), privmsg(4, other));
    youtube.say('UC1', best);
    await until(() => air.view().commands === commands + 5);
    expect(air.view().voters).toBe(3);
  }
  const { path, turns, agents } = savedReplay(air.folder);
  expect(turns.filter(({ seat }) => seat === 0).map(({ action }) => action)).toEqual(wanted);
  expect(agents).toEqual(['person', 'medium:200']);
  expect(wentWell((await replayFile(path, {})).result)).toBe(true);
});
