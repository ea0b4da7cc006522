import { readFileSync, truncateSync } from 'node:fs';
import { expect, test } from 'vitest';
import { canonicalJson } from '../../src/engine/plain-data.js';
import { diff } from '../../src/replay/files/diff-files.js';
import { readReplay } from '../../src/replay/files/read-write.js';
import { replayFile } from '../../src/replay/files/verify.js';
import { formatReplay, MOST_REPLAY_BYTES } from '../../src/replay/replay.js';
import { refusal, saved } from '../data-files/saved.js';
import { playproof } from '../harness/command.js';
import { edited, fixture, read, TOLL_FILE, toll } from './recording.js';

const text = readFileSync(TOLL_FILE, 'utf8').trimEnd();
const refusalOf = (content) => refusal(readReplay(saved('a.json', content)));

test.each([
  ['a BOM', `\ufeff${text}`],
  ['CRLF', text.replaceAll('\n', '\r\n')],
  ['UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
  ['sorted keys, on one line', canonicalJson(JSON.parse(text))],
  ['a comment', `// The ferry bug.\n${text}`],
])('a replay saved again with %s is the same replay', async (_how, content) => {
  const file = saved('again.json', content);
  const { result, replay } = await replayFile(file, { game: toll });
  expect(result.verified).toBe(true);
  expect(JSON.stringify(replay)).toBe(JSON.stringify(read(TOLL_FILE)));
  expect((await diff(TOLL_FILE, file)).identical).toBe(true);
});

test('a file that stops anywhere is cut short', async () => {
  for (const whole of [text, JSON.stringify(JSON.parse(text))]) {
    const isNearAnEnd = (length) => length < 16 || length > whole.length - 16;
    for (let length = 1; length < whole.length; length += isNearAnEnd(length) ? 1 : 17) {
      expect(await refusalOf(whole.slice(0, length)), `${length} bytes`).toContain('a.json is cut short');
    }
  }
});

test.each([
  ['a lost comma', text.replace('"seed": 1,', '"seed": 1'), 'was edited or damaged: line 6: A comma is missing'],
  ['words after the end', `${text} thanks`, 'was edited or damaged: line 21'],
  ['a lost field', text.replace('"seed": 1,', ''), 'was edited or damaged: "seed" is missing'],
  ['a lost action', text.replace('"action":{"by":"foot"},', ''), '"turns.1.action" is missing'],
  ['a wrong type', text.replace('"seat":1', '"seat":"1"'), '"turns.1.seat" is wrong (expected number'],
  ['a stranger', text.replace('"seat":1', '"seat":2'), 'names seat 2, but has seats 0 to 1'],
  ['a newer format', '{"format": 3, "game": "toll", "moves": []}', 'is from a newer Playproof: it has format 3'],
  ['a result', '{"format": 1, "game": "pig", "seed": 42, "turns": 5}', 'is not a replay'],
  ['a rules file', '{"turns": [1, 2]}', 'is not a replay'],
  ['a list', '[]', 'is not a replay'],
  ['a table', 'id,name\n1,eel', 'is not a replay'],
  ['deep nesting', text.replace('"goal":10', `"goal":${'['.repeat(9999)}${']'.repeat(9999)}`), 'limit of 128 levels'],
])('%s gets a message that says so', async (_what, content, message) => {
  expect(await refusalOf(content)).toContain(message);
});

test('a file past the size limit is refused unread', async () => {
  const file = saved('huge.json', text);
  truncateSync(file, MOST_REPLAY_BYTES + 1);
  expect(await refusal(readReplay(file))).toContain('past the limit of 200 MB');
});

test('a replay at the size limit is written and read, and a larger one is not written', async () => {
  const replay = { ...read(TOLL_FILE), note: '' };
  const note = 'x'.repeat(MOST_REPLAY_BYTES - formatReplay(replay).length);
  expect((await readReplay(saved('large.json', formatReplay({ ...replay, note })))).note.length).toBe(note.length);
  expect(() => formatReplay({ ...replay, note: `${note}x` })).toThrow('over the limit of 200 MB');
});

test('unknown fields are kept', async () => {
  expect(await readReplay(edited((r) => (r.chat = { votes: 3 })))).toEqual({ ...read(TOLL_FILE), chat: { votes: 3 } });
});

test('a replay of format 2, whose chance changes after a turn, still verifies', async () => {
  const { stdout } = await playproof(['replay', fixture('format-2/toll.json'), '--game', fixture('format-1/toll.mjs')]);
  expect(stdout).toContain('Verified');
});
