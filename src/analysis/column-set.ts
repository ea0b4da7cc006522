/** Figures by column, a row to a game or a phase. NaN is a figure that the row does not have. */
export interface ColumnSet {
  rows: number;
  columns: Map<string, Float64Array>;
}

export interface Column {
  values: Float64Array;
}

/** Fills a column set row by row. Columns cross threads far more cheaply than an object for each game would. */
export class ColumnWriter {
  private row = 0;
  private readonly columns = new Map<string, Column>();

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

  add(column: Column, value: number): void {
    column.values[this.row] = (column.values[this.row] || 0) + value;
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
    return { rows: this.row, columns: new Map(columns) };
  }
}

export function blankColumn(rows: number): Float64Array {
  return new Float64Array(rows).fill(Number.NaN);
}
