import { describe, expect, test } from 'vitest';
import { readTable } from '../../src/input/files/table.js';
import { walk } from '../harness/games.js';
import { scenarioOf } from '../harness/scenario.js';
import { noticesOf, refusal, saved, savedAnew } from './saved.js';
import { TILE, TILES } from './tiles.js';
import { edited, SHEET, workbook } from './workbooks.js';

const BOARD = [
  ['ID', 'Next', 'Type', 'Amount', 'Event name'],
  [1, '2, 3', 'start', null, '007'],
  [2, 3, 'Pay cash', -5000.000000000001, 'Café, again'],
  [3, null, 'TAXES_DUE', 'tax_table[salary]', null],
];

const read = async (bytes, name = 'tiles.xlsx') => readTable(saved(name, await bytes), TILE);
const withAmount = (amount) => workbook({ Board: BOARD.with(2, BOARD[2].with(3, amount)) });

const withCell = (xml) => edited(withAmount(1), SHEET, /<c r="D3".*?<\/c>/, xml);

test('the table is found among other sheets, under a title and beside an empty column', async () => {
  const Board = [['Life Road'], [], ...BOARD.map((row) => [null, ...row])];
  const { rows, placeOf } = await read(workbook({ Notes: [['id'], ['Ask Sam']], Board }));
  expect(rows).toEqual(TILES);
  expect(placeOf(1, 'amount')).toMatch(/tiles\.xlsx, sheet "Board", row 5, column "amount"$/);
});

test('of two likely sheets, the one named like the file or the only visible one is read', async () => {
  const both = await workbook({ Old: BOARD.slice(0, 2), New: BOARD });
  expect(await refusal(read(both))).toContain('Any of the sheets "Old", "New" could be the table');
  expect((await read(both, 'new.xlsx')).rows).toEqual(TILES);
  const oneHidden = edited(both, 'xl/workbook.xml', 'name="Old"', 'name="Old" state="hidden"');
  expect((await read(oneHidden)).rows).toEqual(TILES);
});

test('a merged cell counts in each of its rows', async () => {
  const Board = [BOARD[0], [1, 2, { value: 'PAY_CASH', rowSpan: 2 }, 5, null], [2, 3, null, 6, null]];
  expect((await read(workbook({ Board }))).rows.map(({ type }) => type)).toEqual(['PAY_CASH', 'PAY_CASH']);
});

test('a formula gives its saved result', async () => {
  expect((await read(withCell('<c r="D3"><f>-50*100</f><v>-5000</v></c>'))).rows).toEqual(TILES);
});

test.each([
  ['a date', () => withAmount({ value: new Date(0), format: 'd-mmm' }), 'The spreadsheet made a date of this'],
  ['an error', () => withCell('<c r="D3" t="e"><f>A9</f><v>#REF!</v></c>'), 'The formula here has no result (#REF!)'],
  ['a formula never calculated', () => withCell('<c r="D3"><f>1+1</f><v/></c>'), 'The formula here has no result'],
  [
    'a text formula never calculated',
    () => withCell('<c r="D3" t="str"><f>A1</f></c>'),
    'The formula here has no result',
  ],
])('%s is not read as a number or a blank', async (_, make, message) => {
  expect(await refusal(read(make()))).toContain(`tiles.xlsx, row 3, column "amount": ${message}`);
});

test('a far cell or row is refused before the sheet is laid out', async () => {
  expect(await refusal(read(withCell('<c r="XFD3"><v>1</v></c>')))).toContain(
    'cell XFD3: The table goes past the limit',
  );
  const farRow = edited(withAmount(1), SHEET, '</sheetData>', '<row r="999999999"/></sheetData>');
  expect(await refusal(read(farRow))).toContain('the limit of 5,000,000 cells');
});

test('a workbook that is cut short is called damaged', async () => {
  expect(await refusal(read((await withAmount(1)).subarray(0, 500)))).toContain('tiles.xlsx is damaged');
});

test.each(['a.xls', 'a.ods', 'a.numbers', 'password.xlsx'])('%s gets the way to save it', async (name) => {
  expect(await refusal(read(Buffer.from('d0cf11e0a1b11ae1', 'hex'), name))).toContain('save it as .xlsx or .csv');
});

const CARDS = [
  ['id', 'count', 'cost'],
  ['bolt', 2, 1],
  ['ogre', 3, 7],
];
const ROADS = [
  ['id', 'toll'],
  ['hill', 4],
];
const untyped = async (bytes, options = '') => readTable(savedAnew('xlsx', await bytes) + options);
const idsOf = ({ rows }) => rows.map(({ id }) => id);
const withRow = (cells) =>
  edited(workbook({ Cards: CARDS }), SHEET, '</sheetData>', `<row r="4">${cells}</row></sheetData>`);
const label = (text) => `<c r="A4" t="inlineStr"><is><t>${text}</t></is></c>`;

