import { readFile, realpath } from 'node:fs/promises';
import { join } from 'node:path';
import { loadGame } from '../input/load-game.js';
import { packagePath } from '../input/package-files.js';
import { portablePath } from '../input/portable-path.js';
import { openRulebook } from '../input/rules/rule-options.js';
import { rulesSchemaText } from '../input/rules/rules-schema.js';
import { ProjectWriter } from './project-writer.js';

export interface Starter {
  writer: ProjectWriter;
  /** Those of the starter's package.json, whether it was written or not. */
  scripts: Record<string, string>;
}

const template = (name: string): Promise<string> => readFile(packagePath('template', name), 'utf8');
const jsonText = (value: object): string => `${JSON.stringify(value, null, 2)}\n`;

/** Writes each file of the starter project that the folder lacks. */
export async function startProject(folder: string): Promise<Starter> {
  const manifest = JSON.parse(await template('package.json'));
  const writer = new ProjectWriter(folder);
  await writer.add('game.ts', await template('game.ts'));
  if (writer.wrote.includes('game.ts')) {
    await writer.add('rules.json', await template('rules.json'));
    await writer.add('rules.schema.json', rulesSchemaText(await openRulebook(await loadGame(join(folder, 'game.ts')))));
  } else {
    // The starter's rules would not fit the game that is there. Its schema comes with the first check.
    await writer.add('rules.json', jsonText({ $schema: './rules.schema.json' }));
  }
  await writer.add('package.json', jsonText({ ...manifest, devDependencies: await linkToThisCopy(folder) }));
  await writer.add('tsconfig.json', await template('tsconfig.json'));
  // npm leaves any file named .gitignore out of a package.
  await writer.add('.gitignore', await template('gitignore'));
  return { writer, scripts: manifest.scripts };
}

/** A version would send npm to the registry, where a package of this name is not this one. */
async function linkToThisCopy(folder: string): Promise<Record<string, string> | undefined> {
  const path = portablePath(packagePath(), await realpath(folder));
  return path === 'node_modules/playproof' ? undefined : { playproof: `file:${path}` };
}
