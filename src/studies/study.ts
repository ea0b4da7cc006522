import type { Matchup } from '../agents/matchup.js';
import { COLUMN } from '../analysis/columns.js';
import { GAPS } from '../analysis/fairness.js';
import { DEFAULT_FUN, type FunModel, withFunSettings } from '../analysis/fun-model.js';
import { completeSheets } from '../analysis/ledger.js';
import { GameError, InputError } from '../engine/errors.js';
import type { Game } from '../engine/game.js';
import { suggestName } from '../engine/names.js';
import type { Replay } from '../engine/replay.js';
import { checkFunSettings, readFunFile } from '../input/fun-file.js';
import type { Crash } from '../input/game-stack.js';
import { type GameSource, loadGame } from '../input/load-game.js';
import { changeRules, openRulebook } from '../input/rules/rule-options.js';
import type { Rulebook } from '../input/rules/rulebook.js';
import { type BatchOrder, type BatchResult, countOf } from '../runner/batch.js';
import type { BatchSource } from '../runner/store/stored-runner.js';
import { LostGame } from '../runner/threads.js';
import type { StudyOptions } from './options.js';
import { type Job, playInOrder } from './pipeline.js';
import type { Plan } from './plan.js';
import { saveReplays } from './replay-folder.js';
import { type Series, Trial } from './results.js';
import { type Batch, gamesIn, schedule } from './schedule.js';
import { Journal } from './stored/journal.js';
import type { Incomplete } from './stored/shortfall.js';
import { type Stacking, Variant } from './variant.js';

/** One game under study: its rules, its threads, and the count of what has been played. */
export class Study {
  readonly plan: Plan;
  /** The rules as the user asked for them. */
  readonly base: Variant;
  /** Games that were asked for, and games that the study added to test something. */
  readonly played = { asked: 0, controls: 0, crashed: 0, work: 0 };
  /** As last reported by a batch. */
  turnCost = 1;
  firstCrash: (Crash & { command: string }) | undefined;
  /** Gets each game that was asked for. */
  onReplay: ((replay: Replay) => void) | undefined;
  /** Every variant that it has made. */
  readonly variants: Variant[];

  private runner: Promise<BatchSource> | undefined;

  constructor(
    readonly book: Rulebook,
    readonly model: FunModel,
    readonly options: StudyOptions,
    readonly journal: Journal,
  ) {
    this.base = new Variant(book, options);
    this.plan = journal.plan(this.base.scenario, options);
    this.variants = [this.base];
  }

  static async open(source: GameSource, options: StudyOptions, journal = new Journal()): Promise<Study> {
    const book = await journal.rulebook('a', async () =>
      changeRules(await openRulebook(await loadGame(source, options.timeout)), options),
    );
    return new Study(book, await funModelOf(book.game, { fun: journal.fun(options) }), options, journal);
  }

  /** Opens a study for as long as `use` takes. `journalFor` gives the journal that its options ask for. */
  static async with<Result extends Incomplete>(
    journal: Journal,
    source: GameSource,
    options: StudyOptions,
    use: (study: Study) => Promise<Result>,
  ): Promise<Result> {
    return journal.conclude(async () => {
      const study = await Study.open(source, options, journal);
      try {
        return await use(study);
      } finally {
        await study.close();
      }
    });
  }

  /** Whether some games were wanted and not had, so that a ledger may hold fewer than were asked for, or none. */
  get isCutShort(): boolean {
    return !this.journal.shortfall.isEmpty;
  }

  get game(): Game {
    return this.book.game;
  }

  variant(stacking: Stacking): Variant {
    const variant = new Variant(this.book, this.options, stacking);
    this.variants.push(variant);
    return variant;
  }

  trial(variant: Variant, matchups: readonly Matchup[], manner?: Pick<Series, 'label' | 'lastPhase'>): Trial {
    return new Trial(variant, matchups, this.model, manner);
  }

