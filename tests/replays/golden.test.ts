import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { shippedGames } from '../../src/input/package-files.js';
import { replayFile } from '../../src/replay/files/verify.js';
import { tellReplay } from '../../src/report/replay-text.js';
import { replayVerdict } from '../../src/report/replay-verdict.js';
import { scenarioOf } from '../harness/scenario.js';
import { fixture, read, TOLL_FILE, toll } from './recording.js';

const FIX = 'If the change is meant, run "npm run golden".';

test.each([...shippedGames().keys()])('%s still plays its golden replay, under its default rules', async (name) => {
  const file = fixture(`${name}.json`);
  expect(existsSync(file), 'Every shipped game has a golden replay. Run "npm run golden".').toBe(true);
  const { result, game, replay } = await replayFile(file);
  expect(result.verified, `${replayVerdict(game, result)}\n${FIX}`).toBe(true);
  expect(result.outcome).not.toBeNull();
  expect(result.version.recorded, FIX).toBe(result.version.played);
  // A replay brings its own rules, so it would not notice a changed default by itself.
  expect(read(file).rules, FIX).toEqual((await scenarioOf(game.tables ? name : game)).rules);
  expect(tellReplay(game, replay)).not.toMatch(/undefined|NaN|\[object/);
});

test('a replay of format 1 opens, verifies and is told in the words of its game', async () => {
  const { result, game, replay } = await replayFile(TOLL_FILE, { game: toll });
  expect(result).toMatchObject({ format: 1, game: 'toll', seed: 1, verified: true, turns: 5, ending: 'win' });
  expect(tellReplay(game, replay)).toBe(`toll, game seed 1: Player 1 (random), Player 2 (random)

Setup
     start: first 0
1. Player 1: by ferry from 0
     move: seat 0, steps 2
     coins: from 0, to 1, amount 2, reason toll
2. Player 2: by foot from 0 (out of time)
     move: seat 1, steps 3
3. Player 1: by foot from 2
     move: seat 0, steps 3
4. Player 2: by ferry from 3
     move: seat 1, steps 4
     coins: from 1, to 0, amount 2, reason toll
5. Player 1: by ferry from 5
     move: seat 0, steps 6
     coins: from 0, to 1, amount 2, reason toll

After 5 turns: a win for Player 1.`);
});
