import { type ChildProcess, fork } from 'node:child_process';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { pathToFileURL } from 'node:url';
import { type BirpcReturn, createBirpc } from 'birpc';
import { FatalGameError, GameError, InputError, messageOf } from '../engine/errors.js';
import { GAME_MEMORY_MB, notReturning, OUT_OF_MEMORY } from '../input/game-limits.js';
import type { GameBundle } from '../input/game-module.js';
import { gameFramesIn } from '../input/game-stack.js';
import { packagePath } from '../input/package-files.js';
import {
  type Place,
  REPORT_FD,
  type SupervisorCalls,
  type WatchdogReport,
  type WorkerCalls,
} from './worker-protocol.js';

/** A stack of 4 MB is what Node gives a thread. Half the usual space for new objects saves 25 MB, and plays as fast. */
const NODE_OPTIONS = [`--max-old-space-size=${GAME_MEMORY_MB}`, '--stack-size=3900', '--max-semi-space-size=8'];
/** How V8 begins its pages of output when it aborts for lack of memory. */
const V8_ABORT = /<--- Last few GCs|FATAL ERROR: |# Fatal /;

type End = NonNullable<WatchdogReport['end']>;

/** The work was given up on purpose, so nobody need be told. */
export class Stopped extends Error {}

/** A game took its worker down with it, or never gave it back. */
export class WorkerLost extends GameError {
  constructor(
    message: string,
    readonly how: End['how'],
    /** The arguments of the task that was running, if one was. */
    readonly args: readonly unknown[] | undefined,
    /** Undefined if the worker ended too suddenly to say. */
    readonly place: Place | undefined,
  ) {
    super(message);
  }
}

export type RunTask<Tasks> = <Task extends keyof Tasks & string>(
  task: Task,
  ...args: Tasks[Task] extends (...args: infer Args) => unknown ? Args : never
) => Promise<Tasks[Task] extends (...args: never[]) => infer Result ? Awaited<Result> : never>;

interface WorkerOptions<News> {
  /** The module that makes the tasks, as a path within dist/, and what it is given. */
  module: string;
  data?: unknown;
  /** How long a task may go without a sign of life. */
  timeoutSeconds: number;
  bundle?: GameBundle;
  onNews?(news: News): void;
}

/**
 * A process that runs tasks one at a time, and is stopped if one never returns or takes too much memory. A thread would
 * not do, since V8 aborts the whole process at some failures to allocate.
 */
export class SupervisedWorker<Tasks, News = never> {
  /** With it, a stuck game is named by its file and line. */
  bundle: GameBundle | undefined;
  /** Why it takes no more tasks. */
  end: Error | undefined;
  private readonly child: ChildProcess;
  private readonly closed: Promise<unknown>;
  private readonly remote: BirpcReturn<WorkerCalls, SupervisorCalls>;
  /** The arguments of each call that has not been answered, oldest first. */
  private readonly calls = new Map<number, readonly unknown[]>();
  private lastCall = 0;
  private report: WatchdogReport = {};
  private hasAborted = false;

  constructor({ module, data, timeoutSeconds, bundle, onNews }: WorkerOptions<News>) {
    const child = fork(packagePath('dist', 'runner', 'worker.js'), {
      execArgv: NODE_OPTIONS,
      serialization: 'advanced',
      stdio: ['ignore', 'pipe', 'pipe', 'ipc', 'pipe'],
      // Ctrl-C must reach only the supervisor. On Windows this would open a console.
      detached: process.platform !== 'win32',
    });
    this.child = child;
    this.bundle = bundle;
    for (const output of [child.stdout, child.stderr]) output?.on('data', (chunk) => this.passOn(chunk));
    createInterface(child.stdio[REPORT_FD] as Readable).on('line', (line) => {
      if (!this.report.end) this.report = JSON.parse(line);
    });
    this.closed = new Promise((resolve) => {
      child.on('error', (error) => resolve(this.lose({ how: 'crashed', message: messageOf(error) })));
      child.on('close', (status, signal) =>
        resolve(this.lose(this.report.end ?? this.suddenEnd(signal ?? `status ${status}`))),
      );
    });
    this.remote = createBirpc<WorkerCalls, SupervisorCalls>(
      { tell: (news) => onNews?.(news as News) },
      // A send that fails is followed by the process's end, which says why.
      { post: (message) => child.send(message, () => {}), on: (hear) => void child.on('message', hear), timeout: -1 },
    );
    void this.remote.start.asEvent({ module: pathToFileURL(packagePath('dist', module)).href, data, timeoutSeconds });
  }

  /** The calls that it has not yet answered. */
  get load(): number {
    return this.calls.size;
  }

  readonly run: RunTask<Tasks> = async (task, ...args) => {
    if (this.end) throw this.end;
    const call = ++this.lastCall;
    this.calls.set(call, args);
    const reply = await this.remote.run(call, task, args).finally(() => this.calls.delete(call));
    if ('result' in reply) return reply.result as never;
    const error = new { input: InputError, game: GameError, fatal: FatalGameError }[reply.kind](reply.error);
    throw reply.kind === 'input' ? error : Object.assign(error, { place: reply.place });
  };

  /** Every call that is waiting rejects with `cause`. */
  stop(cause: Error = new Stopped()): Promise<unknown> {
    this.end ??= cause;
    this.remote.$close(this.end);
    this.child.kill('SIGKILL');
    return this.closed;
  }

  /** Whatever a game prints goes to standard error, so that `--json` stays whole. */
  private passOn(chunk: Buffer): void {
    this.hasAborted ||= V8_ABORT.test(String(chunk));
    if (!this.hasAborted) process.stderr.write(chunk);
  }

  /** A system that runs out of memory kills its largest process. */
  private suddenEnd(cause: string): End {
    if (this.hasAborted || cause === 'SIGKILL') return { how: 'memory', stack: '' };
    return { how: 'crashed', message: `it ended with ${cause}.` };
  }

  private lose(end: End): void {
    if (this.end) return;
    const [call, args] = this.calls.entries().next().value ?? [];
    const { place } = this.report;
    void this.stop(new WorkerLost(this.describe(end), end.how, args, place?.call === call ? place : undefined));
  }

  private describe(end: End): string {
    if (end.how === 'crashed') return `The game stopped its worker: ${end.message}`;
    if (end.how === 'exited') return 'The game stopped its worker: it called process.exit.';
    const { cause, fix } = end.how === 'stuck' ? notReturning(end.seconds) : OUT_OF_MEMORY;
    const frames = this.bundle ? gameFramesIn(end.stack, this.bundle) : [];
    return [cause, ...frames.map((frame) => `    ${frame}`), fix].join('\n');
  }
}

/** Where the worker was when a task failed with this error, if that is known. */
export function placeOf(error: unknown): Place | undefined {
  return (error as { place?: Place }).place;
}
