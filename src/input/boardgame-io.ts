import { readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join, parse, relative } from 'node:path';
import type { Plugin } from 'esbuild';
import { findRefusal } from '../bridges/boardgame-io/refusals.js';
import { InputError } from '../engine/errors.js';
import type { Fields } from '../engine/plain-data.js';
import { bundleGame, INSTALL_BOARDGAME } from './bundle.js';
import type { GameBundle } from './game-module.js';
import { packagePath } from './package-files.js';

const SUPPORTED_VERSION = /^0\.50\./;

/** The package logs every invalid move, even in production, and Playproof tries many on purpose. */
const silentPackage: Plugin = {
  name: 'silent-boardgame-io',
  setup(bundler) {
    bundler.onLoad({ filter: /[\\/]boardgame\.io[\\/]dist[\\/].*\.js$/ }, async ({ path }) => ({
      contents: `${await readFile(path, 'utf8')}\nvar console = { log() {}, warn() {}, error() {} };`,
    }));
  },
};

/** Bundles the boardgame.io game at `path`, whose exports are `exported`, with its package and the bridge. */
export function bundleBoardgame(path: string, exported: Fields): Promise<GameBundle> {
  const refusal = findRefusal(exported) ?? refuseInstallation(path);
  if (refusal) throw new InputError(`${relative('.', path)}: ${refusal}`);
  const contents = `
    import * as exported from ${JSON.stringify(path)};
    import { INVALID_MOVE } from 'boardgame.io/core';
    import { CreateGameReducer, InitializeGame, ProcessGameConfig } from 'boardgame.io/internal';
    import { bridge } from ${JSON.stringify(packagePath('dist', 'bridges', 'boardgame-io', 'bridge.js'))};
    const library = { INVALID_MOVE, CreateGameReducer, InitializeGame, ProcessGameConfig };
    export default bridge(exported, library, ${JSON.stringify(parse(path).name)});`;
  return bundleGame(path, {
    stdin: { contents, resolveDir: dirname(path) },
    define: { 'process.env.NODE_ENV': '"production"' },
    plugins: [silentPackage],
  });
}

function refuseInstallation(path: string): string | undefined {
  const version = installedVersion(dirname(path)) ?? installedVersion(packagePath());
  if (version === undefined)
    return `this game needs the package boardgame.io. In its folder, run: ${INSTALL_BOARDGAME}`;
  if (SUPPORTED_VERSION.test(version)) return undefined;
  return `boardgame.io ${version} is installed, but Playproof plays 0.50. In the game's folder, run: ${INSTALL_BOARDGAME}`;
}

function installedVersion(folder: string): string | undefined {
  try {
    const manifest = createRequire(join(folder, 'game.js')).resolve('boardgame.io/package.json');
    return JSON.parse(readFileSync(manifest, 'utf8')).version;
  } catch {
    return undefined;
  }
}
