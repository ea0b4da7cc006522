import { readdirSync, readFileSync, realpathSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith, playproof, ROOT } from '../harness/command.js';

const read = (...path: string[]) => readFileSync(join(...path), 'utf8');

test('a new project links to this Playproof, and its rules file to a schema', async () => {
  const folder = realpathSync(folderWith());
  const { stdout } = await playproof(['init', 'my games/first'], folder);
  const project = join(folder, 'my games/first');
  expect(stdout).toContain('cd "my games/first"');
  for (const file of readdirSync(project)) expect(stdout).toContain(file);
  const link = JSON.parse(read(project, 'package.json')).devDependencies.playproof;
  expect(resolve(project, link.replace(/^file:/, ''))).toBe(resolve(ROOT));
  const schema = JSON.parse(read(project, JSON.parse(read(project, 'rules.json')).$schema));
  expect(schema.properties.stride).toEqual({ type: 'number', default: 3 });
});

test('init overwrites nothing, and says what it kept', async () => {
  const mine = { 'game.ts': '// mine', 'package.json': '{}', '.gitignore': 'mine' };
  const folder = folderWith(mine);
  const { status, stdout } = await playproof('init', folder);
  expect(status).toBe(0);
  expect(stdout).toContain('Wrote rules.json, tsconfig.json\nKept  game.ts, package.json, .gitignore');
  for (const [name, text] of Object.entries(mine)) expect(read(folder, name)).toBe(text);
  expect(Object.keys(JSON.parse(read(folder, 'rules.json')))).toEqual(['$schema']);
});

test('a file in place of the folder is refused', async () => {
  const result = await playproof('init notes', folderWith({ notes: '' }));
  expect(result).toMatchObject({ status: 2, stderr: expect.stringContaining('Cannot write a project in notes') });
});
