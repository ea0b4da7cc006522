import { type Matchup, parseMatchup } from '../agents/matchup.js';
import { COLUMN } from '../analysis/columns.js';
import { completeColumns } from '../analysis/derived-columns.js';
import { canJudgeFun, type FunModel } from '../analysis/fun-model.js';
import { GameError } from '../engine/errors.js';
import { type Game, hasRivals } from '../engine/game.js';
import type { Crash } from '../input/game-stack.js';
import type { Rulebook } from '../input/rules/rulebook.js';
import { type BatchOrder, type BatchResult, countOf, gameAt } from '../runner/batch.js';
import { LostGame } from '../runner/local-runner.js';
import type { BatchSource } from '../store/stored-runner.js';
import { checkBandNames } from './band-names.js';
import type { Progress, StudyOptions } from './options.js';
import { type Batch, type Job, playInOrder } from './pipeline.js';
import type { Plan } from './plan.js';
import { type Need, needsOf, type StudyLearners } from './players/learners.js';
import { saveReplays } from './replay-folder.js';
import { type Series, type SeriesOptions, Trial } from './results.js';
import { gamesIn, type ScheduledGames, schedule } from './schedule.js';
import type { Session } from './session.js';
import { type GameRef, type Stacking, Variant } from './variant.js';

interface ControlOptions {
  firstGame?: number;
  hasDetails?: boolean;
}

