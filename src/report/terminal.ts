import { styleText } from 'node:util';
import stringWidth from 'string-width';
import wrapAnsi from 'wrap-ansi';
import { printable } from './printable.js';

const USUAL_WIDTH = 120;
const NARROWEST = 60;

export function heading(text: string): string {
  return process.stdout.isTTY && process.stdout.hasColors() ? styleText('bold', printable(text)) : printable(text);
}

/** Breaks a sentence to fit the terminal. Lines after the first are indented by the width of `lead`. */
export function wrapped(lead: string, text: string): string[] {
  const width = Math.max(NARROWEST, Math.min(process.stdout.columns ?? USUAL_WIDTH, USUAL_WIDTH));
  const indent = stringWidth(lead);
  // A long path stays whole, so that it can be copied. Chinese and Japanese have no spaces to break at.
  const lines = wrapAnsi(printable(text), width - indent, { hard: stringWidth(text) > text.length }).split('\n');
  return lines.map((line, at) => (at === 0 ? lead : ' '.repeat(indent)) + line);
}

/** Lines up the cells. `align` has a letter for each column: `l` for left, `r` for right. The first row is the header. */
export function table(rows: readonly (readonly string[])[], align: string): string[] {
  const cells = rows.map((row) => row.map(printable));
  const widths = [...align].map((_side, column) =>
    cells.reduce((most, row) => Math.max(most, stringWidth(row[column] ?? '')), 0),
  );
  const padded = (cell: string, column: number): string =>
    cell[align[column] === 'r' ? 'padStart' : 'padEnd'](widths[column] + cell.length - stringWidth(cell));
  const lines = cells.map((row) => row.map(padded).join('  ').trimEnd());
  return lines.map((line, at) => (at === 0 ? heading(line) : line));
}

/** Joins the sections that have any lines, with an empty line between. */
export function page(sections: readonly (readonly string[])[]): string {
  return `${sections.flatMap((lines) => (lines.length > 0 ? lines.join('\n') : [])).join('\n\n')}\n`;
}
