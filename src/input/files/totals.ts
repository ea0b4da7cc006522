import { type DecimalMark, readingsOf } from './number.js';
import { type Cell, columnLetters, type SheetRow, wordsIn } from './sheet.js';

const LABEL = /^(grand |sub-?)?(totals?|sum|average):?$/i;
const SUMMARY_FORMULA = /^(SUM|SUBTOTAL|SUMPRODUCT|AVERAGE|COUNTA?)\(/i;

/** A row with its cells as numbers. A cell that holds no number is NaN. */
interface Amounts {
  readonly row: SheetRow;
  readonly amounts: readonly number[];
}

/** How a row compares with the sums of some other rows. */
interface Match {
  /** How many of its numbers are the sums of their columns, not counting zeros. */
  readonly sums: number;
  /** All its numbers are sums, and it has two or more, or a blank beside one. One sum alone is chance. */
  readonly isTotal: boolean;
}

interface GroupSum extends Pick<Match, 'sums'> {
  readonly row: SheetRow;
  /** The size of the group that it adds up. */
  readonly rows: number;
}

/** The sums of some rows, by column. */
class Tally {
  rows = 0;
  private readonly columns: { sum: number; addends: number; filled: number }[] = [];

  add({ row, amounts }: Amounts, times = 1): void {
    this.rows += times;
    amounts.forEach((amount, at) => {
      this.columns[at] ??= { sum: 0, addends: 0, filled: 0 };
      const column = this.columns[at];
      if (row.cells[at] !== null) column.filled += times;
      if (!amount) return;
      column.sum += amount * times;
      column.addends += times;
    });
  }

  compare({ row, amounts }: Amounts): Match {
    const found = { sums: 0, others: 0, blanks: 0, addends: 0 };
    this.columns.forEach(({ sum, addends, filled }, at) => {
      if (row.cells[at] === null && filled * 2 > this.rows) found.blanks++;
      if (Math.abs(amounts[at] - sum) > 1e-6) found.others++;
      else if (amounts[at]) [found.sums, found.addends] = [found.sums + 1, Math.max(found.addends, addends)];
    });
    const signs = found.sums + Math.min(found.blanks, 1);
    const isTotal = found.others === 0 && found.addends > 1 && signs > 1;
    return { sums: found.sums, isTotal };
  }
}

interface Totals {
  readonly certain: ReadonlySet<SheetRow>;
  /** They have one sum, and the word "total" in their name, as a card might. */
  readonly possible: ReadonlySet<SheetRow>;
}

/** The rows that add up other rows. `keyAt` is the column that names each row, or -1. */
export function findTotals(rows: readonly SheetRow[], keyAt: number, mark: DecimalMark): Totals {
  const table = rows.map((row) => ({
    row,
    amounts: row.cells.map((cell, at) => (at === keyAt ? Number.NaN : amountIn(cell, mark))),
  }));
  // A total has no number of its own, so the row that is numbered 3 does not add up rows 1 and 2.
  const firstAt = rows[0]?.cells.findIndex((cell) => cell !== null);
  const countsUp = table.every(({ amounts }, at) => amounts[firstAt] === table[0].amounts[firstAt] + at);
  const isNumbered = ({ cells }: SheetRow): boolean => countsUp || amountIn(cells[keyAt] ?? null, mark) >= 0;
  const certain = new Set(findSubtotals(table).filter((row) => !isNumbered(row)));
  const possible = new Set<SheetRow>();
  const hasKeys = rows.filter(({ cells }) => cells[keyAt] === null).length === 1;
  const others = new Tally();
  for (const each of table) others.add(each);
  table.forEach((each, at) => {
    const { row } = each;
    others.add(each, -1);
    const { sums, isTotal } = others.compare(each);
    others.add(each);
    const words = wordsIn(row);
    const isLabelled = words.some((word) => LABEL.test(word));
    const addsUp = sums > 0 && others.rows > 2;
    if (
      hasSummaryFormula(row) ||
      (isTotal && !isNumbered(row)) ||
      (isLabelled && words.length === 1 && at > 1) ||
      (addsUp && (isLabelled || (hasKeys && row.cells[keyAt] === null)))
    )
      certain.add(row);
    else if (addsUp && mentionsTotal(row)) possible.add(row);
  });
  return { certain, possible };
}

/** Any table may have one row that adds up its neighbours, as in 100, 200, 300. So a lone subtotal needs a further sign. */
function findSubtotals(table: readonly Amounts[]): SheetRow[] {
  const [below, above] = [table, table.toReversed()].map(sumsOfGroups);
  const hasOnlyBlank = (row: SheetRow): boolean =>
    row.cells.some(
      (cell, at) => cell === null && table.every((other) => other.row === row || other.row.cells[at] !== null),
    );
  const isClear = ({ row, sums, rows }: GroupSum): boolean =>
    (sums > 1 && sums + rows > 4) || hasOnlyBlank(row) || mentionsTotal(row);
  return [...(below.length > 1 ? below : below.filter(isClear)), ...(above.length > 1 ? above : [])].map(
    ({ row }) => row,
  );
}

/** The rows that add up the group of rows before them. A group starts after a gap, or after such a row. */
function sumsOfGroups(table: readonly Amounts[]): GroupSum[] {
  const found: GroupSum[] = [];
  let group = new Tally();
  table.forEach((each, at) => {
    const { isTotal, sums } = group.compare(each);
    if (isTotal) found.push({ row: each.row, sums, rows: group.rows });
    if (isTotal || Math.abs(each.row.number - table[at - 1]?.row.number) > 1) group = new Tally();
    if (!isTotal) group.add(each);
  });
  return found;
}

function mentionsTotal(row: SheetRow): boolean {
  return wordsIn(row).some((word) => /total/i.test(word));
}

/** A formula over its own column. One over its own row, or over another column, is a card's own figure. */
function hasSummaryFormula({ formulas = [] }: SheetRow): boolean {
  return formulas.some((formula, at) => {
    if (!SUMMARY_FORMULA.test(formula)) return false;
    const column = `\\$?${columnLetters(at)}(?:\\$?\\d+)?`;
    return new RegExp(`[(,]${column}[:,]${column}[,)]|^SUBTOTAL\\(\\d+,\\w*\\[`, 'i').test(formula);
  });
}

function amountIn(cell: Cell, mark: DecimalMark): number {
  if (typeof cell !== 'string') return typeof cell === 'number' ? cell : Number.NaN;
  const { point, comma } = readingsOf(cell);
  return (mark === '.' ? (point ?? comma) : (comma ?? point)) ?? Number.NaN;
}