  /** Plays the games on all threads, and tallies them in a fixed order. See `isCutShort` for when it returns early. */
  async play(stage: string, series: readonly Series[]): Promise<void> {
    const { signal, interrupt } = this.options;
    const onProgress = this.journal.isPlaying ? this.options.onProgress : undefined;
    const total = gamesIn(series);
    if (total === 0) return;
    signal?.throwIfAborted();
    if (interrupt?.aborted) return this.journal.shortfall.note(stage, total, interrupt);
    this.runner ??= this.journal.batches(this.book.loaded, this.options);
    const runner = await this.runner;
    const signals = [signal, interrupt].filter((each) => each !== undefined);
    const isStopped = (): boolean => signals.some(({ aborted }) => aborted);
    const stop = (): void => void runner.close();
    const keepsReplays = series.some((each) => this.keepsReplays(each));
    const jobs = schedule(series, keepsReplays).map((batch) => ({ series: batch.series, order: this.orderOf(batch) }));
    let done = 0;
    onProgress?.({ stage, done, total });
    for (const each of signals) each.addEventListener('abort', stop);
    try {
      for await (const [job, result] of playInOrder(runner, jobs, isStopped)) {
        this.tally(job, result);
        done += countOf(job.order.games);
        onProgress?.({ stage, done, total });
      }
    } catch (error) {
      // Closing the runner fails the batches that were under way.
      if (!isStopped()) throw error instanceof LostGame ? this.blame(error, jobs) : error;
    } finally {
      for (const each of signals) each.removeEventListener('abort', stop);
    }
    signal?.throwIfAborted();
    this.journal.shortfall.note(stage, total - done, interrupt);
  }

  /** A band that names no metric would silently count for nothing. Only play can tell what the game's metrics are. */
  checkBands(trials: readonly Trial[]): void {
    const samples = trials.flatMap((trial) => [trial.sample(), ...trial.phases.map((phase) => trial.sample(phase))]);
    const known = [...new Set(samples.flatMap((sample) => sample.namesIn(COLUMN.metric))), ...GAPS.keys()];
    const named = [this.model.game, this.model.phase].flatMap(Object.values).flatMap(Object.keys);
    const stranger = named.find((metric) => metric !== 'lead_changes' && !known.includes(metric));
    if (stranger === undefined || this.played.crashed > 0 || this.journal.shortfall.isPartial) return;
    throw new InputError(
      `The fun model has a band for "${stranger}", which is not a metric of a game. ${suggestName(stranger, known)}`,
    );
  }

  async close(): Promise<void> {
    // One that failed to open has said so already.
    await (await this.runner?.catch(() => undefined))?.close();
  }

  private blame({ message, game, order }: LostGame, jobs: readonly Job[]): GameError {
    const { variant, matchup } = (jobs.find((job) => job.order === order) as Job).series;
    return new GameError(
      `${this.game.name}: ${message}\nTo play that game again: ${variant.command({ matchup, game })}`,
    );
  }

  private keepsReplays({ label }: Series): boolean {
    return label !== undefined && (this.options.saveReplays !== undefined || this.onReplay !== undefined);
  }

  private orderOf({ series, games }: Batch): BatchOrder {
    const { variant, matchup, lastPhase } = series;
    const { seed, thinking } = this.plan;
    const keepReplays = this.keepsReplays(series);
    return {
      rules: variant.rulesJson,
      players: variant.scenario.players,
      matchup,
      seed,
      games,
      thinking,
      lastPhase,
      keepReplays,
    };
  }

  private tally({ series, order }: Job, result: BatchResult): void {
    const { variant, matchup, into, label } = series;
    const { played, options } = this;
    const work = result.turns * result.turnCost;
    completeSheets(result, matchup, this.model);
    for (const ledger of into) ledger.add(result, work);
    played[label === undefined ? 'controls' : 'asked'] += result.games.rows;
    played.work += work;
    this.turnCost = result.turnCost;
    if (result.crash) {
      const { game, ...crash } = result.crash;
      played.crashed += result.games.columns.get(COLUMN.ended('error'))?.reduce((count, each) => count + each) ?? 0;
      this.firstCrash ??= { ...crash, command: variant.command({ matchup, game }) };
    }
    if (!result.replays) return;
    if (options.saveReplays !== undefined) saveReplays(options.saveReplays, label ?? '', order, result.replays);
    for (const replay of result.replays) this.onReplay?.(replay);
  }
}

export async function funModelOf(game: Game, { fun }: StudyOptions): Promise<FunModel> {
  const own = checkFunSettings(game.fun ?? {}, () => `${game.name}, its "fun"`);
  const asked =
    typeof fun === 'string' ? await readFunFile(fun) : checkFunSettings(fun ?? {}, () => 'The option "fun"');
  const model = withFunSettings(withFunSettings(DEFAULT_FUN, own), asked);
  if (Object.values(model.weights).some((weight) => weight > 0)) return model;
  throw new InputError('All the weights of the fun model are 0. Give at least one component a weight.');
}
