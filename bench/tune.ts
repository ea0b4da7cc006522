// How near `tune` ends to the best setting, beside grid and random search: `npm run bench tune [SEEDS] [GAMES]`.
import { figure, percent } from '../src/analysis/figures.js';
import { table } from '../src/report/terminal.js';
import { bestSetting, distance, gridSearch, missOf, randomSearch, tunedSetting, tuneProblem } from './tune-methods.js';
import { NOTHING_MATTERS, PROBLEMS, type Setting } from './tune-problems.js';

const [SEEDS = 30, GAMES = 6000] = process.argv.slice(2).map(Number);
/** The plain searches are run with each of these numbers of settings, and are credited with whichever did best. */
const COUNTS = [16, 36, 81, 256];
/** Not those from 1, on which the search was developed. */
const seeds = Array.from({ length: SEEDS }, (_none, at) => at + 1001);

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value) / values.length;
}

const rows = [['game', 'distance: tune', 'grid', 'random', 'shortfall: tune', 'grid', 'random']];
for (const problem of PROBLEMS) {
  const best = bestSetting(problem);
  const miss = (setting: Setting): number => missOf(problem, problem.truth(setting));
  const tuned: Setting[] = [];
  for (const seed of seeds) tuned.push(tunedSetting(await tuneProblem(problem, GAMES, seed)));
  const plain = [gridSearch, randomSearch].map((search) =>
    COUNTS.map((count) => seeds.map((seed) => search(problem, GAMES, seed, count))),
  );
  const marks = (mark: (setting: Setting) => number): number[] =>
    [[tuned], ...plain].map((tries) => Math.min(...tries.map((answers) => mean(answers.map(mark)))));
  rows.push([
    problem.name,
    ...marks((setting) => distance(problem, setting, best)).map(percent),
    ...marks((setting) => miss(setting) - miss(best)).map((missing) => figure(missing, 3)),
  ]);
}
console.log(`${GAMES} games a search, means over ${SEEDS} seeds\n\n${table(rows, 'lrrrrrr').join('\n')}\n`);

let gains = 0;
for (const seed of seeds) gains += Number((await tuneProblem(NOTHING_MATTERS, GAMES, seed)).verdict !== 'no_gain');
console.log(`With ${NOTHING_MATTERS.name}, tune reported a gain in ${gains} of ${SEEDS} searches.`);
const { user, system } = process.cpuUsage();
console.log(`CPU time: ${figure((user + system) / 1e6, 0)} s`);
