import { matchupText } from '../../../src/agents/matchup.js';
import { lineupName } from '../../../src/analysis/agent-name.js';
import { counted, figure, valueWriter } from '../../../src/analysis/figures.js';
import { leadMatchupOf, lengthMetric } from '../../../src/report/result-figures.js';
import { positionSentences, runSteps } from '../../../src/report/result-words.js';
import type { RunResult } from '../../../src/studies/run/run.js';
import { Badge } from '../badge.js';
import { Figure } from '../charts/intervals.js';
import { findingsFigure, findingsSection } from '../findings.js';
import { FUN_LEAD, FunParts } from '../fun.js';
import { lengthSection } from '../length.js';
import { type Contents, cutShort, type KeyFigure, type Section } from '../page.js';
import { crossTableSection, tagMatchupsSection } from '../pairings.js';
import { capitalised, metricName, rangeText } from '../wording.js';
import { ladderSection, matchupsSection } from './agents.js';
import { curvesSection, luckSection, seatCountsSection, survivalSection } from './flow.js';
import { scoresSection, seatsSection, teamsSection } from './sides.js';
import { actionsSection, tagsSection } from './usage.js';

const TONES = { met: 'good', missed: 'bad', unsettled: 'unsure' } as const;

export function runContents(result: RunResult): Contents {
  const { games, expectations } = result;
  const lead = leadMatchupOf(result);
  const { metrics } = lead ?? result;
  const figureOf = (metric: string, label: string): KeyFigure => {
    const estimate = metrics[metric];
    if (!estimate) return { label, value: '–' };
    const write = valueWriter(metric, estimate.value);
    return { label, value: write(estimate.value), note: rangeText(estimate, write) };
  };
  const isGate = expectations.length > 0;
  const isJudged = !result.from_turn || result.findings.length > 0;
  const allClear = result.best_agent?.plays_poorly
    ? 'No agent plays this game well enough to judge its balance. No game crashed or got stuck.'
    : `No findings in ${counted(games, 'game')}. A small or rare problem can hide from a short run, and only the command balance tries every card and action.`;
  return {
    question: 'Is this game healthy?',
    steps: [
      ...positionSentences(result),
      ...(isGate || result.from_turn || result.findings.length > 0 ? [] : [allClear]),
      ...runSteps(result),
    ],
    figures: [
      ...(isJudged ? [findingsFigure(result)] : []),
      ...(result.players === 1
        ? [result.objective ? figureOf('score.0', 'Score') : figureOf('win_rate.0', 'Games won')]
        : []),
      ...(result.can_judge_fun === false ? [] : [figureOf('fun', 'Fun, out of 10')]),
      figureOf(lengthMetric(result), 'Turns a game'),
      { label: 'Games', value: figure(games, 0), note: `${figure(result.distinct_games, 0)} distinct` },
    ],
    sections: [
      isJudged ? findingsSection(result, allClear) : undefined,
      expectationsSection(result),
      seatCountsSection(result),
      survivalSection(result),
      tagMatchupsSection(result.tag_matchups),
      matchupsSection(result),
      scoresSection(result),
      teamsSection(result),
      seatsSection(result),
      curvesSection(result),
      lead?.turns_histogram
        ? lengthSection({ ...lead, turns_histogram: lead.turns_histogram }, [lead], `With ${lineupName(lead)}`)
        : lengthSection(result, [result], 'Over all matchups'),
      {
        title: 'Fun',
        lead: `${FUN_LEAD}${lead ? ` These are with ${lineupName(lead)}.` : ''}`,
        body: <FunParts scenario={{ ...result, ...lead }} isSolo={result.players === 1} />,
      },
      ladderSection(result),
      crossTableSection(result.cross_table),
      luckSection(result),
      actionsSection(result),
      tagsSection(result),
      metricsSection(result),
    ],
    facts: [
      ['Games', `${figure(games, 0)}, and ${figure(result.control_games, 0)} more to test findings and rank agents`],
      ['Matchups', result.matchups.map(matchupText).join('; ')],
    ],
    leftOut: [
      ...cutShort(result.stopped),
      ...(isGate ? ['the tests of balance and skill: run without --expect has them'] : []),
      ...result.left_out,
    ],
  };
}

function expectationsSection({ expectations }: RunResult): Section | undefined {
  if (expectations.length === 0) return undefined;
  return {
    title: 'Expectations',
    lead: 'An expectation is met, or missed, only once its whole range is on one side.',
    body: (
      <ul class="expectations">
        {expectations.map(({ text, metric, verdict, estimate, games }) => (
          <li key={text}>
            <Badge tone={TONES[verdict]} text={verdict === 'unsettled' ? 'Not settled' : capitalised(verdict)} />
            <div>
              <code>{text}</code> <small>after {counted(games, 'game')}</small>
            </div>
            <div class="value">
              <Figure estimate={estimate} write={valueWriter(metric, estimate?.value)} />
            </div>
          </li>
        ))}
      </ul>
    ),
  };
}

function metricsSection(result: RunResult): Section {
  const lead = leadMatchupOf(result);
  const { metrics } = lead ?? result;
  return {
    title: 'All metrics',
    lead: `${lead ? `With ${lineupName(lead)}` : 'Over all matchups'}. The second name of each is the one that --expect and --until take.`,
    body: (
      <dl class="metrics">
        {Object.entries(metrics).map(([metric, estimate]) => (
          <div key={metric}>
            <dt>
              {metricName(metric, result)} <small>{metric}</small>
            </dt>
            <dd class="value">
              <Figure estimate={estimate} write={valueWriter(metric, estimate.value)} />
            </dd>
          </div>
        ))}
      </dl>
    ),
  };
}
