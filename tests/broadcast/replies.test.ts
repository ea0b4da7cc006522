import { describe, expect, test } from 'vitest';
import { Outbox } from '../../src/live/chat/outbox.js';
import { localTwitch, until } from './listening.js';
import { manualClock, onAir, picks, started } from './on-air.js';
import { namesFor } from './overlay.js';
import { privmsg } from './twitch-server.js';

/** What the show posts in answer to one message. */
function answer(air, person, text, more?) {
  const { length } = air.posts;
  air.say(person, text, more);
  return air.posts.slice(length).join();
}

describe('a wrong command', () => {
  test.each(['jbo 1', 'spin', 'job 1–3', 'job 4', '2', 'college'])(
    'such as %j at a job stop is answered',
    async (text) => {
      const air = await started(['Ana'], {}, 'life-road');
      air.show.current.commandWords.add('spin');
      air.say('Ana', 'work');
      air.runTo('choosing');
      expect(answer(air, 'Ana', text)).toMatch(/^@Ana Not counted. Type one of: job 1 \(\w[\w ]+\), job 2 .*, job 3/);
      expect(air.view()).toMatchObject({ replies: [{ name: 'Ana', isAccepted: false }] });
      expect(air.view().seats[0]).toMatchObject({ isRefused: true, hasAnswered: false });
      air.say('Ana', 'job 2');
      expect([air.view().replies, air.view().seats[0].isRefused]).toEqual([[], false]);
    },
  );

  test('is told apart from talk, from a late one and from one with no seat', async () => {
    const air = await started(['Ana', 'Ben']);
    for (const talk of ['lol', 'gg', '!discord', 'who is even winning this']) expect(answer(air, 'Ana', talk)).toBe('');
    air.say('Ana', 'pick 2');
    expect(answer(air, 'Ana', 'pick 7')).toMatch(/Not counted.* Your move so far is pick 2\.$/);
    expect(answer(air, 'Cy', 'pick 2')).toBe('@Cy Type !join to play.');
    air.next();
    expect(answer(air, 'Ben', 'pick 2')).toBe('@Ben Not counted: wait for the next countdown.');
    expect(air.view().replies.map(({ name }) => name)).toEqual(['Ben', '', 'Ana']);
  });
});

