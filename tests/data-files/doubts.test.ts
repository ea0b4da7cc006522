import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { readDocument } from '../../src/input/files/document.js';
import { readTable } from '../../src/input/files/table.js';
import { noticesOf, refusal, saved, savedAnew } from './saved.js';

const COSTS = z.toJSONSchema(z.object({ id: z.string(), cost: z.number() }), { io: 'input' });

/** Rows are separated by ` / `. */
const read = (text, options = '', row = {}) => readTable(savedAnew('csv', text.replaceAll(' / ', '\n')) + options, row);
const column = async (name, ...args) => (await read(...args)).rows.map((row) => row[name]);
const costs = (cells) => `id,cost / ${cells.map((cell, at) => `card${at},${cell}`).join(' / ')}`;

describe('a number that may be a mana cost, a unit or a range', () => {
  test.each(['2B', '2b', '5m', '1.5m', '5 m', '6-'])('%s is refused among numbers, typed or not', async (cell) => {
    for (const row of [{}, COSTS])
      expect(await refusal(read(costs([1, 3, cell]), '', row))).toContain(`row 4, column "cost": "${cell}" may be`);
  });

  test('is read as the option says', async () => {
    expect(await column('cost', costs([1, '2B']), '#text=Cost')).toEqual(['1', '2B']);
    expect(await column('cost', costs([1, '2B', '5m', '6-']), '#number=cost', COSTS)).toEqual([1, 2e9, 5e6, -6]);
  });

  test('is not taken for -6 in a column of rolls', async () => {
    expect(await refusal(read(costs(['6-', '7-9', '10+', 8, 9])))).toContain('row 2, column "cost": "6-" may be');
  });

  test('is a number where money or a capital M leaves no doubt', async () => {
    expect(await column('cost', costs(['5k', '$1.2M', '$2B', '3M', '2bn']))).toEqual([5000, 1.2e6, 2e9, 3e6, 2e9]);
  });

  test.each([
    [['3 kg', '5 kg'], '"3 kg" has a unit'],
    [['5m', '10m'], '"5m" has a unit'],
    [['5m', '10m', '3', '4'], '"5m" has a unit'],
    [['3+', '4+', '5'], '"3+" has a unit or a sign'],
    [['02-Jan', '13-14'], '"02-Jan" may be a date'],
  ])('%j are strings, with a notice until the option says so', async (cells, notice) => {
    const doubtful = await noticesOf(column('cost', costs(cells)));
    expect(doubtful).toEqual({ result: cells, notices: expect.stringContaining(`row 2, column "cost": ${notice}`) });
    expect(await noticesOf(column('cost', costs(cells), '#text=cost'))).toEqual({ result: cells, notices: '' });
  });
});

describe('ids', () => {
  test.each([
    ['id', ['1.1', '1.9', '1.10']],
    ['id', ['009', '10', '11']],
    ['ID', ['1e3', '2', '4']],
    ['Card id', ['5k', '7', '8']],
    ['id', ['12345678901234567891', '2', '4']],
    ['level', ['1.1', '1.9', '1.10']],
    ['id', [1, 2, 3]],
    ['id', [1, 2, '3a']],
  ])('under %s, %j are kept as typed', async (header, ids) => {
    expect(await column(header, `${header},cost / ${ids.map((id) => `${id},7`).join(' / ')}`)).toEqual(ids);
  });

  test('are kept as typed where the game takes a number or a string', async () => {
    const row = { properties: { id: { type: ['number', 'string'] } } };
    expect(await column('id', 'id / 1.1 / 1.10', '', row)).toEqual(['1.1', '1.10']);
  });

  test('are kept as typed where another column names them', async () => {
    expect(await column('next', 'id,next / 1.1,1.9 / 1.9,1.10 / 1.10,')).toEqual(['1.9', '1.10', null]);
  });

  test('1.1 and 1.10 in another column are one number, with a notice', async () => {
    const levels = costs(['1.1', '1.9', '1.10']);
    expect(await noticesOf(column('cost', levels))).toEqual({
      result: [1.1, 1.9, 1.1],
      notices: expect.stringContaining('row 4, column "cost": "1.1" and "1.10" are read as the same number'),
    });
    expect((await noticesOf(read(levels, '#number=cost'))).notices).toBe('');
    expect((await noticesOf(read(levels, '', COSTS))).notices).toBe('');
    expect((await noticesOf(read(costs(['1.10', '1.10', '2', '2.00', '2.5'])))).notices).toBe('');
  });

  test('a lone leading zero in another column is refused', async () => {
    expect(await refusal(read(costs(['009', 10, 11])))).toContain('"009" may be a number or a string');
    expect(await column('cost', costs(['009', 10, 11]), '#number=cost')).toEqual([9, 10, 11]);
  });

  test('one id on rows that differ gets a notice, and on copies none', async () => {
    const text = 'id,cost / a,1 / a,1 / b,5 / b,6';
    expect((await noticesOf(read(text))).notices).toContain('row 5, column "id": An earlier row has the id "b"');
    expect((await noticesOf(read(text, '#keep=b'))).notices).toBe('');
  });
});

