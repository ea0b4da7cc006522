// How well each agent plays each game, against the game's best script or, where it has none, the search that Playproof
// 0.1.0 used. `npm run bench strength [GAME...]`, with SEEDS=1,2,3 and GAMES=1000 unless those are set.

import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Estimate, type RunOptions, type RunResult, run } from 'playproof';
import { canEvaluate } from '../src/agents/search/search-context.js';
import { figure, percent, withInterval } from '../src/analysis/figures.js';
import { canSearch, hasRivals, playsForScore, type Scenario } from '../src/engine/game.js';
import { packagePath, shippedGames } from '../src/input/package-files.js';
import { shippedScenario } from './speed/ours.js';

const SEEDS = (process.env.SEEDS ?? '1,2,3').split(',').map(Number);
const GAMES = Number(process.env.GAMES ?? 1000);
/** An agent that would take longer than this for all its games plays fewer. */
const MOST_SECONDS = 4;
const THREAD_START_SECONDS = 0.15;
const SIZING_GAMES = 2;

/** The strongest first. The last games were written after the learner, which was never tuned on them. */
const YARDSTICKS: Record<string, string[]> = {
  'deck-builder': ['money_hex', 'money'],
  'dungeon-run': ['sums'],
  'five-dice': ['sensible'],
  'trick-taking': ['counter'],
  pig: ['hold_at_20'],
  'kuhn-poker': ['equilibrium'],
  'life-road': ['careful'],
  escalation: ['minimax:2000'],
  auction: ['valuer'],
  'grid-battle': ['focus_fire'],
};
const UNSEEN = ['auction', 'grid-battle'];

interface Subject {
  name: string;
  source: string;
  scenario: Scenario;
  store: string;
}

async function timed(
  subject: Subject,
  options: RunOptions,
): Promise<{ result: RunResult; training: number; playing: number }> {
  const times = { start: performance.now(), trained: performance.now(), playing: 0 };
  let began = times.start;
  const onProgress: RunOptions['onProgress'] = ({ stage, unit, done }) => {
    if (unit) times.trained = performance.now();
    if (stage !== 'Playing the matchups') return;
    if (done === 0) began = performance.now();
    times.playing = performance.now() - began;
  };
  const result = await run(subject.source, { store: subject.store, timeout: 600, onProgress, ...options });
  return { result, training: (times.trained - times.start) / 1000, playing: times.playing / 1000 };
}

/** Its score, or its share of the wins with draws shared. */
function strengthOf({ scenario }: Subject, { matchups: [matchup] }: RunResult, agent: string): string {
  if (playsForScore(scenario.game)) return withInterval(matchup.agent_scores?.[agent] as Estimate);
  const draws = hasRivals(scenario) ? matchup.metrics.draw_rate.value : 0;
  return `${withInterval(matchup.agent_win_rates[agent], percent)}${draws >= 0.005 ? `, ${percent(draws)} drawn` : ''}`;
}

async function row(subject: Subject, agent: string, against: string, seed: number, training = ''): Promise<void> {
  const isDuel = hasRivals(subject.scenario);
  const options = { agents: isDuel ? `${agent},${against}` : agent, seed };
  const sizing = agent.startsWith('learner')
    ? undefined
    : await timed(subject, { ...options, games: SIZING_GAMES, threads: 1 });
  const affordable = sizing
    ? (2 * MOST_SECONDS * SIZING_GAMES) / Math.max(0.02, sizing.playing - THREAD_START_SECONDS)
    : GAMES;
  const games = Math.min(GAMES, Math.max(8, 4 * Math.floor(affordable / 4)));
  const { result, playing } = await timed(subject, { ...options, games, threads: 2 });
  const [{ metrics, agents }] = result.matchups;
  const moves = (games * metrics.turns.value * agents.filter((each) => each === agent).length) / agents.length;
  const cells = [subject.name, agent, seed, isDuel ? against : '', strengthOf(subject, result, agent), games, training];
  console.log(`| ${[...cells, figure((2e6 * playing) / moves, 0)].join(' | ')} |`);
}

async function measure(subject: Subject): Promise<void> {
  const { game } = subject.scenario;
  const yardsticks = YARDSTICKS[subject.name] ?? ['mcts:100'];
  // The first seed has the tournament, which trains two learners. The others train one each, side by side.
  const first = await timed(subject, { seed: SEEDS[0], games: game.matchups ? 500 : 2 });
  const others = await Promise.all(
    SEEDS.slice(1).map((seed) => timed(subject, { seed, agents: 'learner', games: 1, threads: 1 })),
  );
  const chosen = first.result.best_agent?.name ?? 'learner';
  for (const [at, { training }] of [first, ...others].entries()) {
    const note = `${figure(training, 0)} s${at === 0 ? `; the default is ${chosen}` : ''}`;
    for (const against of yardsticks) await row(subject, 'learner', against, SEEDS[at], note);
  }
  if (chosen.startsWith('learner:')) await row(subject, chosen, yardsticks[0], SEEDS[0]);
  const searching = canSearch(game) ? [...(canEvaluate(game) ? ['greedy'] : []), 'minimax:2000', 'mcts:100'] : [];
  const plain = [...(hasRivals(subject.scenario) ? [] : yardsticks), 'random', ...searching];
  for (const agent of new Set(plain))
    if (!hasRivals(subject.scenario) || agent !== yardsticks[0]) await row(subject, agent, yardsticks[0], SEEDS[0]);
}

const folder = mkdtempSync(join(tmpdir(), 'playproof-'));
const named = process.argv.slice(2);
console.log('| game | agent | seed | against | wins, or score | games | training | µs a move, all seats included |');
console.log(`|${' --- |'.repeat(8)}`);
try {
  for (const name of named.length > 0 ? named : [...shippedGames().keys(), ...UNSEEN]) {
    const source = UNSEEN.includes(name) ? packagePath('bench', 'strength', `${name}.ts`) : name;
    await measure({ name, source, scenario: await shippedScenario(source), store: join(folder, 'runs.db') });
  }
} finally {
  rmSync(folder, { recursive: true, force: true });
}
