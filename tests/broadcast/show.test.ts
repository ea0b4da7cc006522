import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { replayFile, wentWell } from '../../src/replay/files/verify.js';
import { formatReplay } from '../../src/replay/replay.js';
import { onAir, picks, savedReplay, started } from './on-air.js';

const names = (air) => air.view().seats.map(({ name }) => name);

describe('seats', () => {
  test('go to those who join, once each, and bots make up the numbers', async () => {
    expect(names(await started(['Ana', 'Ana']))).toEqual(['Ana', 'Bot 2']);
    expect(names(await started(['Ana'], { players: 3 }))).toEqual(['Ana', 'Bot 2', 'Bot 3']);
  });

  test('grow with the crowd, and those left over are first in the next game', async () => {
    const air = await started(['A', 'B', 'C', 'D', 'E']);
    expect(names(air)).toEqual(['A', 'B', 'C', 'D']);
    air.runTo('results');
    air.say('B', 'JOIN');
    air.runTo('choosing');
    expect(names(air)).toEqual(['E', 'B']);
  });

  test('are kept for the next game by those who play on, and by those who ask in mid-game', async () => {
    const air = await started(['Active', 'Asks', 'Silent', 'Leaves']);
    air.say('Asks', '!join');
    for (const next of ['choosing', 'choosing', 'results']) {
      for (const person of ['Active', 'Leaves']) air.say(person, 'pick 2');
      air.runTo(next);
    }
    air.say('Leaves', '!leave');
    expect(names(air)).toContain('Leaves');
    air.runTo('choosing');
    expect(names(air)).toEqual(['Asks', 'Active']);
  });

  test('go to a bot on !leave', async () => {
    const air = await started(['Ana', 'Ben']);
    for (const text of ['leave', 'I have to leave']) air.say('Ben', text);
    air.say('Ana', '!leave');
    expect(names(air)).toEqual(['Bot 1', 'Ben']);
    for (const text of ['!leave', '!join']) air.say('Ben', text);
    expect(names(air)).toEqual(['Bot 1', 'Ben']);
  });

  test("a latecomer takes a bot's seat, and may answer at once", async () => {
    const air = await started(['Ana']);
    air.say('Ben', '! join');
    air.say('Ben', 'pick 3');
    air.next();
    expect(air.actions(1)).toEqual([1, 3]);
    expect(savedReplay(air.folder).agents).toEqual(['person', 'person']);
  });

  test('two people of one name can be told apart', async () => {
    const air = await onAir(picks);
    for (const person of ['1', '2']) air.say(person, '!join', { name: 'Sam' });
    air.next();
    expect(names(air)).toEqual(['Sam', 'Sam 2']);
  });

  test('with nobody there, bots play game after game', async () => {
    const air = await onAir(picks);
    air.clock.advance(600_000);
    expect(air.view().number).toBeGreaterThan(10);
    expect(air.show.wins.people).toBe(0);
  });
});

describe('commands', () => {
  test.each(['pick 2', '  ! Pick   2 ', 'ｐｉｃｋ ２', 'pick 2 \u034f'])('%j is pick 2', async (text) => {
    const air = await started(['Ana']);
    air.say('Ana', text);
    air.next();
    expect(air.actions(1)).toEqual([2, 1]);
  });

  test('the last valid one counts', async () => {
    const air = await started(['Ana']);
    for (const text of ['pick 2', 'pick 3', 'pick 4', 'pick', 'I would pick 2', '', '!', '__proto__', 'constructor'])
      air.say('Ana', text);
    air.next();
    expect(air.actions(1)).toEqual([3, 1]);
  });

  test("late, repeated, oversized and strangers' messages change nothing", async () => {
    const air = await started(['Ana', 'Ben']);
    const id = air.say('Ana', 'pick 2');
    air.say('Ben', 'pick 2');
    air.next();
    air.say('Ana', 'pick 3');
    air.runTo('choosing');
    const before = air.view();
    air.say('Ana', 'pick 2', { id });
    air.say('Ana', 'pick 3', { ageMs: 1 });
    air.say('Ana', `pick 3${' '.repeat(500)}`);
    air.say('Cy', 'pick 3');
    expect({ ...air.view(), replies: [] }).toEqual({ ...before, replies: [] });
    air.next();
    expect([air.actions(1), air.actions(2)]).toEqual([
      [2, 2],
      [1, 1],
    ]);
  });
});

