import { createHash } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { InputError } from '../engine/errors.js';
import { isFields } from '../engine/plain-data.js';
import { readDocument } from '../input/files/document.js';
import { type LoadedGame, portablePath } from '../input/load-game.js';
import { listOf } from '../input/rules/rule-options.js';
import { VERSION } from '../input/version.js';
import type { FileHash, StoredRun } from './runs.js';
import { MARKED_FILE, namesRulesFiles, pathToStore } from './stored-options.js';

const MOST_NAMED = 5;

/** A hash of each file that a study read. */
export async function fingerprintOf(games: readonly LoadedGame[], options: object): Promise<FileHash[]> {
  const paths = [...games.flatMap(filesOfGame), ...(await filesInOptions(options))].map((path) => resolve(path));
  return [...new Set(paths)].flatMap((path) => {
    const sha256 = hashOfFile(path);
    return sha256 ? [{ path: pathToStore(path), sha256 }] : [];
  });
}

/** Throws, and says what changed, unless the run would be played today as it was then. */
export function checkUnchanged({ id, version }: StoredRun, files: readonly FileHash[], folder: string): void {
  const mend = `start a new run. "playproof report ${id}" still shows what was played.`;
  if (version !== VERSION) {
    throw new InputError(
      `Run ${id} cannot be resumed: it was started by Playproof ${version}, and this is ${VERSION}. Use that version, or ${mend}`,
    );
  }
  const changes = files.flatMap(({ path, sha256 }) => {
    const file = resolve(folder, path);
    const now = hashOfFile(file);
    return now === sha256 ? [] : `${portablePath(file)} ${now ? 'has changed' : 'is gone'}`;
  });
  if (changes.length === 0) return;
  const named = changes.slice(0, MOST_NAMED).join(', ') + (changes.length > MOST_NAMED ? ', and so have more' : '');
  throw new InputError(`Run ${id} cannot be resumed: since it started, ${named}. Put that back as it was, or ${mend}`);
}

function filesOfGame({ game, folder, bundle }: LoadedGame): string[] {
  return [...(bundle?.files ?? []), ...Object.values(game.tables ?? {}).map((file) => resolve(folder, file))];
}

/** Whatever may be a file's name: those that are not are dropped when they are hashed. */
async function filesInOptions(options: object): Promise<string[]> {
  const files: string[] = [];
  for (const [name, value] of Object.entries(options)) {
    const texts = listOf<unknown>(value)
      .flatMap((item) => (isFields(item) ? Object.values(item) : [item]))
      .filter((item) => typeof item === 'string');
    files.push(...texts.flatMap(markedFile));
    if (['fun', 'expect', 'goal'].includes(name)) files.push(...texts);
    if (!namesRulesFiles(name)) continue;
    for (const file of listOf<unknown>(value).filter((item) => typeof item === 'string'))
      files.push(file, ...(await tablesNamedIn(file)));
  }
  return files;
}

function markedFile(text: string): string[] {
  return MARKED_FILE.exec(text)?.slice(2) ?? [];
}

async function tablesNamedIn(rulesFile: string): Promise<string[]> {
  const { value } = await readDocument(rulesFile);
  const texts = Object.values(isFields(value) ? value : {}).filter((item) => typeof item === 'string');
  return texts.flatMap(markedFile).map((file) => resolve(dirname(rulesFile), file));
}

function hashOfFile(path: string): string | undefined {
  try {
    return statSync(path).isFile() ? createHash('sha256').update(readFileSync(path)).digest('hex') : undefined;
  } catch {
    return undefined;
  }
}
