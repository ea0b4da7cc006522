import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { fileStemOf } from '../../src/live/file-stem.js';
import { folderWith, ROOT } from '../harness/command.js';
import { onAir, picks, savedReplay } from './on-air.js';

const REPLAY = 'game-0003-4a44dc15.json';

function fixture() {
  const save = folderWith();
  cpSync(join(ROOT, 'tests/fixtures/broadcast/format-1'), save, { recursive: true });
  return save;
}

const contents = (folder) => readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]);

test('a save of format 1 goes on with its round, seats, queue and rules, and keeps out whom it removed', async () => {
  const air = await onAir(picks, { folder: fixture(), set: 'rounds=1' });
  air.say('Rude', '!join');
  expect(air.view()).toMatchObject({
    number: 3,
    act: 'choosing',
    round: 2,
    seats: [{ name: 'Ana' }, { name: 'Bot 2' }, { name: 'Ben', playedBy: 'away' }],
    queue: ['Cy'],
  });
  air.say('Ana', 'pick 2');
  air.runTo('results');
  expect([1, 2, 3].map(air.actions)).toEqual([
    [3, 1, 1],
    [2, 1, 1],
    [1, 1, 1],
  ]);
  expect(air.show.wins).toEqual({ people: 2, bots: 1 });
});

test.each([
  ['is cut short', 'show.json', (text) => text.slice(0, 90), /damaged: it is not valid JSON/],
  ['is newer', 'show.json', (text) => text.replace('"format": 1', '"format": 2'), /format 2.*Update Playproof/],
  ['lacks a field', 'show.json', (text) => text.replace('"queue"', '"line"'), /"queue" is missing or wrong/],
  ['points elsewhere', 'show.json', (text) => text.replace('game-0003', '../game'), /"playing" is missing or wrong/],
  ["is another game's", 'show.json', (text) => text.replace('picks', 'pig'), /a show of pig, and this is picks/],
  ['has lost its replay', 'show.json', (text) => text.replace('game-0003', 'game-0004'), /game-0004/],
  ['has a replay that is cut short', REPLAY, (text) => text.slice(0, 200), /cut short/],
  ['no longer plays', REPLAY, (text) => text.replace('"action":3', '"action":7'), /game has changed.*turn 1/],
])('a save that %s is refused, and left as it is', async (_what, file, damage, message) => {
  const save = fixture();
  writeFileSync(join(save, file), damage(readFileSync(join(save, file), 'utf8')));
  const before = contents(save);
  const refusal = await onAir(picks, { folder: save }).catch((error) => error);
  expect(refusal).toMatchObject({ name: 'InputError', message: expect.stringMatching(message) });
  expect(refusal.message).toContain('--folder');
  expect(contents(save)).toEqual(before);
});

test.each(['playing', 'results'])(
  'a show stopped in its last %s goes on from there, and counts that game once',
  async (act) => {
    const air = await onAir(picks, { set: 'rounds=1' });
    air.runTo(act);
    const { roundFrames } = air.show.current;
    air.say('Ana', '!join');
    await air.close();
    const again = await onAir(picks, { folder: air.folder });
    expect([again.view(), again.show.current.roundFrames]).toMatchObject([{ act, number: 1 }, roundFrames]);
    again.runTo('lobby');
    expect([again.view(), again.show.wins]).toMatchObject([{ number: 2, queue: ['Ana'] }, { bots: 1 }]);
  },
);

test("a restart keeps the pause and the host's window, unless the command gives another window", async () => {
  const air = await onAir(picks);
  air.show.pause(true);
  air.show.setWindow(25_000);
  await air.close();
  const again = await onAir(picks, { folder: air.folder });
  again.clock.advance(600_000);
  expect(again.view()).toMatchObject({ act: 'lobby', isPaused: true, leftMs: 50_000 });
  await again.close();
  expect((await onAir(picks, { folder: air.folder, window: 5 })).show.windowMs).toBe(5_000);
});

test('ties go by the seed, and not by the order of the votes', async () => {
  const air = await onAir(picks, { mode: 'vote', set: 'rounds=40' });
  air.next();
  await air.close();
  const played = [];
  for (const order of ['23', '32']) {
    const save = folderWith();
    cpSync(air.folder, save, { recursive: true });
    const twin = await onAir(picks, { folder: save, mode: 'vote' });
    while (twin.show.act === 'choosing') {
      for (const pick of order) twin.say(pick, `pick ${pick}`);
      twin.next();
      expect(twin.view().votes[0].command).toBe(`pick ${savedReplay(save).turns.at(-2).action}`);
      twin.next();
    }
    played.push(savedReplay(save).turns.flatMap(({ seat, action }) => (seat === 0 ? action : [])));
  }
  expect(played[0]).toEqual(played[1]);
  expect(new Set(played[0])).toEqual(new Set([2, 3]));
});

test("a game's name in any script names its folder, and cannot lead out of it", () => {
  expect(['life-road', '将棋', 'Мафия 2', '../a/b'].map(fileStemOf)).toEqual(['life-road', '将棋', 'Мафия-2', '-a-b']);
});

test('a show that cannot save says so and goes on, and saves all once it can', async () => {
  const air = await onAir(picks);
  air.next();
  rmSync(air.folder, { recursive: true });
  air.next();
  expect(air.logged).toEqual([expect.stringContaining('cannot be saved')]);
  mkdirSync(air.folder);
  air.runTo('results');
  expect(savedReplay(air.folder).turns).toHaveLength(6);
});
