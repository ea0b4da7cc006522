import type { FunModel } from '../analysis/fun-model.js';
import type { Game } from '../engine/game.js';
import { funModelOf } from '../input/fun-settings.js';
import type { LoadedGame } from '../input/load-game.js';
import type { Replay } from '../replay/replay.js';
import type { Runner } from '../runner/batch.js';
import type { LearnerStore } from '../store/learner-store.js';
import type { OpenRun, RunRequest } from '../store/open-run.js';
import type { BatchSource } from '../store/stored-runner.js';
import { MissingGames } from './missing-games.js';
import type { StudyOptions } from './options.js';
import { Pace } from './pace.js';
import type { Plan } from './plan.js';
import type { BestAgent } from './players/best-agent.js';
import { StudyLearners } from './players/learners.js';
import type { GameRef } from './variant.js';

export type StudyRequest<Options extends StudyOptions = StudyOptions> = RunRequest<Options, Plan>;

export interface KeptGame {
  game: Game;
  replay: Replay;
}

/** Where a study's games come from. It has a runner, a store, or both. */
export interface Services {
  /** Without it, games are only read. */
  openRunner?(loaded: LoadedGame): Promise<Runner>;
  /** Called just before the first game, so that a mistyped call stores nothing. The caller closes it. */
  openRun(): Promise<OpenRun | undefined>;
  /** For a study that stores no run: where its learners are kept. The caller closes it. */
  openLearnerStore?(): Promise<LearnerStore | undefined>;
  /** Whether the run was stopped once, which is then why any games are missing. */
  wasStopped?: boolean;
}

/** All that a study is handed: what was asked, and its games. It lasts for one call. */
export class Session<Options extends StudyOptions = StudyOptions> {
  /** Side A's, so that a comparison has one scale. */
  readonly model: FunModel;
  readonly missing: MissingGames;
  readonly pace = new Pace();
  /** The games that the result cites, in order. */
  readonly cited: GameRef[] = [];
  /** If it is set, it gets each game that was asked for. */
  kept: KeptGame[] | undefined;
  run: OpenRun | undefined;
  /** The request's plan, with its players once a tournament has chosen them. */
  plan: Plan;
  /** Undefined if a tournament could not be played or finished, and for a run of Playproof 0.1.0. */
  bestAgent: BestAgent | undefined;
  private readonly learners = new Map<LoadedGame, StudyLearners>();
  private readonly sources = new Map<LoadedGame, BatchSource>();

  constructor(
    readonly request: StudyRequest<Options>,
    private readonly services: Services,
  ) {
    this.plan = request.plan;
    this.model = funModelOf(request.sides[0].game, request.fun);
    this.missing = new MissingGames(services.wasStopped ?? false);
  }

  get isPlaying(): boolean {
    return this.services.openRunner !== undefined;
  }

  async batchesOf(loaded: LoadedGame): Promise<BatchSource> {
    const source = this.sources.get(loaded) ?? (await this.open(loaded));
    this.sources.set(loaded, source);
    return source;
  }

  learnersOf(loaded: LoadedGame): StudyLearners {
    const learners = this.learners.get(loaded) ?? new StudyLearners(this.plan);
    this.learners.set(loaded, learners);
    return learners;
  }

  /** Call it after `batchesOf`, which opens the run. */
  async learnerStore(): Promise<LearnerStore | undefined> {
    return this.run ? this.run.learners : this.services.openLearnerStore?.();
  }

  /** Gives a finding or an award the command that plays its game. */
  readonly cite = <T extends { replay: GameRef }>(item: T): Omit<T, 'replay'> & { replay: string } => {
    this.cited.push(item.replay);
    return { ...item, replay: item.replay.variant.command(item.replay) };
  };

  async close(): Promise<void> {
    await Promise.all(Array.from(this.sources.values(), (source) => source.close()));
  }

  private async open(loaded: LoadedGame): Promise<BatchSource> {
    const runner = await this.services.openRunner?.(loaded);
    try {
      this.run ??= await this.services.openRun();
      return this.run?.batches(loaded, runner) ?? (runner as Runner);
    } catch (error) {
      await runner?.close();
      throw error;
    }
  }
}
