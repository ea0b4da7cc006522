import { dirname, resolve } from 'node:path';
import type { Scenario } from '../../engine/game.js';
import { type LoadedGame, portablePath } from '../../input/load-game.js';
import type { Rulebook } from '../../input/rules/rulebook.js';
import { openRunner } from '../../runner/open-runner.js';
import { Database } from '../../runner/store/database.js';
import { Runs, type StoredRun, unknownRun } from '../../runner/store/runs.js';
import { type BatchSource, readingRunner, storingRunner } from '../../runner/store/stored-runner.js';
import { VERSION } from '../../runner/store/version.js';
import { DEFAULTS_OF_0_1_0 } from '../defaults.js';
import type { StudyOptions } from '../options.js';
import { makePlan, type Plan } from '../plan.js';
import { checkUnchanged } from './fingerprint.js';
import { Journal, type Side } from './journal.js';
import type { Incomplete } from './shortfall.js';
import { bundleToStore, restoreRulebook, type Snapshot } from './snapshot.js';

/** A stored run, whose study is run again on the code, the rules and the batches that were kept. */
export class OldRun extends Journal {
  /** Where the run was started, and so where the paths in its options start. */
  readonly folder: string;
  private otherFun: string | undefined;
  private isResumed = false;
  private isReworked = false;

  private constructor(
    private runs: Runs,
    readonly run: StoredRun,
  ) {
    super(run.result === undefined);
    this.folder = resolve(dirname(runs.database.file), run.folder);
  }

  /** It only reads, unless it is then resumed. */
  static async open(store: string, name: string): Promise<OldRun> {
    const database = await Database.openToRead(store);
    if (!database) throw unknownRun(store, name);
    const runs = new Runs(database);
    try {
      return new OldRun(runs, runs.get(name));
    } catch (error) {
      database.close();
      throw error;
    }
  }

  /** What stood for GAME, and for any second game, in its command. */
  get games(): string[] {
    const { command, reference, sideA } = this.run;
    const other = command === 'compare' ? this.snapshot('b').reference : reference;
    return [String(sideA ?? reference), ...(other === reference ? [] : [other])];
  }

  /** Lets the study play what is missing, and store it. */
  async resume(): Promise<void> {
    const { run, runs } = this;
    if (run.result) return;
    const { file } = runs.database;
    checkUnchanged(run, runs.files(run.id), this.folder);
    runs.database.close();
    this.runs = new Runs(await Database.openToWrite(file));
    this.isResumed = true;
  }

  /** Scores its games by this file, and not as they were scored. */
  rescore(funFile: string): void {
    this.otherFun = resolve(funFile);
  }

  /** Works the result out again from the stored games, for only that finds the games that it cites. */
  rework(): void {
    // A tuning's page shows no games, and its candidates would be made from the files as they are now.
    this.isReworked = this.run.command !== 'tune';
  }

  override plan(scenario: Scenario): Plan {
    this.planned ??= (this.run.plan as Plan | undefined) ?? makePlan(scenario, this.run.options, DEFAULTS_OF_0_1_0);
    return this.planned;
  }

  override fun(): StudyOptions['fun'] {
    return this.otherFun === undefined ? this.run.fun : portablePath(this.otherFun);
  }

  override get isPlaying(): boolean {
    return this.isResumed;
  }

  override async rulebook(side: Side): Promise<Rulebook> {
    return restoreRulebook(this.snapshot(side));
  }

  snapshot(side: Side): Snapshot {
    return this.runs.snapshot(this.run.id, side);
  }

  override async batches(loaded: LoadedGame, options: StudyOptions): Promise<BatchSource> {
    const { run, runs } = this;
    const { code } = bundleToStore(loaded);
    if (!run.result) options.onStored?.({ id: String(run.id), store: runs.database.file });
    if (!this.isResumed) return readingRunner(runs, run.id, code);
    const inner = await openRunner(loaded, options);
    try {
      return storingRunner(runs, run, code, inner);
    } catch (error) {
      await inner.close();
      throw error;
    }
  }

  override async conclude<Result extends Incomplete>(study: () => Promise<Result>): Promise<Result> {
    try {
      if (this.run.result && this.otherFun === undefined) {
        // Another version could play other games than those that the findings are about.
        if (this.isReworked && this.run.version === VERSION) await study();
        return this.run.result as Result;
      }
      const result = await super.conclude(study);
      if (this.isResumed && this.shortfall.isEmpty) this.runs.finish(this.run.id, result);
      return result;
    } finally {
      this.close();
    }
  }

  close(): void {
    this.runs.database.close();
  }
}
