import { matchupText } from '../agents/matchup.js';
import type { Estimate } from '../analysis/estimate.js';
import { figure, percent, scoreText, withInterval } from '../analysis/figures.js';
import type { RunResult } from '../studies/run/run.js';
import type { MatchupSummary } from '../studies/summaries.js';
import { lengthMetric, sidesOf, teamsOf } from './result-figures.js';
import { table, wrapped } from './terminal.js';

const MOST_SIDES_SHOWN = 4;

/** A row for each matchup: its length, its fun, and who did how well. */
export function matchupTable(result: RunResult): string[] {
  const { matchups, objective } = result;
  const length = lengthMetric(result);
  const figureOf = (estimate: Estimate | undefined): string => (estimate ? figure(estimate.value) : '-');
  const rows = matchups.map((matchup) => [
    matchupText(matchup),
    figure(matchup.games, 0),
    figureOf(matchup.metrics[length]),
    figureOf(matchup.metrics.fun),
    percent(matchup.metrics.draw_rate.value),
    resultsText(result, matchup),
  ]);
  const sharesWins = !objective && 'among_winners_rate.0' in result.metrics;
  const title = objective ?? (sharesWins ? 'wins (for a seat, a shared win counts in full)' : 'wins');
  return table([['matchup', 'games', length, 'fun', 'draw_rate', title], ...rows], 'lrrrrl');
}

/** By agent where they differ, and otherwise by team or by seat. */
function resultsText(result: RunResult, matchup: MatchupSummary): string {
  const write = result.objective ? figure : percent;
  const byAgent = Object.entries((result.objective ? matchup.agent_scores : matchup.agent_win_rates) ?? {});
  if (byAgent.length > 1) return byAgent.map(([agent, each]) => `${agent} ${withInterval(each, write)}`).join(', ');
  const sides = sidesOf(result, matchup.metrics);
  if (result.players === 1) return sides[0] ? withInterval(sides[0].estimate, write) : '-';
  const brief = ({ name, estimate }: (typeof sides)[number]): string => `${name} ${write(estimate.value)}`;
  if (sides.length <= 2)
    return sides.map(({ name, estimate }) => `${name} ${withInterval(estimate, write)}`).join(', ');
  if (sides.length <= MOST_SIDES_SHOWN) return sides.map(brief).join(', ');
  const ranked = sides.toSorted((a, b) => b.estimate.value - a.estimate.value);
  return `best: ${brief(ranked[0])}, worst: ${brief(ranked[ranked.length - 1])}`;
}

/** The table of a game that is played for score goes by seats, so its teams get a line. */
export function teamLines({ matchups, objective }: RunResult): string[] {
  const mirror = matchups.findLast(({ agents }) => new Set(agents).size === 1);
  const told = teamsOf(mirror?.metrics ?? {}).map(({ name, estimate }) => `${name} ${withInterval(estimate, percent)}`);
  return objective && told.length > 0 ? wrapped('Teams    ', `wins with ${mirror?.agents[0]}: ${told.join(', ')}`) : [];
}

/** How the first seat's scores are spread, in each matchup of equal agents. */
export function scoreLines({ matchups, players }: RunResult): string[] {
  const told = matchups.flatMap(({ agents, score_distributions: [spread] = [] }) => {
    if (!spread || new Set(agents).size > 1) return [];
    const [min, p10, median, p90, max] = [spread.min, spread.p10, spread.median, spread.p90, spread.max].map(scoreText);
    return min === max
      ? `${agents[0]}: always ${min}`
      : `${agents[0]}: median ${median}, 8 games in 10 from ${p10} to ${p90}, all from ${min} to ${max}`;
  });
  return told.length > 0
    ? wrapped('Scores   ', `${players > 1 ? 'of the first player, with ' : ''}${told.join('; ')}`)
    : [];
}
