import { matchupText } from '../../src/agents/matchup.js';
import { beforeAndAfter, figure, type Writer } from '../../src/analysis/figures.js';
import { lengthMetric } from '../../src/report/result-figures.js';
import { compareSteps, noChangeText, settlingText } from '../../src/report/result-words.js';
import type { ChangeVerdict, MetricChange } from '../../src/studies/compare/change.js';
import type { CompareResult } from '../../src/studies/compare/compare.js';
import { Badge, type Tone } from './badge.js';
import { type IntervalRow, Intervals, NO_CHANGE } from './charts/intervals.js';
import { findingsSection } from './findings.js';
import { Endings } from './length.js';
import { type Contents, cutShort, type KeyFigure, type Section } from './page.js';
import { deltaWriter, metricName, rangeText } from './wording.js';

const VERDICTS: Record<ChangeVerdict, { tone: Tone; text: string }> = {
  better: { tone: 'good', text: 'Better' },
  worse: { tone: 'bad', text: 'Worse' },
  higher: { tone: 'plain', text: 'Higher' },
  lower: { tone: 'plain', text: 'Lower' },
  same: { tone: 'plain', text: 'The same' },
  unsettled: { tone: 'unsure', text: 'Not settled' },
};

type NamedChange = MetricChange & { metric: string; label: string };

export function compareContents(result: CompareResult): Contents {
  const { findings, endings, games, side_names: names = { a: 'side A', b: 'side B' } } = result;
  const changes = Object.entries(result.metrics).map(([metric, change]) => ({
    metric,
    label: metricName(metric, result),
    ...change,
  }));
  const judged = (...verdicts: ChangeVerdict[]): NamedChange[] =>
    verdicts.flatMap((verdict) => changes.filter((change) => change.verdict === verdict));
  const settled = judged('worse', 'better', 'higher', 'lower');
  const alike = changes.filter(({ verdict, a, b }) => verdict === 'same' || (a.value === 0 && b.value === 0));
  const open = judged('unsettled').filter((change) => !alike.includes(change));
  return {
    question: 'Did my change help?',
    steps: compareSteps(result, (metric) => metricName(metric, result)),
    figures: [
      ...['fun', lengthMetric(result)].flatMap((metric) =>
        changes.filter((change) => change.metric === metric).map(figureOf),
      ),
      { label: 'Clear differences', value: String(settled.length), note: `and ${open.length} not settled` },
      { label: 'Games a side', value: figure(games, 0), note: 'on the same seeds' },
    ],
    sections: [
      findings.length > 0 ? findingsSection({ findings, unsettled: [] }, '') : undefined,
      changesSection(
        'What changed',
        `Before is ${names.a}, and after is ${names.b}. Each bar is the change, in its own units.`,
        settled,
      ) ?? { title: 'What changed', body: <p class="notice">{noChangeText(result)}</p> },
      changesSection('Not settled', 'These differences could be luck, or too small to see in so many games.', open),
      {
        title: 'Endings',
        body: (
          <>
            <h3>Before: {names.a}</h3>
            <Endings parts={[{ endings: endings.a, ending_reasons: result.ending_reasons?.a }]} />
            <h3>After: {names.b}</h3>
            <Endings parts={[{ endings: endings.b, ending_reasons: result.ending_reasons?.b }]} />
          </>
        ),
      },
    ],
    facts: [
      ['Games', `${figure(games, 0)} a side`],
      ['Matchups', result.matchups.map(matchupText).join('; ')],
      ['Unchanged', alike.map(({ label }) => label).join('; ') || 'No metric'],
    ],
    leftOut: [
      ...cutShort(result.stopped),
      ...(result.left_out ?? []),
      'every kind of finding but crashes: run looks for the rest',
    ],
  };
}

function changeWriter({ metric, delta }: NamedChange): Writer {
  return deltaWriter(metric, Math.max(-delta.low, delta.high));
}

function figureOf(change: NamedChange): KeyFigure {
  const write = changeWriter(change);
  return {
    label: `${change.label}: ${VERDICTS[change.verdict].text.toLowerCase()}`,
    value: write(change.delta.value),
    note: rangeText(change.delta, write),
  };
}

function changesSection(title: string, lead: string, changes: readonly NamedChange[]): Section | undefined {
  if (changes.length === 0) return undefined;
  return { title, lead, body: <Intervals rows={changes.map(rowOf)} reference={NO_CHANGE} /> };
}

function rowOf(change: NamedChange): IntervalRow {
  const { metric, a, b, delta, verdict, games_to_settle: games } = change;
  const [before, after] = beforeAndAfter(metric, a.value, b.value);
  return {
    label: change.label,
    note: `${before} before, ${after} after`,
    estimate: delta,
    write: changeWriter(change),
    verdict: (
      <>
        <Badge {...VERDICTS[verdict]} /> <small>{settlingText(games)}</small>
      </>
    ),
  };
}
