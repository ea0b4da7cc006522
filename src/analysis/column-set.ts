/** Figures by column, a row to a game or a phase. NaN is a figure that the row does not have. */
export interface ColumnSet {
  rows: number;
  columns: Map<string, Float64Array>;
  /** Those that a game names, such as one for each tag. There may be thousands, each with figures in only a few rows. */
  sparse: Map<string, SparseColumn>;
}

/** The rows that have a figure, in order, and those figures. */
export interface SparseColumn {
  rows: number[];
  values: number[];
}

export interface Column {
  values: Float64Array;
}

/** Fills a column set row by row. Columns travel far more cheaply than an object for each game would. */
export class ColumnWriter {
  private row = 0;
  private readonly columns = new Map<string, Column>();
  private readonly sparse = new Map<string, SparseColumn>();

  constructor(private capacity: number) {}

  /** Hot code keeps the column, and so saves the look-up. */
  column(name: string): Column {
    let column = this.columns.get(name);
    if (!column) {
      column = { values: blankColumn(this.capacity) };
      this.columns.set(name, column);
    }
    return column;
  }

  set(column: Column, value: number): void {
    column.values[this.row] = value;
  }

  sparseColumn(name: string): SparseColumn {
    let column = this.sparse.get(name);
    if (!column) {
      column = { rows: [], values: [] };
      this.sparse.set(name, column);
    }
    return column;
  }

  add({ rows, values }: SparseColumn, value: number): void {
    if (rows.length > 0 && rows[rows.length - 1] === this.row) {
      values[values.length - 1] += value;
    } else {
      rows.push(this.row);
      values.push(value);
    }
  }

  /** For a sparse column. A value that is not finite is no figure. */
  note(name: string, value: number): void {
    if (!Number.isFinite(value)) return;
    const column = this.sparseColumn(name);
    this.add(column, 0);
    column.values[column.values.length - 1] = value;
  }

  endRow(): void {
    if (++this.row < this.capacity) return;
    this.capacity *= 2;
    for (const column of this.columns.values()) {
      const grown = blankColumn(this.capacity);
      grown.set(column.values);
      column.values = grown;
    }
  }

  finish(): ColumnSet {
    const columns = Array.from(this.columns, ([name, { values }]) => [name, values.slice(0, this.row)] as const);
    return { rows: this.row, columns: new Map(columns), sparse: this.sparse };
  }
}

export function blankColumn(rows: number): Float64Array {
  return new Float64Array(rows).fill(Number.NaN);
}

/** Any column, with a value for every row. */
export function valuesOf({ rows, columns, sparse }: ColumnSet, name: string): Float64Array {
  const values = columns.get(name) ?? blankColumn(rows);
  const column = sparse.get(name);
  if (column) for (const [at, row] of column.rows.entries()) values[row] = column.values[at];
  return values;
}
