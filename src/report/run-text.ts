import { matchupText } from '../agents/matchup.js';
import { counted, figure, percent, signed, valueWriter, withInterval } from '../analysis/figures.js';
import { FUN_CAVEAT } from '../analysis/fun-model.js';
import { shortList } from '../engine/names.js';
import type { RunResult } from '../studies/run/run.js';
import type { KeptGame } from '../studies/session.js';
import type { GamesSummary } from '../studies/summaries.js';
import {
  capLines,
  findingLines,
  findingsSection,
  funCaveatLines,
  gameTurnsLines,
  leftOutLines,
  playerLines,
  RANGES,
  whatToDo,
} from './findings-text.js';
import { flowLines } from './flow-text.js';
import { matchupTable, scoreLines, teamLines } from './matchup-text.js';
import { estimateCells, sizeOf } from './metric-text.js';
import { tellReplay } from './replay-text.js';
import { leadMatchupOf, liftOf, sideBySide, sureGap } from './result-figures.js';
import { positionSentences, runSteps, stepsFor } from './result-words.js';
import { crossTableLines, tagMatchupTables } from './table-text.js';
import { heading, page, table, wrapped } from './terminal.js';

const MOST_TAGS_EACH_WAY = 3;
/** A longer ladder reads better as the cross table. */
const MOST_RUNGS = 6;
/** Shown elsewhere on the page, or of no interest while they are 0. */
const TOLD_APART =
  /^((win|team_win|among_winners|reason)_rate\..+|(draw|stall|dead_end|crash)_rate|(seat|timeout|among_winners)_gap)$/s;

export function runText(result: RunResult): string {
  const { game, games, players, seed, distinct_games: distinct, control_games: controls } = result;
  if (result.by_players) return seatCountsText(result, result.by_players);
  const shown = leadMatchupOf(result) ?? result;
  const beside = controls > 0 ? ` and ${counted(controls, 'control game')}` : '';
  const title = `${game}: ${counted(games, 'game')} (${figure(distinct, 0)} distinct)${beside}, ${counted(players, 'player')}, seed ${seed}`;
  return page([
    [heading(title), ...positionSentences(result).flatMap((sentence) => wrapped('', sentence))],
    whatToDo(runSteps(result)),
    playerLines(result),
    expectationLines(result),
    (result.expectations.length > 0 || result.from_turn) && result.findings.length === 0 ? [] : findingsSection(result),
    matchupTable(result),
    crossTableLines(result.cross_table),
    ...tagMatchupTables(result.tag_matchups),
    metricTable(result),
    [
      ...wrapped('Endings  ', endingsText(shown)),
      ...reasonLines(shown),
      ...teamLines(result),
      ...scoreLines(result),
      ...wrapped('Fun      ', componentsText(shown)),
      ...phaseLines(result),
      ...flowLines(result),
      ...skillLines(result),
      ...actionLines(result),
      ...tagLines(result),
    ],
    [
      ...capLines(result.stopped),
      ...leftOutLines(result.left_out),
      ...gameTurnsLines(result),
      RANGES,
      ...funCaveatLines(result),
    ],
  ]);
}

function seatCountsText(result: RunResult, runs: readonly RunResult[]): string {
  const rows = sideBySide(runs).map(({ label, cells, isRate }) => [
    label,
    ...cells.map((cell) => (cell ? withInterval(cell, isRate ? percent : figure) : '-')),
  ]);
  const each = (lines: (run: RunResult) => string[]): string[] =>
    runs.flatMap((run) => (lines(run).length > 0 ? [heading(counted(run.players, 'player')), ...lines(run)] : []));
  return page([
    [heading(`${result.game}: ${runs.map(({ players }) => players).join(', ')} players, seed ${result.seed}`)],
    whatToDo(stepsFor(result.findings)),
    table([['players', ...runs.map(({ players }) => String(players))], ...rows], 'l'.repeat(runs.length + 1)),
    findingsSection(result),
    each((run) => [...playerLines(run), ...expectationLines(run), ...leftOutLines(run.left_out)]),
    [RANGES, ...funCaveatLines(result)],
  ]);
}

/** For `--only`: each game in words, with its scores. */
export function onlyText(result: RunResult, kept: readonly KeptGame[]): string {
  const fun = result.metrics.fun ? `${figure(result.metrics.fun.value)} of 10: ` : '';
  return page([
    ...kept.map(({ game, replay }) => [tellReplay(game, replay).trimEnd()]),
    result.findings.filter(({ kind }) => kind === 'crash').flatMap((finding) => findingLines(finding)),
    [...wrapped('Fun      ', fun + componentsText(result)), ...phaseLines(result), FUN_CAVEAT],
  ]);
}

