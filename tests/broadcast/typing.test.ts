import { expect, test } from 'vitest';
import { Menu } from '../../src/live/broadcast/menu.js';
import { inRuns, offersText } from '../../src/live/broadcast/offers.js';

const menuOf = (commands) => new Menu(commands.map((command) => ({ command })));
const COMMANDS = ['spin', 'left', 'right', 'insure car', 'stock 1', 'stock 2', 'stock 12', 'bid', 'bid 3', 'e2-e4'];
const menu = new Menu([...COMMANDS.map((command) => ({ command })), { command: 'job 1', name: 'Police Officer' }]);
const read = (text) => menu.commands[menu.find(text)];

test.each([
  ...['!SPIN', 'spin.', 'spin!!!', 'spin?', 'spin 2', 'spin2', 'spin Kappa', 'spin KEKW 77', 'spin 🎲', 'spin🎲'],
  ...[
    'spin :)',
    'spin :hand-pink-waving:',
    'spin spin spin',
    '@host spin',
    'spin @host',
    'spin pls',
    '!spin for glory',
  ],
])('%j is spin', (text) => {
  expect(read(text)).toBe('spin');
});

test.each([
  ['stock1', 'stock 1'],
  ['stock 1.', 'stock 1'],
  ['stock 1 2', 'stock 1'],
  ['stock 12', 'stock 12'],
  ['Insure Car, Kappa', 'insure car'],
  ['bid 3 77', 'bid 3'],
  ['e2-e4 Kappa', 'e2-e4'],
  ['police officer', 'job 1'],
  ['job 1 Police Officer', 'job 1'],
])('%j is %j', (text, command) => {
  expect(read(text)).toBe(command);
});

test.each([
  ...[
    'I would spin',
    'SPIN IS SO BAD',
    'spin is boring',
    'Not spin',
    'spinning',
    'left right',
    'LEFT OR RIGHT',
    'stock',
    'stock 3',
  ],
  ...['stock 1–9', 'stock 1 - 9', 'stock 1 to 9', '!stock 1 or 2', 'stock 1.5', 'bid 4', 'bid4', '', '!', '__proto__'],
])('%j is no command', (text) => {
  expect(read(text)).toBeUndefined();
});

test('every action has a command, however its game names it', () => {
  const odd = menuOf([
    '1 12',
    '11 2',
    'play',
    'Play',
    '',
    '-1',
    '1',
    'card (suit 2, rank 3)',
    'x'.repeat(900),
    '@a',
    '?',
  ]);
  expect(odd.commands.map((command) => odd.find(command))).toEqual([...odd.commands.keys()]);
  expect([odd.find('112'), odd.find('card suit 2 rank 3')]).toEqual([undefined, 7]);
});

test('long runs of commands are written short, unless they differ', () => {
  const { offers } = menuOf(['a1', 'a2', 'a3', 'bid 1', 'bid 2', 'stock 1', 'stock 2', 'stock 3', 'stock 5']);
  expect(offersText(inRuns(offers))).toBe('a1 to a3, bid 1, bid 2, stock 1 to 3, stock 5');
  const jobs = ['Artist', 'Doctor', 'Teacher'].map((name, at) => ({ command: `job ${at + 1}`, name }));
  expect(offersText(inRuns(jobs))).toBe('job 1 (Artist), job 2 (Doctor), job 3 (Teacher)');
});
