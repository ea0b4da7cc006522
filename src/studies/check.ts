import { searchFix } from '../agents/registry.js';
import { counted } from '../analysis/figures.js';
import { type CheckedScenario, planOf } from '../check/plan.js';
import type { CheckedGames, CheckTasks } from '../check/tasks.js';
import { identityOf, type Occurrence, type ProblemKind } from '../check/violation.js';
import { FatalGameError, GameError, InputError } from '../engine/errors.js';
import { whyNoSearch } from '../engine/game.js';
import { DEFAULT_TIMEOUT_SECONDS } from '../input/game-limits.js';
import { changeRules, openRulebook, type ScenarioOptions, scenarioOf } from '../input/rules/rule-options.js';
import type { Rulebook } from '../input/rules/rulebook.js';
import { saveRulesSchema } from '../input/rules/rules-schema.js';
import { placeOf, SupervisedWorker, WorkerLost } from '../runner/supervised-worker.js';
import { loadWatched } from '../runner/trial-load.js';
import { checkSettings } from './check-settings.js';
import { commandLine, scenarioWords } from './command.js';
import { checkOptions, DEFAULT_SEED, STRING, STUDY_OPTIONS } from './options.js';

export interface CheckOptions extends ScenarioOptions {
  /** For each scenario. Unless given, as many as a count of work allows. */
  games?: number;
  seed?: number;
  timeout?: number;
  /** A file that gets the JSON Schema of the game's rules files. */
  schema?: string;
}

export interface Problem {
  kind: ProblemKind;
  /** Where it was seen, the cause and the fix. */
  text: string;
  member: string | null;
  path: string | null;
  seed: number;
  turn: number;
  players: number;
  modifier: string | null;
  trace: string[];
  /** The command that checks that seed alone. */
  replay: string;
}

export interface CheckResult {
  format: 1;
  game: string;
  seed: number;
  games: number;
  problems: Problem[];
  /** What breaks no promise, but limits the other commands. */
  notes: string[];
}

type Checker = SupervisedWorker<CheckTasks>;

const NO_OUTCOME =
  'No game reached an outcome: each ran out of turns or of legal actions. Random play may be too weak for this game; ' +
  'if not, look at outcome.';

/** Plays seeded games of the game at this path, and names each promise of the contract that it breaks. */
export async function check(source: string, options: CheckOptions = {}): Promise<CheckResult> {
  checkOptions(options, STUDY_OPTIONS.extend({ schema: STRING }));
  const { seed = DEFAULT_SEED, timeout = DEFAULT_TIMEOUT_SECONDS } = options;
  const loaded = await loadWatched(source, timeout);
  if (!loaded.bundle) throw new InputError('A game given as an object cannot be checked. Give the path of its file.');
  const defaults = await openRulebook(loaded);
  // First, since a rules file that has fallen behind the game is what the schema helps to fix.
  if (options.schema !== undefined) await saveRulesSchema(options.schema, defaults);
  const book = await changeRules(defaults, options);
  const plan = planOf(book, options);

  const { bundle } = loaded;
  const checker: Checker = new SupervisedWorker({
    module: 'check/tasks.js',
    data: bundle,
    bundle,
    timeoutSeconds: timeout,
  });
  const found = new Map<string, Problem>();
  let games = 0;
  let finished = 0;
  const metrics: string[] = [];
  try {
    for (const planned of plan) {
      const checked = await checkScenario(checker, book, planned, seed);
      games += checked.games;
      finished += checked.finished;
      metrics.push(...checked.metrics);
      for (const occurrence of checked.occurrences) {
        const identity = identityOf(occurrence);
        if (!found.has(identity)) found.set(identity, problemOf(occurrence, planned, loaded.reference, options));
      }
      if (checked.isSpoilt) break;
    }
  } finally {
    await checker.stop();
  }

  const problems = [...found.values()].filter((problem, _at, all) => !all.some((other) => echoes(problem, other)));
  const usual = scenarioOf(book, options.players);
  for (const { member, text } of checkSettings(usual, finished > 0 && problems.length === 0 ? metrics : undefined)) {
    const occurrence = { kind: 'bad_settings', member, cause: text, fix: '', seed, turn: 0 } as const;
    problems.push({ ...problemOf(occurrence, plan[0], loaded.reference, options), text });
  }
  const blind = whyNoSearch(loaded.game);
  const notes = [
    blind ? `The game ${blind}, so the learner can play it, but no search. ${searchFix(loaded.game)}.` : [],
    finished + problems.length === 0 ? NO_OUTCOME : [],
    book.tables.flatMap(({ source: { file, skippedColumns } }) =>
      skippedColumns.length > 0
        ? `${file} has columns that the game does not get: ${skippedColumns.join(', ')}. To use a column, add it to the row's type in the rules.`
        : [],
    ),
  ].flat();
  return { format: 1, game: loaded.game.name, seed, games, problems, notes };
}

