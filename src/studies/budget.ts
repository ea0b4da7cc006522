import { guessTurnsImagined } from '../agents/registry.js';
import { COLUMN } from '../analysis/columns.js';
import type { MatchupStats } from '../analysis/matchup-stats.js';
import { total } from '../analysis/measure.js';
import type { Sample } from '../analysis/sample.js';
import type { Trial } from './results.js';
import type { Study } from './study.js';

/** Games are added in these steps, so that the cost of a slow game is known before many are started. */
const SIZING_STEPS = [2, 16];

/** Plays `wanted` games of each matchup, or as many as the work allows. */
export async function playAffordable(
  study: Study,
  stage: string,
  trial: Trial,
  wanted: number | readonly number[],
  work: number,
): Promise<void> {
  for (const step of SIZING_STEPS) {
    const games = affordable(trial.matchupStats, wanted, work).map((most) => Math.min(most, step));
    await study.play(stage, trial.upTo(games));
  }
  await study.play(stage, trial.upTo(affordable(trial.matchupStats, wanted, work)));
}

/** Each matchup gets an equal part of the work, and what a cheap one leaves goes to the others. */
function affordable(matchupStats: readonly MatchupStats[], wanted: number | readonly number[], work: number): number[] {
  const counts = new Map<MatchupStats, number>();
  let left = work;
  for (const stats of matchupStats.toSorted((a, b) => a.workAGame - b.workAGame)) {
    const most = left / (matchupStats.length - counts.size) / stats.workAGame;
    const games = typeof wanted === 'number' ? wanted : wanted[matchupStats.indexOf(stats)];
    const count = most >= games ? games : Math.max(stats.games.rows, roundDown(most, stats.matchup.rotations));
    counts.set(stats, count);
    left = Math.max(0, left - count * stats.workAGame);
  }
  return matchupStats.map((stats) => counts.get(stats) ?? 0);
}

/** To a round number, and to whole seeds where it can. */
function roundDown(games: number, rotations: number): number {
  const step = games >= 1000 ? 100 : games >= 50 ? 10 : 1;
  const round = Math.floor(games / step) * step || 0;
  return round >= rotations ? round - (round % rotations) : round;
}

/** For one game with these agents in its seats, from the length of the games in the sample. */
export function guessWork(study: Study, sample: Sample, agents: readonly string[]): number {
  const turns = sample.mean(COLUMN.metric('turns')).value;
  const choicesASeat = sample.sum(COLUMN.choices).value / sample.rows / agents.length;
  const imagined = agents.map(
    (agent) => choicesASeat * guessTurnsImagined(study.base.scenario, agent, turns, study.plan.budgets),
  );
  return (turns + total(imagined)) * study.turnCost;
}
