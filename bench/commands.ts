// Whole commands, as a user meets them: seconds and peak memory. `npm run bench commands [WORD]` runs the rows whose
// name matches WORD.
import { copyFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { packagePath } from '../src/input/package-files.js';
import { MAIN, measureCommand } from './speed/measure-command.js';
import { threeDigits } from './speed/timings.js';

const LINES = [
  'run my-game.ts --games 100 --agents random',
  'run tic-tac-toe --games 1000000 --agents random',
  'run tic-tac-toe --games 1000000 --agents random --no-store',
  'run connect-four --games 4000 --agents mcts:100',
  'run connect-four --games 4000 --agents mcts:100 --threads 1',
  'balance deck-builder',
];

console.log('| command | seconds | peak MB |\n| --- | --- | --- |');
for (const line of LINES.filter((each) => new RegExp(process.argv[2] ?? '').test(each))) {
  // Each has an empty store, so that none finds a learner already trained.
  const folder = mkdtempSync(join(tmpdir(), 'playproof-bench-'));
  copyFileSync(packagePath('games/classics/pig.ts'), join(folder, 'my-game.ts'));
  const { seconds, megabytes } = await measureCommand([MAIN, ...line.split(' ')], folder);
  console.log(`| \`${line}\` | ${threeDigits(seconds)} | ${threeDigits(megabytes)} |`);
  rmSync(folder, { recursive: true });
}