test('!help gives the goal, and !me the place and what each move costs and gives', async () => {
  const air = await started(['Ana'], {}, 'life-road');
  expect(answer(air, 'Cy', '!help')).toMatch(/^@Cy Retire with the most money\. Type !join/);
  expect(answer(air, 'Ana', '!me')).toMatch(
    /^@Ana You are 1st of 4, with 10K\. Type one of: college \(\$50k of debt.*work \(/,
  );
});

test('places do not run ahead of the board, are all told at the end, and are remembered in the next lobby', async () => {
  const air = await started(['Ana', 'Ben', 'Cy'], { set: 'rounds=1' });
  for (const [person, pick] of Object.entries({ Ana: 1, Ben: 3, Cy: 1 })) air.say(person, `pick ${pick}`);
  air.next();
  expect(answer(air, 'Ana', '!me')).toBe('@Ana You are 1st of 3, with 0.');
  air.next();
  expect(air.posts.slice(-3)).toEqual(['@Ben 1st of 3, with 3', '@Ana 2nd of 3, with 1', '@Cy 2nd of 3, with 1']);
  air.next();
  expect(answer(air, 'Cy', '!me')).toBe(
    '@Cy You finished the last game 2nd of 3, with 1. You have a seat in this game.',
  );
});

test("partners share a place, and the game's own turn is shown", async () => {
  const game = { ...picks, teams: () => ['red', 'blue', 'red', 'blue'], gameTurns: ({ round }) => 10 + round };
  const air = await started(['A', 'B', 'C', 'D'], {}, game);
  air.say('C', 'pick 3');
  air.runTo('choosing');
  expect(air.view().turn).toBe(11);
  expect(answer(air, 'A', '!me')).toMatch(/^@A You are 1st of 2, with 1, on team red\./);
});

test('in a vote, !help is answered on the overlay, with no name', async () => {
  const air = await started([], { mode: 'vote' });
  air.say('Ana', '!help');
  expect(air.view().replies).toMatchObject([{ name: '', text: expect.stringContaining('to vote') }]);
});

test("a hundred players' job offers fit in ten posts, after what each job pays", async () => {
  const names = namesFor(100);
  const air = await started(names, {}, 'life-road');
  for (const name of names) air.say(name, 'work');
  air.next();
  const { length } = air.posts;
  air.next();
  const outbox = new Outbox();
  for (const text of air.posts.slice(length)) outbox.add({ to: [], text, isReply: false, isStale: () => false });
  const posts = Array.from({ length: 10 }, () => outbox.take());
  expect([posts[0], outbox.take()]).toEqual([expect.stringMatching(/^[\w ]+ \(\$\d+k pay/), undefined]);
  const [, job] = new RegExp(`@${names[0]} (?:@\\S+ )*([\\w ]+),`).exec(posts.join('|'));
  air.say(names[0], job);
  expect(air.view().seats[0].hasAnswered).toBe(true);
});

test('a moderator runs the show from chat, and nobody else does', async () => {
  const air = await started(['Ana', 'Rude']);
  const moderate = (text) => answer(air, 'Mod', text, { isModerator: true });
  expect([answer(air, 'Ana', '!show pause'), air.view().isPaused]).toEqual(['', false]);
  for (const words of ['pause', 'window 20', 'remove @rude']) expect(moderate(`!show ${words}`)).toContain('Done');
  expect([air.view().isPaused, air.show.windowMs, air.view().seats[1].name]).toEqual([true, 20_000, 'Bot 2']);
  for (const words of ['allow Rude', 'resume.', 'skip']) moderate(`!show ${words}`);
  expect(air.view()).toMatchObject({ isPaused: false, act: 'playing', seats: [{}, { name: 'Rude' }] });
  for (const words of ['remove nobody', 'window soon', 'dance'])
    expect(moderate(`!show ${words}`)).toContain('Moderators can type');
});

describe('on Twitch', () => {
  async function withLogin(options) {
    const clock = manualClock();
    const { server, source } = await localTwitch({ token: 'good-token', clock, ...options });
    server.now = clock.now;
    const air = await onAir(picks, { sources: [source], clock, window: 600 });
    await until(() => air.logged.join().includes('connected'));
    return { air, server };
  }

  test('a flood of questions is answered within the limits, and a badge makes a moderator', async () => {
    const { air, server } = await withLogin({ reply: true });
    for (let second = 1; second <= 70; second++) {
      server.send(...Array.from({ length: 40 }, (_none, user) => privmsg(user, second % 2 ? '!help' : '!me')));
      server.send(privmsg(99, `!show window ${second}`, { badges: 'moderator/1' }));
      await until(() => air.show.windowMs === second * 1000);
      air.clock.advance(1000);
    }
    await until(() => server.posts.length > 40);
    expect(server.refusals).toEqual([]);
  });

  test('a login alone does not make the show post', async () => {
    const { air, server } = await withLogin({});
    server.send(privmsg(1, '!help'), privmsg(1, '!join'));
    await until(() => air.view().queued === 1);
    air.clock.advance(60_000);
    server.send('PING :last');
    await until(() => server.received.includes('PONG :last'));
    expect([server.posts, air.logged.at(-1)]).toEqual([[], expect.stringContaining('Add --reply')]);
  });
});

test("a game's words cannot break a post, repeat one or run a chat command", () => {
  const outbox = new Outbox();
  const messages = ['/ban a\r\nQUIT', 'ban a QUIT', 'x'.repeat(900)].map((text) => {
    outbox.add({ to: [], text, isReply: false, isStale: () => false });
    return outbox.take();
  });
  expect(messages.slice(0, 2)).toEqual(['ban a QUIT', 'ban a QUIT (again)']);
  expect(messages[2].length).toBeLessThanOrEqual(500);
});
