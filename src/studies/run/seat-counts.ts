import { type Finding, worstFirst } from '../../analysis/finding.js';
import { InputError } from '../../engine/errors.js';
import type { GameSource } from '../../input/load-game.js';
import { scenarioOf } from '../../input/rules/rule-options.js';
import { loadSide, startStudy } from '../new-study.js';
import { checkOptions } from '../options.js';
import type { Performed, ReplaysWanted } from '../perform.js';
import { RUN, type RunOptions, type RunResult } from './run.js';

export type SeatCountOptions = Omit<RunOptions, 'players'> & {
  /** The number of seats, or several numbers to play side by side. */
  players?: number | readonly number[];
};

/** Is this game healthy? */
export async function run(game: GameSource, options: SeatCountOptions = {}): Promise<RunResult> {
  return (await runEachCount(game, options)).result;
}

/** Each number of seats is a run of its own. The result is the first one's, with the findings of all, and each in `by_players`. */
export async function runEachCount(
  game: GameSource,
  given: SeatCountOptions,
  wanted?: ReplaysWanted,
): Promise<Performed<RunResult>> {
  const counts = Array.isArray(given.players) ? [...new Set(given.players)] : [given.players];
  if (counts.length === 0) throw new InputError('--players needs at least one number.');
  if (counts.length === 1) return startStudy(RUN, [game], { ...given, players: counts[0] }, wanted);
  const options = { ...given, players: undefined };
  checkOptions(options, RUN.options);
  if (options.saveReplays !== undefined)
    throw new InputError('--save-replays takes one number of --players at a time.');
  const book = await loadSide(game, options);
  for (const players of counts) scenarioOf(book, players);

  const runs: Performed<RunResult>[] = [];
  for (const players of counts) {
    if (runs.at(-1)?.result.partial) break;
    runs.push(await startStudy(RUN, [game], { ...options, players }, wanted));
  }
  const results = runs.map(({ result }) => result);
  const gathered = (list: 'findings' | 'unsettled' | 'intended'): Finding[] =>
    worstFirst(
      results.flatMap(({ players, [list]: findings = [] }) => findings.map((finding) => ({ ...finding, players }))),
    );
  return {
    result: {
      ...results[0],
      findings: gathered('findings'),
      unsettled: gathered('unsettled'),
      intended: gathered('intended'),
      passed: results.every(({ passed }) => passed),
      by_players: results,
      ...(results.some(({ partial }) => partial) && { partial: true }),
    },
    evidence: new Map(runs.flatMap(({ evidence }) => [...evidence])),
    kept: runs.flatMap(({ kept }) => kept),
  };
}
