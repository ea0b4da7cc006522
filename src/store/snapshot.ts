import { resolve } from 'node:path';
import { InputError } from '../engine/errors.js';
import type { Rules } from '../engine/game.js';
import type { Shape } from '../input/files/shape.js';
import { type GameBundle, importGame } from '../input/game-module.js';
import type { LoadedGame } from '../input/load-game.js';
import { portablePath } from '../input/portable-path.js';
import { Rulebook } from '../input/rules/rulebook.js';

/** A game's compiled code and its rules, tables included: all that a study needs once the files have changed or gone. */
export interface Snapshot {
  reference: string;
  folder: string;
  code: string;
  sourceMap: string;
  shape: Shape;
  draft: Rules;
  stack: readonly string[];
}

export function bundleToStore({ bundle }: LoadedGame): GameBundle {
  if (bundle) return bundle;
  throw new InputError('A game given as an object cannot be stored. Give the path of its file, or leave out "store".');
}

export function snapshotOf({ loaded, shape, draft, stack }: Rulebook): Snapshot {
  const { code, sourceMap } = bundleToStore(loaded);
  return { reference: loaded.reference, folder: portablePath(loaded.folder), code, sourceMap, shape, draft, stack };
}

export async function restoreRulebook(snapshot: Snapshot): Promise<Rulebook> {
  const { reference, folder, code, sourceMap, shape, draft, stack } = snapshot;
  const bundle: GameBundle = { entry: reference, code, sourceMap, files: [] };
  return new Rulebook(
    { game: await importGame(bundle), reference, folder: resolve(folder), bundle },
    shape,
    draft,
    [],
    stack,
  );
}
