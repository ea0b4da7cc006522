import { Fragment, type JSX } from 'preact';
import { lineupName } from '../../../src/analysis/agent-name.js';
import { figure, percent, scoreText } from '../../../src/analysis/figures.js';
import { total } from '../../../src/analysis/measure.js';
import { playerName } from '../../../src/engine/wording.js';
import { type Side, seatsOf, teamsOf } from '../../../src/report/result-figures.js';
import type { RunResult } from '../../../src/studies/run/run.js';
import type { MatchupSummary } from '../../../src/studies/summaries.js';
import { Histogram } from '../charts/histogram.js';
import { Intervals } from '../charts/intervals.js';
import type { Section } from '../page.js';
import { isEven, matchupName, OtherAgents } from './agents.js';

const MOST_SEATS_DRAWN = 4;

export function teamsSection({ matchups, metrics }: RunResult): Section | undefined {
  const even = matchups.filter(isEven);
  if (even.length === 0 || teamsOf(metrics).length === 0) return undefined;
  return {
    title: 'Teams',
    lead: 'How often each team wins when all play equally well.',
    body: sideCharts(even, (matchup) => teamsOf(matchup.metrics), false),
  };
}

export function seatsSection(result: RunResult): Section | undefined {
  const { matchups, players, objective } = result;
  const even = matchups.filter(isEven);
  if (even.length === 0 || players === 1) return undefined;
  return {
    title: 'Seats',
    lead: `${objective ? 'What each seat scores' : 'How often each seat is among the winners'} when all play equally well.`,
    body: sideCharts(even, ({ metrics }) => seatsOf(result, metrics), objective !== undefined),
  };
}

/** A chart for each matchup, all on one scale. */
function sideCharts(
  matchups: readonly MatchupSummary[],
  sidesIn: (matchup: MatchupSummary) => Side[],
  isScore: boolean,
): JSX.Element[] {
  const ends = matchups.flatMap(sidesIn).flatMap(({ estimate }) => [estimate.low, estimate.high]);
  return matchups.map((matchup) => sideChart(matchup, sidesIn(matchup), isScore, isScore ? ends : [0, ...ends]));
}

function sideChart(matchup: MatchupSummary, sides: readonly Side[], isScore: boolean, span: number[]): JSX.Element {
  const write = isScore ? figure : percent;
  const mean = total(sides.map(({ estimate }) => estimate.value)) / sides.length;
  const hasRivals = matchup.endings.loss === 0 && !matchup.endings.scored;
  const reference = hasRivals
    ? {
        value: mean,
        label: `an even share, ${write(mean)}${!isScore && matchup.endings.draw > 0 ? ', as some games are drawn' : ''}`,
      }
    : undefined;
  const rows = sides.map(({ name, estimate }) => ({ label: name, estimate }));
  return (
    <Fragment key={matchup}>
      <h3>{matchupName(matchup)}</h3>
      <Intervals
        rows={rows}
        write={write}
        span={span}
        axis={isScore ? 'Mean score' : 'Games won'}
        reference={reference}
        most={12}
      />
    </Fragment>
  );
}

export function scoresSection({ matchups, players, seat_names: names }: RunResult): Section | undefined {
  const drawn = matchups
    .filter(isEven)
    .reverse()
    .map((matchup) => ({ matchup, seats: (matchup.score_distributions ?? []).slice(0, MOST_SEATS_DRAWN) }))
    .filter(({ seats }) => seats.length > 0);
  if (drawn.length === 0) return undefined;
  const beside = drawn.flatMap(({ seats }) => seats.map(({ histogram }) => histogram));
  const [first, ...others] = drawn.map(({ matchup, seats }) =>
    seats.map(({ median, p10, p90, histogram }, seat) => (
      <Fragment key={histogram}>
        <h3>{players > 1 ? `${playerName(seat, names)}, with ${lineupName(matchup)}` : matchupName(matchup)}</h3>
        <Histogram
          bins={histogram}
          beside={beside}
          unit="point"
          caption={
            p10 === p90
              ? `At least 8 games in 10 score ${scoreText(median)}.`
              : `Half of the games reach ${scoreText(median)}, and 8 in 10 score from ${scoreText(p10)} to ${scoreText(p90)}.`
          }
        />
      </Fragment>
    )),
  );
  return {
    title: 'Scores',
    lead: 'Games, by their final score.',
    body: (
      <>
        {first}
        <OtherAgents charts={others} />
      </>
    ),
  };
}
