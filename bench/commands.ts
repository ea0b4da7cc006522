// Whole commands, as a user meets them: seconds and peak memory. `npm run bench commands [WORD]` runs the rows whose
// name matches WORD; the thorough sweep runs only if WORD names it, so `thorough|.` runs them all.
import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { packagePath, shippedGames } from '../src/input/package-files.js';
import { spread, threeDigits } from './speed/timings.js';

interface Row {
  /** The command's words. */
  line: string;
  repeats: number;
}

const NODE_ALONE = 'node, with nothing to do';

const ROWS: Row[] = [
  { line: NODE_ALONE, repeats: 15 },
  { line: '--help', repeats: 15 },
  { line: 'run my-game.ts --games 100 --agents random', repeats: 15 },
  { line: 'run life-road --games 10000 --agents random --threads 1', repeats: 1 },
  { line: 'run tic-tac-toe --games 1000000 --agents random', repeats: 1 },
  { line: 'run tic-tac-toe --games 10000000 --agents random', repeats: 1 },
  { line: 'run connect-four --games 12000 --agents mcts:100', repeats: 3 },
  { line: 'run connect-four --games 12000 --agents mcts:100 --threads 1', repeats: 3 },
  { line: 'sweep escalation', repeats: 3 },
  { line: 'sweep escalation --threads 1', repeats: 3 },
  { line: 'sweep escalation --thorough', repeats: 3 },
  ...[...shippedGames().keys()].map((game) => ({ line: `run ${game}`, repeats: 1 })),
];

const folder = mkdtempSync(join(tmpdir(), 'playproof-bench-'));
const [peakFile, probe] = [join(folder, 'peak'), join(folder, 'peak.cjs')];
copyFileSync(packagePath('games/classics/pig.ts'), join(folder, 'my-game.ts'));
writeFileSync(
  probe,
  `process.on('exit', () => require('node:fs').writeFileSync(${JSON.stringify(peakFile)}, String(process.resourceUsage().maxRSS)));`,
);

function measure(line: string): { seconds: number; megabytes: number } {
  const words =
    line === NODE_ALONE ? [probe] : ['--require', probe, packagePath('dist/cli/main.js'), ...line.split(' ')];
  const start = performance.now();
  const { status, stderr } = spawnSync(process.execPath, words, { cwd: folder, maxBuffer: 1 << 26 });
  const seconds = (performance.now() - start) / 1000;
  if (status !== 0) throw new Error(`playproof ${line} ended with ${status}: ${stderr}`);
  return { seconds, megabytes: Number(readFileSync(peakFile, 'utf8')) / 1024 };
}

const word = process.argv[2] ?? '';
const asked = ROWS.filter(
  ({ line }) => new RegExp(word).test(line) && (!line.includes('thorough') || word.includes('thorough')),
);
const measured = new Map(asked.map((row): [Row, ReturnType<typeof measure>[]] => [row, []]));
// Rows take turns, so that those which are compared meet the same load.
for (let round = 0; asked.some(({ repeats }) => round < repeats); round++) {
  for (const [{ line, repeats }, runs] of measured) if (round < repeats) runs.push(measure(line));
}

console.log('| command | seconds | peak MB |\n| --- | --- | --- |');
for (const [{ line, repeats }, runs] of measured) {
  const seconds = runs.map((each) => each.seconds);
  const time = repeats > 1 ? spread(seconds) : threeDigits(seconds[0]);
  console.log(`| \`${line}\` | ${time} | ${threeDigits(Math.max(...runs.map((each) => each.megabytes)))} |`);
}
rmSync(folder, { recursive: true });
