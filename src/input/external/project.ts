import { readFileSync } from 'node:fs';
import { dirname, extname, relative, resolve } from 'node:path';
import { FatalGameError, GameError, messageOf, TracedError } from '../../engine/errors.js';
import { shortList } from '../../engine/names.js';
import { type Fields, isFields } from '../../engine/plain-data.js';
import { hashOfFile } from '../files/hash.js';
import { withoutOptions } from '../files/table-file.js';
import { crashText } from '../game-stack.js';
import { portablePath } from '../portable-path.js';
import { command } from './command.js';
import { Connection } from './connection.js';
import type { Engine } from './engine.js';
import { externalGame } from './external-game.js';
import { godot } from './godot.js';
import { DESCRIPTION, type Description } from './protocol.js';
import { python } from './python.js';

const ENGINES: Record<string, Engine> = { '.gd': godot, '.py': python, '.json': command };
const MOST_PLACES_NAMED = 10;

/** What stands for such a game's code in a bundle. The store tells versions apart by it, but cannot play an old one. */
export interface ExternalProject extends Omit<Description, 'files'> {
  /** The hash of each file, by its path from the game's folder. */
  hashes: Record<string, string>;
}

const engineOf = (entry: string): Engine => ENGINES[extname(entry).toLowerCase()];

const hashOrBlank = (path: string): string => hashOfFile(path) ?? '';

/** Starts a process, which loads the game. */
function start(entry: string): { connection: Connection; description: Description } {
  const engine = engineOf(entry);
  const connection = new Connection(engine.launch(entry), engine.parse);
  try {
    const reply = connection.request({ do: 'describe' });
    connection.throwIfFailed(reply);
    const description = DESCRIPTION.safeParse(reply).data;
    if (description) return { connection, description };
    throw connection.malformed(JSON.stringify(reply), 'an object with "settings" and "members"');
  } catch (error) {
    connection.close();
    throw error;
  }
}

/** Loads the game once, to learn what it is. */
export async function describeProject(entry: string): Promise<{ project: ExternalProject; files: string[] }> {
  const engine = engineOf(entry);
  const isFresh = await engine.prepare?.(entry, 'first');
  const startOrPrepare = async (): Promise<ReturnType<typeof start>> => {
    try {
      return start(entry);
    } catch (error) {
      if (error instanceof TracedError && !isFresh && (await engine.prepare?.(entry, 'always'))) return start(entry);
      throw error;
    }
  };
  const { connection, description } = await startOrPrepare().catch((error: unknown) => {
    if (!(error instanceof GameError)) throw error;
    throw new GameError(`${relative('.', entry)} did not load. ${crashText(error, undefined)}`);
  });
  connection.close();

  const { settings, members } = description;
  const inFolder = (path: unknown): string => resolve(dirname(entry), String(path));
  // Tables reach the game as rules, so they may change while its code stays the same.
  const tables = Object.values(isFields(settings.tables) ? settings.tables : {}).map((file) =>
    inFolder(withoutOptions(String(file))),
  );
  const all = new Set([entry, ...description.files.map(inFolder), ...(engine.files?.(entry) ?? [])]);
  const files = [...all].filter((path) => !tables.includes(path)).sort();
  const hashes = Object.fromEntries(files.map((path) => [portablePath(path, dirname(entry)), hashOrBlank(path)]));
  return { project: { settings, members, hashes }, files };
}

/** No process starts until the game is first asked something. */
export function gameOfProject({ hashes, ...description }: ExternalProject, entry: string): Fields {
  const { unseeded, chanceFix } = engineOf(entry);
  const pathOf = (name: string): string => resolve(dirname(entry), name);
  return externalGame({
    ...description,
    file: relative('.', entry),
    connect() {
      const changed = Object.keys(hashes).find((name) => hashOrBlank(pathOf(name)) !== hashes[name]);
      if (changed)
        throw new FatalGameError(
          `${changed} has changed since this run started, and Playproof keeps no copy of a game in another language. Put the file back, or start a new run.`,
        );
      try {
        return start(entry).connection;
      } catch (error) {
        throw new FatalGameError(error instanceof GameError ? crashText(error, undefined) : messageOf(error));
      }
    },
    chanceAdvice() {
      const places = Object.keys(hashes)
        .filter((name) => extname(name) === extname(entry) && !/(^|\/)(addons\/playproof\/|playproof\.py$)/.test(name))
        .flatMap((name) =>
          readFileSync(pathOf(name), 'utf8')
            .split('\n')
            .flatMap((line, at) => (unseeded?.test(line.replace(/#.*/, '')) ? `${name}:${at + 1}` : [])),
        );
      return places.length > 0
        ? `${chanceFix} These lines may draw chance that is not seeded: ${shortList(places, MOST_PLACES_NAMED)}.`
        : chanceFix;
    },
  });
}