describe('the window', () => {
  test('stays open for viewers who see the stream late', async () => {
    const air = await started(['Ana'], { lagMs: 4_000 });
    air.clock.advance(13_999);
    air.say('Ana', 'pick 3');
    air.clock.advance(1);
    expect(air.actions(1)).toEqual([3, 1]);
  });

  test('waits for the whole of --delay, even after everyone has answered', async () => {
    const air = await started(['Ana'], { delay: 45 });
    expect(air.view()).toMatchObject({ leftMs: 55_000, graceMs: 45_000 });
    air.say('Ana', 'pick 3');
    expect(air.view().leftMs).toBe(48_000);
  });

  test('closes soon after everyone has answered', async () => {
    const air = await started(['Ana', 'Ben']);
    air.say('Ana', 'pick 3');
    expect(air.view().leftMs).toBe(10_000);
    air.say('Ben', 'pick 3');
    expect(air.view().leftMs).toBe(3_000);
  });

  test("silence gets the bot's move; then the bot has the seat until its player speaks", async () => {
    const air = await started(['Ana'], { set: 'rounds=9' });
    air.runTo('choosing');
    air.next();
    expect(savedReplay(air.folder).turns[0]).toMatchObject({ action: 1, timed_out: true });
    air.next();
    expect(air.view()).toMatchObject({ act: 'playing', round: 3, seats: [{ playedBy: 'away' }, {}] });
    air.say('Ana', 'sorry, back');
    air.next();
    expect(air.view()).toMatchObject({ act: 'choosing', round: 4, prompts: [{ seats: [0] }] });
  });
});

describe('vote mode', () => {
  test('counts each person once, and plays the most wanted', async () => {
    const air = await started([], { mode: 'vote' });
    for (const [person, pick] of ['A2', 'A2', 'A2', 'B2', 'C3', 'B3']) air.say(person, `pick ${pick}`);
    expect(air.view()).toMatchObject({ voters: 3, votes: [{ command: 'pick 3', count: 2 }, { count: 1 }] });
    air.next();
    expect(air.actions(1)).toEqual([3, 1]);
  });

  test.each([
    [0, 'Bot for Chat wins!', { people: 0, bots: 1 }],
    [1, 'Bot for Chat wins!', { people: 0, bots: 1 }],
    [2, 'Chat wins!', { people: 1, bots: 0 }],
  ])('with votes in %i rounds of 3, the headline is %j', async (rounds, headline, wins) => {
    const air = await started([], { mode: 'vote' });
    for (let round = 0; round < rounds; round++) {
      air.say('Ana', 'pick 2');
      air.runTo('choosing');
    }
    air.runTo('results');
    expect([air.view().results.headline, air.show.wins]).toEqual([headline, wins]);
    expect(JSON.stringify(air.show.current.roundFrames).includes('Bot for Chat')).toBe(wins.bots > 0);
  });

  test('gives the crowd each seat in turn', async () => {
    const air = await started([], { mode: 'vote' });
    air.runTo('results');
    air.runTo('choosing');
    expect(names(air)).toEqual(['Bot 1', 'Chat']);
  });

  test.each([
    ['escalation', 'vote'],
    ['life-road', 'seats'],
  ])('%s is played in %s mode', async (game, mode) => {
    expect((await onAir(game)).view().mode).toBe(mode);
  });
});

describe('a moderator', () => {
  test('takes an answer away with its message', async () => {
    const air = await started(['Ana', 'Ben']);
    air.tell({ kind: 'deleted', id: air.say('Ana', 'pick 3') });
    air.say('Ben', 'pick 3');
    air.next();
    expect(air.actions(1)).toEqual([1, 3]);
  });

  test('clears the votes with the chat, and leaves the seats', async () => {
    const air = await started(['Ana']);
    air.say('Ana', 'pick 3');
    air.tell({ kind: 'cleared' });
    expect(air.view()).toMatchObject({ leftMs: 10_000, seats: [{ name: 'Ana', hasAnswered: false }, {}] });
  });

  test.each(['deleted', 'banned'])('takes a name off the screen when it is %s', async (kind) => {
    const air = await onAir(picks);
    const id = air.say('Rude', '!join');
    air.next();
    const screen = () => JSON.stringify([air.view(), air.show.current.roundFrames]);
    air.say('Rude', 'pick 3');
    expect(JSON.stringify(air.show.current.roundFrames)).toContain('Rude');
    air.tell({ kind, id, person: 'Rude' });
    expect(screen()).not.toContain('Rude');
    air.next();
    expect(air.actions(1)).toEqual([1, 1]);
  });
});

