import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { playproof, ROOT } from '../harness/command.js';
import { figuresOf, LANGUAGES, pigProject } from './projects.js';

describe.skipIf(LANGUAGES.length === 0)('a game in another language', () => {
  test('Pig gives the figures that it gives in TypeScript, at random, by script and by search, on any threads', async () => {
    const folder = await pigProject();
    // Work is counted by a turn's cost, so the three must state the same one.
    const pig = readFileSync(join(ROOT, 'games/classics/pig.ts'), 'utf8');
    writeFileSync(join(folder, 'pig.ts'), pig.replace(/turnCost: .*/, 'turnCost: 250,'));
    const calls = [
      'run GAME --agents random --agents hold_at_20,random --games 24 --set target=30 --players 3 --with d8',
      'run GAME --agents mcts:6,minimax:10 --games 2 --set target=8',
    ];
    for (const [at, call] of calls.entries()) {
      const expected = await figuresOf(call, 'pig.ts', folder);
      expect(expected.endings.win).toBe(expected.games);
      for (const language of LANGUAGES)
        expect(await figuresOf(`${call} --threads ${2 - at}`, `game.${language}`, folder)).toEqual(expected);
    }
  });

  test('so does a game with secrets, phases and seats that choose at once, for the learner too', async () => {
    const folder = await pigProject();
    for (const [at, language] of LANGUAGES.entries()) {
      // Training is slow, and asks the same of every language.
      const learner = at === 0 ? ' --agents learner:work=1,random' : '';
      const call = `run GAME --agents random --agents mcts:5,greedy${learner} --games 8 --with long --threads 1`;
      const expected = await figuresOf(call, 'bids.mjs', folder);
      expect(expected.metrics.game_turns.value).toBe(3);
      expect(await figuresOf(call, `bids.${language}`, folder)).toEqual(expected);
    }
  });

  test.each(LANGUAGES)('in .%s it is told in its own words, and keeps the contract', async (language) => {
    const folder = await pigProject();
    const told = await playproof(`run bids.${language} --agents random --only 0 --threads 1`, folder);
    expect(told.stdout).toMatch(/Player 1: bid \w+.*Player 1 bids\./s);
    expect(await playproof(`check bids.${language} --games 2`, folder)).toMatchObject({ status: 0, stderr: '' });
  });
});
