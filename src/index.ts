// The public API. Whatever is exported here keeps working in every later release.
export type { Estimate } from './analysis/estimate.js';
export type { Finding } from './analysis/finding.js';
export * from './authoring.js';
export { GameError, InputError } from './engine/errors.js';
export type { GameSource } from './input/load-game.js';
export type { Replay } from './replay/replay.js';
export { type BalanceOptions, type BalanceResult, balance } from './studies/balance/balance.js';
export { type CompareOptions, type CompareResult, compare } from './studies/compare/compare.js';
export type { Progress, StudyOptions } from './studies/options.js';
export type { RunOptions, RunResult } from './studies/run/run.js';
export { run } from './studies/run/seat-counts.js';
export { type SweepOptions, sweep } from './studies/sweep/sweep.js';
export type { SweepResult } from './studies/sweep/sweep-result.js';
export { type TuneOptions, tune } from './studies/tune/tune.js';
export type { TuneResult } from './studies/tune/tune-result.js';
