import { describe, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { readTable } from '../../src/input/files/table.js';
import { refusal, saved } from './saved.js';
import { TILE, TILES } from './tiles.js';

const CLEAN = `id,next,type,amount,event_name
1,2|3,START,,007
2,3,PAY_CASH,-5000,"Café, again"
3,,TAXES_DUE,tax_table[salary],
`;
const withDelimiter = (delimiter) => CLEAN.replace(/,(?! )/g, delimiter);
const rowsOf = async (text, row, name = 'tiles.csv') => (await readTable(saved(name, text), row)).rows;
const columnOf = async (...cells) =>
  (await rowsOf(`id,a\n${cells.map((cell, id) => `${id},"${cell}"`).join('\n')}`)).map(({ a }) => a);

describe('a board reads the same', () => {
  test.each([
    ['clean', CLEAN],
    ['in UTF-16 with tabs', Buffer.from(`\ufeff${withDelimiter('\t')}`, 'utf16le')],
    ['with CRLF', CLEAN.replaceAll('\n', '\r\n')],
    ['with CR', CLEAN.replaceAll('\n', '\r')],
    ['with semicolons', withDelimiter(';').replaceAll('"', '')],
    ['with sep=;', `sep=;\n${withDelimiter(';')}`],
    ['with padded cells', withDelimiter(' , ')],
    ['under a title', `Life Road, second draft\n\nBoard,,,,\n${CLEAN}`],
    ['with empty rows and a comment', `${CLEAN.replaceAll('\n', '\n,,,,\n\n')}# to do: more tiles`],
    ['with empty columns', CLEAN.replace(/^(.+)$/gm, ',$1,,')],
    ['with a delimiter after each row but the header', CLEAN.replace(/^(\d.+)$/gm, '$1,')],
    ['with a column of notes', CLEAN.replace(/^(.+)$/gm, '$1,notes')],
    [
      'in other letter case',
      CLEAN.replace('id,', 'ID,').replace('event_name', 'Event-Name').replace('PAY_CASH', 'Pay cash'),
    ],
    ['with money as an accountant writes it', CLEAN.replace('-5000', '"($5,000)"')],
  ])('%s', async (_, text) => {
    expect(await rowsOf(text, TILE)).toEqual(TILES);
  });

  test('as JSON and YAML, with fields left out or typed as text', async () => {
    const loose = [
      { id: '1', next: '2, 3', type: 'start', 'Event name': '007', note: 'x' },
      { ...TILES[1], next: 3, amount: '-$5k' },
      { ...TILES[2], event_name: '' },
    ];
    expect(await rowsOf(JSON.stringify(loose), TILE, 'tiles.json')).toEqual(TILES);
    expect(await rowsOf(stringify({ tiles: loose }), TILE, 'tiles.yaml')).toEqual(TILES);
  });
});

test('a place has the row number that a spreadsheet shows', async () => {
  const path = saved('tiles.csv', `sep=,\nBoard\n\n${CLEAN.replace('007\n', '"two\nlines"\n\n')}`);
  expect((await readTable(path, TILE)).placeOf(1, 'amount')).toBe(`${path}, row 6, column "amount"`);
});

test('a place in JSON has its line', async () => {
  const path = saved('tiles.json', JSON.stringify(TILES, null, 2));
  expect((await readTable(path, TILE)).placeOf(0, 'type')).toBe(`${path}, line 8, row 1, column "type"`);
});

test('blanks may be left off the end of rows, if they always are', async () => {
  expect((await rowsOf('id,a,b\nx,1\ny,2,3\nz,4')).map(({ b }) => b)).toEqual([null, 3, null]);
});

test('each kind of row in a union brings its columns', async () => {
  const kind = (name, column) => ({
    properties: { kind: { const: name }, [column]: { type: 'number' } },
    required: ['kind', column],
  });
  expect(await rowsOf('Kind,Cost\nSpell,5k', { oneOf: [kind('spell', 'cost'), kind('unit', 'power')] })).toEqual([
    { kind: 'spell', cost: 5000, power: null },
  ]);
});

test.each([
  [CLEAN.replace('-5000', 'lots'), 'tiles.csv, row 3, column "amount": "lots" is not a number'],
  [CLEAN.replace('007', '#REF!'), 'row 2, column "event_name": The formula here has no result (#REF!)'],
  [CLEAN.replace('amount', 'amuont'), 'row 1: Unknown column "amuont". Did you mean "amount"?'],
  [CLEAN.replace('amount', 'Amount (thousands)'), 'Did you mean "amount"?'],
  [CLEAN.replace('type', 'kind'), 'row 1: The column "type" is missing. Add it, or rename the nearest, "kind".'],
  [CLEAN.replace('event_name', 'Amount'), 'row 1: Two columns are named "amount"'],
  [CLEAN.replace('amount', ''), 'row 3, column D: "-5000" is in a column with no header'],
  [CLEAN.replace('tax_table[salary]', '5,000'), 'row 4: This row has 6 cells, but the header has 5'],
  [CLEAN.replace('START,,', 'START,'), 'row 2: This row has 4 cells, but the header has 5'],
  [CLEAN.replace('again"', 'again'), 'row 3: A quoted cell is not closed'],
  [`${CLEAN}Total,,,-5000,`, 'row 5: This looks like a row of totals'],
  [`${CLEAN},,,-5000,`, 'row 5: This looks like a row of totals'],
  [`${CLEAN}\nCheck these,,,,`, 'row 6: "Check these" looks like a heading or a note'],
  [',,\n,,', 'has no filled cell'],
])('a doubtful CSV is refused with its place (%#)', async (text, message) => {
  expect(await refusal(rowsOf(text, TILE))).toContain(message);
});

test.each([
  ['{ "id": 1 }', 'A table is an array of objects'],
  ['[\n[1]]', 'tiles.json, line 2, row 1: A row is an object'],
  [JSON.stringify([...TILES, { id: 4, amont: 1 }]), 'row 4: Unknown column "amont". Did you mean "amount"?'],
  ['[{ "id": 1, "next": [] }]', 'The column "type" is missing'],
])('a doubtful JSON table is refused with its place (%#)', async (text, message) => {
  expect(await refusal(rowsOf(text, TILE, 'tiles.json'))).toContain(message);
});

describe('the decimal mark', () => {
  test.each([
    ['a;b\n1.234;0,5', 1234],
    ['a;b\n1.234;0.5', 1.234],
    ['a;b\n$1,234;2', 1234],
    ['a,b\n"1,234",2', 1234],
    ['a\tb\tc\n1,234\t2,5\t1,25', 1.234],
  ])('is settled by the rest of %j', async (text, a) => {
    expect((await rowsOf(text))[0].a).toBe(a);
  });

  test.each([
    ['a;b\n1.234;2', 'row 2, column "a": "1.234" could mean 1.234 or 1234. Write 1.2340 or 1234.'],
    ['a,b\n"5,000","5,00"', '"5,000" could mean 5 or 5000'],
    ['a,b\n1,"12,40"', '"12,40" may have a decimal comma, or a slip'],
    ['a;b\n1,5;2.5', '"1,5" may have a decimal comma, or a slip'],
  ])('is not guessed in %j', async (text, message) => {
    expect(await refusal(rowsOf(text))).toContain(message);
  });
});

describe('with no shape', () => {
  test.each([
    [
      ['$5,000', '2k', ''],
      [5000, 2000, null],
    ],
    [
      ['Yes', 'no'],
      [true, false],
    ],
    [
      ['007', '012', '100'],
      ['007', '012', '100'],
    ],
    [
      ['1a', '1b', '2a', '2b'],
      ['1a', '1b', '2a', '2b'],
    ],
    [
      ['Dune', '1984', 'Emma'],
      ['Dune', '1984', 'Emma'],
    ],
    [
      ['9', '10', 'J', 'Q'],
      [9, 10, 'J', 'Q'],
    ],
    [
      ['1', '2', '3', 'X', 'X'],
      [1, 2, 3, 'X', 'X'],
    ],
    [
      ['1', '2, 3', '[4,5]'],
      [[1], [2, 3], [4, 5]],
    ],
  ])('the column %j is inferred from all its cells', async (cells, values) => {
    expect(await columnOf(...cells)).toEqual(values);
  });

  test('one stray cell does not turn a column into text', async () => {
    expect(await refusal(columnOf('10', '2O', '30'))).toContain('row 3, column "a": "2O" is not a number');
    expect(await refusal(columnOf('true', 'flase', 'false'))).toContain('"flase" is not true or false');
  });

  test('headers are found under a title, and only trimmed', async () => {
    expect(await rowsOf('Cards\nDraft,2\n\n Card Name ,2,3\neel,1,4')).toEqual([{ 'Card Name': 'eel', 2: 1, 3: 4 }]);
  });

  test('a table of one column is not split at a stray delimiter', async () => {
    expect((await rowsOf('name\neel\ncod; salted\nray')).map(({ name }) => name)).toEqual([
      'eel',
      'cod; salted',
      'ray',
    ]);
  });

  test('a first row of data is not taken for the header', async () => {
    expect(await refusal(rowsOf('eel,5\ncod,3'))).toContain('row 1: This row should name the columns');
  });

  test('__proto__ is no column', async () => {
    expect(await refusal(rowsOf('id,__proto__\n1,2'))).toContain('cannot be a key');
  });

  test('JSON keeps its own types, and every row gets every column', async () => {
    expect(await rowsOf('[{ "a": "5" }, { "b": [1] }]', undefined, 'a.json')).toEqual([
      { a: '5', b: null },
      { a: null, b: [1] },
    ]);
  });
});
