import type { Matchup } from '../agents/matchup.js';
import { COLUMN } from '../analysis/columns.js';
import { completeColumns } from '../analysis/derived-columns.js';
import { GAPS } from '../analysis/fairness.js';
import type { FunModel } from '../analysis/fun-model.js';
import { GameError, InputError } from '../engine/errors.js';
import type { Game } from '../engine/game.js';
import { suggestName } from '../engine/names.js';
import type { Crash } from '../input/game-stack.js';
import type { Rulebook } from '../input/rules/rulebook.js';
import { type BatchOrder, type BatchResult, countOf } from '../runner/batch.js';
import { LostGame } from '../runner/threads.js';
import type { StudyOptions } from './options.js';
import { type Job, playInOrder } from './pipeline.js';
import type { Plan } from './plan.js';
import { saveReplays } from './replay-folder.js';
import { type Series, Trial } from './results.js';
import { type Batch, gamesIn, schedule } from './schedule.js';
import type { Session } from './session.js';
import { type GameRef, type Stacking, Variant } from './variant.js';

/** One side of a study: it plays games under its rules, and counts what has been played. */
export class Study {
  readonly plan: Plan;
  readonly model: FunModel;
  /** The rules as the user asked for them. */
  readonly base: Variant;
  /** Games that were asked for, and games that the study added to test something. */
  readonly played = { asked: 0, controls: 0, crashed: 0, work: 0 };
  /** As last reported by a batch. */
  turnCost = 1;
  firstCrash: (Crash & { replay: GameRef }) | undefined;

  constructor(
    readonly session: Session,
    readonly book: Rulebook = session.request.sides[0],
    readonly options: StudyOptions = session.request.options,
  ) {
    this.plan = session.request.plan;
    this.model = session.model;
    this.base = new Variant(book, options);
  }

  /** Whether some games were wanted and not had, so that a matchup may hold fewer than were asked for, or none. */
  get isCutShort(): boolean {
    return !this.session.missing.isEmpty;
  }

  get game(): Game {
    return this.book.game;
  }

  variant(stacking: Stacking): Variant {
    return new Variant(this.book, this.options, stacking);
  }

  trial(variant: Variant, matchups: readonly Matchup[], labels?: Pick<Series, 'label' | 'lastPhase'>): Trial {
    return new Trial(variant, matchups, this.model, labels);
  }

  /** Plays the games on all threads, and tallies them in a fixed order. See `isCutShort` for when it returns early. */
  async play(stage: string, series: readonly Series[]): Promise<void> {
    const { signal, interrupt } = this.options;
    const onProgress = this.session.isPlaying ? this.options.onProgress : undefined;
    const total = gamesIn(series);
    if (total === 0) return;
    signal?.throwIfAborted();
    if (interrupt?.aborted) return this.session.missing.note(stage, total, interrupt);
    const runner = await this.session.batchesOf(this.book.loaded);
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
    this.session.missing.note(stage, total - done, interrupt);
  }

  /** A band that names no metric would silently count for nothing. Only play can tell what the game's metrics are. */
  checkBands(trials: readonly Trial[]): void {
    const samples = trials.flatMap((trial) => [trial.sample(), ...trial.phases.map((phase) => trial.sample(phase))]);
    const known = [...new Set(samples.flatMap((sample) => sample.namesIn(COLUMN.metric))), ...GAPS.keys()];
    const named = [this.model.game, this.model.phase].flatMap(Object.values).flatMap(Object.keys);
    const unknown = named.find((metric) => metric !== 'lead_changes' && !known.includes(metric));
    if (unknown === undefined || this.played.crashed > 0 || this.session.missing.isPartial) return;
    throw new InputError(
      `The fun model has a band for "${unknown}", which is not a metric of a game. ${suggestName(unknown, known)}`,
    );
  }

  private blame({ message, game, order }: LostGame, jobs: readonly Job[]): GameError {
    const { variant, matchup } = (jobs.find((job) => job.order === order) as Job).series;
    const command = variant.command({ matchup, game });
    return new GameError(`${this.game.name}: ${message}\nTo play that game again: ${command}`);
  }

  private keepsReplays({ label }: Series): boolean {
    return label !== undefined && (this.options.saveReplays !== undefined || this.session.kept !== undefined);
  }

  private orderOf({ series, games }: Batch): BatchOrder {
    const { variant, matchup, lastPhase } = series;
    return { ...variant.order(this.plan, matchup, games), lastPhase, keepReplays: this.keepsReplays(series) };
  }

  private tally({ series, order }: Job, result: BatchResult): void {
    const { variant, matchup, into, label } = series;
    const { played, options } = this;
    const work = result.turns * result.turnCost;
    completeColumns(result, matchup, this.model);
    for (const stats of into) stats.add(result, work);
    played[label === undefined ? 'controls' : 'asked'] += result.games.rows;
    played.work += work;
    this.turnCost = result.turnCost;
    if (result.crash) {
      const { game, ...crash } = result.crash;
      played.crashed += result.games.columns.get(COLUMN.ended('error'))?.reduce((count, each) => count + each) ?? 0;
      this.firstCrash ??= { ...crash, replay: { variant, matchup, game } };
    }
    if (!result.replays) return;
    if (options.saveReplays !== undefined) saveReplays(options.saveReplays, label ?? '', order, result.replays);
    for (const replay of result.replays) this.session.kept?.push({ game: this.game, replay });
  }
}