/** One side of a study: it plays games under its rules, and counts what has been played. */
export class Study {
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
    this.model = session.model;
    this.base = new Variant(book, options);
  }

  /** Whether some games were wanted and not had, so that a matchup may hold fewer than were asked for, or none. */
  get isCutShort(): boolean {
    return !this.session.missing.isEmpty;
  }

  get plan(): Plan {
    return this.session.plan;
  }

  get canJudgeFun(): boolean {
    return canJudgeFun(this.model, hasRivals(this.base.scenario));
  }

  get learners(): StudyLearners {
    return this.session.learnersOf(this.book.loaded);
  }

  get game(): Game {
    return this.book.game;
  }

  /** A sweep has too many stacks to train for each, so a stack uses the learner that is adapted to its last modifier. */
  variant(stacking: Stacking): Variant {
    const variant = new Variant(this.book, this.options, stacking);
    const stack = stacking.stack.slice(-1);
    if (stacking.stack.length > 1) variant.trainsAs = this.variant({ stack, depth: 1 });
    else variant.startsFrom = this.base;
    return variant;
  }

  trial(variant: Variant, matchups: readonly Matchup[], labels?: SeriesOptions): Trial {
    return new Trial(variant, matchups, this.model, labels);
  }

  /** Controls of one lineup, which a second run need not play again. They start with the seed of the game `firstGame`. */
  controlTrial(variant: Variant, lineup: readonly string[], { firstGame = 0, hasDetails }: ControlOptions = {}): Trial {
    const matchup = parseMatchup(variant.scenario, lineup, { teams: this.plan.teams });
    const first = firstGame - (firstGame % matchup.rotations);
    return new Trial(variant, [matchup], this.model, { isReusable: true, hasDetails }, first);
  }

  /** Plays the games in all workers, and tallies them in a fixed order. See `isCutShort` for when it returns early. */
  async play(stage: string, series: readonly Series[]): Promise<void> {
    const total = gamesIn(series);
    if (total === 0) return;
    const isTrained = await this.train(series.flatMap(({ variant, matchup }) => needsOf(variant, matchup.agents)));
    let done = 0;
    if (isTrained) {
      const keepsReplays = series.some((each) => this.keepsReplays(each));
      const jobs = schedule(series, keepsReplays).map((batch) => ({
        series: batch.series,
        order: this.orderOf(batch),
      }));
      const play = async (runner: BatchSource): Promise<void> => {
        this.tell({ stage, done, total });
        let turns = 0;
        for await (const [batch, result] of playInOrder(runner, jobs, this.session.pace, () => this.isStopped)) {
          // A job's work is counted at its end, so that it is the same however the job was cut.
          turns += result.turns;
          this.tally(batch, result, batch.isLastOfJob ? turns * result.turnCost : 0);
          if (batch.isLastOfJob) turns = 0;
          done += countOf(batch.order.games);
          this.tell({ stage, done, total });
        }
      };
      await this.untilStopped(play, (lost) => this.blame(lost, jobs));
    }
    this.session.missing.note(stage, total - done, this.options.interrupt);
  }

  /** Trains those learners that are not yet trained, and says whether all are there. */
  async train(needs: readonly Need[]): Promise<boolean> {
    const { learners } = this;
    const missing = needs.filter((need) => !learners.has(need));
    if (missing.length === 0) return true;
    const onProgress = (done: number): void =>
      this.tell({ stage: 'Training the learner', done: Math.floor(done * 100), total: 100, unit: 'percent' });
    await this.untilStopped(
      async (runner) =>
        learners.train(missing, {
          store: await this.session.learnerStore(),
          train: runner.train?.bind(runner),
          onProgress,
        }),
      ({ message }) => new GameError(`${this.game.name}: ${message}\nThat was while the learner trained.`),
    );
    const isTrained = missing.every((need) => learners.has(need));
    if (isTrained) await this.playTrainingCrashes(missing);
    return isTrained;
  }

  /** A game that threw in training is played again as a control, and so is reported like any other. */
  private async playTrainingCrashes(needs: readonly Need[]): Promise<void> {
    for (const { variant, spec } of needs) {
      const crash = this.learners.logOf(variant, spec.name)?.crash;
      if (!crash || this.firstCrash) continue;
      const matchup = parseMatchup(variant.scenario, spec.name);
      await this.play('Playing a game that threw in training', this.trial(variant, [matchup]).only(crash.game));
    }
  }

  private get isStopped(): boolean {
    return Boolean(this.options.signal?.aborted || this.options.interrupt?.aborted);
  }

  /** An interrupt ends the work quietly, and the signal makes it throw. */
  private async untilStopped(
    work: (runner: BatchSource) => Promise<void>,
    blame: (lost: LostGame) => Error,
  ): Promise<void> {
    const { signal, interrupt } = this.options;
    signal?.throwIfAborted();
    if (this.isStopped) return;
    const runner = await this.session.batchesOf(this.book.loaded);
    const stop = (): void => void runner.close();
    for (const each of [signal, interrupt]) each?.addEventListener('abort', stop);
    try {
      await work(runner);
    } catch (error) {
      // Closing the runner fails the work that was under way.
      if (!this.isStopped) throw error instanceof LostGame ? blame(error) : error;
    } finally {
      for (const each of [signal, interrupt]) each?.removeEventListener('abort', stop);
    }
    signal?.throwIfAborted();
  }

  private tell(progress: Progress): void {
    if (this.session.isPlaying) this.options.onProgress?.(progress);
  }

  /** Counts another study's games as controls of this one, with any crash, but not their work. */
  addControls({ played, firstCrash }: Study): void {
    this.played.controls += played.controls;
    this.played.crashed += played.crashed;
    this.firstCrash ??= firstCrash;
  }

  checkBands(trials: readonly Trial[]): void {
    if (this.played.crashed > 0 || this.session.missing.isPartial) return;
    const samples = trials.flatMap((trial) => [trial.sample(), ...trial.phases.map((phase) => trial.sample(phase))]);
    checkBandNames(this.model, [...new Set(samples.flatMap((sample) => sample.namesIn(COLUMN.metric)))]);
  }

  private blame({ message, game, order }: LostGame, jobs: readonly Job[]): GameError {
    const { attachments, games } = order as BatchOrder;
    const { variant, matchup } = (jobs.find((job) => job.order.attachments === attachments) as Job).series;
    const [first, last] = [gameAt(games, 0), gameAt(games, countOf(games) - 1)];
    const which =
      game === undefined && last > first
        ? `It was one of the games ${first} to ${last}. To play the first`
        : 'To play that game again';
    return new GameError(
      `${this.game.name}: ${message}\n${which}: ${variant.command({ matchup, game: game ?? first })}`,
    );
  }

  private keepsReplays({ label }: Series): boolean {
    return label !== undefined && (this.options.saveReplays !== undefined || this.session.kept !== undefined);
  }

  private orderOf({ series, games }: ScheduledGames): BatchOrder {
    const { variant, matchup, lastPhase, hasDetails } = series;
    const learners = this.learners.attachmentsOf(variant, matchup.agents);
    return {
      ...variant.order(this.plan, matchup, games, learners),
      lastPhase,
      hasDetails,
      keepReplays: this.keepsReplays(series),
    };
  }

  private tally({ series, order }: Batch, result: BatchResult, work: number): void {
    const { variant, matchup, into, label } = series;
    const { played, options } = this;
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
