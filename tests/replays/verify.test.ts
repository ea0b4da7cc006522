import { existsSync, linkSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { replayFile, wentWell } from '../../src/replay/files/verify.js';
import { tellReplay } from '../../src/report/replay-text.js';
import { replayVerdict } from '../../src/report/replay-verdict.js';
import { folder, refusal, saved } from '../data-files/saved.js';
import { scenarioOf } from '../harness/scenario.js';
import { edited, fileOf, read, record, TOLL_FILE, toll } from './recording.js';

async function replayed(file, options = {}) {
  const { result, game, replay } = await replayFile(file, { game: toll, ...options });
  return { result, ok: wentWell(result), verdict: replayVerdict(game, result), story: tellReplay(game, replay) };
}

describe('verifying', () => {
  test.each([
    ['the setup', (r) => (r.setup_events[0].first = 1), /at the setup.*start: first 1.*start: first 0/s],
    ['an event', (r) => (r.turns[3].events[1].amount = 9), /at turn 4.*amount 9.*amount 2/s],
    ['a lost event', (r) => r.turns[3].events.pop(), /at turn 4.*no further event.*coins/s],
    ['a seat', (r) => (r.turns[2].seat = 1), /at turn 3.*seat 1 acts.*seat 0 is to act/s],
    ['a round', (r) => (r.turns[2].round = 7), /at turn 3.*round 7.*round 3/s],
    ['an action', (r) => (r.turns[1].action = 'fly'), /at turn 2.*"fly".*legal actions are \{"by":"foot"\}/s],
    ['the winner', (r) => (r.outcome.winners = [1]), /at turn 5.*win for Player 2.*win for Player 1/s],
    ['the ending', (r) => (r.ending = 'max_turns'), /at turn 5.*cap on turns.*win for Player 1/s],
    ['an added turn', (r) => r.turns.push(r.turns[1]), /at turn 5.*goes on.*it ends with a win/s],
    ['a rule', (r) => (r.rules.toll = 3), /at turn 1.*amount 2.*amount 3/s],
  ])('an edit of %s is named, with what was recorded and what happened', async (_what, edit, message) => {
    const { ok, verdict, story } = await replayed(edited(edit));
    expect(ok).toBe(false);
    expect(verdict).toMatch(message);
    expect(verdict).toContain('The replay was edited');
    expect(story).toContain('5. Player 1: by ferry');
  });

  test('turns missing from the end are cut short, unless the game is marked as unfinished', async () => {
    const cut = edited((r) => r.turns.splice(3));
    expect((await replayed(cut)).verdict).toContain('The replay is cut short at turn 4.');
    const unfinished = await replayed(edited((r) => Object.assign(r, { ending: null, outcome: null }), cut));
    expect([unfinished.ok, unfinished.verdict]).toEqual([true, 'Verified: 3 turns as recorded, and no ending yet.\n']);
  });

  test('a changed version is given as the cause of a mismatch', async () => {
    const { verdict } = await replayed(TOLL_FILE, { game: { ...toll, version: 2, turn: () => 0 } });
    expect(verdict).toContain('It was recorded with version 1 of toll, and this is version 2.');
    expect(verdict).not.toContain('edited');
  });

  test('a game that threw verifies, shows its error, and is at fault', async () => {
    const { result, ok, verdict, story } = await replayed(
      fileOf(record(await scenarioOf(toll, { set: 'sinks_at=3' }))),
    );
    expect([result.verified, result.ending, ok]).toEqual([true, 'error', false]);
    expect(verdict).toContain('The game threw: The ferry sank.');
    expect(story).toContain('After 3 turns: an error in the game.');
  });

  test("an error of an agent's cannot be played again, and the verdict says why", async () => {
    const file = edited((r) => Object.assign(r, { turns: r.turns.slice(0, 2), ending: 'error', outcome: null }));
    expect((await replayed(file)).verdict).toMatch(/recorded error does not happen.*by an agent/s);
  });

  test('wording that throws falls back to the data', async () => {
    const fail = () => JSON.parse('');
    const { story } = await replayed(TOLL_FILE, { game: { ...toll, eventText: fail, actionText: fail } });
    expect(story).toContain('1. Player 1: by ferry, speed 2\n     type move, seat 0, steps 2');
  });
});

describe('finding the game', () => {
  test('the game field is never taken for a path', async () => {
    const marker = join(folder, 'loaded');
    const game = saved('game.mjs', `import fs from 'node:fs'; fs.writeFileSync(${JSON.stringify(marker)}, '');`);
    for (const name of [game, folder, 'games/life-road', 'classics/pig', 'Pig', 'constructor']) {
      expect(await refusal(replayFile(edited((r) => (r.game = name))))).toMatch(/not a shipped game.*--game GAME/);
    }
    expect(existsSync(marker)).toBe(false);
  });

  test('a replay from another game, or for other seats, says so', async () => {
    expect(await refusal(replayFile(TOLL_FILE, { game: 'pig' }))).toContain('of "toll", another game than "pig"');
    expect(await refusal(replayed(edited((r) => (r.players = 1e9))))).toContain('seats, but toll is for 2.');
  });
});

describe("the replay's own rules", () => {
  test('hold against changed defaults, and a rule added since takes its default', async () => {
    const plain = { ...toll, rules: { ...toll.rules, toll: 7 } };
    const shape = Object.entries(plain.rules).map(([key, value]) => [key, z[typeof value]().default(value)]);
    const old = edited((r) => delete r.rules.ferry);
    for (const game of [plain, { ...toll, rules: z.object(Object.fromEntries(shape)) }]) {
      expect((await replayed(old, { game })).ok).toBe(true);
    }
  });

  test('stay without a key that a modifier deleted', async () => {
    const game = { ...toll, modifiers: { dry: { text: 'No ferry.', rules: ({ ferry: _ferry, ...rest }) => rest } } };
    const file = fileOf(record(await scenarioOf(game, { with: 'dry' })));
    // With the ferry back, the recorded choices would still be legal, so the first seat tells.
    game.setup = (ctx) => (ctx.rules.ferry ? { ...toll.setup(ctx), seat: 1 } : toll.setup(ctx));
    expect((await replayed(file, { game })).ok).toBe(true);
  });

  test("need none of the game's table files", async () => {
    const game = { ...toll, tables: { ports: './gone.csv' } };
    expect(
      (
        await replayed(
          edited((r) => (r.rules.ports = [{ id: 'a' }])),
          { game },
        )
      ).ok,
    ).toBe(true);
  });

  test('are checked against the game', async () => {
    expect(await refusal(replayed(edited((r) => (r.rules.goal = [1]))))).toMatch(/not fit.*"goal" must be a number/);
    expect(await refusal(replayed(edited((r) => (r.rules.gaol = 1))))).toContain('there is no rule "gaol"');
    const game = { ...toll, rules: z.looseObject({ goal: z.int().min(20) }) };
    expect(await refusal(replayed(TOLL_FILE, { game }))).toMatch(/not fit.*"goal" is not valid/);
  });
});

describe('other rules', () => {
  test("go on top of the replay's own, and the saved game verifies and keeps unknown fields", async () => {
    const save = join(folder, 'new', 'dear.json');
    const file = edited((r) => Object.assign(r, { note: 'Look at turn 4.', rules: { ...r.rules, goal: 11 } }));
    const { ok, result } = await replayed(file, { with: 'dear', save });
    expect([ok, result.other_rules.changes]).toEqual([true, [{ key: 'toll', a: 2, b: 5 }]]);
    expect(read(save)).toMatchObject({ note: 'Look at turn 4.', rules: { goal: 11, toll: 5 } });
    expect(read(save).turns[0].events[1].amount).toBe(5);
    expect((await replayed(save)).ok).toBe(true);
  });

  test.each([
    ['ferry=false', 'the choice at turn 1 is no longer legal', 0],
    ['alternate=false', 'another seat is to act at turn 2', 1],
    ['goal=3', 'the game ends sooner, at turn 2', 2],
    ['goal=30', 'the game needs more choices than the replay has, at turn 6', 5],
    ['sinks_at=4', 'the game throws at turn 4', 4],
  ])('with %s, %s, and what was played is saved', async (set, message, turns) => {
    const save = join(folder, 'other.json');
    const { ok, verdict } = await replayed(TOLL_FILE, { set, save });
    expect(ok).toBe(false);
    expect(verdict).toContain(`Under these rules ${message}.`);
    expect((await replayed(save)).result).toMatchObject({ verified: true, turns });
  });

  test('never overwrite the replay, under any name, nor a file of another kind', async () => {
    const [file, link, rules] = [edited(() => {}), join(folder, 'link.json'), saved('rules.json', '{"toll": 4}')];
    linkSync(file, link);
    for (const save of [file, link]) expect(await refusal(replayed(file, { rules, save }))).toContain('being read');
    expect(await refusal(replayed(file, { rules, save: rules }))).toContain('a file that is not a replay');
    expect(await refusal(replayed(file, { rules, save: folder }))).toContain('is a folder');
    expect([read(file), readFileSync(rules, 'utf8')]).toEqual([read(TOLL_FILE), '{"toll": 4}']);
  });
});
