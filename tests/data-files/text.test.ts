import { execFileSync } from 'node:child_process';
import { chmodSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readText } from '../../src/input/files/text.js';
import { folder, refusal, saved } from './saved.js';

const TEXT = 'Café “5 €”\n';
const utf16 = (text) => Buffer.from(text, 'utf16le');

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a BOM', Buffer.from(`\ufeff${TEXT}`)],
  ['UTF-16 LE', utf16(TEXT)],
  ['UTF-16 LE with a BOM', utf16(`\ufeff${TEXT}`)],
  ['UTF-16 BE', utf16(TEXT).swap16()],
  ['UTF-16 BE with a BOM', utf16(`\ufeff${TEXT}`).swap16()],
  ['UTF-8 with two BOMs and Ctrl-Z', Buffer.from(`\ufeff\ufeff${TEXT}\x1a`)],
  ['UTF-16 with two BOMs and Ctrl-Z', utf16(`\ufeff\ufeff${TEXT}\x1a`)],
  ['Windows-1252', Buffer.from('Caf\xe9 \x935 \x80\x94\n', 'latin1')],
])('reads %s', async (_, bytes) => {
  expect(await readText(saved('text.txt', bytes))).toBe(TEXT);
});

test('a missing file gets the nearest name in its folder', async () => {
  saved('tiles.csv', 'id');
  expect(await refusal(readText(join(folder, 'tile.csv')))).toBe(
    'tile.csv does not exist. The nearest name there is "tiles.csv".',
  );
  expect(await refusal(readText(join(folder, 'none', 'tiles.csv')))).toContain('neither does the folder');
});

test('a missing file gets no name of another table, or of code', async () => {
  for (const name of ['foes.csv', 'cards.ts']) saved(name, 'id');
  expect(await refusal(readText(join(folder, 'cards.csv')))).toBe('cards.csv does not exist. Check the path.');
  saved('Cards (1).xlsx', 'id');
  expect(await refusal(readText(join(folder, 'cards.csv')))).toContain('nearest name there is "Cards (1).xlsx"');
});

test('a folder, an empty file and an image are each named for what they are', async () => {
  expect(await refusal(readText(folder))).toContain('is a folder');
  expect(await refusal(readText(saved('empty.csv', '\ufeff \n')))).toContain('empty.csv is empty');
  const image = Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex');
  expect(await refusal(readText(saved('image.csv', image)))).toContain('is not a text file');
});

test('a file past the limit is refused by its size', async () => {
  const path = saved('huge.csv', '');
  truncateSync(path, 11 * 1024 * 1024);
  expect(await refusal(readText(path))).toContain('huge.csv is 11 MB, past the limit of 10 MB');
  expect(await refusal(readText(saved('five.txt', '12345'), 4))).toContain('5 bytes, past the limit of 4 bytes');
});

test.skipIf(process.platform === 'win32')('a pipe is refused without waiting for it', async () => {
  execFileSync('mkfifo', [join(folder, 'pipe')]);
  expect(await refusal(readText(join(folder, 'pipe')))).toContain('is a pipe or a device');
});

test.skipIf(!process.getuid?.())('a file without permission says so', async () => {
  const path = saved('locked.csv', 'id');
  chmodSync(path, 0);
  expect(await refusal(readText(path))).toContain('no permission to read locked.csv');
});
