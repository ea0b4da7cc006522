import { InputError } from '../engine/errors.js';
import { readFunOption } from '../input/fun-settings.js';
import type { GameSource } from '../input/load-game.js';
import { changeRules, openRulebook, scenarioOf } from '../input/rules/rule-options.js';
import type { Rulebook } from '../input/rules/rulebook.js';
import { openRunner } from '../runner/open-runner.js';
import { loadWatched } from '../runner/trial-load.js';
import { unlessNoStore } from '../store/errors.js';
import { LearnerStore } from '../store/learner-store.js';
import { OpenRun } from '../store/open-run.js';
import { checkRestrictions } from './check-restrictions.js';
import { intendedIds } from './findings/reported.js';
import { readOpening } from './from-replay.js';
import type { Incomplete } from './missing-games.js';
import { checkOptions, type StudyOptions } from './options.js';
import { type Loaded, type Performed, perform, type ReplaysWanted, type StudyKind } from './perform.js';
import { makePlan } from './plan.js';
import { checkQuickly } from './quick-check.js';

/** Loads the user's files, makes the plan, and carries it out. */
export async function startStudy<Options extends StudyOptions, Result extends Incomplete>(
  kind: StudyKind<Options, Result>,
  games: readonly GameSource[],
  given: Options,
  wanted: ReplaysWanted = {},
): Promise<Performed<Result>> {
  checkOptions(given, kind.options);
  const { storedBest, ...loaded } = await (kind.load ?? loadOneSide)(games, given);
  const { sides } = loaded;
  const start = await readOpening(sides, loaded.options);
  const options = start ? { ...loaded.options, players: start.players } : loaded.options;
  // A mistyped id is refused before any game is played.
  intendedIds(sides[0].game, options);
  const plan = { ...makePlan(scenarioOf(sides[0], options.players), options), storedBest, opening: start?.opening };
  await checkQuickly(loaded.sideA === null ? sides : sides.slice(1), options, kind.command === 'sweep');
  await checkRestrictions(sides, plan, options);
  const request = { ...loaded, options, command: kind.command, plan };
  let store = storeFor(options);
  let run: OpenRun | undefined;
  const openRun = async (): Promise<OpenRun | undefined> => {
    if (store === undefined) return undefined;
    run = await unlessNoStore(OpenRun.create(store, request), options.onNotice);
    if (run) options.onStored?.({ id: String(run.record.id), store });
    else store = undefined;
    return run;
  };
  // A single game is not stored as a run, but its learners need not be trained again.
  let learners: LearnerStore | undefined;
  const openLearnerStore = async (): Promise<LearnerStore | undefined> => {
    if (options.store && sides[0].loaded.bundle) learners ??= await unlessNoStore(LearnerStore.open(options.store));
    return learners;
  };
  try {
    return await perform(
      kind,
      request,
      { openRunner: (game) => openRunner(game, options), openRun, openLearnerStore },
      wanted,
    );
  } finally {
    learners?.close();
    run?.close();
  }
}

export async function loadSide(game: GameSource, options: StudyOptions): Promise<Rulebook> {
  return changeRules(await openRulebook(await loadWatched(game, options.timeout)), options);
}

export async function loadOneSide<Options extends StudyOptions>(
  [game]: readonly GameSource[],
  options: Options,
): Promise<Loaded<Options>> {
  return { options, sides: [await loadSide(game, options)], fun: await readFunOption(options.fun ?? {}), sideA: null };
}

function storeFor({ store, only }: StudyOptions & { only?: number }): string | undefined {
  if (store === '' || (store && typeof store !== 'string'))
    throw new InputError(`--store must be the path of a file, but is ${JSON.stringify(store)}.`);
  return store && only === undefined ? store : undefined;
}
