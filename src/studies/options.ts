import { DEFAULT_THINKING, type Thinking } from '../engine/clock.js';
import { InputError } from '../engine/errors.js';
import type { FunSettings } from '../engine/fun-settings.js';
import { unknownName } from '../engine/names.js';
import { type OneOrMore, type ScenarioOptions, settingsOf } from '../input/rules/rule-options.js';
import type { RunnerOptions } from '../runner/open-runner.js';

export interface Progress {
  /** What these games are for. Each stage counts from 0. */
  stage: string;
  done: number;
  total: number;
}

/** What every study takes. Each is the command's option of the same name, in camel case. */
export interface StudyOptions extends ScenarioOptions, RunnerOptions {
  /** Matchups, each as `'mcts,random'` or as a list of agents. */
  agents?: string | readonly (string | readonly string[])[];
  /** Keeps unlike agents in their seats. */
  fixedSeats?: boolean;
  /** Games for each matchup of each scenario; with `until`, `decide` or `expect`, the most. */
  games?: number;
  /** Full search budgets for the default matchups. */
  thorough?: boolean;
  /** 42 unless given. */
  seed?: number;
  /** Weights and bands: a file, or the settings themselves. */
  fun?: string | FunSettings;
  /** How long simulated people think: `KEY=VALUE`, or values by key. */
  think?: OneOrMore<string> | Partial<Thinking>;
  /** `METRIC:WIDTH`: plays until that interval is that narrow. */
  until?: OneOrMore<string>;
  /** A folder that gets every game as a file. */
  saveReplays?: string;
  onProgress?(progress: Progress): void;
  /** Stops the study, which then rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Stops the study, which then resolves to its result so far, marked `partial`. */
  interrupt?: AbortSignal;
  /** A SQLite file that keeps the run, for the commands `report` and `resume`. Nothing is kept unless given. */
  store?: string | false;
  /** Called once the run is in the store, before its first game. */
  onStored?(run: { id: string; store: string }): void;
}

export const DEFAULT_SEED = 42;

export const STUDY_OPTIONS = [
  'rules',
  'with',
  'set',
  'players',
  'threads',
  'timeout',
  'agents',
  'fixedSeats',
  'games',
  'thorough',
  'seed',
  'fun',
  'think',
  'until',
  'saveReplays',
  'onProgress',
  'signal',
  'interrupt',
  'store',
  'onStored',
  'queue',
  'onNotice',
] as const satisfies readonly (keyof StudyOptions)[];

const WHOLE_NUMBERS: Record<string, readonly [least: number, most: number]> = {
  games: [1, 1_000_000_000],
  only: [0, 1_000_000_000],
  seed: [0, Number.MAX_SAFE_INTEGER],
  threads: [1, 256],
  timeout: [1, 86_400],
  depth: [0, 1000],
};

/** Refuses an option that is not among `known`, and a number that is out of range. */
export function checkOptions(options: object, known: readonly string[]): void {
  for (const [name, value] of Object.entries(options)) {
    if (!known.includes(name)) throw unknownName('option', name, known);
    if (value === undefined || !Object.hasOwn(WHOLE_NUMBERS, name)) continue;
    const [least, most] = WHOLE_NUMBERS[name];
    if (Number.isInteger(value) && value >= least && value <= most) continue;
    const range = `from ${least} to ${most.toLocaleString('en')}`;
    const found = typeof value === 'string' ? JSON.stringify(value) : String(value);
    throw new InputError(`--${name} must be a whole number ${range}, but is ${found}.`);
  }
}

export function thinkingOf({ think }: StudyOptions): Thinking {
  const thinking = { ...DEFAULT_THINKING };
  for (const [key, written] of settingsOf(think)) {
    if (!Object.hasOwn(thinking, key)) throw unknownName('--think setting', key, Object.keys(thinking));
    const value = written === '' ? Number.NaN : Number(written);
    if (!(value >= 0 && value <= 1e6))
      throw new InputError(`--think ${key} must be a number from 0 to 1,000,000, but is "${written}".`);
    thinking[key as keyof Thinking] = value;
  }
  return thinking;
}
