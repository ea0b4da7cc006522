import { Fragment } from 'preact';
import type { TagMatchups } from '../../src/analysis/details/tag-matchups.js';
import { figure } from '../../src/analysis/figures.js';
import { crossTableSentences } from '../../src/report/result-words.js';
import type { CrossTable } from '../../src/studies/players/cross-table.js';
import { HeatMap, type HeatRow } from './charts/heat-map.js';
import type { Section } from './page.js';

const MOST_ROOMY = 5;

const wholePercent = (share: number): string => `${figure(share * 100, 0)}%`;

export function crossTableSection(table: CrossTable | null | undefined): Section | undefined {
  if (!table) return undefined;
  const names = table.agents.map((agent) => (agent === 'learner:copy=2' ? 'second learner' : agent));
  const rows = names.map((label, row) => ({
    label,
    cells: table.win_shares[row].map((cell, column) => (row === column ? undefined : cell)),
  }));
  return {
    title: 'Who beats whom',
    lead: `How often the strategy of each row wins when that of the column has the other seats. ${wholePercent(table.even)} is even. ${crossTableSentences(table).join(' ')}`,
    body: (
      <HeatMap
        corner="Wins against"
        columns={names}
        rows={rows}
        write={wholePercent}
        shows={{ even: table.even }}
        isDense={names.length > MOST_ROOMY}
      />
    ),
  };
}

export function tagMatchupsSection(matchups: TagMatchups = {}): Section | undefined {
  const tables = Object.entries(matchups).map(([family, rows]) => {
    const tags = Object.keys(rows);
    const names = tags.map((tag) => tag.slice(family.length + 1));
    const cellsOf = (tag: string): HeatRow['cells'] =>
      tags.map((other) => (other === tag ? undefined : (rows[tag][other]?.win_rate ?? null)));
    return (
      <Fragment key={family}>
        <h3>By {family}</h3>
        <HeatMap
          corner="Wins against"
          columns={names}
          rows={tags.map((tag, at) => ({ label: names[at], cells: cellsOf(tag) }))}
          write={wholePercent}
          shows={{ even: 0.5 }}
          isDense={tags.length > MOST_ROOMY}
        />
      </Fragment>
    );
  });
  if (tables.length === 0) return undefined;
  return {
    title: 'Pairings',
    lead: 'How often each row beats each column between equal players, of the games that one of the two won.',
    body: tables,
  };
}