test.each(['n/a', 'N/A', '-', '?', 'TBD', 'NaN'])('%s is refused among numbers, however often', async (cell) => {
  for (const cells of [
    [1, cell, 3, cell],
    [1, cell, cell, cell],
  ])
    expect(await refusal(read(costs(cells)))).toContain(`row 3, column "cost": "${cell}" is not a number`);
});

test.each([
  ['Y,N,y', [true, false, true]],
  ['N,,N', [false, null, false]],
  ['WAHR,FALSCH', [true, false]],
  ['N,S,E', ['N', 'S', 'E']],
  ['-,fly,-', ['-', 'fly', '-']],
])('the column %s is %j', async (cells, values) => {
  expect(await column('cost', costs(cells.split(',')))).toEqual(values);
});

test('a column of one letter gets a notice, and one stray among Y and N is refused', async () => {
  expect((await noticesOf(read(costs(['N', 'N'])))).notices).toContain('"N" is read as false');
  expect(await refusal(read(costs(['Y', 'N', 'Y', 'N*'])))).toContain('row 5, column "cost"');
});

describe('totals', () => {
  test.each([
    ['a,2,1 / b,3,2 / Total cards,5,', 4],
    ['a,2,1 / b,3,5 / Итого,5,6', 4],
    ['Deck,9,10 / a,2,1 / b,3,5 / c,4,4', 2],
    ['a,2,1 / b,3,5 / Deck,9,10 / c,4,4', 4],
    ['a,2,1 / b,3,5 / Units,5, / c,4,4 / d,7,1', 4],
    ['a,2,1 / b,3,5 / Units,5,6 / c,4,4 / d,7,1 / Spells,11,5', 4],
    ['Units,5, / a,2,1 / b,3,5 / Spells,11, / c,4,4 / d,7,1', 2],
    ['a,2,1 / b,3,5 / c,4,4 / Deck,9,10 / late,1,1', 5],
    ['a,2,1 / b,3,2 / ,5,1.5', 4],
  ])('are refused in %s', async (rows, row) => {
    expect(await refusal(read(`id,count,cost / ${rows}`))).toContain(`row ${row}: This looks like a row of totals`);
  });

  test.each([
    'a,2,1 / b,3,2 / c,5,4',
    'a,1,100 / b,2,200 / c,3,300 / d,4,400',
    '1,1,100 / 2,2,200 / 3,3,300',
    'a,1,1 / b,2,4 / c,3, / d,1, / e,2,9',
    'a,9,9 / b,1,7 / c,3, / d,1,2 / e,2,9',
    'a,1,0 / b,0,1 / c,1,1',
    'a,2,1 / b,2,1',
    'a,2,1 / Total War,3,2 / c,4,9',
  ])('are not seen in %s', async (rows) => {
    const { result, notices } = await noticesOf(read(`id,count,cost / ${rows}`));
    expect([result.rows.length, notices]).toEqual([rows.split(' / ').length, '']);
  });

  test('one sum beside the word "total" gets a notice', async () => {
    expect((await noticesOf(read('id,count / a,2 / b,3 / Total cards,5'))).notices).toContain(
      'row 4: This row is read',
    );
  });

  test.each([
    ['name,cost,attack,health / Wisp,1,1,1 / Bear,2,2,2 / Ogre,3,3,3 / Yeti,4,4,5', 4],
    ['name;anzahl;kosten / a;2;1 / b;3;2 / c;4;6 / Gesamt;9;3', 5],
    ['name,count,share / a,1,33% / b,1,33% / c,1,33% / All cards,3,100%', 5],
    ['name,count,note / a,2,x / b,3,y / Deck size,5,', 4],
    ['Name,Count,Cost / Creatures,7, / Goblin,2,1 / Ogre,5,4 / Spells,4, / Bolt,4,1', 2],
  ])('may be in %s, which gets a notice', async (text, row) => {
    expect((await noticesOf(read(text))).notices).toContain(
      `row ${row}: This row is read as data, but may hold totals`,
    );
  });

  test.each([
    'name,cost,text / A,1,draw / B,2,discard / C,3, / D,5,win',
    'id,chance,reward / common,50%, / rare,30%,gem / epic,20%,crown',
  ])('are not seen where only a text is blank: %s', async (text) => {
    expect((await noticesOf(read(text))).notices).toBe('');
  });

  test('the row can be kept by its name, or skipped by a mark', async () => {
    const text = 'id,count,cost / a,2,1 / b,3,5 / c,5,6';
    expect(await column('id', text, '#keep=c')).toEqual(['a', 'b', 'c']);
    expect(await column('id', text.replace('c,5', '# Total,5'))).toEqual(['a', 'b']);
  });
});

