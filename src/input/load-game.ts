import { dirname, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { definitionsIn, isDefinition } from '../bridges/boardgame-io/definition.js';
import { InputError } from '../engine/errors.js';
import type { Game } from '../engine/game.js';
import { EXTERNAL_FILE, findGameFile } from './game-file.js';
import { checkMembers } from './game-members.js';
import { bundleProject, exportedGame, type GameBundle, importGame, runBundle, type TryFirst } from './game-module.js';
import { shippedGames } from './package-files.js';
import { portablePath } from './portable-path.js';

/** A path, the name of a shipped game, or the game itself. */
export type GameSource = string | URL | { name: string; setup: unknown };

export interface LoadedGame {
  game: Game;
  /** What stands for GAME in a command that plays it again. */
  reference: string;
  /** Where its tables lie. */
  folder: string;
  /** Undefined for a game given as an object, which can only be played on the calling thread. */
  bundle: GameBundle | undefined;
}

export async function loadGame(source: GameSource, tryFirst?: TryFirst): Promise<LoadedGame> {
  if (source instanceof URL) return loadGame(fileURLToPath(source), tryFirst);
  if (typeof source !== 'string') {
    if (isDefinition(source))
      throw new InputError('A boardgame.io game cannot be given as an object. Give the path of its file.');
    const game = checkMembers(source, 'The game object');
    return { game, reference: game.name, folder: resolve(), bundle: undefined };
  }
  const shipped = shippedGames().get(source);
  const path = shipped ?? findGameFile(source);
  if (EXTERNAL_FILE.test(path)) {
    const bundle = await bundleProject(path);
    return { game: await importGame(bundle), reference: portablePath(path), folder: dirname(path), bundle };
  }
  const compiling = import('./bundle.js').then(({ bundleGame }) => bundleGame(path));
  if (!shipped) await tryFirst?.(compiling);
  let bundle = await compiling;
  let exported = await runBundle(bundle);
  if (definitionsIn(exported).length > 0) {
    const { bundleBoardgame } = await import('./boardgame-io.js');
    bundle = await bundleBoardgame(bundle, exported, tryFirst);
    exported = await runBundle(bundle);
  }
  return {
    game: exportedGame(exported, bundle),
    reference: shipped ? source : portablePath(path),
    folder: dirname(path),
    bundle,
  };
}
