import { matchupText } from '../../../src/agents/matchup.js';
import { counted, figure, valueWriter } from '../../../src/analysis/figures.js';
import { settingText } from '../../../src/analysis/setting-text.js';
import { stepsFor } from '../../../src/report/result-words.js';
import type { GoalResult, TuneResult, TuneVerdict, VariedResult } from '../../../src/studies/tune/tune-result.js';
import { Badge, type Tone } from '../badge.js';
import { Figure } from '../charts/intervals.js';
import { SortableTable, type TableColumn } from '../charts/table.js';
import { findingsSection } from '../findings.js';
import type { Contents } from '../page.js';
import { deltaWriter } from '../wording.js';
import { effectsSection } from './effects.js';

const ANSWERS: Record<TuneVerdict, { value: string; note: string }> = {
  met: { value: 'Met', note: 'by the rules below' },
  already_met: { value: 'Already met', note: 'change nothing' },
  no_gain: { value: 'No gain', note: 'change nothing' },
  unsettled: { value: 'Not settled', note: 'raise --games, or widen the goals' },
  missed: { value: 'Missed', note: 'the nearest rules are below' },
};

const BADGES: Record<NonNullable<GoalResult['verdict']>, { tone: Tone; text: string }> = {
  met: { tone: 'good', text: 'Met' },
  missed: { tone: 'bad', text: 'Missed' },
  unsettled: { tone: 'unsure', text: 'Not settled' },
};

function isChanged({ before, after }: VariedResult): boolean {
  return JSON.stringify(before) !== JSON.stringify(after);
}

function stepOf({ verdict, varied }: TuneResult): string {
  const changes = varied
    .filter(isChanged)
    .map(({ key, after }) => `${key} to ${settingText(key, after)}`)
    .join(', ');
  if (verdict === 'met') return `Set ${changes}. On fresh games, that met every goal.`;
  if (verdict === 'already_met') return 'Change nothing: the goals are met already.';
  if (verdict === 'no_gain') return 'Change nothing: no other numbers were shown to do better.';
  return verdict === 'missed'
    ? 'No numbers were found that meet every goal. Let more rules vary, or widen the goals.'
    : 'The games could not tell whether the goals are met. Raise --games, or widen the goals.';
}

function badgeOf({ verdict, gain }: GoalResult): { tone: Tone; text: string } {
  if (verdict) return BADGES[verdict];
  return gain ? { tone: 'good', text: 'A gain' } : { tone: 'plain', text: 'No gain shown' };
}

function textColumn<Row>(title: string, textOf: (row: Row) => string): TableColumn<Row> {
  return { title, cell: textOf, order: textOf };
}

function figureColumn(title: string, side: 'before' | 'after' | 'delta'): TableColumn<GoalResult> {
  const writer = side === 'delta' ? deltaWriter : valueWriter;
  return {
    title,
    cell: (goal) => <Figure estimate={goal[side]} write={writer(goal.metric, goal[side]?.value)} />,
    order: (goal) => goal[side]?.value,
  };
}

const RULE_COLUMNS: TableColumn<VariedResult>[] = [
  textColumn('Rule', ({ key }) => key),
  textColumn('Before', ({ key, before }) => settingText(key, before)),
  textColumn('After', (rule) => (isChanged(rule) ? settingText(rule.key, rule.after) : 'unchanged')),
];

const GOAL_COLUMNS: TableColumn<GoalResult>[] = [
  textColumn('Goal', ({ text }) => text),
  figureColumn('Before', 'before'),
  figureColumn('After', 'after'),
  figureColumn('Change', 'delta'),
  { title: 'Verdict', cell: (goal) => <Badge {...badgeOf(goal)} />, order: (goal) => badgeOf(goal).text },
];

export function tuneContents(result: TuneResult): Contents {
  const { verdict, varied, goals, games, search, findings } = result;
  const { refused, first_refusal, crashed, first_crash } = search;
  return {
    question: 'Which numbers hit my targets?',
    steps: [...stepsFor(result.findings), stepOf(result)],
    figures: [
      { label: 'Goals', ...ANSWERS[verdict], ...(result.partial && { note: 'resume the run' }) },
      { label: 'Rules changed', value: String(varied.filter(isChanged).length), note: `of ${varied.length}` },
      { label: 'Candidates', value: figure(search.candidates, 0), note: `in ${counted(search.games, 'game')}` },
    ],
    sections: [
      findings.length > 0 ? findingsSection({ findings, unsettled: [] }, '') : undefined,
      { title: 'Rules', body: <SortableTable label="Rules" columns={RULE_COLUMNS} rows={varied} /> },
      {
        title: 'Goals',
        lead:
          games > 0
            ? `Measured on ${counted(games, 'fresh game')} a side, with seeds that the search never saw.`
            : 'No goal has been measured on fresh seeds yet.',
        body: <SortableTable label="Goals" columns={GOAL_COLUMNS} rows={goals} />,
      },
      effectsSection(result),
    ],
    facts: [
      ['Budget', counted(search.budget, 'game')],
      ['Matchups', result.matchups.map(matchupText).join('; ')],
    ],
    leftOut: [
      ...(first_refusal ? [`${counted(refused, 'candidate')} that the rules refuse. The first: ${first_refusal}`] : []),
      ...(first_crash ? [`${counted(crashed, 'candidate')} that crashed. The first: ${first_crash.text}`] : []),
      'the tests of balance and skill, which the command run makes',
    ],
  };
}
