import { resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { withCopy } from '../../agents/learner-names.js';
import { InputError } from '../../engine/errors.js';
import type { Fields } from '../../engine/plain-data.js';
import { readFunOption } from '../../input/fun-settings.js';
import { shippedGames } from '../../input/package-files.js';
import { portablePath } from '../../input/portable-path.js';
import type { RuleOptions } from '../../input/rules/rule-options.js';
import type { Rulebook } from '../../input/rules/rulebook.js';
import { usualStore } from '../../store/location.js';
import { OpenRun } from '../../store/open-run.js';
import type { StoredRun } from '../../store/runs.js';
import { restoreRulebook } from '../../store/snapshot.js';
import { ruleOptionsOf } from '../../store/stored-options.js';
import type { StudyOptions } from '../options.js';
import type { Loaded } from '../perform.js';
import { type Plan, strongestMatchups } from '../plan.js';
import type { BestAgent } from '../players/best-agent.js';
import { planOf } from '../stored-study.js';

/** What side A keeps from its run whatever else is asked, and what it keeps unless told otherwise. */
const FIXED = ['rules', 'with', 'set'] as const;
const INHERITED = ['players', 'agents', 'fixedSeats', 'thorough', 'seed', 'think', 'timeout'] as const;

/** A stored run as side B: its number, and the options that led to its rules. */
export interface StoredSideB extends RuleOptions {
  id: number;
}

/** The run's game and rules, and its options as they would be written here. */
async function restoreSide(old: OpenRun): Promise<{ book: Rulebook; kept: Fields }> {
  const { id, options } = old.record;
  if (options.stack !== undefined || options.depth !== undefined)
    throw new InputError(`Run ${id} has --stack or --depth, which compare lacks. Run it again with --with instead.`);
  if (options.from !== undefined)
    throw new InputError(`Run ${id} starts from a replay. Give compare the game, with --from and --turn.`);
  // The run's paths start in the folder where it was played, which need not be this one.
  const fromHere = (path: string): string => portablePath(resolve(old.folder, path));
  const kept = old.folder === resolve() ? options : { ...options, ...ruleOptionsOf(options, fromHere) };
  const [snapshot] = old.snapshots;
  const reference = shippedGames().has(snapshot.reference) ? snapshot.reference : fromHere(snapshot.reference);
  return { kept, book: await restoreRulebook({ ...snapshot, reference, folder: fromHere(snapshot.folder) }) };
}

/** Side B brings only its game and rules. It plays side A's seeds with side A's agents. */
export async function loadStoredSideB(id: string, { store }: StudyOptions): Promise<StoredSideB & { book: Rulebook }> {
  const old = await OpenRun.read(store || usualStore(), id);
  try {
    const { book, kept } = await restoreSide(old);
    const { rules, with: modifiers, set }: RuleOptions = kept;
    return { id: old.record.id, book, rules, with: modifiers, set };
  } finally {
    old.close();
  }
}

/** A stored run as side A of a comparison, and the options with which both sides then play. */
export async function loadStoredSide<Options extends StudyOptions & { decide?: string }>(
  id: string,
  given: Options,
): Promise<Loaded<Options>> {
  const old = await OpenRun.read(given.store || usualStore(), id);
  try {
    const run = old.record;
    const { kept, book } = await restoreSide(old);
    const changed = FIXED.find(
      (option) => given[option] !== undefined && !isDeepStrictEqual(given[option], kept[option]),
    );
    if (changed) {
      throw new InputError(
        `Side A is run ${run.id}, whose rules are settled, so --${changed} cannot change them. Change side B with --vs, --vs-with or --vs-rules.`,
      );
    }
    const inherited = [...FIXED, ...INHERITED].map((option) => [option, given[option] ?? kept[option]]);
    const stopsByItself = given.until !== undefined || given.decide !== undefined;
    const games = given.games ?? (stopsByItself ? undefined : gamesOf(run));
    const plan = planOf(old, book);
    const changesAgents = [given.agents, given.players, given.thorough].some((option) => option !== undefined);
    const played = changesAgents ? {} : { agents: agentsOf(run, plan) };
    return {
      sides: [book],
      sideA: run.id,
      storedBest: changesAgents ? undefined : (run.result?.best_agent as BestAgent | undefined),
      fun: given.fun === undefined ? run.fun : await readFunOption(given.fun),
      options: { ...given, ...Object.fromEntries(inherited), ...played, games },
    };
  } finally {
    old.close();
  }
}

/** Undefined if its tournament was never finished. */
function agentsOf({ result }: StoredRun, plan: Plan): (readonly string[])[] | undefined {
  const best = result?.best_agent as BestAgent | undefined;
  if (best?.chosen_by === 'tournament') return [[best.training ? withCopy(best.name, 1) : best.name]];
  return plan.tournament && !best ? undefined : strongestMatchups(plan).map(({ agents, lineup = agents }) => lineup);
}

/** What it played of its rules in a matchup: in the strongest, if it was a `run`. */
function gamesOf({ command, options, result }: StoredRun): number | undefined {
  // A tuning's option is the budget for its whole search.
  if (!result || command === 'sweep' || command === 'balance')
    return command === 'tune' ? undefined : (options.games as number | undefined);
  const matchups = result.matchups as { games: number }[];
  return command === 'run' ? matchups.at(-1)?.games : Math.floor((result.games as number) / matchups.length);
}
