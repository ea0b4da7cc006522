import { counted, figure, inHundred, percent, signed, withInterval } from '../analysis/figures.js';
import type { Finding } from '../analysis/finding.js';
import { COMPONENTS } from '../engine/fun-settings.js';
import { shortList } from '../engine/names.js';
import type { Award } from '../studies/sweep/awards.js';
import type { ModifierSummary } from '../studies/sweep/modifier-effects.js';
import type { SweepResult } from '../studies/sweep/sweep-result.js';
import {
  findingsSection,
  funCaveatLines,
  leftOutLines,
  playerLines,
  RANGES,
  seeLines,
  whatToDo,
} from './findings-text.js';
import { deltaWriterFor, estimateCells, sizeOf } from './metric-text.js';
import { forbiddenName, sweepSteps } from './result-words.js';
import { heading, page, table, wrapped } from './terminal.js';

const MOST_RANKED = 24;
const MOST_CULPRITS = 4;

export function sweepText(result: SweepResult): string {
  const others = result.findings.filter(({ kind }) => kind !== 'broken_stack');
  return page([
    summaryLines(result),
    whatToDo(sweepSteps(result)),
    playerLines(result),
    rankingTable(result),
    forbiddenLines(result),
    [...pairLines(result), ...awardLines(result), ...firstSeatLines(result)],
    findingsSection({ ...result, findings: others }, brokenLines(result)),
    [...skippedLines(result), ...leftOutLines(result.left_out), RANGES, ...funCaveatLines(result)],
  ]);
}

function summaryLines({ game, seed, summary, scenarios }: SweepResult): string[] {
  const games = `${counted(summary.total_games, 'game')} and ${counted(summary.control_games, 'control game')}`;
  const draws =
    'avg_draws' in summary ? `${figure(summary.avg_draws)} draws` : `${percent(summary.avg_draw_rate)} draws`;
  const timeouts = scenarios.flatMap(({ metrics }) => metrics.timeout_rate?.value ?? []);
  const late =
    timeouts.length > 0 ? `, ${percent(timeouts.reduce((a, b) => a + b) / timeouts.length)} of turns timed out` : '';
  return [
    heading(`${game}: ${counted(scenarios.length, 'scenario')}, ${games}, seed ${seed}`),
    `An average game: fun ${figure(summary.avg_game_fun)} of 10, ${figure(summary.avg_turns)} turns, ${draws}${late}.`,
  ];
}

function rankingTable({ summary, metric }: SweepResult): string[] {
  const ranked = summary.top_modifiers;
  if (ranked.length === 0) return [];
  const write = deltaWriterFor(
    metric,
    Math.max(...ranked.map(({ own_delta }) => (own_delta ? sizeOf(own_delta) : 0))) / 10,
  );
  const showsReach = ranked.some(({ reach_rate }) => reach_rate < 1);
  const rowOf = (each: ModifierSummary): string[] => [
    each.id,
    ...estimateCells(each.own_delta, write),
    ...estimateCells(each.marginal_delta, write),
    ...COMPONENTS.map((name) => each.components[name]?.value.toFixed(2) ?? '-'),
    each.verdict + (each.new_findings?.length ? ', has findings' : ''),
    showsReach ? percent(each.reach_rate) : '',
  ];
  const half = MOST_RANKED / 2;
  const rows = ranked.map(rowOf);
  if (rows.length > MOST_RANKED + 1)
    rows.splice(half, rows.length - MOST_RANKED, [`(${rows.length - MOST_RANKED} more)`]);
  const header = [
    'modifier',
    'adds',
    `to ${metric}`,
    'whole',
    'stack',
    'len',
    'prog',
    'cplx',
    'res',
    'fair',
    'verdict',
  ];
  return table([[...header, showsReach ? 'reached' : ''], ...rows], 'lrlrlrrrrrlr');
}

