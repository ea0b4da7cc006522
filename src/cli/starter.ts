import { mkdir, readFile, realpath, writeFile } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import { InputError, messageOf } from '../engine/errors.js';
import { loadGame } from '../input/load-game.js';
import { packagePath } from '../input/package-files.js';
import { openRulebook } from '../input/rules/rule-options.js';
import { rulesSchemaText } from '../input/rules/rules-schema.js';

export interface Starter {
  folder: string;
  wrote: string[];
  /** The files that were there already. */
  kept: string[];
  /** Those of the starter's package.json, whether it was written or not. */
  scripts: Record<string, string>;
}

const template = (name: string): Promise<string> => readFile(packagePath('template', name), 'utf8');
const jsonText = (value: object): string => `${JSON.stringify(value, null, 2)}\n`;

/** Writes each file of the starter project that the folder lacks. */
export async function startProject(folder: string): Promise<Starter> {
  const manifest = JSON.parse(await template('package.json'));
  const starter: Starter = { folder, wrote: [], kept: [], scripts: manifest.scripts };
  const refuse = (error: unknown): never => {
    throw new InputError(`Cannot write a project in ${folder} (${messageOf(error)}). Name a folder you can write to.`);
  };
  const add = async (name: string, text: string): Promise<void> => {
    await writeFile(join(folder, name), text, { flag: 'wx' }).then(
      () => starter.wrote.push(name),
      (error: NodeJS.ErrnoException) => (error.code === 'EEXIST' ? starter.kept.push(name) : refuse(error)),
    );
  };

  await mkdir(folder, { recursive: true }).catch(refuse);
  await add('game.ts', await template('game.ts'));
  if (starter.wrote.includes('game.ts')) {
    await add('rules.json', await template('rules.json'));
    await add('rules.schema.json', rulesSchemaText(await openRulebook(await loadGame(join(folder, 'game.ts')))));
  } else {
    // The starter's rules would not fit the game that is there. Its schema comes with the first check.
    await add('rules.json', jsonText({ $schema: './rules.schema.json' }));
  }
  await add('package.json', jsonText({ ...manifest, devDependencies: await linkToThisCopy(folder) }));
  await add('tsconfig.json', await template('tsconfig.json'));
  // npm leaves any file named .gitignore out of a package.
  await add('.gitignore', await template('gitignore'));
  return starter;
}

/** A version would send npm to the registry, where a package of this name is not this one. */
async function linkToThisCopy(folder: string): Promise<Record<string, string> | undefined> {
  const path = relative(await realpath(folder), packagePath())
    .split(sep)
    .join('/');
  return path === 'node_modules/playproof' ? undefined : { playproof: `file:${path}` };
}