function expectationLines({ expectations }: RunResult): string[] {
  const rows = expectations.map(({ text, metric, verdict, estimate, games }) => [
    text,
    verdict === 'met' ? verdict : verdict.toUpperCase(),
    ...estimateCells(estimate, valueWriter(metric, estimate?.value ?? 0)),
    figure(games, 0),
  ]);
  return rows.length > 0 ? table([['expectation', 'verdict', 'measured', '', 'games'], ...rows], 'llrlr') : [];
}

function metricTable(result: RunResult): string[] {
  const best = leadMatchupOf(result);
  const { metrics } = best ?? result;
  const cells = Object.entries(metrics)
    .filter(([name, estimate]) => !TOLD_APART.test(name) && !(name === 'events_per_turn' && estimate.value === 0))
    .map(([name, estimate]) => [name, ...estimateCells(estimate, valueWriter(name, sizeOf(estimate)))]);
  const half = Math.ceil(cells.length / 2);
  const rows = cells.slice(0, half).map((left, at) => [...left, ...(cells[half + at] ?? [])]);
  return table([[best ? `with ${matchupText(best)}` : 'all matchups', '', ''], ...rows], 'lrllrl');
}

function endingsText({ endings }: GamesSummary): string {
  return Object.entries(endings)
    .flatMap(([ending, count]) => (count > 0 ? `${ending} ${figure(count, 0)}` : []))
    .join(', ');
}

function reasonLines({ ending_reasons: reasons = {}, metrics }: GamesSummary): string[] {
  const told = Object.keys(reasons).map(
    (reason) => `${reason} ${withInterval(metrics[`reason_rate.${reason}`], percent)}`,
  );
  return told.length > 0 ? wrapped('Reasons  ', shortList(told, 8)) : [];
}

function componentsText({ components }: Pick<GamesSummary, 'components'>): string {
  return Object.entries(components)
    .map(([name, score]) => `${name} ${score ? figure(score.value) : 'not set'}`)
    .join(', ');
}

function phaseLines({ phases, matchups }: RunResult): string[] {
  const told = phases.flatMap(({ phase, games, metrics }) =>
    metrics.fun ? `${phase}: fun ${figure(metrics.fun.value)} in ${figure(games, 0)}` : [],
  );
  return told.length > 0
    ? wrapped('Phases   ', `${matchups.length > 1 ? 'over all matchups, ' : ''}${shortList(told, 6)}`)
    : [];
}

function skillLines({ ladder, objective, cross_table: crossTable }: RunResult): string[] {
  if (crossTable && ladder.length > MOST_RUNGS) return [];
  const told = ladder.flatMap(({ agent, against, elo, score, mean_score: mean }) => {
    if (mean && (objective || !elo)) {
      const wins = score && !objective ? `wins ${withInterval(score, percent)} and ` : '';
      return `${agent} ${wins}scores ${withInterval(mean)}${against ? ` against ${against}` : ''}`;
    }
    if (elo) return score ? `${agent} ${withInterval(elo, (value) => signed(value, 0))}` : `Elo against ${agent} at 0`;
    return score ? `${agent} wins ${withInterval(score, percent)}${against ? ` against ${against}` : ''}` : [];
  });
  return told.length > 1 ? wrapped('Skill    ', told.join('; ')) : [];
}

function actionLines({ actions }: RunResult): string[] {
  const [matchup, kinds = {}] = Object.entries(actions).at(-1) ?? [];
  const told = Object.entries(kinds)
    .sort(([, a], [, b]) => b.taken.value - a.taken.value)
    .map(([kind, { taken }]) => `${kind} ${percent(taken.value)}`);
  return told.length > 0 ? wrapped('Actions  ', `taken by ${matchup} when offered: ${shortList(told, 10)}`) : [];
}

function tagLines(result: RunResult): string[] {
  const { tags, objective } = result;
  const ranked = Object.entries(tags)
    .flatMap(([tag, summary]) => {
      const lift = liftOf(summary);
      return lift ? [{ tag, lift }] : [];
    })
    .sort((a, b) => sureGap(b.lift) - sureGap(a.lift) || b.lift.value - a.lift.value);
  const shown = ranked.filter((_tag, at) => at < MOST_TAGS_EACH_WAY || at >= ranked.length - MOST_TAGS_EACH_WAY);
  const told = shown.map(
    ({ tag, lift }) => `${tag} ${withInterval(lift, (value) => (objective ? signed(value) : signed(value * 100, 1)))}`,
  );
  const part = shown.length < ranked.length ? `, best and worst of ${ranked.length}` : '';
  return told.length > 0
    ? wrapped(
        'Tags     ',
        `with ${leadMatchupOf(result)?.agents[0]}, ${objective ?? 'wins in 100'} over players without${part}: ${told.join(', ')}. A tag that is earned may go with winning and not cause it: balance tests that.`,
      )
    : [];
}
