import type { JSX } from 'preact';
import type { Estimate } from '../../../src/analysis/estimate.js';
import type { Writer } from '../../../src/analysis/figures.js';
import { excludes, rangeText } from '../wording.js';
import { Scroller } from './scroller.js';

export interface HeatRow {
  label: string;
  note?: string;
  /** `undefined` leaves a cell empty; `null` is a cell with no figure. */
  cells: readonly (Estimate | null | undefined)[];
}

interface Props {
  /** What the rows are. */
  corner: string;
  columns: readonly string[];
  rows: readonly HeatRow[];
  write: Writer;
  /** Changes are shaded by their size and sign; scores, from 0 to 1; and shares of wins, by how far they are from even. */
  shows: 'changes' | 'scores' | { even: number };
  /** For many columns: headings stand upright, and ranges move into each cell's tip. */
  isDense?: boolean;
}

export function HeatMap({ corner, columns, rows, write, shows, isDense = false }: Props): JSX.Element {
  const sizes = rows.flatMap(({ cells }) => cells.map((cell) => Math.abs(cell?.value ?? 0)));
  const even = typeof shows === 'object' ? shows.even : 0;
  const full = shows !== 'changes' ? 1 - even : sizes.reduce((a, b) => Math.max(a, b), Number.EPSILON);
  const cellOf = (cell: Estimate | null | undefined, at: number): JSX.Element => {
    if (!cell) return <td key={at}>{cell === null && <small>–</small>}</td>;
    const isClear = shows !== 'scores' && excludes(cell, even);
    return (
      <td
        key={at}
        class={cell.value < even ? 'heat down' : 'heat up'}
        style={{ '--heat': Math.abs(cell.value - even) / full }}
        title={rangeText(cell, write)}
      >
        {isClear ? <b>{`${cell.value > even ? '▲' : '▼'} ${write(cell.value)}`}</b> : write(cell.value)}{' '}
        {!isDense && <small>{rangeText(cell, write)}</small>}
      </td>
    );
  };
  return (
    <figure>
      <Scroller label={`${corner} by ${columns.join(', ')}`}>
        <table class={isDense ? 'heat-map dense' : 'heat-map'}>
          <thead>
            <tr>
              <th scope="col">{corner}</th>
              {columns.map((column) => (
                <th key={column} scope="col">
                  <span>{column}</span>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ label, note, cells }) => (
              <tr key={label}>
                <th scope="row">
                  {label} {note && <small>{note}</small>}
                </th>
                {cells.map(cellOf)}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
      {even > 0 && (
        <figcaption>
          <span>▲ the row clearly wins</span> <span>▼ it clearly loses</span> <span>no arrow: could be even</span>
        </figcaption>
      )}
      {shows === 'changes' && (
        <figcaption>
          <span>▲ clearly raises it</span> <span>▼ clearly lowers it</span> <span>no arrow: could be luck</span>
        </figcaption>
      )}
    </figure>
  );
}