describe('a chat that is down', () => {
  const down = { kind: 'status', state: 'retrying', detail: 'Dropped.' };

  test('is shown on air, and the show waits with its seats kept and then gives the whole window again', async () => {
    const air = await started(['Ana', 'Ben']);
    air.clock.advance(9_000);
    air.tell(down);
    air.clock.advance(600_000);
    expect(air.view()).toMatchObject({ round: 1, isWaiting: true, notices: ['The show cannot hear test chat.'] });
    air.tell({ ...down, state: 'connected' });
    expect(air.view()).toMatchObject({ round: 1, isWaiting: false, notices: [], leftMs: 10_000 });
  });

  test('costs nobody their seat if the host goes on without it', async () => {
    const air = await started(['Ana', 'Ben']);
    air.tell(down);
    for (const _press of [1, 2]) air.show.pause(false);
    air.runTo('results');
    expect(air.view()).toMatchObject({ queue: ['Ana', 'Ben'], notices: [expect.any(String)] });
  });
});

describe('the end', () => {
  test('has its statistics', async () => {
    const air = await started(['Ana', 'Ben', 'Cy']);
    for (const [ana, ben, cy] of ['132', '311', '311']) {
      for (const [person, pick] of Object.entries({ Ana: ana, Ben: ben, Cy: cy })) air.say(person, `pick ${pick}`);
      air.next();
      air.next();
    }
    const { headline, figures } = air.view().results;
    expect([headline, ...figures.map(({ label, value }) => `${label} ${value}`)]).toEqual([
      'Ana wins!',
      'Rounds 3',
      'Commands from chat 9',
      'Lead changes 1',
      "Winner's lowest place 3",
      'Wins: chat – bots 1 – 0',
    ]);
  });

  test.each(['setup', 'apply', 'outcome', 'scores'])(
    'of a game whose %s throws is not that of the show',
    async (member) => {
      let isBroken = true;
      const broken = (...given) => (isBroken ? JSON.parse('the secret card') : picks[member](...given));
      const air = await started(['Ana'], {}, { ...picks, [member]: broken });
      if (air.show.act !== 'results') air.runTo('results');
      expect(air.view().results.headline).toBe('The game broke down');
      expect(air.logged.join()).toMatch(/Game 1 broke down: SyntaxError/);
      expect(JSON.stringify(air.view())).not.toContain('secret');
      isBroken = false;
      air.runTo('results');
      expect(air.view()).toMatchObject({ number: 2, results: { headline: 'Bot for Ana wins!' } });
    },
  );

  test.each(['apply', 'draw'])('of a game whose %s never returns is not that of the show', async (member) => {
    const endless = ({ round }) => {
      while (round === 1);
    };
    const air = await started([], { timeout: 0.5 }, { ...picks, [member]: endless });
    if (air.show.act !== 'results') air.runTo('results');
    expect(air.logged.join()).toMatch(/Game 1 broke down: .* did not return/);
    expect([savedReplay(air.folder).ending, air.show.current.roundFrames]).toEqual(['error', expect.anything()]);
    air.next();
    expect(air.view()).toMatchObject({ number: 2, act: 'lobby' });
  });

  test('a drawing that cannot be sent does not end the game', async () => {
    const air = await started([], {}, { ...picks, draw: () => ({ tag: 'p', props: { x: 1n }, children: [] }) });
    air.runTo('results');
    expect(air.view().results.headline).toBe('Bot 1 wins!');
    expect(JSON.stringify(air.show.current.roundFrames)).toContain('could not be drawn');
  });

  test('leaves an ordinary replay, which verifies', async () => {
    const air = await started([], { agents: 'random' }, 'pig');
    air.runTo('results');
    const { path } = savedReplay(air.folder);
    expect(wentWell((await replayFile(path, {})).result)).toBe(true);
    expect(readFileSync(path, 'utf8')).toBe(formatReplay(air.show.current.replay));
  });
});
