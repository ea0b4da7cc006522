import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { loadWatched } from '../../src/runner/trial-load.js';
import { folderWith, playproof } from '../harness/command.js';
import { scenarioOf } from '../harness/scenario.js';

const MEMBERS = `name: 'tiny', players: 1, setup: () => ({ done: false }), turn: () => 0, actions: () => ['go'],
  apply(state) { state.done = true; }, outcome: (state) => (state.done ? { winners: [0] } : undefined)`;
const game = (more = '') => `export default { ${MEMBERS}, ${more} };`;

type Files = Record<string, string | Uint8Array>;
/** The first file is the game's. */
const pathOf = (files: Files) => join(folderWith(files), Object.keys(files)[0]);

describe('a file that cannot be loaded gets one message with the place and the fix', () => {
  test.each<[string, Files, RegExp]>([
    [
      'a syntax error',
      { 'g.ts': `\nconst a = ;\n${game()}` },
      /g\.ts, line 2: .*Correct the syntax here:\n +const a = ;$/,
    ],
    ['one in an import', { 'g.ts': `import './b.js';${game()}`, 'b.ts': '\n\nlet 1;' }, /b\.ts, line 3: .*Correct/],
    [
      'no default export',
      { 'g.ts': `export const tiny = { ${MEMBERS} };` },
      /g\.ts has no default .*export default tiny;$/,
    ],
    ['an empty file', { 'g.ts': '' }, /g\.ts has no default export\. Add: export default defineGame/],
    ['a missing member', { 'g.ts': game('turn: undefined') }, /g\.ts: the game has no "turn"\. Add it: a function/],
    ['a misspelt member', { 'g.ts': game('scorse() {}, score() {}') }, /g\.ts: .*"scor\w+".*Did you mean "scores"\?$/],
    ['a missing file', { 'g.ts': `import './cards.js';${game()}` }, /g\.ts, line 1: there is no file .*Correct/],
    ['a missing package', { 'g.ts': `import 'dice-bag';${game()}` }, /g\.ts, line 1: .*"dice-bag".*npm install/],
    [
      'a misspelt import',
      { 'g.js': `import { defineGam } from 'playproof'; defineGam();${game()}` },
      /g\.js, line 1: .*spelling/,
    ],
    [
      'an import that its file lacks',
      { 'g.js': `import { Deck } from './b.js'; Deck();${game()}`, 'b.js': 'export const deck = [];' },
      /g\.js, line 1: b\.js does not export "Deck"\. Check/,
    ],
    ['an imported table', { 'g.js': `import './c.csv';${game()}`, 'c.csv': 'id' }, /line 1: c\.csv .*member tables/],
    ['null for a game', { 'g.js': 'export default null;' }, /but this is null\.$/],
    ['an exit', { 'g.js': `process.exit(0);${game()}` }, /g\.js never finished loading\. Look for process\.exit/],
  ])('%s', async (_fault, files, message) => {
    await expect(loadWatched(pathOf(files))).rejects.toThrow(message);
  });

  test('a loop that never ends', async () => {
    const path = pathOf({ 'g.js': `for (;;);${game()}` });
    await expect(loadWatched(path, 0.2)).rejects.toThrow(/g\.js did not finish loading in .*\nLook for a loop/);
  });

  test('a folder with no game, and a path through a file', async () => {
    const folder = folderWith({ 'notes.txt': 'x' });
    await expect(loadWatched(folder)).rejects.toThrow('is a folder with no game.ts');
    await expect(loadWatched(join(folder, 'notes.txt/g.ts'))).rejects.toThrow('There is no game file');
  });

  test('a throw', async () => {
    const result = await playproof('run g.ts', folderWith({ 'g.ts': `\nthrow new Error('no deck');${game()}` }));
    expect(result).toMatchObject({ status: 1, stderr: 'error: g.ts threw while loading: no deck\n    at g.ts:2:7\n' });
  });

  test('and the command prints no stack of its own', async () => {
    const result = await playproof('run g.ts', folderWith({ 'g.ts': game('turn: undefined') }));
    expect(result).toEqual({ status: 2, stdout: '', stderr: expect.stringMatching(/^error: g\.ts: [^\n]+\n$/) });
  });
});

test.each<[string, Files]>([
  [
    'TypeScript',
    { 'g.ts': `import { defineGame } from 'playproof'; enum A { B }\nexport default defineGame({ ${MEMBERS} });` },
  ],
  ['.js, in a CommonJS project', { 'g.js': game(), 'package.json': '{ "type": "commonjs" }' }],
  ['.mjs', { 'g.mjs': game() }],
  ['CommonJS', { 'g.cjs': `module.exports = require('playproof').defineGame({ ${MEMBERS} });` }],
  ['compiled CommonJS', { 'g.js': `exports.__esModule = true; exports.default = { ${MEMBERS} };` }],
  ['UTF-16', { 'g.ts': Buffer.from(`\ufeff${game()}`, 'utf16le') }],
  ['a path with spaces', { 'my games/100% é #1.ts': game() }],
])('a game loads from %s', async (_kind, files) => {
  expect((await loadWatched(pathOf(files))).game.name).toBe('tiny');
});

test('import.meta.url is the place of each file', async () => {
  const path = pathOf({
    'my game/g.ts': `import { version } from './data/read.js';\n${game('version')}`,
    'my game/data/read.ts': `import { readFileSync } from 'node:fs';
      export const version = readFileSync(new URL('./version.txt', import.meta.url), 'utf8');`,
    'my game/data/version.txt': 'third',
  });
  expect((await loadWatched(path)).game.version).toBe('third');
});

test("and of a package's", async () => {
  const path = pathOf({
    'g.ts': `import { version } from 'dice';\n${game('version')}`,
    'node_modules/dice/index.js': 'export const version = import.meta.url;',
  });
  expect((await loadWatched(path)).game.version).toMatch(/node_modules\/dice\/index\.js$/);
});

test('zod is the copy that comes along, where the game has none', async () => {
  const source = `import { z } from 'zod';\n${game('rules: z.object({ goal: z.int().default(3) })')}`;
  expect((await scenarioOf(pathOf({ 'g.ts': source }))).rules).toEqual({ goal: 3 });
});

test('zod is the copy beside the game, where there is one', async () => {
  const path = pathOf({
    'g.ts': `import { version } from 'zod';\n${game('version')}`,
    'node_modules/zod/index.js': "exports.version = 'theirs';",
  });
  expect((await loadWatched(path)).game.version).toBe('theirs');
});

test.each(['run g.ts --agents random --threads 1', 'check g.ts'])('a log does not spoil %s --json', async (command) => {
  const source = `console.log('loading');\n${game("turn() { console.log('playing'); return 0; }")}`;
  const { stdout, stderr } = await playproof(`${command} --games 2 --json`, folderWith({ 'g.ts': source }));
  expect(JSON.parse(stdout)).toMatchObject({ game: 'tiny', games: 2 });
  expect(stderr).toMatch(/loading[\s\S]*playing/);
});
