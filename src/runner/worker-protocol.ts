import type { GameBundle } from '../input/game-module.js';

/** The slots of the array through which a worker shows its watchdog that it is alive, and where it is. */
export const HEARTBEAT = { beats: 0, call: 1, game: 2, turn: 3, length: 4 } as const;

/** In the slot `call`, while the worker makes its tasks. Calls count from 1, and 0 is an idle worker. */
export const STARTING = -1;

/** A pipe of its own, which the watchdog can write to while the game holds the worker's main thread. */
export const REPORT_FD = 4;

/** What a worker gives its tasks. */
export interface TaskContext<News = never> {
  /** A long task adds to `beats`, or it is taken to be stuck. */
  heartbeat: Int32Array;
  /** Set it, and an error names its place in the game's files. */
  bundle: GameBundle | undefined;
  tell(news: News): void;
}

export interface WorkerData {
  /** The URL of a module whose default export makes the tasks, from `data` and a `TaskContext`. */
  module: string;
  data: unknown;
  timeoutSeconds: number;
}

/** Where a worker is in its work. */
export interface Place {
  call: number;
  game: number;
  turn: number;
}

/** A line on the pipe. Without `place`, the worker is moving too fast to be placed. With `end`, it must be stopped. */
export interface WatchdogReport {
  place?: Place;
  end?:
    | { how: 'stuck'; seconds: number; stack: string }
    | { how: 'memory'; stack: string }
    | { how: 'crashed'; message: string }
    | { how: 'exited' };
}

/** An error's class does not cross processes. */
export type TaskReply = { result: unknown } | { error: string; kind: 'input' | 'game' | 'fatal'; place?: Place };

export type WorkerCalls = {
  start(data: WorkerData): void;
  run(call: number, task: string, args: unknown[]): Promise<TaskReply>;
};
export type SupervisorCalls = { tell(news: unknown): void };

export function placeIn(heartbeat: Int32Array): Place {
  return { call: heartbeat[HEARTBEAT.call], game: heartbeat[HEARTBEAT.game], turn: heartbeat[HEARTBEAT.turn] };
}
