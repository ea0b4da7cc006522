import { matchupText } from '../agents/matchup.js';
import { counted, figure, valueWriter, withInterval } from '../analysis/figures.js';
import { FUN_CAVEAT } from '../analysis/fun-model.js';
import { settingText } from '../analysis/setting-text.js';
import type { Effect, GoalResult, TuneResult, VariedResult } from '../studies/tune/tune-result.js';
import { findingLines, playerLines, RANGES_OF_CHANGES, seeLines } from './findings-text.js';
import { deltaWriterFor, estimateCells, sizeOf } from './metric-text.js';
import { heading, page, table, wrapped } from './terminal.js';

export function tuneText(result: TuneResult): string {
  const { game, seed, games, matchups, search, goals, findings } = result;
  const agents = matchups.map(matchupText).join('; ');
  const tried = `${counted(search.candidates, 'candidate')} in ${counted(search.games, 'game')}`;
  const isChanged = changedRules(result).length > 0;
  const goalTable = isChanged ? changeTable : todayTable;
  const measured = `Goals were measured on ${counted(games, 'fresh game')}${isChanged ? ' a side' : ''}, with seeds that the search never saw.`;
  return page([
    [heading(`${game}: ${tried} (${agents}), seed ${seed}`)],
    playerLines(result),
    [...wrapped('', headline(result)), ...challengerLines(result)],
    findings.flatMap((finding) => findingLines(finding)),
    isChanged ? variedTable(result) : [],
    games > 0 ? goalTable(goals) : [],
    effectTable(result),
    [
      ...passedOverLines(result),
      ...(games > 0 ? [measured, RANGES_OF_CHANGES] : ['No goal has been measured on fresh seeds yet.']),
      ...(goals.some(({ metric }) => metric === 'fun') ? [FUN_CAVEAT] : []),
    ],
  ]);
}

function changedRules({ varied }: TuneResult): VariedResult[] {
  return varied.filter(({ before, after }) => JSON.stringify(before) !== JSON.stringify(after));
}

function headline(result: TuneResult): string {
  const { length } = changedRules(result);
  const change = length === 1 ? 'This change' : `These ${length} changes`;
  const hasBounds = result.goals.some(({ verdict }) => verdict !== null);
  if (result.partial) {
    const best = length > 0 ? `${change} did best so far.` : "Nothing has done better than today's rules so far.";
    return `${best} Nothing is settled or saved until the run has finished.`;
  }
  switch (result.verdict) {
    case 'already_met':
      return "Today's rules already meet every goal. Change nothing.";
    case 'no_gain':
      return "No candidate was shown to do better than today's rules. Change nothing.";
    case 'met':
      return `${change} ${length === 1 ? 'is' : 'are'} shown to ${hasBounds ? 'meet every goal' : 'help'}.`;
    case 'unsettled':
      return `${length > 0 ? change : "Today's rules"} may meet the goals, but the games could not settle it. Raise --games from ${figure(result.search.budget, 0)}, or widen the goals.`;
    case 'missed':
      return `No candidate was found that meets every goal. ${length > 0 ? change : "Today's rules"} came nearest. Widen a range or a goal, or vary another rule.`;
  }
}

function challengerLines({ challenger, goals }: TuneResult): string[] {
  const aim = goals.find(({ verdict }) => verdict === null);
  if (!challenger?.delta || !aim) return [];
  const values = Object.entries(challenger.values).map(([key, value]) => `${key} ${settingText(key, value)}`);
  const delta = withInterval(challenger.delta, deltaWriterFor(aim.metric, sizeOf(challenger.delta)));
  return wrapped('', `The search's best (${values.join(', ')}) moved ${aim.metric} by ${delta}.`);
}

function variedTable({ varied }: TuneResult): string[] {
  const rows = varied.map(({ key, before, after }) => {
    const [was, is] = [settingText(key, before), settingText(key, after)];
    return [key, was, was === is ? 'unchanged' : is];
  });
  return table([['rule', 'before', 'after'], ...rows], 'lrr');
}

function cellsOf(goal: GoalResult, side: 'before' | 'after'): string[] {
  return estimateCells(goal[side], valueWriter(goal.metric, goal.after ? sizeOf(goal.after) : 0));
}

function verdictText({ verdict, gain }: GoalResult): string {
  if (verdict === null) return gain ? 'a gain' : 'no gain shown';
  return verdict === 'met' ? verdict : verdict.toUpperCase();
}

function changeTable(goals: readonly GoalResult[]): string[] {
  const rows = goals.map((goal) => [
    goal.text,
    ...cellsOf(goal, 'before'),
    ...cellsOf(goal, 'after'),
    ...estimateCells(goal.delta, deltaWriterFor(goal.metric, goal.delta ? sizeOf(goal.delta) : 0)),
    verdictText(goal),
  ]);
  return table([['goal', 'before', '', 'after', '', 'change', '', 'verdict'], ...rows], 'lrlrlrll');
}

function todayTable(goals: readonly GoalResult[]): string[] {
  const rows = goals.map((goal) => [goal.text, ...cellsOf(goal, 'after'), verdictText(goal)]);
  return table([['goal', 'today', '', 'verdict'], ...rows], 'lrll');
}

function effectTable({ effects, varied }: TuneResult): string[] {
  if (effects.length === 0) return [];
  const metrics = [...new Set(effects.map(({ metric }) => metric))];
  const ends = ({ points }: Effect): Effect['points'] => [points[0], points[points.length - 1]];
  const rows = varied.map(({ key }) => {
    const own = effects.filter((effect) => effect.key === key);
    const spans = own.map((effect) => {
      const write = valueWriter(
        effect.metric,
        Math.max(...ends(effect).map(({ estimate }) => Math.abs(estimate.value))),
      );
      return ends(effect).map(({ estimate }) => write(estimate.value));
    });
    return [
      key,
      ...[ends(own[0]).map(({ value }) => settingText(key, value)), ...spans].map((span) => span.join(' to ')),
    ];
  });
  return table([['from end to end (a fit)', '', ...metrics], ...rows], 'l'.repeat(metrics.length + 2));
}

function passedOverLines({ search }: TuneResult): string[] {
  const { refused, first_refusal, crashed, first_crash } = search;
  return [
    ...(first_refusal
      ? wrapped('', `Passed over ${counted(refused, 'candidate')} that the rules refuse. The first: ${first_refusal}`)
      : []),
    ...(first_crash
      ? [
          ...wrapped('', `Passed over ${counted(crashed, 'candidate')} that crashed. The first: ${first_crash.text}`),
          ...seeLines(first_crash.replay),
        ]
      : []),
  ];
}
