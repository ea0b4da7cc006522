import { stringify } from 'csv-stringify/sync';
import type { Estimate } from '../analysis/estimate.js';
import type { BalanceResult } from '../studies/balance/balance.js';
import type { CompareResult } from '../studies/compare/compare.js';
import type { Incomplete } from '../studies/missing-games.js';
import type { RunResult } from '../studies/run/run.js';
import type { GamesSummary } from '../studies/summaries.js';
import type { SweepResult } from '../studies/sweep/sweep-result.js';
import type { TuneResult } from '../studies/tune/tune-result.js';
import { printableLines } from './printable.js';
import { rankedChoices } from './result-figures.js';

type Row = Record<string, string | number | boolean | null | undefined>;

const FIRST_COLUMNS = {
  run: ['agents', 'games'],
  balance: ['choice', 'verdict'],
  sweep: ['suite', 'label'],
  compare: ['metric', 'a'],
  tune: ['kind', 'name', 'before'],
};

/** Columns of the tables' own. A game's metric of such a name is headed `metrics.NAME`. */
const TAKEN =
  /^(agents|games|suite|label|forced_sequence|target|expected_depth|first_seat_advantage|inverts|broken|verdict|partial|(own|marginal)(_fun)?_delta|(endings|components|metrics)\..*|.*_(low|high))$/;

/** Whether a file's text starts with the columns of one of the tables below. */
export function isReportCsv(text: string): boolean {
  return Object.values(FIRST_COLUMNS).some((columns) => text.startsWith(`${columns.join(',')},`));
}

/** A text that a spreadsheet would run as a formula gets a leading apostrophe, and control characters go. Numbers stay numbers. */
function asText(given: string): string {
  const text = printableLines(given);
  return /^\s*[=+\-@＝＋－＠]/.test(text) ? `'${text}` : text;
}

/** A partial report has a last column that says so. Its table may have no rows, and is known by its first columns. */
function csvOf(kind: keyof typeof FIRST_COLUMNS, { partial }: Incomplete, rows: readonly Row[]): string {
  const columns = [...new Set([...FIRST_COLUMNS[kind], ...rows.flatMap(Object.keys)])];
  const lines = [
    [...columns, ...(partial ? ['partial'] : [])],
    ...rows.map((row) => [...columns.map((column) => row[column]), ...(partial ? [true] : [])]),
  ];
  return stringify(lines, { cast: { string: asText, boolean: String } });
}

function estimateColumns(estimates: Record<string, Estimate | null | undefined>): Row {
  const entries = Object.entries(estimates).flatMap(([name, estimate]) => [
    [name, estimate?.value],
    [`${name}_low`, estimate?.low],
    [`${name}_high`, estimate?.high],
  ]);
  return Object.fromEntries(entries);
}

function gamesColumns({ games, endings, metrics, components }: GamesSummary): Row {
  const prefixed = <T>(prefix: string, fields: Record<string, T>): Record<string, T> =>
    Object.fromEntries(Object.entries(fields).map(([name, value]) => [`${prefix}.${name}`, value]));
  return {
    games,
    ...prefixed('endings', endings),
    ...estimateColumns({
      ...Object.fromEntries(
        Object.entries(metrics).map(([name, estimate]) => [TAKEN.test(name) ? `metrics.${name}` : name, estimate]),
      ),
      ...prefixed('components', components),
    }),
  };
}

/** A row for each matchup. */
export function runCsv(result: RunResult): string {
  const rows = (result.by_players ?? [result]).flatMap(({ matchups, players }) =>
    matchups.map((matchup) => ({
      agents: matchup.agents.join(','),
      ...(result.by_players && { seat_count: players }),
      ...gamesColumns(matchup),
    })),
  );
  return csvOf('run', result, rows);
}

/** A row for each choice, the strongest first. */
export function balanceCsv(result: BalanceResult): string {
  const rows = rankedChoices(result).map(([choice, { verdict, take_rate, offers_a_game, denied, forced, games }]) => ({
    choice,
    verdict,
    offers_a_game,
    ...estimateColumns({ take_rate, denied, forced }),
    denied_games: games.denied,
    forced_games: games.forced,
  }));
  return csvOf('balance', result, rows);
}

/** A row for each scenario, with the deltas and the verdict of the modifier that it tries. */
export function sweepCsv(result: SweepResult): string {
  const { scenarios, summary, findings, unsettled } = result;
  const rows = scenarios.map((scenario): Row => {
    const { suite, label, target, expected_depth, first_seat_advantage, inverts } = scenario;
    const { own_fun_delta, marginal_fun_delta, own_delta, marginal_delta, verdict } =
      summary.top_modifiers.find(({ id }) => id === target) ?? {};
    return {
      suite,
      label,
      forced_sequence: scenario.forced_sequence.join(','),
      target,
      expected_depth,
      ...gamesColumns(scenario),
      ...estimateColumns({ first_seat_advantage }),
      inverts,
      broken: [...findings, ...unsettled].some(({ kind, subject }) => kind === 'broken_stack' && subject === label),
      ...estimateColumns({ own_fun_delta, marginal_fun_delta }),
      ...(result.metric !== 'fun' && estimateColumns({ own_delta, marginal_delta })),
      verdict,
    };
  });
  return csvOf('sweep', result, rows);
}

/** A row for each metric. */
export function compareCsv(result: CompareResult): string {
  const rows = Object.entries(result.metrics).map(([metric, { a, b, delta, ...rest }]) => ({
    metric,
    ...estimateColumns({ a, b, delta }),
    ...rest,
  }));
  return csvOf('compare', result, rows);
}

/** A row for each varied rule, and then for each goal. */
export function tuneCsv(result: TuneResult): string {
  const { varied, goals } = result;
  const cellOf = (value: unknown): Row[string] =>
    value instanceof Object ? JSON.stringify(value) : (value as Row[string]);
  return csvOf('tune', result, [
    ...varied.map(({ key, before, after }) => ({
      kind: 'rule',
      name: key,
      before: cellOf(before),
      after: cellOf(after),
    })),
    ...goals.map(({ text, before, after, delta, verdict, gain }) => ({
      kind: 'goal',
      name: text,
      ...estimateColumns({ before, after, delta }),
      verdict,
      gain,
    })),
  ]);
}
