import { messageOf } from '../../engine/errors.js';
import type { GameBundle } from '../../input/game-module.js';
import { Stopped, SupervisedWorker } from '../../runner/supervised-worker.js';
import { FileWatch } from './file-watch.js';
import type { Jobs, RunJob } from './jobs.js';
import type { Outline, StudioGame } from './outline.js';

/** The game's code as it stands on disk. */
export interface LoadedCode {
  /** Goes up with each save that loads. */
  number: number;
  outline: Outline;
  /** Why the latest save does not load. The outline is then that of the one before. */
  fault?: string;
}

interface ReloadListener {
  /** The worker has gone, and with it any game in progress there. */
  onUnload(): void;
  onLoad(code: LoadedCode): void;
}

/** Keeps a worker with the game's latest code, through saves, errors and jobs that never return. */
export class GameReloader {
  private readonly watch = new FileWatch(() => void this.reload());
  private worker: SupervisedWorker<Jobs>;
  private bundle: GameBundle | undefined;
  private files: string[] = [];
  private code: LoadedCode | undefined;
  private isClosed = false;

  constructor(
    private readonly target: StudioGame,
    private readonly timeoutSeconds: number,
    private readonly listener: ReloadListener,
  ) {
    this.worker = this.startWorker();
  }

  /** Rejects if the game does not load. */
  async open(): Promise<void> {
    const { worker } = this;
    const { outline, files, bundle } = await worker.run('describe');
    worker.bundle = bundle;
    this.bundle = bundle;
    this.files = files;
    this.watch.watch(files);
    this.announce({ number: (this.code?.number ?? 0) + 1, outline });
  }

  /** For a job that needs none before it. If its worker is replaced meanwhile, it is run on the new one. */
  readonly run: RunJob = async (job, ...args) => {
    try {
      return (await this.lend()(job, ...args)) as never;
    } catch (error) {
      if (error instanceof Stopped && !this.isClosed) return this.run(job, ...args) as never;
      throw error;
    }
  };

  /** For jobs that must share one worker. */
  lend(): RunJob {
    if (this.worker.end && !this.isClosed) this.restart();
    return this.worker.run;
  }

  /** Stops whatever the worker is doing. */
  restart(): void {
    void this.worker.stop();
    this.worker = this.startWorker();
  }

  async close(): Promise<void> {
    this.isClosed = true;
    this.watch.close();
    await this.worker.stop();
  }

  private startWorker(): SupervisedWorker<Jobs> {
    const { target: data, timeoutSeconds, bundle } = this;
    return new SupervisedWorker({ module: 'live/studio/jobs.js', data, timeoutSeconds, bundle });
  }

  private async reload(): Promise<void> {
    this.listener.onUnload();
    this.restart();
    try {
      await this.open();
    } catch (error) {
      if (error instanceof Stopped || !this.code || this.isClosed) return;
      this.watch.watch(this.files, { nearby: true });
      this.announce({ ...this.code, fault: messageOf(error) });
    }
  }

  private announce(code: LoadedCode): void {
    this.code = code;
    this.listener.onLoad(code);
  }
}
