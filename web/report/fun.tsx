import type { JSX } from 'preact';
import { counted, figure, valueWriter } from '../../src/analysis/figures.js';
import { COMPONENTS, type Component } from '../../src/engine/fun-settings.js';
import type { GamesSummary, ScenarioSummary } from '../../src/studies/summaries.js';
import { HeatMap, type HeatRow } from './charts/heat-map.js';
import { Intervals } from './charts/intervals.js';
import { capitalised } from './wording.js';

const QUESTIONS: Record<Component, string> = {
  length: 'Did it last a reasonable time?',
  progression: 'Did it go somewhere?',
  complexity: 'Did things happen?',
  resolution: 'Did it come to a clear end, and not too soon?',
  fairness: 'Did every seat have a chance?',
};

export const FUN_LEAD =
  'The fun score, out of 10, is made of five components. Each runs from 0 to 1, and more is better.';

type ComponentRow = Omit<HeatRow, 'cells'> & Pick<GamesSummary, 'components'>;

export function ComponentMap({ corner, rows }: { corner: string; rows: readonly ComponentRow[] }): JSX.Element {
  return (
    <HeatMap
      corner={corner}
      columns={COMPONENTS.map(capitalised)}
      rows={rows.map((row) => ({ ...row, cells: COMPONENTS.map((name) => row.components[name]) }))}
      write={valueWriter('fun')}
      shows="scores"
    />
  );
}

/** One scenario's fun, by component and by phase. */
export function FunParts({ scenario, isSolo }: { scenario: ScenarioSummary; isSolo: boolean }): JSX.Element {
  const { components, phases } = scenario;
  const rows = COMPONENTS.map((name) => ({
    label: capitalised(name),
    note: isSolo && name === 'fairness' ? 'Can it be both won and lost?' : QUESTIONS[name],
    estimate: components[name],
  }));
  const phaseRows = phases.map(({ phase, games, metrics, components: parts }) => ({
    label: `Phase ${phase}`,
    note: `${metrics.fun ? `fun ${figure(metrics.fun.value)}, ` : ''}${counted(games, 'game')}`,
    components: parts,
  }));
  return (
    <>
      <Intervals rows={rows} write={valueWriter('fun')} span={[0, 1]} axis="Score, from 0 to 1" />
      {phases.length > 0 && (
        <details>
          <summary>Each phase, over the games of all agents</summary>
          <ComponentMap corner="Phase" rows={phaseRows} />
        </details>
      )}
    </>
  );
}
