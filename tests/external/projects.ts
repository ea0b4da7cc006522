import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';
import { folderWith, playproof, ROOT } from '../harness/command.js';
import { findProgram } from '../harness/programs.js';

export const FIXTURES = join(ROOT, 'tests/fixtures/external');
export const hasGodot = findProgram(['godot', 'godot4'], 'GODOT') !== undefined;
export const hasPython = findProgram(['python3', 'python'], 'PYTHON') !== undefined;
export const LANGUAGES = [...(hasGodot ? ['gd'] : []), ...(hasPython ? ['py'] : [])];

const first = mkdtempSync(join(tmpdir(), 'playproof-'));
afterAll(() => rmSync(first, { recursive: true, force: true }));
let made: Promise<void> | undefined;

/** Godot takes seconds to import a project, so that is done once. */
async function makeFirst() {
  cpSync(FIXTURES, first, { recursive: true });
  writeFileSync(join(first, 'project.godot'), 'config_version=5\n');
  for (const flag of ['--godot', '--python']) await playproof(['init', first, flag]);
  if (hasGodot) await playproof('run game.gd --agents random --only 0', first);
}

/** A project with Pig as game.gd and game.py, and the fixtures. */
export async function pigProject() {
  made ??= makeFirst();
  await made;
  const folder = folderWith();
  cpSync(first, folder, { recursive: true });
  return folder;
}

/** Pig, with a statement that runs before an action while more than 15 points are held. Gives the statement's line. */
export async function pigThat(language: string, statement: string) {
  const [folder, file] = [await pigProject(), `game.${language}`];
  const [held, indent] = language === 'gd' ? ['_held', '\t'] : ['self.held', '    '];
  const lines = readFileSync(join(folder, file), 'utf8').split('\n');
  const at = lines.findIndex((line) => line.includes('if action == "roll"'));
  const [margin] = /^\s*/.exec(lines[at]);
  lines.splice(at, 0, `${margin}if ${held} > 15:`, margin + indent + statement);
  writeFileSync(join(folder, file), lines.join('\n'));
  return { folder, file, line: at + 2 };
}

/** A result, without the game's path in its commands. */
export async function figuresOf(call: string, game: string, folder: string) {
  const { stdout, stderr } = await playproof(`${call.replace('GAME', game)} --json --no-store --no-check`, folder);
  if (!stdout) throw new Error(stderr);
  return JSON.parse(stdout.replaceAll(`playproof run ${game}`, 'playproof run GAME'));
}
