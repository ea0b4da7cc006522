import { expect, test } from 'vitest';
import { table, wrapped } from '../../src/report/terminal.js';

// With no terminal, a line has 120 columns.

test('names in any script line up in a table', () => {
  const rows = [
    ['card', 'taken by'],
    ['将棋の駒', '용사'],
    ['cafe\u0301', '🎲'],
  ];
  expect(table(rows, 'lr')).toEqual(['card      taken by', '将棋の駒      용사', 'cafe\u0301            🎲']);
});

test('wide characters wrap by their width, with or without spaces', () => {
  expect(wrapped('規則: ', '駒'.repeat(60))).toEqual([`規則: ${'駒'.repeat(57)}`, '      駒駒駒']);
  const words = (count: number) => new Array(count).fill('용사').join(' ');
  expect(wrapped('', words(25))).toEqual([words(24), '용사']);
});

test('a long path stays whole', () => {
  const path = 'folder/'.repeat(20);
  expect(wrapped('  ', `Wrote ${path} today`)).toEqual(['  Wrote', `  ${path}`, '  today']);
});
