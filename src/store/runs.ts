import { existsSync } from 'node:fs';
import { crc32, gunzipSync, gzipSync } from 'node:zlib';
import { InputError, messageOf } from '../engine/errors.js';
import type { FunSettings } from '../engine/fun-settings.js';
import type { Fields } from '../engine/plain-data.js';
import { VERSION } from '../input/package-files.js';
import { Database } from './database.js';
import { damaged } from './errors.js';

/** What was asked. */
interface Request {
  command: string;
  /** The game's name. */
  game: string;
  /** What stands for GAME in a command. */
  reference: string;
  options: Fields;
  /** What the option `fun` gave. */
  fun: FunSettings;
  /** What the options came to. Undefined for a run of Playproof 0.1.0. */
  plan: object | undefined;
  /** Where it was asked, as a path from the store's own folder, so that the two can move together. */
  folder: string;
  /** Playproof's. */
  version: string;
  /** For `compare`: the stored run that is its side A. */
  sideA: number | null;
}

export interface StoredRun extends Request {
  id: number;
  /** Undefined until it has finished. */
  result: Fields | undefined;
}

interface RunRow extends Omit<StoredRun, 'options' | 'fun' | 'plan' | 'result'> {
  plan: string | null;
  options: string;
  fun: string;
  result: ArrayBuffer | null;
  crc: number;
}

export interface FileHash {
  path: string;
  sha256: string;
}

/** A run as `runs --json` gives it. */
export interface RunListing {
  id: string;
  command: string;
  game: string;
  status: 'finished' | 'unfinished';
  /** Those stored, controls included. */
  games: number;
  started_at: string;
  finished_at: string | null;
  playproof_version: string;
  options: Fields;
}

export function isRunId(name: unknown): name is string {
  return typeof name === 'string' && /^\d+$/.test(name);
}

export function unknownRun(file: string, name: string): InputError {
  return new InputError(
    `There is no run ${JSON.stringify(name)} in ${file}. "playproof runs" lists them, and --store names another store.`,
  );
}

/** The runs of a store: what was asked, of which game, and what came of it. */
export class Runs {
  constructor(readonly database: Database) {}

  add(request: Request, files: readonly FileHash[], snapshots: ReadonlyMap<string, unknown>): number {
    const { database } = this;
    const { command, game, reference, options, fun, plan, folder, version, sideA } = request;
    return database.transaction(() => {
      const id = database.run(
        `INSERT INTO runs (command, game, reference, options, fun, plan, folder, playproof_version, side_a, started_at)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
        ...[command, game, reference, JSON.stringify(options), JSON.stringify(fun), JSON.stringify(plan), folder],
        ...[version, sideA, new Date().toISOString()],
      ) as number;
      for (const { path, sha256 } of files)
        database.run('INSERT OR IGNORE INTO files VALUES (?, ?, ?)', id, path, sha256);
      for (const [side, snapshot] of snapshots)
        database.run('INSERT INTO snapshots VALUES (?, ?, ?)', id, side, gzipSync(JSON.stringify(snapshot)));
      return id;
    });
  }

  finish(id: number, result: unknown): void {
    const json = JSON.stringify(result);
    this.database.run(
      'UPDATE runs SET finished_at = ?, result_crc = ?, result = ? WHERE id = ?',
      ...[new Date().toISOString(), crc32(json), json, id],
    );
  }

  /** Newest first. */
  list(): RunListing[] {
    const rows = this.database.all<Omit<RunListing, 'options'> & { options: string }>(
      `SELECT CAST(id AS TEXT) AS id, command, game, iif(finished_at IS NULL, 'unfinished', 'finished') AS status,
         (SELECT total(games) FROM series JOIN batches ON series = series.id WHERE run = runs.id) AS games,
         started_at, finished_at, playproof_version, options
       FROM runs ORDER BY runs.id DESC`,
    );
    return rows.map((row) => ({ ...row, options: this.decode(() => JSON.parse(row.options)) }));
  }

  get(name: string): StoredRun {
    const [{ options, fun, plan, result, crc, ...run }] = this.database.all<RunRow>(
      `SELECT id, command, game, reference, options, fun, folder, playproof_version AS version, side_a AS sideA, result_crc AS crc,
         ${this.database.version > 1 ? 'plan' : 'NULL'} AS plan, CAST(result AS BLOB) AS result FROM runs WHERE id = ?`,
      this.idOf(name),
    );
    const json = result && Buffer.from(result);
    if (json && crc32(json) !== crc) throw damaged(this.database.file, `the result of run ${name} fails its checksum`);
    return {
      ...run,
      options: this.decode(() => JSON.parse(options)),
      fun: this.decode(() => JSON.parse(fun)),
      plan: plan === null ? undefined : this.decode(() => JSON.parse(plan)),
      result: json ? JSON.parse(json.toString()) : undefined,
    };
  }

  /** Whether the run is still there, and its games are those that this version would play. */
  canShareGames(id: number | null): id is number {
    return this.database.all('SELECT 1 FROM runs WHERE id = ? AND playproof_version = ?', id, VERSION).length > 0;
  }

  files(id: number): FileHash[] {
    return this.database.all<FileHash>('SELECT path, sha256 FROM files WHERE run = ? ORDER BY rowid', id);
  }

  snapshot<T>(id: number, side: string): T {
    const [row] = this.database.all<{ gzip: ArrayBuffer }>(
      'SELECT gzip FROM snapshots WHERE run = ? AND side = ?',
      ...[id, side],
    );
    if (!row) throw damaged(this.database.file, `run ${id} has lost its game`);
    return this.decode(() => JSON.parse(gunzipSync(row.gzip).toString()));
  }

  /** All of them, or none if one is unknown. */
  remove(names: readonly string[]): void {
    const { database } = this;
    database.transaction(() => {
      for (const id of names.map((name) => this.idOf(name))) database.run('DELETE FROM runs WHERE id = ?', id);
    });
  }

  private idOf(name: string): number {
    const isKnown = isRunId(name) && this.database.all('SELECT 1 FROM runs WHERE id = ?', Number(name)).length > 0;
    if (!isKnown) throw unknownRun(this.database.file, name);
    return Number(name);
  }

  private decode<T>(read: () => T): T {
    try {
      return read();
    } catch (error) {
      throw damaged(this.database.file, messageOf(error));
    }
  }
}

/** Newest first. Looking makes no store. */
export async function listRuns(store: string): Promise<RunListing[]> {
  const database = await Database.openToRead(store);
  try {
    return database ? new Runs(database).list() : [];
  } finally {
    database?.close();
  }
}

export async function removeRuns(store: string, names: readonly string[]): Promise<void> {
  if (!existsSync(store)) throw unknownRun(store, names[0]);
  const database = await Database.openToWrite(store);
  try {
    new Runs(database).remove(names);
  } finally {
    database.close();
  }
}
