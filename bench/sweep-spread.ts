// Whether a sweep's intervals are honest: over ten seeds, each complication's own fun delta should vary about as much
// as its interval says. `npm run bench sweep-spread [SEEDS]`.

import { studentQuantile } from '../src/analysis/distributions.js';
import { ALPHA, type Estimate } from '../src/analysis/estimate.js';
import { total } from '../src/analysis/measure.js';
import type { Incomplete } from '../src/studies/missing-games.js';
import { startStudy } from '../src/studies/new-study.js';
import { STUDY_OPTIONS } from '../src/studies/options.js';
import type { Session } from '../src/studies/session.js';
import { Study } from '../src/studies/study.js';
import { Controls } from '../src/studies/sweep/controls.js';
import { ModifierEffects } from '../src/studies/sweep/modifier-effects.js';
import { depthsOf, Stacks } from '../src/studies/sweep/stacks.js';

const SEEDS = Number(process.argv[2] ?? 10);
const GAMES = 10;

/** Plays just the controls of a default sweep, which are all that the own deltas rest on. */
async function ownDeltas(seed: number): Promise<[string, Estimate | null][]> {
  const study = async (session: Session): Promise<Incomplete & { deltas: [string, Estimate | null][] }> => {
    const side = new Study(session);
    const stacks = new Stacks(side);
    const controls = new Controls(side, stacks, side.plan.matchups, depthsOf('all'));
    await side.play('controls', controls.contrastGames(stacks.ids, 0, GAMES));
    const effects = new ModifierEffects(controls, [], ALPHA);
    return { deltas: stacks.ids.map((id) => [id, effects.ownDelta(id, 'fun')]), left_out: [] };
  };
  return (await startStudy({ command: 'controls', options: STUDY_OPTIONS, study }, ['escalation'], { seed })).result
    .deltas;
}

const deltas = new Map<string, Estimate[]>();
for (let seed = 1; seed <= SEEDS; seed++) {
  for (const [id, delta] of await ownDeltas(seed)) if (delta) deltas.set(id, [...(deltas.get(id) ?? []), delta]);
  console.error(`Swept seed ${seed} of ${SEEDS}.`);
}

const mean = (values: readonly number[]): number => total(values) / values.length;
const square = (value: number): number => value * value;
const rows = [...deltas].map(([id, estimates]) => {
  const centre = mean(estimates.map(({ value }) => value));
  const seen = total(estimates.map(({ value }) => square(value - centre))) / (estimates.length - 1);
  const said = mean(estimates.map(({ low, high }) => square((high - low) / 2 / studentQuantile(ALPHA, GAMES - 1))));
  return { id, centre, seen, said };
});

console.log('| complication | mean delta | deviation seen | deviation said |\n| --- | --- | --- | --- |');
for (const { id, centre, seen, said } of rows.sort((a, b) => b.centre - a.centre)) {
  console.log(`| \`${id}\` | ${centre.toFixed(2)} | ${Math.sqrt(seen).toFixed(2)} | ${Math.sqrt(said).toFixed(2)} |`);
}
const ratio = Math.sqrt(mean(rows.map(({ seen }) => seen)) / mean(rows.map(({ said }) => said)));
console.log(`\nOver all of them, what was seen is ${ratio.toFixed(2)} times what was said.`);
