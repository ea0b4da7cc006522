import { dirname, relative } from 'node:path';
import { InputError } from '../../engine/errors.js';
import type { FunSettings } from '../../engine/fun-settings.js';
import { readFunFile } from '../../input/fun-file.js';
import type { LoadedGame } from '../../input/load-game.js';
import type { Rulebook } from '../../input/rules/rulebook.js';
import { openRunner } from '../../runner/open-runner.js';
import { Database } from '../../runner/store/database.js';
import { Runs } from '../../runner/store/runs.js';
import { type BatchSource, storingRunner } from '../../runner/store/stored-runner.js';
import { VERSION } from '../../runner/store/version.js';
import type { StudyOptions } from '../options.js';
import { fingerprintOf } from './fingerprint.js';
import { Journal, type Side } from './journal.js';
import { optionsToStore } from './request.js';
import type { Incomplete } from './shortfall.js';
import { bundleToStore, snapshotOf } from './snapshot.js';

/** Side A of a comparison, when that is a stored run. */
export interface Lender {
  book: Rulebook;
  run: number;
  fun: FunSettings;
}

/** `resume` and `report` hand a command their own journal in place of the store's path. */
export function journalFor(
  command: string,
  options: Omit<StudyOptions, 'store'> & { store?: string | false | Journal; only?: number },
  lender?: Lender,
): Journal {
  const { store, ...rest } = options;
  if (store instanceof Journal) return store;
  if (store === '' || (store && typeof store !== 'string'))
    throw new InputError(`--store must be the path of a file, but is ${JSON.stringify(store)}.`);
  return new NewRun(command, rest, store && options.only === undefined ? store : undefined, lender);
}

/** A study that is played for the first time. It is stored from its first game on, so a mistyped call leaves nothing. */
class NewRun extends Journal {
  private readonly books = new Map<Side, Rulebook>();
  private runs: Runs | undefined;
  private id: Promise<number> | undefined;

  constructor(
    private readonly command: string,
    private readonly options: StudyOptions,
    private readonly store: string | undefined,
    private readonly lender: Lender | undefined,
  ) {
    super();
  }

  override async rulebook(side: Side, load: () => Promise<Rulebook>): Promise<Rulebook> {
    const book = (side === 'a' && this.lender?.book) || (await load());
    this.books.set(side, book);
    return book;
  }

  override fun({ fun }: StudyOptions): StudyOptions['fun'] {
    return fun ?? this.lender?.fun;
  }

  override async batches(loaded: LoadedGame, options: StudyOptions): Promise<BatchSource> {
    if (this.store === undefined) return super.batches(loaded, options);
    const { code } = bundleToStore(loaded);
    const inner = await openRunner(loaded, options);
    try {
      this.id ??= this.begin(this.store, loaded);
      const id = await this.id;
      return storingRunner(this.runs as Runs, { id, sideA: this.lender?.run ?? null }, code, inner);
    } catch (error) {
      await inner.close();
      throw error;
    }
  }

  override async conclude<Result extends Incomplete>(study: () => Promise<Result>): Promise<Result> {
    try {
      const result = await super.conclude(study);
      if (this.id && this.shortfall.isEmpty) this.runs?.finish(await this.id, result);
      return result;
    } finally {
      this.runs?.database.close();
    }
  }

  private async begin(store: string, first: LoadedGame): Promise<number> {
    const { command, options, books, lender } = this;
    const { game, reference } = books.get('a')?.loaded ?? first;
    const folder = relative(dirname(store), '.');
    const request = { command, game: game.name, reference, folder, version: VERSION, sideA: lender?.run ?? null };
    const games = Array.from(books.values(), ({ loaded }) => loaded).filter((each) => each !== lender?.book.loaded);
    const files = await fingerprintOf(games, options);
    const fun = typeof options.fun === 'string' ? await readFunFile(options.fun) : (options.fun ?? lender?.fun ?? {});
    const stored = await optionsToStore(options);
    const snapshots = new Map(Array.from(books, ([side, book]) => [side, snapshotOf(book)]));
    this.runs = new Runs(await Database.openToWrite(store));
    const id = this.runs.add({ ...request, options: stored, fun, plan: this.planned }, files, snapshots);
    options.onStored?.({ id: String(id), store });
    return id;
  }
}
