import { relative, resolve } from 'node:path';
import { GameError, InputError } from '../engine/errors.js';
import type { Game } from '../engine/game.js';
import { type Fields, isFields } from '../engine/plain-data.js';
import type { ExternalProject } from './external/project.js';
import { gameConsole } from './game-console.js';
import { checkMembers } from './game-members.js';
import { BUNDLE_URL, crashText } from './game-stack.js';

/** A game's code as one module that needs only Playproof. Plain data, so that it can be sent to a worker. */
export interface GameBundle {
  /** The absolute path of the game's file. */
  entry: string;
  code: string;
  sourceMap: string;
  /** The absolute path of every file that went into it. */
  files: string[];
}

/** May refuse a user's file, by rejecting, before any of its code runs on this thread. */
export type TryFirst = (compiling: Promise<GameBundle>) => Promise<void>;

/** What a bundle imports for the zod of whichever Playproof runs it. */
export const OWN_ZOD = 'playproof:zod';

const PROJECT_EXPORT = '__playproofProject';

let imports = 0;

export async function importGame(bundle: GameBundle): Promise<Game> {
  const exported = await runBundle(bundle);
  if (!exported[PROJECT_EXPORT]) return exportedGame(exported, bundle);
  const { gameOfProject } = await import('./external/project.js');
  const game = gameOfProject(exported[PROJECT_EXPORT] as ExternalProject, resolve(bundle.entry));
  return checkMembers(game, relative('.', bundle.entry));
}

/** For a game in another language. The bundle holds no code of the game's, only what is known of it. */
export async function bundleProject(entry: string): Promise<GameBundle> {
  const { describeProject } = await import('./external/project.js');
  const { project, files } = await describeProject(entry);
  const code = `export const ${PROJECT_EXPORT} = JSON.parse(${JSON.stringify(JSON.stringify(project))});`;
  return { entry, code, sourceMap: '{"version":3,"sources":[],"mappings":""}', files };
}

/** Runs the bundle afresh, so that no two imports share a variable, and gives its exports. */
export async function runBundle(bundle: GameBundle): Promise<Fields> {
  const file = relative('.', bundle.entry);
  const code = bundle.code.replaceAll(`"${OWN_ZOD}"`, () => JSON.stringify(import.meta.resolve('zod')));
  const source = `${code}\n// ${imports++}\n//# sourceURL=${BUNDLE_URL}`;
  Reflect.set(globalThis, Symbol.for('playproof.console'), gameConsole());
  try {
    return await import(/* @vite-ignore */ `data:text/javascript;base64,${Buffer.from(source).toString('base64')}`);
  } catch (error) {
    throw new GameError(`${file} threw while loading: ${crashText(error, bundle)}`);
  }
}

export function exportedGame(exported: Fields, bundle: GameBundle): Game {
  const file = relative('.', bundle.entry);
  return checkMembers(defaultExport(exported, file), file);
}

function defaultExport(exported: Fields, file: string): unknown {
  const { default: game } = exported;
  // CommonJS that a compiler made from `export default` holds it one level down.
  if (isFields(game) && game.__esModule && game.default) return game.default;
  if (game !== undefined) return game;
  const [name] = Object.keys(exported).filter((key) => isFields(exported[key]) && 'setup' in exported[key]);
  const fix = name ? `export default ${name};` : 'export default defineGame({ … });';
  throw new InputError(`${file} has no default export. Add: ${fix}`);
}
