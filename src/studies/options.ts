import { z } from 'zod';
import { DEFAULT_THINKING, type Thinking } from '../engine/clock.js';
import { InputError } from '../engine/errors.js';
import type { FunSettings } from '../engine/fun-settings.js';
import type { OneOrMore } from '../engine/lists.js';
import { unknownName } from '../engine/names.js';
import { type ScenarioOptions, settingsOf } from '../input/rules/rule-options.js';
import type { RunnerOptions } from '../runner/open-runner.js';

export interface Progress {
  /** What these games are for. Each stage counts from 0. */
  stage: string;
  done: number;
  total: number;
  /** Given for training, which is not counted in games. */
  unit?: 'percent';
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
  /** Findings that the design means to have, by `id` or by kind. They are listed apart. */
  intended?: OneOrMore<string>;
  /** False skips the quick check of the contract, which comes before play. */
  check?: boolean;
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

export function wholeNumber(least: number, most: number): z.ZodType {
  const error = `a whole number from ${least} to ${most.toLocaleString('en')}`;
  return z.int({ error }).min(least, { error }).max(most, { error }).optional();
}

/** For an option that its own reader checks. */
export const UNCHECKED = z.unknown().optional();
export const STRING = z.string({ error: 'a string' }).optional();
export const STRINGS = z.union([z.string(), z.array(z.string())], { error: 'a string or an array of them' }).optional();
const BOOLEAN = z.boolean({ error: 'true or false' }).optional();
const CALLBACK = z.custom((value) => typeof value === 'function', { error: 'a function' }).nullish();

export const STUDY_OPTIONS = z.strictObject({
  rules: UNCHECKED,
  with: STRINGS,
  set: UNCHECKED,
  players: UNCHECKED,
  threads: wholeNumber(1, 256),
  timeout: wholeNumber(1, 86_400),
  agents: UNCHECKED,
  fixedSeats: UNCHECKED,
  games: wholeNumber(1, 1_000_000_000),
  thorough: UNCHECKED,
  seed: wholeNumber(0, Number.MAX_SAFE_INTEGER),
  fun: UNCHECKED,
  think: UNCHECKED,
  until: STRINGS,
  intended: STRINGS,
  check: BOOLEAN,
  saveReplays: STRING,
  onProgress: CALLBACK,
  signal: UNCHECKED,
  interrupt: UNCHECKED,
  store: UNCHECKED,
  onStored: CALLBACK,
  queue: STRING,
  profile: BOOLEAN,
  onNotice: CALLBACK,
} satisfies Record<keyof StudyOptions, z.ZodType>);

const shown = (value: unknown): string => (typeof value === 'number' ? String(value) : JSON.stringify(value));

export function checkOptions(options: object, schema: z.ZodObject): void {
  const [issue] = schema.safeParse(options, { reportInput: true }).error?.issues ?? [];
  if (issue?.code === 'unrecognized_keys') throw unknownName('option', issue.keys[0], Object.keys(schema.shape));
  if (issue) throw new InputError(`--${issue.path.join()} must be ${issue.message}, but is ${shown(issue.input)}.`);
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
