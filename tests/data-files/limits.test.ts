import { unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { readDocument } from '../../src/input/files/document.js';
import { readTable } from '../../src/input/files/table.js';
import { refusal, saved } from './saved.js';
import { edited, SHEET, workbook } from './workbooks.js';

const MEGABYTE = 1024 * 1024;
const times = (length, make) => Array.from({ length }, (_, at) => make(at));
const table = (name) => async (content) => readTable(saved(name, await content));
const document = (name) => (text) => readDocument(saved(name, text));

const small = await workbook({ Cards: [['id'], ['eel']] });
const withRows = (rows) => edited(small, SHEET, '</sheetData>', `${rows}</sheetData>`);
const headers = (columns) => times(columns, (at) => `c${at}`);
const nested = (levels) => `${'['.repeat(levels)}${']'.repeat(levels)}`;

/** The limit is on the sizes that the parts declare, so the sheet need only claim its size. */
function unpackingTo(bytes) {
  const { [SHEET]: sheet, ...others } = unzipSync(small, {
    filter: ({ name }) => /workbook|Strings|styles|sheet1.xml$/.test(name),
  });
  const zip = Buffer.from(zipSync({ [SHEET]: sheet, ...others }, { level: 0 }));
  const sheetSizeAt = zip.indexOf('PK\x01\x02') + 24;
  zip.writeUInt32LE(
    Object.values(others).reduce((left, part) => left - part.length, bytes),
    sheetSizeAt,
  );
  return zip;
}

/** Two lists, 1,999 copies of a list of 999 items, and enough single values to make up the number. */
function expandingTo(values) {
  return `[&a [${times(999, () => 1)}], [${times(1998, () => '*a')}], ${times(values - 1_999_002, () => 1)}]`;
}

test.each([
  ['10 MB', 10 * MEGABYTE, table('a.csv'), (bytes) => 'id\neel'.padEnd(bytes, '\n')],
  ['1 MB', MEGABYTE, document('a.yaml'), (bytes) => 'a: 1 #'.padEnd(bytes, 'x')],
  ['50,000 rows', 50_000, table('a.csv'), (rows) => `Cards,\n\nid,cost\n${times(rows, (at) => `c${at},1`).join('\n')}`],
  ['50,000 rows', 50_000, table('a.json'), (rows) => JSON.stringify(times(rows, (id) => ({ id })))],
  [
    '50,000 rows',
    50_000,
    table('a.xlsx'),
    (rows) => withRows(times(rows - 1, (at) => `<row r="${at + 3}"><c r="A${at + 3}"><v>${at}</v></c></row>`).join('')),
  ],
  ['200 columns', 200, table('a.csv'), (columns) => `${headers(columns)}\n${headers(columns).fill('1')}`],
  ['200 columns', 200, table('a.json'), (columns) => `[{${headers(columns).map((name) => `"${name}":1`)}}]`],
  ['200 columns', 200, table('a.xlsx'), (columns) => workbook({ Cards: [headers(columns)] })],
  ['50 MB', 50 * MEGABYTE, table('a.xlsx'), unpackingTo],
  [
    '5,000,000 cells',
    25_000,
    table('a.xlsx'),
    (rows) =>
      edited(
        workbook({ Cards: [headers(200)] }),
        SHEET,
        '</sheetData>',
        `<row r="${rows}"><c r="A${rows}"><v>1</v></c></row></sheetData>`,
      ),
  ],
  ['64 levels', 64, document('a.json'), nested],
  ['64 levels', 64, document('a.yaml'), nested],
  ['aliases', 10_000, document('a.yaml'), (uses) => `[&a x, ${times(uses, () => '*a')}]`],
  ['aliases', 2_000_000, document('a.yaml'), expandingTo],
])('a file at the limit of %s (%d) is read, and one just past it is refused (%#)', async (limit, most, read, make) => {
  await read(make(most));
  expect(await refusal(read(make(most + 1)))).toContain(limit);
});