async function checkScenario(
  checker: Checker,
  book: Rulebook,
  { players, modifier, most }: CheckedScenario,
  seed: number,
): Promise<CheckedGames> {
  const { rules: base } = book;
  const nothing = { games: 0, finished: 0, metrics: [], isSpoilt: false };
  let rules = base;
  let member: string | undefined;
  try {
    if (modifier !== undefined) {
      member = 'atDepth';
      const deeper = book.atDepth(book.stack.length + 1);
      member = `modifiers.${modifier}`;
      rules = deeper.withModifiers([modifier], book.modifiers).rules;
    }
  } catch (error) {
    const kind = error instanceof InputError ? 'bad_rules' : 'crash';
    return { ...nothing, occurrences: [{ ...causeOf(error), kind, member, seed, turn: 0 }] };
  }
  try {
    return await checker.run('checkGames', { rules: JSON.stringify(rules), players, seed, most });
  } catch (error) {
    const isLost = error instanceof WorkerLost || error instanceof FatalGameError;
    const { game = 0, turn = 0 } = (isLost && placeOf(error)) || {};
    const occurrence: Occurrence = {
      ...causeOf(error),
      kind: 'crash',
      member: isLost ? undefined : member,
      seed: seed + game,
      turn,
    };
    return { ...nothing, games: isLost ? game + 1 : 0, occurrences: [occurrence], isSpoilt: isLost };
  }
}

/** An error that is not the game's is thrown on. */
function causeOf(error: unknown): Pick<Occurrence, 'cause' | 'fix' | 'trace'> {
  if (!(error instanceof GameError || error instanceof InputError)) throw error;
  const lines = error.message.split('\n');
  const isFrame = (line: string): boolean => line.startsWith('    at ');
  return {
    cause: lines.filter((line) => !isFrame(line)).join(' '),
    fix: '',
    trace: lines.filter(isFrame).map((line) => line.trim()),
  };
}

function problemOf(
  occurrence: Occurrence,
  planned: CheckedScenario,
  reference: string,
  options: CheckOptions,
): Problem {
  const { kind, member = null, path = null, seed, turn, trace = [], cause, fix } = occurrence;
  const { players, modifier = null } = planned;
  const when = turn === 0 ? 'in setup' : `turn ${turn}`;
  const place = `Seed ${seed}, ${when}, ${counted(players, 'seat')}${modifier === null ? '' : `, with ${modifier}`}`;
  const replay = commandLine(['check', reference, ...scenarioWords({ ...options, players, seed }), '--games', 1]);
  // A cause that names its modifier came before any game, so a seed would say nothing.
  const isPlaced = modifier !== null && cause.includes(`the modifier "${modifier}"`);
  const text = `${isPlaced ? '' : `${place}: `}${cause} ${fix}`.trimEnd();
  return { kind, text, member, path, seed, turn, players, modifier, trace, replay };
}

/** A line that throws in real games too is not caused by `imagine`. */
function echoes(problem: Problem, other: Problem): boolean {
  const [frame] = problem.trace;
  return problem.kind === 'bad_imagine' && other.kind !== problem.kind && !!frame && frame === other.trace[0];
}
