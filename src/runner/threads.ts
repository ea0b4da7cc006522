import { Piscina } from 'piscina';
import { messageOf } from '../engine/errors.js';
import { THREAD_HEAP_MB } from '../input/game-limits.js';
import type { GameBundle } from '../input/game-module.js';
import { packagePath } from '../input/package-files.js';
import { type BatchOrder, type BatchResult, PULSE } from './batch.js';
import { describeStuck } from './stuck-thread.js';
import type { Task } from './worker.js';

const TICK_MS = 250;
/**
 * Piscina tries `require` on a worker's file before `import`. A thread that is ended while it requires an ES module, as
 * one still starting is at the end of a short run, aborts the whole process.
 */
const THREAD_FLAGS = ['--no-experimental-require-module'].filter((flag) =>
  process.allowedNodeEnvironmentFlags.has(flag),
);

/** A game took its thread down with it, or never gave it back. No result can be had, as none may rest on the clock. */
export class LostGame<Order = BatchOrder> extends Error {
  constructor(
    message: string,
    readonly order: Order,
    readonly game: number,
  ) {
    super(message);
  }
}

interface Watched<Order> extends Task<Order> {
  beats: number;
  /** Ticks are counted, and not time, so that a machine that slept does not wake to a false alarm. */
  silentTicks: number;
}

/**
 * Plays batches on a pool of threads, and stops a game that never returns from a call. With another `workerFile`, it
 * carries out that worker's kind of order under the same watch.
 */
export class ThreadRunner<Order = BatchOrder, Result = BatchResult> {
  private readonly pool: Piscina<Task<Order>, Result>;
  private readonly watched = new Set<Watched<Order>>();
  private readonly watchdog = setInterval(() => this.listen(), TICK_MS).unref();
  private lost: LostGame<Order> | undefined;

  constructor(
    private readonly bundle: GameBundle,
    readonly width: number,
    private readonly timeoutSeconds: number,
    workerFile = packagePath('dist', 'runner', 'worker.js'),
  ) {
    this.pool = new Piscina({
      filename: workerFile,
      workerData: bundle,
      minThreads: width,
      maxThreads: width,
      // A thread then has its next batch at hand while this one tallies the last.
      concurrentTasksPerWorker: 2,
      resourceLimits: { maxOldGenerationSizeMb: THREAD_HEAP_MB },
      execArgv: THREAD_FLAGS,
      recordTiming: false,
    });
    // A thread that dies fails its batches too, and that is where it is reported.
    this.pool.on('error', () => {});
  }

  async play(order: Order): Promise<Result> {
    const pulse = new Int32Array(new SharedArrayBuffer(PULSE.length * Int32Array.BYTES_PER_ELEMENT));
    const watched: Watched<Order> = { order, pulse, beats: 0, silentTicks: 0 };
    this.watched.add(watched);
    try {
      return await this.pool.run({ order, pulse });
    } catch (error) {
      const running = [...this.watched].find((each) => each.pulse[PULSE.thread] !== 0);
      const culprit = pulse[PULSE.beats] === 0 && running ? running : watched;
      this.lost ??= new LostGame(
        `The game stopped its thread: ${messageOf(error)}`,
        culprit.order,
        culprit.pulse[PULSE.game],
      );
      throw this.lost;
    } finally {
      this.watched.delete(watched);
    }
  }

  async close(): Promise<void> {
    clearInterval(this.watchdog);
    await this.pool.destroy();
  }

  private listen(): void {
    for (const each of this.watched) {
      const beats = each.pulse[PULSE.beats];
      each.silentTicks = each.pulse[PULSE.thread] !== 0 && beats === each.beats ? each.silentTicks + 1 : 0;
      each.beats = beats;
      if (each.silentTicks * TICK_MS < this.timeoutSeconds * 1000) continue;
      clearInterval(this.watchdog);
      void this.stop(each);
      return;
    }
  }

  private async stop({ order, pulse }: Watched<Order>): Promise<void> {
    const message = await describeStuck(pulse[PULSE.thread], this.bundle, this.timeoutSeconds);
    this.lost ??= new LostGame(message, order, pulse[PULSE.game]);
    await this.close();
  }
}
