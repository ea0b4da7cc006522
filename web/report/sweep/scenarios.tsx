import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { counted, figure, inHundred, percent, valueWriter } from '../../../src/analysis/figures.js';
import { lengthMetric } from '../../../src/report/result-figures.js';
import type { SweepResult, SweepScenario } from '../../../src/studies/sweep/sweep-result.js';
import { Badge } from '../badge.js';
import { Intervals } from '../charts/intervals.js';
import { estimateColumn, SortableTable, type TableColumn } from '../charts/table.js';
import { ComponentMap, FUN_LEAD, FunParts } from '../fun.js';
import type { Section } from '../page.js';
import { excludes, metricName, stackName } from '../wording.js';

const nameOf = ({ forced_sequence: stack }: SweepScenario): string => stackName(stack);

export function funSection({ players, summary, scenarios }: SweepResult): Section {
  const rows = summary.top_modifiers.map(({ id, components }) => ({ label: id, components }));
  return {
    title: 'Fun',
    lead: FUN_LEAD,
    body: (
      <>
        {rows.length > 0 && <ComponentMap corner="Games with" rows={rows} />}
        <ScenarioFun scenarios={scenarios} isSolo={players === 1} />
      </>
    ),
  };
}

function ScenarioFun({ scenarios, isSolo }: { scenarios: readonly SweepScenario[]; isSolo: boolean }): JSX.Element {
  const [chosen, choose] = useState(0);
  return (
    <>
      <h3>One scenario at a time</h3>
      <label class="filters">
        Scenario
        <select value={chosen} onChange={(event) => choose(event.currentTarget.selectedIndex)}>
          {scenarios.map((scenario, at) => (
            <option key={scenario.label} value={at}>
              {nameOf(scenario)}
            </option>
          ))}
        </select>
      </label>
      <FunParts scenario={scenarios[chosen]} isSolo={isSolo} />
    </>
  );
}

export function firstSeatSection({ summary, scenarios }: SweepResult): Section | undefined {
  const stacks = scenarios
    .flatMap(({ suite, forced_sequence: stack, first_seat_advantage: estimate, inverts }) => {
      if (!estimate || suite === 'baseline') return [];
      const isClear = excludes(estimate, 0);
      const text = isClear ? 'Inverted' : 'Perhaps inverted';
      const verdict = inverts && <Badge tone={isClear ? 'plain' : 'unsure'} text={text} />;
      return [{ label: stackName(stack), estimate, verdict, surely: Math.max(estimate.low, -estimate.high) }];
    })
    .sort((a, b) => b.surely - a.surely);
  if (!summary.baseline_first_seat_advantage && stacks.length === 0) return undefined;
  const baseline = { label: stackName([]), note: 'the baseline', estimate: summary.baseline_first_seat_advantage };
  return {
    title: 'Seat advantage',
    lead: 'How many more games in 100 the first player wins than the others, between equal players. The clearest cases come first. “Inverted” means that the stack favours the other side than the baseline does.',
    body: (
      <Intervals rows={[baseline, ...stacks]} write={inHundred} reference={{ value: 0, label: 'fair' }} most={10} />
    ),
  };
}

export function scenariosSection(result: SweepResult): Section {
  return {
    title: 'Scenarios',
    lead: 'Every stack that was played, over all matchups. Choose a heading to sort by it.',
    body: <Scenarios result={result} />,
  };
}

function columnsOf(
  { metric, summary, scenarios }: SweepResult,
  isBroken: (row: SweepScenario) => boolean,
): TableColumn<SweepScenario>[] {
  const unfinished = ({ endings, games }: SweepScenario): number =>
    (endings.max_turns + endings.no_legal_actions + endings.error) / Math.max(1, games);
  const ranked = ['fun', 'turns', 'draw_rate'].includes(metric) ? [] : [metric];
  return [
    {
      title: 'Stack',
      cell: (row) => (
        <>
          {nameOf(row)} {isBroken(row) && <Badge tone="bad" text="Broken" />}
        </>
      ),
      order: nameOf,
    },
    { title: 'Modifiers', cell: (row) => row.expected_depth, order: (row) => row.expected_depth },
    ...ranked.map((name) =>
      estimateColumn<SweepScenario>(
        metricName(name),
        (row) => row.metrics[name],
        valueWriter(name, scenarios[0].metrics[name]?.value),
      ),
    ),
    estimateColumn('Fun', (row) => row.metrics.fun, valueWriter('fun')),
    estimateColumn('Turns', (row) => row.metrics[lengthMetric(row)], valueWriter('turns', summary.avg_turns)),
    estimateColumn('Draws', (row) => row.metrics.draw_rate, percent),
    estimateColumn('First seat', (row) => row.first_seat_advantage, inHundred),
    {
      title: 'Unfinished',
      cell: (row) => `${figure(unfinished(row) * row.games, 0)} of ${figure(row.games, 0)}`,
      order: unfinished,
    },
  ];
}

function Scenarios({ result }: { result: SweepResult }): JSX.Element {
  const [search, setSearch] = useState('');
  const [onlyBroken, setOnlyBroken] = useState(false);
  const broken = result.findings.flatMap(({ kind, subject }) => (kind === 'broken_stack' ? [subject] : []));
  const isBroken = ({ label }: SweepScenario): boolean => broken.includes(label);
  const words = search.toLowerCase().split(/[\s,+]+/);
  const rows = result.scenarios.filter((row) => {
    const text = `${nameOf(row)} ${row.label}`.toLowerCase();
    return words.every((word) => text.includes(word)) && (!onlyBroken || isBroken(row));
  });
  return (
    <>
      <div class="filters">
        <input
          type="search"
          aria-label="Filter by modifier"
          placeholder="Filter by modifier"
          value={search}
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
        {broken.length > 0 && (
          <label>
            <input type="checkbox" checked={onlyBroken} onChange={() => setOnlyBroken(!onlyBroken)} /> Only broken
          </label>
        )}
        <output>{`${rows.length} of ${counted(result.scenarios.length, 'scenario')}`}</output>
      </div>
      <SortableTable label="Scenario figures" columns={columnsOf(result, isBroken)} rows={rows} />
    </>
  );
}
