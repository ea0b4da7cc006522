import { existsSync, readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { Plugin } from 'esbuild';
import type { Style } from '../bridges/boardgame-io/old-style.js';
import { type Fields, isFields, tryParseJson } from '../engine/plain-data.js';
import { INSTALL_BOARDGAME } from './bundle.js';
import { packagePath } from './package-files.js';

const NAME = 'boardgame.io';
const NEW_VERSION = /^0\.50\./;
/** 0.39 is the oldest whose reducer the bridge has been tried on. */
const PLAYABLE_OLD_VERSION = /^0\.(39|4\d)\./;
const OLD_VERSION = /^[\^~=v]*0\.[1-4]?\d\b/;

interface Installed {
  folder: string;
  version: string;
}

interface FoundPackage {
  folder: string;
  style: Style;
}

/** The boardgame.io that plays a game in `folder`. The project's own comes first, since versions differ in their rules. */
export function findPackage(folder: string, isOldGame: boolean): FoundPackage | undefined {
  const own = installed(folder);
  if (own && isOldGame && PLAYABLE_OLD_VERSION.test(own.version) && existsSync(join(own.folder, 'internal'))) {
    return { folder: own.folder, style: 'old' };
  }
  const found = [own, installed(packagePath())].find((each) => each && NEW_VERSION.test(each.version));
  return found && { folder: found.folder, style: 'new' };
}

export function explainMissingPackage(folder: string): string {
  const version = installed(folder)?.version;
  if (version !== undefined)
    return `boardgame.io ${version} is installed, but Playproof needs 0.50 for this game. In its folder, run: ${INSTALL_BOARDGAME}`;
  // Naming a version would change the one that the project has chosen.
  const command = declaredVersion(folder) === undefined ? INSTALL_BOARDGAME : 'npm install';
  return `This game needs the package boardgame.io. In its folder, run: ${command}`;
}

/** A 0.50 that is installed but not declared may be there only for Playproof, and so says nothing of the game. */
export function styleOfPackage(folder: string): Style | undefined {
  const declared = declaredVersion(folder);
  if (OLD_VERSION.test(declared ?? installed(folder)?.version ?? '')) return 'old';
  return declared?.includes('0.50') ? 'new' : undefined;
}

/** Takes every import of the package from `folder`, so that the game's TurnOrder fits the reducer. */
export function packageAt(folder: string): Plugin {
  return {
    name: 'boardgame-io',
    setup(bundler) {
      bundler.onResolve({ filter: /^boardgame\.io(\/|$)/ }, ({ path, kind }) =>
        bundler.resolve(`.${path.slice(NAME.length) || '/'}`, { kind, resolveDir: folder }),
      );
      // The package logs every invalid move, even in production, and Playproof tries many on purpose.
      bundler.onLoad({ filter: /[\\/]boardgame\.io[\\/]dist[\\/].*\.js$/ }, async ({ path }) => ({
        contents: `var console = { log() {}, warn() {}, error() {} }; ${await readFile(path, 'utf8')}`,
      }));
    },
  };
}

function installed(from: string): Installed | undefined {
  try {
    const manifest = createRequire(join(from, 'game.js')).resolve(`${NAME}/package.json`);
    return { folder: dirname(manifest), version: String(readManifest(manifest).version) };
  } catch {
    return undefined;
  }
}

/** The range in the nearest package.json that names the package. */
function declaredVersion(folder: string): string | undefined {
  const { dependencies, devDependencies } = readManifest(join(folder, 'package.json'));
  const range = [dependencies, devDependencies].filter(isFields).find((names) => NAME in names)?.[NAME];
  if (typeof range === 'string') return range;
  return dirname(folder) === folder ? undefined : declaredVersion(dirname(folder));
}

function readManifest(path: string): Fields {
  const manifest = existsSync(path) ? tryParseJson(readFileSync(path, 'utf8')) : undefined;
  return isFields(manifest) ? manifest : {};
}
