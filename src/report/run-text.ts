import { matchupText } from '../agents/matchup.js';
import { counted, figure, percent, signed, withInterval } from '../analysis/figures.js';
import { FUN_CAVEAT } from '../analysis/fun-model.js';
import type { RunResult } from '../studies/run/run.js';
import type { KeptGame } from '../studies/session.js';
import type { GamesSummary, MatchupSummary } from '../studies/summaries.js';
import { capLines, findingLines, findingsSection, leftOutLines } from './findings-text.js';
import { estimateCells, sizeOf, writerFor } from './metric-text.js';
import { tellReplay } from './replay-text.js';
import { firstFew, heading, page, table, wrapped } from './terminal.js';

const MOST_SEATS_SHOWN = 4;
const MOST_TAGS_EACH_WAY = 3;
/** Shown elsewhere on the page, or of no interest while they are 0. */
const TOLD_APART = /^(win_rate\.\d+|(draw|stall|dead_end|crash)_rate|(seat|timeout)_gap)$/;

export function runText(result: RunResult): string {
  const { game, games, players, seed, distinct_games: distinct, control_games: controls } = result;
  const beside = controls > 0 ? ` and ${counted(controls, 'control')}` : '';
  const title = `${game}: ${counted(games, 'game')} (${figure(distinct, 0)} distinct)${beside}, ${counted(players, 'seat')}, seed ${seed}`;
  return page([
    [heading(title)],
    expectationLines(result),
    result.expectations.length > 0 && result.findings.length === 0 ? [] : findingsSection(result),
    matchupTable(result),
    metricTable(result),
    [
      ...wrapped('Endings  ', endingsText(result)),
      ...wrapped('Fun      ', componentsText(result)),
      ...phaseLines(result),
      ...skillLines(result),
      ...actionLines(result),
      ...tagLines(result),
    ],
    [...capLines(result.stopped), ...leftOutLines(result.left_out), `Ranges are 95% intervals. ${FUN_CAVEAT}`],
  ]);
}

/** For `--only`: each game in words, with its scores. */
export function onlyText(result: RunResult, kept: readonly KeptGame[]): string {
  const fun = result.metrics.fun ? `${figure(result.metrics.fun.value)} of 10: ` : '';
  return page([
    ...kept.map(({ game, replay }) => [tellReplay(game, replay).trimEnd()]),
    result.findings.filter(({ kind }) => kind === 'crash').flatMap(findingLines),
    [...wrapped('Fun      ', fun + componentsText(result)), ...phaseLines(result), FUN_CAVEAT],
  ]);
}

function expectationLines({ expectations }: RunResult): string[] {
  const rows = expectations.map(({ text, metric, verdict, estimate, games }) => [
    text,
    verdict === 'met' ? verdict : verdict.toUpperCase(),
    ...estimateCells(estimate, writerFor(metric, estimate?.value ?? 0)),
    figure(games, 0),
  ]);
  return rows.length > 0 ? table([['expectation', 'verdict', 'measured', '', 'games'], ...rows], 'llrlr') : [];
}

function matchupTable({ matchups }: RunResult): string[] {
  const rows = matchups.map((matchup) => [
    matchupText(matchup),
    figure(matchup.games, 0),
    figure(matchup.metrics.turns.value),
    matchup.metrics.fun ? figure(matchup.metrics.fun.value) : '-',
    percent(matchup.metrics.draw_rate.value),
    winsText(matchup),
  ]);
  return table([['matchup', 'games', 'turns', 'fun', 'draw_rate', 'wins'], ...rows], 'lrrrrl');
}

/** By agent where they differ, and otherwise by seat. */
function winsText({ agents, agent_win_rates: byAgent, metrics }: MatchupSummary): string {
  const rates = Object.entries(byAgent);
  if (rates.length > 1) return rates.map(([agent, rate]) => `${agent} ${withInterval(rate, percent)}`).join(', ');
  const seats = agents.map((_agent, seat) => ({ seat, rate: metrics[`win_rate.${seat}`] }));
  if (seats.length <= 2) return seats.map(({ seat, rate }) => `seat ${seat} ${withInterval(rate, percent)}`).join(', ');
  const brief = ({ seat, rate }: (typeof seats)[number]): string => `seat ${seat} ${percent(rate.value)}`;
  if (seats.length <= MOST_SEATS_SHOWN) return seats.map(brief).join(', ');
  const ranked = seats.toSorted((a, b) => b.rate.value - a.rate.value);
  return `best: ${brief(ranked[0])}, worst: ${brief(ranked[ranked.length - 1])}`;
}

function metricTable({ metrics }: RunResult): string[] {
  const cells = Object.entries(metrics)
    .filter(([name, estimate]) => !TOLD_APART.test(name) && !(name === 'events_per_turn' && estimate.value === 0))
    .map(([name, estimate]) => [name, ...estimateCells(estimate, writerFor(name, sizeOf(estimate)))]);
  const half = Math.ceil(cells.length / 2);
  const rows = cells.slice(0, half).map((left, at) => [...left, ...(cells[half + at] ?? [])]);
  return table([['all matchups', '', ''], ...rows], 'lrllrl');
}

function endingsText({ endings }: RunResult): string {
  return Object.entries(endings)
    .flatMap(([ending, count]) => (count > 0 ? `${ending} ${figure(count, 0)}` : []))
    .join(', ');
}

function componentsText({ components }: Pick<GamesSummary, 'components'>): string {
  return Object.entries(components)
    .map(([name, score]) => `${name} ${score ? figure(score.value) : 'not set'}`)
    .join(', ');
}

function phaseLines({ phases }: RunResult): string[] {
  const told = phases.flatMap(({ phase, games, metrics }) =>
    metrics.fun ? `${phase}: fun ${figure(metrics.fun.value)} in ${figure(games, 0)}` : [],
  );
  return told.length > 0 ? wrapped('Phases   ', firstFew(told, 6)) : [];
}

function skillLines({ ladder }: RunResult): string[] {
  const told = ladder.flatMap(({ agent, elo, score }) => {
    if (elo) return score ? `${agent} ${withInterval(elo, (value) => signed(value, 0))}` : `Elo against ${agent} at 0`;
    return score ? `${agent} wins ${withInterval(score, percent)}` : [];
  });
  return told.length > 1 ? wrapped('Skill    ', told.join('; ')) : [];
}

function actionLines({ actions }: RunResult): string[] {
  const [matchup, kinds = {}] = Object.entries(actions).at(-1) ?? [];
  const told = Object.entries(kinds)
    .sort(([, a], [, b]) => b.taken.value - a.taken.value)
    .map(([kind, { taken }]) => `${kind} ${percent(taken.value)}`);
  return told.length > 0 ? wrapped('Actions  ', `taken by ${matchup} when offered: ${firstFew(told, 10)}`) : [];
}

function tagLines({ tags }: RunResult): string[] {
  const ranked = Object.entries(tags)
    .flatMap(([tag, { lift }]) => (lift ? [{ tag, lift }] : []))
    .sort((a, b) => b.lift.value - a.lift.value);
  const shown = ranked.filter((_tag, at) => at < MOST_TAGS_EACH_WAY || at >= ranked.length - MOST_TAGS_EACH_WAY);
  const told = shown.map(({ tag, lift }) => `${tag} ${withInterval(lift, (value) => signed(value * 100, 1))}`);
  const part = shown.length < ranked.length ? `, best and worst of ${ranked.length}` : '';
  return told.length > 0
    ? wrapped('Tags     ', `points of win rate over seats without${part}: ${told.join(', ')}`)
    : [];
}
