import { CsvError, type Options, parse } from 'csv-parse/sync';
import { checkSheetSize } from './limits.js';
import { commonest, extentOf, type Sheet, type SheetRow, toCell } from './sheet.js';
import { faultAt } from './source.js';
import { withPlainLines } from './text.js';

const DELIMITERS = [',', '\t', ';', '|'];
const SAMPLED_CHARACTERS = 32_768;
/** No spreadsheet writes more cells in a row, so the parser need not split any more. */
const WIDEST_SHEET = 20_000;
const OPTIONS: Options = { relax_column_count: true, relax_quotes: true, skip_empty_lines: true, ltrim: true };
const UNCLOSED = 'A quoted cell is not closed where it ends. Close it, and double any quote inside it.';

export function parseDelimited(path: string, saved: string): Sheet {
  // Excel obeys a first line such as `sep=;` and does not show it, so it counts as no row.
  const [hint = '', named] = /^"?sep=(.)"?[,;\t]*[\r\n]+/i.exec(saved) ?? [];
  const text = withPlainLines(withoutEmptyEnd(saved.slice(hint.length)));
  const delimiter = named ?? guessDelimiter(text.slice(0, SAMPLED_CHARACTERS));
  // Spreadsheets write semicolons in the countries that write decimal commas.
  return { place: path, rows: parseRows(path, text, delimiter), usualMark: delimiter === ';' ? 'either' : '.' };
}

/** The parser allows either spaces after a closing quote (`rtrim`), or words, as in `"Lucky" coin`, but not both. */
function parseRows(path: string, text: string, delimiter: string, rtrim = true): SheetRow[] {
  const rows: SheetRow[] = [];
  // A quote that is left open takes in the rows below it, up to the next quote.
  const holdsRows = (field: string): boolean =>
    (delimiter === '\t' || (!rtrim && field.startsWith('"'))) && field.includes('\n') && field.includes(delimiter);
  try {
    parse(text, {
      ...OPTIONS,
      delimiter,
      rtrim,
      ignore_last_delimiters: WIDEST_SHEET,
      on_record(fields, { records, empty_lines }) {
        const number = records + empty_lines;
        if (fields.some(holdsRows)) throw faultAt(`${path}, row ${number}`, UNCLOSED);
        const row = { number, cells: fields.map(toCell) };
        const extent = extentOf(row);
        checkSheetSize(path, number, extent);
        if (extent > 0) rows.push(row);
        return null;
      },
    });
    return rows;
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    if (rtrim) return parseRows(path, text, delimiter, false);
    throw faultAt(`${path}, row ${Number(error.records) + Number(error.empty_lines) + 1}`, UNCLOSED);
  }
}

/** A spreadsheet may write a million rows of nothing but delimiters. */
function withoutEmptyEnd(text: string): string {
  let end = text.length;
  while (end > 0 && ',; \t\r\n'.includes(text[end - 1])) end--;
  return text.slice(0, end) + text.slice(end).split(/[\r\n]/, 1)[0];
}

/** The delimiter that splits the most rows, and then the most evenly and into the most cells. */
function guessDelimiter(sample: string): string {
  const fits = DELIMITERS.map((delimiter) => {
    const records = parse(sample, { ...OPTIONS, delimiter, skip_records_with_error: true });
    const widths = records.map((fields) => fields.length).filter((width) => width > 1);
    const { value: width, count: even } = commonest(widths);
    // In a table of one column, a few cells may hold a delimiter.
    return widths.length * 3 < records.length
      ? { delimiter, fit: 0, width: 0 }
      : { delimiter, fit: widths.length + even, width };
  });
  const [best] = fits.sort((a, b) => b.fit - a.fit || b.width - a.width);
  return best.delimiter;
}
