import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { shellWord } from '../../src/studies/command.js';
import { folderWith, playproof, startPlayproof } from '../harness/command.js';
import { gameFile } from '../harness/games.js';
import { play, raceProject, STORE } from '../store/project.js';

test('a closed pipe changes neither the status nor the files', async () => {
  const folder = folderWith();
  const line = 'run pig --games 20 --agents random --threads 1 --json --html out.html --expect';
  const { child, finished } = startPlayproof([...line.split(' '), 'turns < 3'], folder);
  child.stdout.destroy();
  child.stderr.destroy();
  expect((await finished).status).toBe(1);
  expect(readFileSync(join(folder, 'out.html'), 'utf8')).toContain('</html>');
});

describe('where PowerShell has turned commas into spaces', () => {
  const GAME = gameFile(`players: { min: 2, max: 3 },
    rules: { turns: 6, steps: [1, 2], motto: 'go' },
    agents: { left: () => 'left', 'far right': () => 'right' },
    modifiers: { long: { rules: { turns: 8 } }, loud: { rules: { motto: 'GO' } } }`);
  const playWith = (command: string, words: string[]) =>
    playproof(
      [command, 'game.ts', '--threads=1', '--no-store', '--no-check', ...words],
      folderWith({ 'game.ts': GAME }),
    );

  test.each([
    ['run', '--games 1,000 --agents left,random --with long,loud --set steps=3,4,6'],
    ['run', '--games 4 --agents random --players 2,3'],
  ])('%s %s does the same', async (command, line) => {
    const words = line.split(' ');
    const spaced = words.map((word) => word.replaceAll(',', ' '));
    const [wanted, got] = await Promise.all([playWith(command, words), playWith(command, spaced)]);
    const figuresIn = (text: string) => text.replace(/playproof .*/g, '');
    expect([got.status, figuresIn(got.stdout)]).toEqual([0, figuresIn(wanted.stdout)]);
  });

  test('a name or a string with a space stays whole', async () => {
    const { stdout } = await playWith('run', ['--games=2', '--agents=far right', '--set=motto=go on', '--json']);
    expect(stdout).toContain('"far right"');
    expect(stdout).toContain('go on');
  });

  test('choices to tune are a list, or get a message where they may be one string', async () => {
    const tuning = ['--games=400', '--agents=random', '--goal=turns in 7..9', '--json'];
    expect((await playWith('tune', [...tuning, '--vary=turns=4 8 12'])).stdout).toMatch(/"turns": ?8/);
    expect((await playWith('tune', [...tuning, '--vary=motto=go stop'])).stderr).toContain('one choice or several');
  });
});

test.each([
  ['mcts:100,random', 'mcts:100,random'],
  ['steps=3,4', '"steps=3,4"'],
  ['@cards.csv', '"@cards.csv"'],
  ['turns < 3', '"turns < 3"'],
  ["Ann's game.ts", `"Ann's game.ts"`],
  ['cash=$5k', "'cash=$5k'"],
])('the word %s is printed so that sh and PowerShell both read it', (word, printed) => {
  expect(shellWord(word)).toBe(printed);
  expect(execFileSync('sh', ['-c', `printf %s ${printed}`], { encoding: 'utf8' })).toBe(word);
});

test("without the store's binary, a run goes on unstored and says so", async () => {
  const folder = raceProject({
    'no-binary.cjs': `const Module = require('node:module'), load = Module._load;
      Module._load = (name, ...rest) => load(name.startsWith('@libsql/') ? '@libsql/other-machine' : name, ...rest);`,
  });
  vi.stubEnv('NODE_OPTIONS', `--require ${join(folder, 'no-binary.cjs')}`);
  const [played, listed] = [play('run race.mjs --games 10 --agents random', folder), playproof('runs', folder)];
  vi.unstubAllEnvs();
  expect(await played).toMatchObject({ status: 0, stderr: expect.stringMatching(/cannot be stored.*goes on/) });
  expect((await listed).stderr).not.toMatch(/\n\s+at /);
  expect(existsSync(join(folder, STORE))).toBe(false);
});

test('a game may import node:console, and its printing stays out of the JSON', async () => {
  const game = `import console, { log } from 'node:console';
    ${gameFile("setup() { log('one'); console.log('two'); return { turn: 0, luck: 1 }; }")}`;
  const { stdout, stderr } = await play(
    'run game.ts --games 1 --agents random --json',
    folderWith({ 'game.ts': game }),
  );
  expect([JSON.parse(stdout).games, stderr]).toEqual([1, expect.stringContaining('one\ntwo')]);
});

test('a CSV holds no escape character', async () => {
  const folder = folderWith({
    'game.ts': gameFile("name: 'red\\u001b[31m', metrics: () => ({ 'gold\\u001b[2J': 1 })"),
  });
  await play('run game.ts --games 2 --agents random --csv out.csv', folder);
  const csv = readFileSync(join(folder, 'out.csv'), 'utf8');
  expect([csv.includes('gold'), csv.includes('\u001b')]).toEqual([true, false]);
});

test('--vs players=4 is told how to change the number of players', async () => {
  const { status, stderr } = await playproof('compare pig --vs players=4');
  expect([status, stderr]).toEqual([2, expect.stringMatching(/--vs players: .*Use --players/)]);
});