describe('headings and notes', () => {
  test.each([
    ['id,count,cost / Creatures,, / a,2,1 / Spells,, / c,4,3', 'row 2: "Creatures" looks like a heading'],
    ['id,cost / units, / a,1 / spells, / c,3', 'row 2: "units" looks like a heading'],
    ['id,count,cost / a,2,1 / c,4,3 / ask about these,,', 'row 4: "ask about these" looks like a heading or a note'],
    ['id,count,cost / ,pcs,gold / a,2,1', 'row 2: This row has no "id"'],
    ['name,cost,price / a,2,3 / b,7,8 / ,,1 / ,,1', 'row 4: This row has no "name"'],
  ])('are refused in %s', async (text, message) => {
    expect(await refusal(read(text))).toContain(message);
  });

  test('a row with only an id is data, with a notice until it is kept', async () => {
    const text = 'id,count,cost / a,2,1 / pass,, / c,4,3';
    const ids = ['a', 'pass', 'c'];
    expect(await noticesOf(column('id', text))).toEqual({ result: ids, notices: expect.stringContaining('row 3: ') });
    expect(await noticesOf(column('id', text, '#keep=pass'))).toEqual({ result: ids, notices: '' });
  });

  test('a blank in a table of two columns is only a blank', async () => {
    expect(await noticesOf(column('cost', costs([1, '', 3])))).toEqual({ result: [1, null, 3], notices: '' });
  });

  test('a row of zeros with no name is skipped with a notice, unless it is kept', async () => {
    const text = 'effect,gold,count / draw,1,4 / steal,2,3 / ,0,0';
    expect(await noticesOf(column('gold', text))).toEqual({
      result: [1, 2],
      notices: expect.stringContaining('row 4: '),
    });
    expect(await noticesOf(column('gold', text, '#keep=all'))).toEqual({ result: [1, 2, 0], notices: '' });
  });

  test('what formulas make of blank rows is skipped', async () => {
    const { rows, source } = await read('id,cost,price,ratio / a,2,4,0.5 / ,,$0.00,#DIV/0! / ,,0,#DIV/0!');
    expect([rows.length, source.skippedRows.map(({ row }) => row)]).toEqual([1, [3, 4]]);
  });
});

describe('a file that is not Unicode', () => {
  const bytes = (encoding, word) => iconv.encode(`id,cost\n${word},1`, encoding);

  test('is read as Windows-1252, with one notice however often it is read', async () => {
    const path = savedAnew('csv', bytes('windows-1251', 'меч'));
    const { result, notices } = await noticesOf(readTable(path).then(() => readTable(path)));
    expect(result.rows[0].id).toBe('ìå÷');
    expect(notices).toMatch(/^notice: .*read as Windows-1252.*"#encoding=windows-1251".*\n$/);
  });

  test.each([
    ['windows-1251', 'windows-1251', 'меч'],
    ['shift_jis', 'Shift_JIS', '剣'],
    ['utf-8', 'windows-1251', 'меч'],
  ])('saved as %s and named %s is read right', async (encoding, named, id) => {
    const { result, notices } = await noticesOf(
      readTable(`${savedAnew('csv', bytes(encoding, id))}#encoding=${named}`),
    );
    expect([result.rows[0].id, notices]).toEqual([id, '']);
  });

  test.each([
    ['utf-8', 'This file is not in the encoding "utf-8"'],
    ['russian', 'There is no encoding "russian"'],
  ])('is refused as %s', async (named, message) => {
    expect(await refusal(readTable(`${savedAnew('csv', bytes('windows-1251', 'меч'))}#encoding=${named}`))).toContain(
      message,
    );
  });

  test('gets a notice if it holds rules, too', async () => {
    const { notices } = await noticesOf(readDocument(savedAnew('yaml', Buffer.from('name: Caf\xe9', 'latin1'))));
    expect(notices).toContain('save it as UTF-8.');
  });
});

test('a cell may start with a word in quotes', async () => {
  expect(await column('name', 'name\tcost / "Lucky" coin\t1 / "a, b"\t2')).toEqual(['"Lucky" coin', 'a, b']);
  expect(await column('name', 'name,cost / "Lucky" coin,1 / "a, b",2')).toEqual(['"Lucky" coin', 'a, b']);
});

test.each(['6" nail', 'nail 6"'])('a quote that is left open does not take in the rows down to %s', async (name) => {
  expect(await refusal(read(`name\tcost / "Lucky\t1 / ogre\t2 / ${name}\t3 / imp\t4`))).toContain(
    'row 2: A quoted cell',
  );
});

test.each(['Cafe\u0301 Ogre', 'Café\u00a0Ogre'])('%j is read as it looks', async (id) => {
  expect(await column('id', `id,cost / ${id},1`)).toEqual(['Caf\u00e9 Ogre']);
});

test.each([
  ['#txet=cost', 'There is no option "txet". Did you mean "text"?'],
  ['#text=cots', 'There is no column "cots". Did you mean "cost"?'],
  ['#text=cost', 'The game\'s rules do not allow a string in "cost"'],
  ['#text=', 'has no value'],
  ['#Cards', 'This file is not a workbook'],
])('the option %s is refused', async (options, message) => {
  expect(await refusal(read(costs([1]), options, COSTS))).toContain(message);
});

test('a file may have # in its own name', async () => {
  expect((await readTable(saved('deck #2.csv', 'id\neel'))).rows).toEqual([{ id: 'eel' }]);
});
