import { accessSync, constants, existsSync, mkdirSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import type Libsql from 'libsql';
import { InputError } from '../engine/errors.js';
import { codeOf, damaged, fromNewerVersion, NoStore, storeFault } from './errors.js';
import { DEFAULT_STORE } from './location.js';
import { APPLICATION_ID, MIGRATIONS } from './schema.js';

const LOCK_PATIENCE_MS = 60_000;
const RETRY_MS = 20;

/** No booleans: binding one aborts the process. */
type Value = string | number | Uint8Array | null;

/** A store's SQLite file. Nothing else touches libsql, and every failure leaves here as a message for the user. */
export class Database {
  /** Absolute, since the working folder may change. */
  readonly path: string;
  private readonly statements = new Map<string, Libsql.Statement>();

  private constructor(
    /** As the user named it. */
    readonly file: string,
    private readonly connection: Libsql.Database,
  ) {
    this.path = resolve(file);
  }

  /** Makes the store if there is none, and brings an older one up to date. */
  static async openToWrite(file: string): Promise<Database> {
    try {
      prepareFolder(file);
    } catch (error) {
      throw storeFault(file, error);
    }
    const database = await Database.connect(file, resolve(file));
    try {
      await database.prepareToWrite();
      return database;
    } catch (error) {
      database.connection.close();
      throw error;
    }
  }

  /** Undefined if there is no store yet. An older one is read as it is. */
  static async openToRead(file: string): Promise<Database | undefined> {
    if (!existsSync(file)) return undefined;
    try {
      accessSync(file, constants.R_OK);
    } catch {
      throw new InputError(`Cannot read the store ${file}: you lack the permission. Ask its owner for that.`);
    }
    const openAt = async (address: string): Promise<Database | undefined> => {
      const database = await Database.connect(file, address);
      let isStore = false;
      try {
        isStore = database.version > 0;
        return isStore ? database : undefined;
      } finally {
        if (!isStore) database.connection.close();
      }
    };
    return openAt(resolve(file)).catch((error) => {
      // Even a reader makes files beside the store. Where it cannot, a store with no log is whole by itself.
      if (statSync(`${file}-wal`, { throwIfNoEntry: false })?.size) throw error;
      return openAt(`${pathToFileURL(file)}?immutable=1`);
    });
  }

  private static async connect(file: string, address: string): Promise<Database> {
    if (statSync(file, { throwIfNoEntry: false })?.isFile() === false)
      throw new InputError(`--store: ${file} is not a file. Name one, such as ${DEFAULT_STORE}.`);
    const { default: Connection } = await import('libsql').catch(() => Promise.reject(new NoStore()));
    try {
      const connection = new Connection(address);
      connection.exec(`PRAGMA busy_timeout = ${LOCK_PATIENCE_MS}`);
      return new Database(file, connection);
    } catch (error) {
      throw storeFault(file, error);
    }
  }

  /** A blob comes as an ArrayBuffer. */
  all<Row>(sql: string, ...values: Value[]): Row[] {
    return this.attempt(() => this.statement(sql).all(values) as Row[]);
  }

  /** Returns the id of the row that it added, if it added one. */
  run(sql: string, ...values: Value[]): number | undefined {
    const { changes, lastInsertRowid } = this.attempt(() => this.statement(sql).run(values));
    return changes > 0 ? Number(lastInsertRowid) : undefined;
  }

  /** All of it is stored, or none. */
  transaction<T>(write: () => T): T {
    return this.attempt(() => {
      this.connection.exec('BEGIN IMMEDIATE');
      try {
        const written = write();
        this.connection.exec('COMMIT');
        return written;
      } finally {
        if (this.connection.inTransaction) this.connection.exec('ROLLBACK');
      }
    });
  }

  close(): void {
    try {
      // libsql keeps the file open until its statements are collected, and so would put off emptying the log into it.
      this.connection.exec('PRAGMA wal_checkpoint(PASSIVE)');
    } catch {
      // The log is still whole, and whoever opens the store next reads it.
    }
    this.statements.clear();
    this.connection.close();
  }

  /** Of its schema: 0 for a blank file. Throws if the file is anything but a store that this Playproof knows. */
  get version(): number {
    const [{ application, version, tables }] = this.all<Record<string, number>>(
      `SELECT application_id AS application, user_version AS version, (SELECT count(*) FROM sqlite_schema) AS tables
       FROM pragma_application_id, pragma_user_version`,
    );
    if (application === 0 && tables === 0) return 0;
    if (application !== APPLICATION_ID) throw damaged(this.file, "it holds another program's tables");
    if (version > MIGRATIONS.length) throw fromNewerVersion(this.file, version, MIGRATIONS.length);
    return version;
  }

  private async prepareToWrite(): Promise<void> {
    const { version } = this;
    const isNew = version === 0;
    // With a write-ahead log, a kill loses nothing that was committed, and a commit does not wait for the disk.
    const settings = 'PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON';
    for (let waited = 0; ; waited += RETRY_MS) {
      try {
        this.connection.exec(isNew ? `PRAGMA auto_vacuum = FULL; ${settings}` : settings);
        break;
      } catch (error) {
        // SQLite does not wait for its lock when two processes start a log at once.
        if (!codeOf(error).startsWith('SQLITE_BUSY') || waited >= LOCK_PATIENCE_MS) throw storeFault(this.file, error);
        await setTimeout(RETRY_MS);
      }
    }
    if (version === MIGRATIONS.length) return;
    // Its version is read again under the lock, since another process may have done this meanwhile.
    this.transaction(() =>
      this.connection.exec(`${MIGRATIONS.slice(this.version).join('')} PRAGMA user_version = ${MIGRATIONS.length}`),
    );
  }

  private statement(sql: string): Libsql.Statement {
    const statement = this.statements.get(sql) ?? this.connection.prepare(sql);
    this.statements.set(sql, statement);
    return statement;
  }

  private attempt<T>(use: () => T): T {
    try {
      return use();
    } catch (error) {
      throw storeFault(this.file, error);
    }
  }
}

function prepareFolder(file: string): void {
  const folder = dirname(resolve(file));
  const isNew = mkdirSync(folder, { recursive: true }) !== undefined;
  if (isNew && file === DEFAULT_STORE) writeFileSync(join(folder, '.gitignore'), '*\n');
  for (const path of [folder, file].filter((each) => existsSync(each))) accessSync(path, constants.W_OK);
}
