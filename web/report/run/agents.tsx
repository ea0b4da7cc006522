import { Fragment } from 'preact';
import { figure, percent, signed } from '../../../src/analysis/figures.js';
import { total } from '../../../src/analysis/measure.js';
import type { RunResult } from '../../../src/studies/run/run.js';
import type { MatchupSummary } from '../../../src/studies/summaries.js';
import { Intervals } from '../charts/intervals.js';
import { type Column, estimateColumn, Table } from '../charts/table.js';
import type { Section } from '../page.js';
import { valuesOf } from '../wording.js';

const isEven = ({ agents }: MatchupSummary): boolean => new Set(agents).size === 1;

function matchupName(matchup: MatchupSummary): string {
  return isEven(matchup) ? `${matchup.agents[0]} in every seat` : [...new Set(matchup.agents)].join(' against ');
}

export function matchupsSection({ matchups, metrics }: RunResult): Section {
  const columns: Column<MatchupSummary>[] = [
    { title: 'Matchup', cell: matchupName, order: matchupName },
    { title: 'Games', cell: ({ games }) => figure(games, 0), order: ({ games }) => games },
    estimateColumn('Fun', (row) => row.metrics.fun, valuesOf('fun')),
    estimateColumn('Turns', (row) => row.metrics.turns, valuesOf('turns', metrics.turns?.value)),
    estimateColumn('Draws', (row) => row.metrics.draw_rate, percent),
  ];
  return {
    title: 'Matchups',
    lead: 'Agents are the programs that played. Weak ones show whether the game holds together; strong ones, how it plays.',
    body: (
      <>
        <Table label="Matchup figures" columns={columns} rows={matchups} />
        {matchups
          .filter((matchup) => !isEven(matchup))
          .map((matchup) => (
            <Fragment key={matchup}>
              <h3>Win rate for each seat held: {matchupName(matchup)}</h3>
              <Intervals
                rows={Object.entries(matchup.agent_win_rates).map(([label, estimate]) => ({ label, estimate }))}
                write={percent}
                span={[0, 1]}
              />
            </Fragment>
          ))}
      </>
    ),
  };
}

export function seatsSection({ matchups, players }: RunResult): Section | undefined {
  const even = matchups.filter(isEven);
  if (even.length === 0) return undefined;
  return {
    title: 'Seats',
    lead: 'How often each seat wins when all play equally well.',
    body: even.map((matchup) => {
      const rows = matchup.agents.map((_agent, seat) => ({
        label: `Seat ${seat}`,
        estimate: matchup.metrics[`win_rate.${seat}`] ?? null,
      }));
      const share = total(rows.map(({ estimate }) => estimate?.value ?? 0)) / players;
      const hasRivals = players > 1 && matchup.endings.loss === 0;
      const reference = hasRivals ? { value: share, label: `a fair share, ${percent(share)}` } : undefined;
      return (
        <Fragment key={matchup}>
          <h3>{matchupName(matchup)}</h3>
          <Intervals rows={rows} write={percent} span={[0]} reference={reference} most={12} />
        </Fragment>
      );
    }),
  };
}

export function ladderSection({ ladder }: RunResult): Section | undefined {
  if (ladder.length < 2) return undefined;
  const isRated = ladder.some(({ elo }) => elo);
  const rows = ladder.map(({ agent, against, score, elo }) => ({
    label: agent,
    note: against && score ? `takes ${percent(score.value)} of the wins against ${against}` : undefined,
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
      />
    ) : (
      <Intervals rows={rows} write={percent} span={[0, 1]} />
    ),
  };
}
