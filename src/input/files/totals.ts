import { type DecimalMark, readingsOf } from './number.js';
import { type Cell, columnLetters, type SheetRow, textCells } from './sheet.js';

const LABEL = /^(grand |sub-?)?(totals?|sum|average):?$/i;
const SUMMARY_FUNCTION = /\b(SUM|SUBTOTAL|SUMPRODUCT|AVERAGE|MEDIAN|MIN|MAX|COUNTA?)\(/i;

/** A row with its cells as numbers. A cell that holds no number is NaN. */
interface Amounts {
  readonly row: SheetRow;
  readonly amounts: readonly number[];
}

/** How a row compares with the sums of some other rows. */
interface SumComparison {
  /** How many of its numbers are the sums of their columns, not counting zeros. */
  readonly sums: number;
  /** All its numbers are sums, and it has two or more, or a blank beside one. One sum alone is chance. */
  readonly isTotal: boolean;
  /** It has a sum of several rows, and a blank where most rows have something. */
  readonly hasSumAndBlank: boolean;
  /** As `isTotal`, but it may add up a single row. */
  readonly endsGroup: boolean;
}

interface GroupSum extends Pick<SumComparison, 'sums'> {
  readonly row: SheetRow;
  /** The size of the group that it adds up. */
  readonly rows: number;
}

/** The sums of some rows, by column. */
class ColumnSums {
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

  compare({ row, amounts }: Amounts): SumComparison {
    const found = { sums: 0, others: 0, blanks: 0, blankNumbers: 0, addends: 0 };
    this.columns.forEach(({ sum, addends, filled }, at) => {
      if (row.cells[at] === null && filled * 2 > this.rows) found[addends > 0 ? 'blankNumbers' : 'blanks']++;
      if (Math.abs(amounts[at] - sum) > 1e-6) found.others++;
      else if (amounts[at]) [found.sums, found.addends] = [found.sums + 1, Math.max(found.addends, addends)];
    });
    const signs = found.sums + Math.min(found.blankNumbers, 1);
    const addsUp = found.others === 0 && found.addends > 1;
    const isTotal = addsUp && signs > 1;
    const endsGroup = isTotal || (found.others === 0 && found.sums > 0 && found.blankNumbers > 0);
    return { sums: found.sums, isTotal, endsGroup, hasSumAndBlank: addsUp && found.blanks > 0 };
  }
}

interface Totals {
  readonly certain: ReadonlySet<SheetRow>;
  /** They have a sum, and one further sign that a card might have too. */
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
  const subtotals = findSubtotals(table);
  const certain = new Set([...summaryFormulas(rows), ...subtotals.certain.filter((row) => !isNumbered(row))]);
  const possible = new Set(subtotals.possible.filter((row) => !isNumbered(row)));
  const hasKeys = rows.filter(({ cells }) => cells[keyAt] === null).length === 1;
  const others = new ColumnSums();
  for (const each of table) others.add(each);
  table.forEach((each, at) => {
    const { row } = each;
    others.add(each, -1);
    const { sums, isTotal, hasSumAndBlank } = others.compare(each);
    others.add(each);
    const words = textCells(row);
    const isLabelled = words.some((word) => LABEL.test(word));
    const addsUp = sums > 0 && others.rows > 2;
    if (
      (isTotal && !isNumbered(row)) ||
      (isLabelled && words.length === 1 && at > 1) ||
      (addsUp && (isLabelled || (hasKeys && row.cells[keyAt] === null)))
    )
      certain.add(row);
    else if (addsUp && mentionsTotal(row)) possible.add(row);
    else if (addsUp && at === table.length - 1 && (at > 2 || hasSumAndBlank) && !isNumbered(row)) possible.add(row);
  });
  return { certain, possible };
}

/** Any table may have one row that adds up its neighbours, as in 100, 200, 300. So a lone subtotal needs a further sign. */
function findSubtotals(table: readonly Amounts[]): Record<keyof Totals, SheetRow[]> {
  const [below, above] = [table, table.toReversed()].map(sumsOfGroups);
  const hasOnlyBlank = (row: SheetRow): boolean =>
    row.cells.some(
      (cell, at) => cell === null && table.every((other) => other.row === row || other.row.cells[at] !== null),
    );
  const isClear = ({ row, sums, rows }: GroupSum): boolean =>
    (sums > 1 && rows > 2) || hasOnlyBlank(row) || mentionsTotal(row);
  const certain = [...(below.length > 1 ? below : below.filter(isClear)), ...(above.length > 1 ? above : [])];
  // Such as a heading with the count of the cards under it.
  const headings = above.filter(({ row }) => row === table[0].row && row.cells.includes(null));
  const possible = [...below.filter(({ sums }) => sums > 2), ...headings];
  return { certain: certain.map(({ row }) => row), possible: possible.map(({ row }) => row) };
}

/** The rows that add up the group of rows before them. A group starts after a gap, or after such a row. */
function sumsOfGroups(table: readonly Amounts[]): GroupSum[] {
  const found: GroupSum[] = [];
  let group = new ColumnSums();
  table.forEach((each, at) => {
    const { isTotal, endsGroup, sums } = group.compare(each);
    if (isTotal) found.push({ row: each.row, sums, rows: group.rows });
    if (endsGroup || Math.abs(each.row.number - table[at - 1]?.row.number) > 1) group = new ColumnSums();
    if (!endsGroup) group.add(each);
  });
  return found;
}

function mentionsTotal(row: SheetRow): boolean {
  return textCells(row).some((word) => /total/i.test(word));
}

/** The rows with a formula over its own column. If most rows have such a formula, it was filled down, and makes data. */
function summaryFormulas(rows: readonly SheetRow[]): SheetRow[] {
  return (rows[0]?.cells ?? []).flatMap((_cell, at) => {
    let last = false;
    const found = rows.filter(({ formulas }) => {
      // A formula that was filled in is saved without its text.
      last = formulas?.[at] === '' ? last : isSummary(formulas?.[at] ?? '', columnLetters(at));
      return last;
    });
    return found.length * 2 > rows.length ? [] : found;
  });
}

/** A formula that reads another column too is a card's own figure. */
function isSummary(formula: string, column: string): boolean {
  if (formula === '') return false;
  if (formula.includes('[')) return SUMMARY_FUNCTION.test(formula) && /^[\w(,]*\[[^@#[\]]*\][\d,)]*$/.test(formula);
  const columns = Array.from(
    formula.matchAll(/\b([A-Z]{1,3})(?:\$?\d+\b(?!\()|(?=:\$?[A-Z]{1,3}\b))/g),
    ([, letters]) => letters,
  );
  if (columns.length === 0 || columns.some((letters) => letters !== column) || formula.includes('!')) return false;
  return SUMMARY_FUNCTION.test(formula)
    ? formula.includes(':') || columns.length > 1
    : /^(\$?[A-Z]+\$?\d+(\+|$)){2,}$/.test(formula) && columns.length > 2;
}

function amountIn(cell: Cell, mark: DecimalMark): number {
  if (typeof cell !== 'string') return typeof cell === 'number' ? cell : Number.NaN;
  const { point, comma } = readingsOf(cell);
  return (mark === '.' ? (point ?? comma) : (comma ?? point)) ?? Number.NaN;
}
