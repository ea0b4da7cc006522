import { execSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, test } from 'vitest';
import { check } from '../../src/studies/check.js';
import { folderWith, MAIN, ROOT } from '../harness/command.js';

const read = (path: string) => readFileSync(join(ROOT, path), 'utf8');
const blocksOf = (page: string) =>
  [...read(page).matchAll(/^```(\w+) ?(.*)\n([^`]*)\n```$/gm)].map(([, kind, file, text]) => ({ kind, file, text }));
/** A stronger agent may move a figure, but not the words around it. */
const wordsIn = (text: string) => text.replace(/\d[\d.,]*/g, '#').replace(/\s+/g, ' ');

test("the tutorial's commands succeed, its edits apply, and it quotes what they print", () => {
  const bin = folderWith();
  symlinkSync(MAIN, join(bin, 'playproof'));
  const env = { ...process.env, PATH: bin + delimiter + process.env.PATH };
  let cwd = folderWith();
  let printed = '';
  for (const { kind, file, text } of blocksOf('docs/guides/first-game.md')) {
    const lines = text.split('\n');
    expect(['sh', 'diff', 'text']).toContain(kind);
    if (kind === 'text') for (const line of lines) expect(wordsIn(printed)).toContain(wordsIn(line));
    if (kind === 'diff') {
      const without = (mark: string) => lines.flatMap((line) => (line[0] === mark ? [] : line.slice(1))).join('\n');
      const source = readFileSync(join(cwd, file), 'utf8');
      expect(source).toContain(without('+'));
      writeFileSync(join(cwd, file), source.replace(without('+'), without('-')));
    }
    for (const line of kind === 'sh' ? lines : []) {
      if (line.startsWith('cd ')) cwd = join(cwd, line.slice(3));
      else printed = execSync(line, { cwd, env, encoding: 'utf8', stdio: 'pipe' });
    }
  }
  expect(readFileSync(join(cwd, 'rules.schema.json'), 'utf8')).toContain('"toll"');
});

test('every member of a game, of a context and of random has its row in the contract page', () => {
  const interfaces = (read('src/engine/game.ts') + read('src/engine/random.ts')).matchAll(
    /^export interface (?:Game|\w*Context|Modifier|Random)\b.*\{\n([\s\S]*?)^\}/gm,
  );
  const members = [...interfaces].flatMap(([, body]) => body.match(/(?<=^ {2}(?:readonly )?)\w+(?=[?(:<])/gm) ?? []);
  const rows = (read('docs/reference/contract.md').match(/^\| [^|]+/gm) ?? []).join();
  expect(members).toEqual(expect.arrayContaining(['setup', 'emit', 'excludes', 'shuffle']));
  expect(members.filter((member) => !new RegExp(`\`${member}[\`(]`).test(rows))).toEqual([]);
});

test("the contract page's game keeps the contract", async () => {
  const folder = folderWith({ 'nim.ts': blocksOf('docs/reference/contract.md')[0].text });
  expect(await check(join(folder, 'nim.ts'), { games: 5 })).toMatchObject({ game: 'nim', problems: [], notes: [] });
});

test('every link in the manual leads to a file, and to a heading in it', () => {
  const pages = readdirSync(join(ROOT, 'docs'), { recursive: true }).filter((name) => name.endsWith('.md'));
  const anchorOf = (heading: string) =>
    heading
      .toLowerCase()
      .replace(/^#+ |[^\w -]/g, '')
      .replaceAll(' ', '-');
  const broken = ['README.md', ...pages.map((page) => join('docs', page))].flatMap((page) =>
    [...read(page).matchAll(/\]\((?!https?:)([^)#\s]*)#?([^)\s]*)\)/g)].flatMap(([link, file, anchor]) => {
      const target = file ? join(page, '..', file) : page;
      const isThere =
        existsSync(join(ROOT, target)) &&
        (!anchor ||
          read(target)
            .match(/^#+ .*/gm)
            .map(anchorOf)
            .includes(anchor));
      return isThere ? [] : `${page}: ${link}`;
    }),
  );
  expect([pages.length > 0, broken]).toEqual([true, []]);
});
