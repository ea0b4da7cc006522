import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Estimate } from '../../../src/analysis/estimate.js';
import type { Writer } from '../../../src/analysis/figures.js';
import { Figure } from './intervals.js';
import { Scroller } from './scroller.js';

export interface TableColumn<Row> {
  title: string;
  cell(row: Row): ComponentChildren;
  /** What it sorts by. Rows without it come last. */
  order(row: Row): string | number | undefined;
}

export function estimateColumn<Row>(
  title: string,
  estimateOf: (row: Row) => Estimate | null | undefined,
  write: Writer,
): TableColumn<Row> {
  return {
    title,
    cell: (row) => <Figure estimate={estimateOf(row)} write={write} />,
    order: (row) => estimateOf(row)?.value,
  };
}

interface Sorting {
  column: number;
  way: 'ascending' | 'descending';
}

function sorted<Row>(rows: readonly Row[], { order }: TableColumn<Row>, way: Sorting['way']): Row[] {
  return [...rows].sort((first, second) => {
    const [a, b] = [order(first), order(second)];
    if (a === undefined || b === undefined) return Number(a === undefined) - Number(b === undefined);
    const gap = typeof a === 'number' ? a - Number(b) : a.localeCompare(String(b), 'en', { numeric: true });
    return way === 'ascending' ? gap : -gap;
  });
}

interface Props<Row> {
  label: string;
  /** The first one names the row. */
  columns: readonly TableColumn<Row>[];
  rows: readonly Row[];
}

/** A table that sorts by any column. */
export function SortableTable<Row>({ label, columns, rows }: Props<Row>): JSX.Element {
  const [sorting, setSorting] = useState<Sorting>();
  const sortBy = (column: number): void => {
    const isAscending = sorting?.column === column ? sorting.way === 'descending' : column === 0;
    setSorting({ column, way: isAscending ? 'ascending' : 'descending' });
  };
  const [name, ...others] = columns;
  return (
    <Scroller label={label}>
      <table class="sortable">
        <thead>
          <tr>
            {columns.map(({ title }, at) => (
              <th key={at} scope="col" aria-sort={sorting?.column === at ? sorting.way : undefined}>
                <button type="button" onClick={() => sortBy(at)}>
                  {title}
                </button>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {(sorting ? sorted(rows, columns[sorting.column], sorting.way) : rows).map((row) => (
            <tr key={row}>
              <th scope="row">{name.cell(row)}</th>
              {others.map(({ cell }, at) => (
                <td key={at}>{cell(row)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}
