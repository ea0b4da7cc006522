// Whether time, memory and the store follow the job: each huge game beside an ordinary one. `npm run bench costs [WORD]`
// runs the rows whose name matches WORD.
import { copyFileSync, mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { packagePath } from '../src/input/package-files.js';
import { MAIN, measureCommand } from './speed/measure-command.js';
import { threeDigits } from './speed/timings.js';

const MILLION = 'run game.ts --games 1000000 --agents random';
const SWEEP = 'sweep game.ts --games 200 --agents random';

const ROWS: Record<string, string> = {
  'a million games, no tags': MILLION,
  'a million games, 5,000 distinct tags': `${MILLION} --set tags=5000`,
  'a sweep, a table of 50 rows': `${SWEEP} --set table=@50.csv`,
  'a sweep, a table of 5,000 rows': `${SWEEP} --set table=@5000.csv`,
  'a default run, 3 actions and 20 turns': 'run game.ts',
  'a default run, 10,000 actions': 'run game.ts --set actions=10000',
  'a default run, 20,000 turns': 'run game.ts --set turns=20000',
};

function tableOf(rows: number): string {
  const lines = Array.from({ length: rows }, (_none, at) => `card_${at},${at % 9},Deal ${at} damage to any target.`);
  return ['id,cost,text', ...lines].join('\n');
}

console.log('| job | seconds | peak MB | store MB |\n| --- | --- | --- | --- |');
for (const [name, line] of Object.entries(ROWS)) {
  if (!new RegExp(process.argv[2] ?? '').test(name)) continue;
  const folder = mkdtempSync(join(tmpdir(), 'playproof-bench-'));
  copyFileSync(packagePath('bench/costs/wide-game.ts'), join(folder, 'game.ts'));
  for (const rows of [50, 5000]) writeFileSync(join(folder, `${rows}.csv`), tableOf(rows));
  const { seconds, megabytes } = await measureCommand([MAIN, ...line.split(' ')], folder);
  const stored = statSync(join(folder, '.playproof/runs.db')).size / 2 ** 20;
  console.log(`| ${name} | ${[seconds, megabytes, stored].map(threeDigits).join(' | ')} |`);
  rmSync(folder, { recursive: true });
}