function forbiddenLines({ stacks_to_forbid: stacks = [] }: SweepResult): string[] {
  const lines = stacks.flatMap((each) => [
    ...wrapped('  ', `${forbiddenName(each)}: it ${each.text}.`),
    ...seeLines(each.replay),
  ]);
  return lines.length > 0 ? [heading('Stacks to forbid'), ...lines] : [];
}

function pairLines({ pairs, metric }: SweepResult): string[] {
  const told = pairs
    .toSorted((a, b) => Math.abs(b.interaction.value) - Math.abs(a.interaction.value))
    .slice(0, 3)
    .map(
      ({ ids, interaction }) =>
        `${ids.join(' + ')} ${withInterval(interaction, deltaWriterFor(metric, sizeOf(interaction)))}`,
    );
  return told.length > 0 ? wrapped('Largest interactions: ', `${told.join(', ')}.`) : [];
}

function awardLines({ awards }: SweepResult): string[] {
  const line = (title: string, award: Award | null, tell: (award: Award) => string): string[] =>
    wrapped(title.padEnd(14), award ? `${award.stack.join(' + ') || 'the baseline'}: ${tell(award)}` : 'none');
  return [
    ...line('Most Fun', awards.most_fun, ({ estimate }) => `${withInterval(estimate, signed)} fun`),
    ...line(
      'Chaos Goblin',
      awards.chaos_goblin,
      ({ estimate, metric }) => `${withInterval(estimate)} ${metric.replace('_per_', ' a ')}`,
    ),
    ...line(
      'Make It Stop',
      awards.make_it_stop,
      ({ estimate }) => `${withInterval(estimate, percent)} of games never finish`,
    ),
  ];
}

function firstSeatLines({ summary, scenarios }: SweepResult): string[] {
  const baseline = summary.baseline_first_seat_advantage;
  if (!baseline) return [];
  const inverted = scenarios.filter(({ inverts }) => inverts);
  const sure = inverted.flatMap(({ forced_sequence: stack, first_seat_advantage: lead }) =>
    lead && lead.low * lead.high > 0 ? `${stack.join(' + ')} ${inHundred(lead.value)}` : [],
  );
  const beyondNoise =
    inverted.length === 0 ? '' : sure.length > 0 ? `, clearly in ${shortList(sure, 3)}` : ', none of them clearly';
  const lead = withInterval(baseline, inHundred);
  return wrapped(
    'First seat    ',
    `${lead} in the baseline. It inverts in ${inverted.length > 0 ? counted(inverted.length, 'scenario') : 'no scenario'}${beyondNoise}.`,
  );
}

/** Broken stacks are told by their cause, since one modifier often breaks many. */
function brokenLines({ findings }: SweepResult): string[] {
  const byCause = new Map<string, Finding[]>();
  for (const finding of findings.filter(({ kind }) => kind === 'broken_stack')) {
    const cause = String(finding.smallest_stack?.toSorted());
    byCause.set(cause, [...(byCause.get(cause) ?? []), finding]);
  }
  const groups = [...byCause.values()].sort((a, b) => b.length - a.length);
  const lines = groups
    .slice(0, MOST_CULPRITS)
    .flatMap(([first, ...rest]) => [
      ...wrapped(
        '  ',
        `broken_stack: ${first.text}${rest.length > 0 ? ` The same breaks ${counted(rest.length, 'other stack')}.` : ''}`,
      ),
      ...seeLines(first.replay),
    ]);
  const rest = groups.slice(MOST_CULPRITS).map(([first]) => first.smallest_stack?.join(' + ') || 'the game itself');
  return [...lines, ...(rest.length > 0 ? wrapped('  ', `broken_stack, other causes: ${shortList(rest, 6)}.`) : [])];
}

function skippedLines({ skipped }: SweepResult): string[] {
  const labels = skipped.map(({ label }) => label);
  return labels.length > 0 ? wrapped('Skipped, as they cannot be stacked: ', `${shortList(labels, 4)}.`) : [];
}
