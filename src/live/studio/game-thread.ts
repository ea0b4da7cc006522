import { Worker } from 'node:worker_threads';
import { GameError, InputError, messageOf } from '../../engine/errors.js';
import { THREAD_HEAP_MB } from '../../input/game-limits.js';
import { packagePath } from '../../input/package-files.js';
import { describeStuck } from '../../runner/stuck-thread.js';
import type { Description, Jobs } from './jobs.js';
import { oneAtATime } from './one-at-a-time.js';
import type { Subject } from './outline.js';

export interface Order {
  job: keyof Jobs;
  args: unknown[];
}

export type Report = { result: unknown } | { fault: string; isInput: boolean };

export type RunJob = <Job extends keyof Jobs>(
  job: Job,
  ...args: Parameters<Jobs[Job]>
) => Promise<Awaited<ReturnType<Jobs[Job]>>>;

/** The work was given up on purpose, so nobody need be told. */
export class Stopped extends Error {}

/** Loading includes the compiler, which is no fault of the game's. */
const LEAST_SECONDS_TO_LOAD = 60;

/** Runs all of a game's code on a thread, one job at a time, so that a game that never returns can be stopped. */
export class GameThread {
  /** Why it takes no more jobs. */
  end: Error | undefined;
  readonly description: Promise<Description>;
  private readonly worker: Worker;
  private readonly inTurn = oneAtATime();
  private running: { resolve(result: unknown): void; reject(error: Error): void } | undefined;

  constructor(
    subject: Subject,
    private readonly timeoutSeconds: number,
  ) {
    this.worker = new Worker(packagePath('dist', 'live', 'studio', 'worker.js'), {
      workerData: subject,
      execArgv: [],
      resourceLimits: { maxOldGenerationSizeMb: THREAD_HEAP_MB },
    });
    const lose = (cause: string): void => void this.stop(new GameError(`The game stopped its thread: ${cause}`));
    this.worker.on('error', (error) => lose(messageOf(error)));
    this.worker.on('exit', () => lose('it called process.exit.'));
    this.worker.on('message', (report: Report) => {
      if ('result' in report) this.running?.resolve(report.result);
      else this.running?.reject(report.isInput ? new InputError(report.fault) : new GameError(report.fault));
    });
    this.description = this.run('describe');
    // A failure to load is met by whoever awaits the description.
    this.description.catch(() => {});
  }

  readonly run: RunJob = (job, ...args) => this.inTurn(() => this.send({ job, args })) as never;

  async stop(cause: Error = new Stopped()): Promise<void> {
    this.end ??= cause;
    this.running?.reject(this.end);
    await this.worker.terminate();
  }

  private async send(order: Order): Promise<unknown> {
    if (this.end) throw this.end;
    const isLoading = order.job === 'describe';
    const seconds = Math.max(this.timeoutSeconds, isLoading ? LEAST_SECONDS_TO_LOAD : 0);
    const watchdog = setTimeout(() => void this.stopStuck(seconds, isLoading), seconds * 1000);
    try {
      return await new Promise((resolve, reject) => {
        this.running = { resolve, reject };
        this.worker.postMessage(order);
      });
    } finally {
      clearTimeout(watchdog);
      this.running = undefined;
    }
  }

  private async stopStuck(seconds: number, isLoading: boolean): Promise<void> {
    const bundle = isLoading ? undefined : (await this.description.catch(() => undefined))?.bundle;
    await this.stop(new GameError(await describeStuck(this.worker.threadId, bundle, seconds)));
  }
}
