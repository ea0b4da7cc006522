import { Fragment } from 'preact';
import { counted, figure, percent } from '../../../src/analysis/figures.js';
import { sideBySide } from '../../../src/report/result-figures.js';
import { luckSentences } from '../../../src/report/result-words.js';
import type { RunResult } from '../../../src/studies/run/run.js';
import { CurveChart } from '../charts/curve.js';
import { Figure, Intervals } from '../charts/intervals.js';
import { SortableTable, type TableColumn } from '../charts/table.js';
import type { Section } from '../page.js';
import { capitalised } from '../wording.js';

export function seatCountsSection({ by_players: runs, players }: RunResult): Section | undefined {
  if (!runs) return undefined;
  const rows = sideBySide(runs);
  const columns: TableColumn<(typeof rows)[number]>[] = [
    { title: 'Figure', cell: ({ label }) => label, order: ({ label }) => label },
    ...runs.map(
      (run, at): TableColumn<(typeof rows)[number]> => ({
        title: counted(run.players, 'player'),
        cell: ({ cells, isRate }) => <Figure estimate={cells[at]} write={isRate ? percent : figure} />,
        order: ({ cells }) => cells[at]?.value,
      }),
    ),
  ];
  return {
    title: 'By number of players',
    lead: `Each with its best agent in every seat. The sections below are for ${counted(players, 'player')}.`,
    body: <SortableTable label="Figures by number of players" columns={columns} rows={rows} />,
  };
}

export function survivalSection({ survival = [] }: RunResult): Section | undefined {
  if (survival.length < 2) return undefined;
  const rows = survival.map(({ phase, games, lost }) => ({
    label: `Phase ${phase}`,
    note: `${counted(games, 'run')} reach it`,
    estimate: lost,
  }));
  return {
    title: 'Where runs end',
    lead: 'A phase is a level, a floor or an act, as the game numbers them.',
    body: <Intervals rows={rows} write={percent} span={[0, 1]} axis="Runs lost, of those that reach it" />,
  };
}

export function curvesSection({ curves = {}, metrics }: RunResult): Section | undefined {
  const charts = Object.entries(curves).map(([name, groups]) => (
    <Fragment key={name}>
      <h3>{capitalised(name)}</h3>
      <CurveChart groups={groups} unit={'game_turns' in metrics ? 'Turn' : 'Move'} />
    </Fragment>
  ));
  return charts.length > 0
    ? { title: 'Over time', lead: "How a player's numbers grow, in the games that are still going.", body: charts }
    : undefined;
}

export function luckSection(result: RunResult): Section | undefined {
  const sentences = luckSentences(result);
  if (sentences.length === 0) return undefined;
  return {
    title: 'Luck',
    body: (
      <ul class="plain-list">
        {sentences.map((sentence) => (
          <li key={sentence}>{sentence}</li>
        ))}
      </ul>
    ),
  };
}
