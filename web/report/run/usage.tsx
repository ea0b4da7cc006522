import { Fragment } from 'preact';
import { lineupName } from '../../../src/analysis/agent-name.js';
import { counted, figure, inHundred, percent, signed } from '../../../src/analysis/figures.js';
import { leadMatchupOf, liftOf, sureGap } from '../../../src/report/result-figures.js';
import type { RunResult } from '../../../src/studies/run/run.js';
import { Intervals } from '../charts/intervals.js';
import type { Section } from '../page.js';
import { OtherAgents } from './agents.js';

export function actionsSection({ actions }: RunResult): Section | undefined {
  const matchups = Object.entries(actions).filter(([, kinds]) => Object.keys(kinds).length > 0);
  if (matchups.length === 0) return undefined;
  const [first, ...others] = matchups.reverse().map(([matchup, kinds]) => {
    const rows = Object.entries(kinds)
      .sort(([, a], [, b]) => b.taken.value - a.taken.value)
      .map(([label, { offered, taken }]) => ({ label, note: `offered ${counted(offered, 'time')}`, estimate: taken }));
    return (
      <Fragment key={matchup}>
        <h3>Played by {lineupName({ agents: matchup.split(',') })}</h3>
        <Intervals rows={rows} write={percent} span={[0, 1]} axis="Taken, when offered" most={12} keepsEnds />
      </Fragment>
    );
  });
  return {
    title: 'Actions',
    lead: 'How often each action was taken when it was one of several on offer.',
    body: (
      <>
        {first}
        <OtherAgents charts={others} />
      </>
    ),
  };
}

export function tagsSection(result: RunResult): Section | undefined {
  const { tags, objective } = result;
  const rows = Object.entries(tags)
    .map(([label, tag]) => ({
      label,
      note: `${tag.mean_score ? `scores ${figure(tag.mean_score.value)}, in` : 'seen in'} ${counted(tag.games, 'game')}`,
      estimate: liftOf(tag),
    }))
    .sort((a, b) => Math.abs(sureGap(b.estimate)) - Math.abs(sureGap(a.estimate)));
  if (rows.length === 0) return undefined;
  return {
    title: 'What winners had',
    lead: `With ${lineupName(leadMatchupOf(result) ?? { agents: [] })}: how much better a player does with each thing than players without it, the clearest gap first. For a thing that is earned in play, that shows no cause, as winners may simply collect it. The command balance tests the cause.`,
    body: (
      <Intervals
        rows={rows}
        write={objective ? signed : inHundred}
        reference={{ value: 0, label: 'no difference' }}
        axis={objective ? 'More score' : 'More wins, of 100 games'}
        most={16}
      />
    ),
  };
}
