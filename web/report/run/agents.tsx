import { type ComponentChildren, Fragment, type JSX } from 'preact';
import { agentName, lineupName } from '../../../src/analysis/agent-name.js';
import { figure, percent, signed, valueWriter } from '../../../src/analysis/figures.js';
import { lengthMetric } from '../../../src/report/result-figures.js';
import type { RunResult } from '../../../src/studies/run/run.js';
import type { MatchupSummary } from '../../../src/studies/summaries.js';
import { Intervals } from '../charts/intervals.js';
import { estimateColumn, SortableTable, type TableColumn } from '../charts/table.js';
import type { Section } from '../page.js';
import { agentLabel, sentenceCase } from '../wording.js';

export const isEven = ({ agents }: MatchupSummary): boolean => new Set(agents).size === 1;

export function matchupName(matchup: MatchupSummary): string {
  return sentenceCase(lineupName(matchup)) + (isEven(matchup) && matchup.agents.length > 1 ? ' in every seat' : '');
}

/** Charts of other play than the report's own, which would mislead if they came first. */
export function OtherAgents({ charts }: { charts: readonly ComponentChildren[] }): JSX.Element | null {
  return charts.length > 0 ? (
    <details>
      <summary>With other agents</summary>
      {charts}
    </details>
  ) : null;
}

export function matchupsSection(result: RunResult): Section {
  const { matchups, metrics, objective } = result;
  const length = lengthMetric(result);
  const columns: TableColumn<MatchupSummary>[] = [
    { title: 'Matchup', cell: matchupName, order: matchupName },
    estimateColumn('Turns', (row) => row.metrics[length], valueWriter(length, metrics[length]?.value)),
    result.players > 1
      ? estimateColumn('Draws', (row) => row.metrics.draw_rate, percent)
      : objective
        ? estimateColumn('Score', (row) => row.metrics['score.0'], figure)
        : estimateColumn('Wins', (row) => row.metrics['win_rate.0'], percent),
    estimateColumn('Fun', (row) => row.metrics.fun, valueWriter('fun')),
    { title: 'Games', cell: ({ games }) => figure(games, 0), order: ({ games }) => games },
  ];
  return {
    title: 'Matchups',
    lead: 'Agents are the programs that played. Weak ones show whether the game holds together; strong ones, how it plays.',
    body: (
      <>
        <SortableTable label="Matchup figures" columns={columns} rows={matchups} />
        {matchups
          .filter((matchup) => !isEven(matchup))
          .map((matchup) => (
            <Fragment key={matchup}>
              <h3>
                {objective ? 'Score' : 'Win rate'} for each seat held: {matchupName(matchup)}
              </h3>
              <Intervals
                rows={Object.entries((objective ? matchup.agent_scores : matchup.agent_win_rates) ?? {}).map(
                  ([agent, estimate]) => ({ label: agentLabel(agent), estimate }),
                )}
                write={objective ? figure : percent}
                span={objective ? [] : [0, 1]}
              />
            </Fragment>
          ))}
      </>
    ),
  };
}

export function ladderSection({ ladder, objective }: RunResult): Section | undefined {
  if (ladder.length < 2) return undefined;
  const endsAlike = ladder.every(
    ({ elo, score, mean_score: mean }) => mean && !elo && score?.value === ladder[0].score?.value,
  );
  if (objective || endsAlike) {
    const rows = ladder.map(({ agent, against, mean_score: estimate = null }) => ({
      label: agentLabel(agent),
      note: against ? `against ${agentName(against)}` : undefined,
      estimate,
    }));
    return {
      title: 'Skill',
      lead: 'Does thinking pay? This is the mean score of each agent.',
      body: <Intervals rows={rows} write={figure} axis="Mean score" />,
    };
  }

  // A cycle has no ratings, and the table of who beats whom shows it.
  const isRated = ladder.every(({ elo }) => elo);
  if (!isRated && ladder.some(({ against }) => against)) return undefined;
  const rows = ladder.map(({ agent, against, score, elo }) => ({
    label: agentLabel(agent),
    note: against && score ? `takes ${percent(score.value)} of the wins against ${agentName(against)}` : undefined,
    estimate: isRated ? elo : score,
  }));
  return {
    title: 'Skill',
    lead: isRated
      ? 'Does thinking pay? These are ratings as in chess: between two players, a lead of 200 wins three games in four.'
      : 'Does thinking pay? This is how often each agent wins.',
    body: isRated ? (
      <Intervals
        rows={rows}
        write={(value) => (value === 0 ? '0' : signed(value, 0))}
        reference={{ value: 0, label: 'random play' }}
        axis="Rating"
      />
    ) : (
      <Intervals rows={rows} write={percent} span={[0, 1]} axis="Games won" />
    ),
  };
}
