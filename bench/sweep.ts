// Escalation's default sweep on several seeds: its time, its unsure verdicts, and whether its intervals hold the true
// figures. `npm run bench sweep [SEEDS] [MAIN]`, where MAIN is dist/cli/main.js of another build, which then runs in turns.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import type { Estimate } from '../src/analysis/estimate.js';
import { total } from '../src/analysis/measure.js';
import type { SweepResult } from '../src/studies/sweep/sweep-result.js';
import { MAIN, measureCommand } from './speed/measure-command.js';
import { threeDigits } from './speed/timings.js';

const [seeds = '5', other] = process.argv.slice(2);
const deltas = new Map<string, Estimate[]>();

async function sweepWith(main: string, seed: number): Promise<string> {
  const folder = mkdtempSync(join(tmpdir(), 'playproof-bench-'));
  const { seconds, stdout } = await measureCommand([main, 'sweep', 'escalation', `--seed=${seed}`, '--json'], folder);
  rmSync(folder, { recursive: true });
  const { summary }: SweepResult = JSON.parse(stdout);
  for (const { id, own_fun_delta: delta } of main === MAIN ? summary.top_modifiers : [])
    if (delta) deltas.set(id, [...(deltas.get(id) ?? []), delta]);
  const unsure = summary.top_modifiers.filter(({ verdict }) => verdict === 'unsure').length;
  return `${unsure} unsure, ${threeDigits(seconds)} s, ${summary.total_games + summary.control_games} games`;
}

console.log('| seed | this build | the other |\n| --- | --- | --- |');
for (let seed = 1; seed <= Number(seeds); seed++)
  console.log(`| ${seed} | ${await sweepWith(MAIN, seed)} | ${other ? await sweepWith(resolve(other), seed) : ''} |`);

// The mean of the other seeds stands in for the true figure. Its own error makes this a strict test.
let [held, all] = [0, 0];
console.log('\n| complication | mean own fun delta |\n| --- | --- |');
for (const [id, estimates] of deltas) {
  const sum = total(estimates.map(({ value }) => value));
  for (const { value, low, high } of estimates) {
    const others = (sum - value) / (estimates.length - 1);
    held += Number(low <= others && others <= high);
    all++;
  }
  console.log(`| ${id} | ${(sum / estimates.length).toFixed(2)} |`);
}
console.log(`\n${held} of ${all} intervals hold the mean of the other seeds.`);
