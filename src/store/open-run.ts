import { dirname, relative, resolve } from 'node:path';
import type { FunSettings } from '../engine/fun-settings.js';
import type { LoadedGame } from '../input/load-game.js';
import { VERSION } from '../input/package-files.js';
import type { Rulebook } from '../input/rules/rulebook.js';
import type { Runner } from '../runner/batch.js';
import { Database } from './database.js';
import { checkUnchanged, fileHashesOf } from './file-hashes.js';
import { LearnerStore } from './learner-store.js';
import { Runs, type StoredRun, unknownRun } from './runs.js';
import { bundleToStore, restoreRulebook, type Snapshot, snapshotOf } from './snapshot.js';
import { optionsToStore } from './stored-options.js';
import { type BatchSource, readingRunner, storingRunner } from './stored-runner.js';

const SIDES = ['a', 'b'];

/** All that a study was asked, with nothing left to load or to decide. */
export interface RunRequest<Options extends object = object, Plan extends object = object> {
  command: string;
  options: Options;
  /** The game under the rules asked for. A comparison has two. */
  sides: Rulebook[];
  /** What the option `fun` gave. */
  fun: FunSettings;
  plan: Plan;
  /** For a comparison with a stored run: that run. */
  sideA: number | null;
}

/** One run of a store, open to be read or added to. */
export class OpenRun {
  private constructor(
    private readonly runs: Runs,
    readonly record: StoredRun,
    readonly isResumed = false,
  ) {}

  static async create(file: string, request: RunRequest): Promise<OpenRun> {
    const { command, options, sides, fun, plan, sideA } = request;
    const { game, reference } = sides[0].loaded;
    const snapshots = new Map(sides.map((book, at) => [SIDES[at], snapshotOf(book)]));
    const files = await fileHashesOf(
      sides.slice(sideA === null ? 0 : 1).map(({ loaded }) => loaded),
      options,
    );
    const asked = { command, game: game.name, reference, options: await optionsToStore(options), fun, plan, sideA };
    const record = { ...asked, folder: relative(dirname(file), '.'), version: VERSION };
    const runs = new Runs(await Database.openToWrite(file));
    return OpenRun.within(runs, () => ({ ...record, id: runs.add(record, files, snapshots), result: undefined }));
  }

  static async read(file: string, name: string): Promise<OpenRun> {
    const database = await Database.openToRead(file);
    if (!database) throw unknownRun(file, name);
    const runs = new Runs(database);
    return OpenRun.within(runs, () => runs.get(name));
  }

  /** Refuses an unfinished run that would not be played today as it was then. A finished one is only read. */
  static async resume(file: string, name: string): Promise<OpenRun> {
    const run = await OpenRun.read(file, name);
    if (run.record.result) return run;
    try {
      checkUnchanged(run.record, run.runs.files(run.record.id), run.folder);
    } finally {
      run.close();
    }
    return new OpenRun(new Runs(await Database.openToWrite(file)), run.record, true);
  }

  private static within(runs: Runs, find: () => StoredRun): OpenRun {
    try {
      return new OpenRun(runs, find());
    } catch (error) {
      runs.database.close();
      throw error;
    }
  }

  /** As the user named the store. */
  get file(): string {
    return this.runs.database.file;
  }

  /** Where the run was started, and so where the paths in its options start. */
  get folder(): string {
    return resolve(dirname(this.runs.database.path), this.record.folder);
  }

  get snapshots(): Snapshot[] {
    const sides = SIDES.slice(0, this.record.command === 'compare' ? 2 : 1);
    return sides.map((side) => this.runs.snapshot(this.record.id, side));
  }

  /** The code and the rules that were stored. */
  sides(): Promise<Rulebook[]> {
    return Promise.all(this.snapshots.map(restoreRulebook));
  }

  /** The stored batches of one game's code. With a runner, those that are missing are played and stored. */
  batches(loaded: LoadedGame, runner: Runner | undefined): BatchSource {
    const { runs, record } = this;
    const { code } = bundleToStore(loaded);
    return runner ? storingRunner(runs, record, code, runner) : readingRunner(runs, record.id, code);
  }

  /** Undefined for a store of Playproof 0.1.0, which had no learners. */
  get learners(): LearnerStore | undefined {
    const { database } = this.runs;
    return database.version > 1 ? new LearnerStore(database, this.record.id, this.record.version) : undefined;
  }

  finish(result: object): void {
    this.runs.finish(this.record.id, result);
  }

  close(): void {
    this.runs.database.close();
  }
}