describe('one workbook for several tables', () => {
  const tablesOf = async (tables, options) => (await scenarioOf({ ...walk, tables }, options)).rules;
  const book = async (sheets) => saved('cards.xlsx', await workbook(sheets));

  test('gives each table the sheet of its name', async () => {
    const path = await book({ Cards: CARDS, 'Toll Roads': ROADS });
    const { cards, toll_roads } = await tablesOf({ cards: path, toll_roads: path });
    expect([cards[0].id, toll_roads]).toEqual(['bolt', [{ id: 'hill', toll: 4 }]]);
  });

  test("gives no table another table's sheet while one is left", async () => {
    const path = await book({ Cards: CARDS, Map: ROADS });
    expect((await tablesOf({ cards: path, roads: path })).roads[0].id).toBe('hill');
  });

  test('says so when two tables get one sheet', async () => {
    const path = await book({ Cards: CARDS });
    expect((await noticesOf(tablesOf({ cards: path, roads: path }))).notices).toContain(
      '"roads" was read from the sheet "Cards"',
    );
  });

  test('takes the name of a sheet, in the game and in a setting', async () => {
    const path = await book({ Cards: CARDS, 'R&D #2': CARDS.toSpliced(1, 1) });
    expect((await tablesOf({ cards: `${path}#r&d #2` })).cards[0].id).toBe('ogre');
    expect((await tablesOf({ cards: path }, { set: `cards=@${path}#R&D #2#number=cost` })).cards[0].id).toBe('ogre');
    expect(await refusal(tablesOf({ cards: `${path}#Crads` }))).toContain(
      'There is no sheet "Crads". Did you mean "Cards"?',
    );
  });
});

test("a chart's sheet is ignored", async () => {
  const both = workbook({ Chart: [], Cards: CARDS });
  const link = /worksheet"(?=[^>]*sheet1\.xml)|(?<=sheet1\.xml[^>]*)worksheet"/;
  expect(idsOf(await untyped(edited(both, 'xl/_rels/workbook.xml.rels', link, 'chartsheet"')))).toEqual([
    'bolt',
    'ogre',
  ]);
});

test('a sheet that is not read may be past the limits', async () => {
  const both = await workbook({ Sums: [Array(300).fill(1)], Cards: CARDS });
  const hidden = edited(both, 'xl/workbook.xml', 'name="Sums"', 'name="Sums" state="hidden"');
  expect(idsOf(await untyped(hidden))).toEqual(['bolt', 'ogre']);
  expect(idsOf(await untyped(both, '#Cards'))).toEqual(['bolt', 'ogre']);
});

describe('a number that is stored as text', () => {
  const withCosts = (...costs) =>
    workbook({ Cards: [['id', 'cost'], ...costs.map((cost, at) => [`card${at}`, cost])] });
  const costsOf = async (...args) => (await untyped(...args)).rows.map(({ cost }) => cost);

  test('is kept as typed, with a notice, unless the option asks for numbers', async () => {
    const { result, notices } = await noticesOf(costsOf(withCosts('1.10', '2')));
    expect([result, notices]).toEqual([['1.10', '2'], expect.stringContaining('"1.10" is stored as text')]);
    expect(await costsOf(withCosts('1.10', '2'), '#number=cost')).toEqual([1.1, 2]);
  });

  test('is refused among real numbers', async () => {
    expect(await refusal(costsOf(withCosts(1, '2', 7)))).toContain('row 3, column "cost": "2" is stored as text');
  });

  test('is a number if a spreadsheet has no other way to store it', async () => {
    expect(await costsOf(withCosts('5k', 2))).toEqual([5000, 2]);
  });

  test('is not confused with a number that has a format', async () => {
    const formatted = withCosts({ value: 0.25, format: '0%' }, { value: 1200.5, format: '"$"#,##0.00' });
    expect(await costsOf(formatted)).toEqual([0.25, 1200.5]);
  });
});

test.each([
  'SUM(B2:B3)',
  'SUM($B$2:$B$3)',
  'SUBTOTAL(109,Cards[count])',
  'SUM(Cards[count])',
  'SUM(B:B)',
  'ROUND(AVERAGE(B2:B3),1)',
  'MAX(B2:B3)',
  'B1+B2+B3',
])('a row with =%s is a total', async (formula) => {
  const bytes = withRow(`${label('Deck')}<c r="B4"><f>${formula}</f><v>5</v></c><c r="C4"><v>2</v></c>`);
  expect(await refusal(untyped(bytes))).toContain('row 4: This looks like a row of totals');
});

test.each(['SUM(C4:C4)', 'SUM(C2:C3)', 'C4/SUM(B2:B3)', 'B3+B2', 'MAX(B3,1)', 'SUM(Cards[[#This Row],[cost]])'])(
  'a row with =%s is data',
  async (formula) => {
    const bytes = withRow(`${label('imp')}<c r="B4"><f>${formula}</f><v>8</v></c><c r="C4"><v>2</v></c>`);
    expect(idsOf(await untyped(bytes))).toEqual(['bolt', 'ogre', 'imp']);
  },
);

test('a row that holds only a formula that was filled down is skipped', async () => {
  expect(idsOf(await untyped(withRow('<c r="C4"><f t="shared" si="0"/><v>1</v></c>')))).toEqual(['bolt', 'ogre']);
});

test('a hidden row is read, with a notice', async () => {
  const bytes = edited(workbook({ Cards: CARDS }), SHEET, '<row r="3"', '<row r="3" hidden="1"');
  const { result, notices } = await noticesOf(untyped(bytes));
  expect([idsOf(result), notices]).toEqual([
    ['bolt', 'ogre'],
    expect.stringContaining('row 3: This row is read as data, but is hidden'),
  ]);
});
