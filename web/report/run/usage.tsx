import { Fragment } from 'preact';
import { counted, figure, percent, signed } from '../../../src/analysis/figures.js';
import { liftOf } from '../../../src/report/result-figures.js';
import type { RunResult } from '../../../src/studies/run/run.js';
import { Intervals } from '../charts/intervals.js';
import type { Section } from '../page.js';
import { inPoints } from '../wording.js';

export function actionsSection({ actions }: RunResult): Section | undefined {
  const matchups = Object.entries(actions).filter(([, kinds]) => Object.keys(kinds).length > 0);
  if (matchups.length === 0) return undefined;
  return {
    title: 'Actions',
    lead: 'How often each action was taken when it was one of several on offer.',
    body: matchups.map(([matchup, kinds]) => {
      const rows = Object.entries(kinds)
        .sort(([, a], [, b]) => b.taken.value - a.taken.value)
        .map(([label, { offered, taken }]) => ({
          label,
          note: `offered ${counted(offered, 'time')}`,
          estimate: taken,
        }));
      return (
        <Fragment key={matchup}>
          <h3>Played by {matchup}</h3>
          <Intervals rows={rows} write={percent} span={[0]} most={8} />
        </Fragment>
      );
    }),
  };
}

export function tagsSection({ tags, objective }: RunResult): Section | undefined {
  const rows = Object.entries(tags)
    .map(([label, tag]) => ({
      label,
      note: `${tag.mean_score ? `scores ${figure(tag.mean_score.value)}` : `wins ${percent(tag.win_rate.value)}`}, in ${counted(tag.games, 'game')}`,
      estimate: liftOf(tag),
    }))
    .sort((a, b) => Math.abs(b.estimate?.value ?? 0) - Math.abs(a.estimate?.value ?? 0));
  if (rows.length === 0) return undefined;
  return {
    title: 'Tags',
    lead: `How many points ${objective ? 'of score' : 'of win rate'} a seat with each tag has over seats without it, largest gap first. That does not show a cause: winners may simply collect it.`,
    body: (
      <Intervals
        rows={rows}
        write={objective ? signed : inPoints}
        reference={{ value: 0, label: 'no difference' }}
        most={16}
      />
    ),
  };
}
