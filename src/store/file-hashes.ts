import { resolve } from 'node:path';
import { InputError } from '../engine/errors.js';
import { hashOfFile } from '../input/files/hash.js';
import { filesRead } from '../input/files-read.js';
import type { LoadedGame } from '../input/load-game.js';
import { VERSION } from '../input/package-files.js';
import { portablePath } from '../input/portable-path.js';
import type { FileHash, StoredRun } from './runs.js';
import { pathToStore } from './stored-options.js';

const MOST_NAMED = 5;

/** A hash of each file that a study read. */
export async function fileHashesOf(games: readonly LoadedGame[], options: object): Promise<FileHash[]> {
  return (await filesRead(games, options)).flatMap((path) => {
    const sha256 = hashOfFile(path);
    return sha256 ? [{ path: pathToStore(path), sha256 }] : [];
  });
}

/** Throws, and says what changed, unless the run would be played today as it was then. */
export function checkUnchanged({ id, version }: StoredRun, files: readonly FileHash[], folder: string): void {
  const fix = `start a new run. "playproof report ${id}" still shows what was played.`;
  if (version !== VERSION) {
    throw new InputError(
      `Run ${id} cannot be resumed: it was started by Playproof ${version}, and this is ${VERSION}. Use that version, or ${fix}`,
    );
  }
  const changes = files.flatMap(({ path, sha256 }) => {
    const file = resolve(folder, path);
    const now = hashOfFile(file);
    return now === sha256 ? [] : `${portablePath(file)} ${now ? 'has changed' : 'is gone'}`;
  });
  if (changes.length === 0) return;
  const named = changes.slice(0, MOST_NAMED).join(', ') + (changes.length > MOST_NAMED ? ', and so have more' : '');
  throw new InputError(`Run ${id} cannot be resumed: since it started, ${named}. Put that back as it was, or ${fix}`);
}
