import fc from 'fast-check';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { readValue } from '../../src/input/files/cell.js';

const read = (text, schema) => readValue(text, z.toJSONSchema(schema, { io: 'input' }));
const numbers = z.array(z.number());
const amount = z.union([z.number(), z.literal('tax_table[salary]')]).nullable();

test.each([
  [5000, ['5000', ' +5000 ', '5,000', '$5,000', '$ 5,000.00', '5 000', '5\u202f000', "5'000", '5k', '5e3', '5.000 €']],
  [-5000, ['-5000', '−5000', '(5,000)', '($5,000)', '$(5,000)', '-$5,000', '$-5,000', '$5,000-', '-5K']],
  [1_200_000, ['1.2M', '$1.2m', '1,200,000', '12,00,000', '1.200.000', '1200000 USD']],
  [0.5, ['.5', '0.5', '0,5', '50%', '50 %', '０．５']],
  [1100, ['1.1k']],
  [0.07, ['7%']],
  [0, ['-0']],
])('%d can be written in many ways', (value, texts) => {
  for (const text of texts) expect(read(text, z.number()), text).toBe(value);
});

test('a number survives being printed', () => {
  const survives = (value) => read(String(value), z.number()) === value + 0;
  fc.assert(fc.property(fc.double({ noNaN: true, noDefaultInfinity: true }), survives), { seed: 1 });
});

test.each(['', 'five', '5 apples', '1-2', '1/2', '--5', '(-5)', '5,00', '1,2,3', '1 2', '0x10', '1e999', '5²', '$'])(
  '"%s" is not taken for a number',
  (text) => expect(() => read(text, z.number())).toThrow(`"${text}"`),
);

test.each([
  ['Yes', z.boolean(), true],
  ['FALSE', z.boolean(), false],
  ['007', z.string(), '007'],
  ['5k', z.string(), '5k'],
  ['null', z.string(), 'null'],
  ['', z.string(), ''],
  ['null', z.string().nullable(), null],
  ['pay day', z.enum(['PAY_DAY', 'LIFE']), 'PAY_DAY'],
  ['$10', z.literal([5, 10]), 10],
  ['Tax_Table [Salary]', amount, 'tax_table[salary]'],
  ['5k', amount, 5000],
  ['', amount, null],
  ['', numbers, []],
  ['12', numbers, [12]],
  ['101,120', numbers, [101, 120]],
  ['$1,500, $20,000', numbers, [1500, 20_000]],
  ['[5,000, 10,000]', numbers, [5000, 10_000]],
  ['["5k", 2]', numbers, [5000, 2]],
  ['12,40', z.union([z.number(), numbers]), [12, 40]],
  ['1, yes', z.tuple([z.string(), z.boolean()]), ['1', true]],
  ['[[1, 2], [3]]', z.array(numbers), [[1, 2], [3]]],
  ['{"size": 3}', z.object({ size: z.number() }), { size: 3 }],
  ['$5,000', z.any(), 5000],
  ['true', z.any(), true],
  ['007', z.any(), '007'],
  ['[1, "2"]', z.any(), [1, '2']],
  ['elf', z.any(), 'elf'],
])('"%s" is read by its shape (%#)', (text, schema, value) => {
  expect(read(text, schema)).toEqual(value);
});

test.each(['12, 40', '12,40', '12;40', '12|40', '[12,40]', '12\n40'])('%j is a list', (text) => {
  expect(read(text, numbers)).toEqual([12, 40]);
});

test.each([
  ['maybe', z.boolean(), '"maybe" is not true or false'],
  ['PAY_DYA', z.enum(['PAY_DAY', 'LIFE']), 'Did you mean "PAY_DAY"?'],
  ['lots', amount, '"lots" is not a number or "tax_table[salary]"'],
  ['1, two', numbers, '"two" is not a number'],
  ['{size: 3}', z.object({}), 'is not JSON at character 2'],
  ['{"__proto__": 1}', z.any(), 'cannot be a key'],
  ['\x1b[2J', z.number(), '"\\u001b[2J" is not a number'],
])('%j is refused with its cause', (text, schema, message) => {
  expect(() => read(text, schema)).toThrow(message);
});
