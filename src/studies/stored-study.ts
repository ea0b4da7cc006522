import { readFunOption } from '../input/fun-settings.js';
import { scenarioOf } from '../input/rules/rule-options.js';
import type { Rulebook } from '../input/rules/rulebook.js';
import { openRunner } from '../runner/open-runner.js';
import type { OpenRun } from '../store/open-run.js';
import { DEFAULTS_OF_0_1_0 } from './defaults.js';
import type { Incomplete } from './missing-games.js';
import type { StudyOptions } from './options.js';
import { type Performed, perform, type ReplaysWanted, type StudyKind } from './perform.js';
import { makePlan, type Plan } from './plan.js';
import type { Services } from './session.js';

/** `sideA` is the run's own game and rules. */
export function planOf({ record }: OpenRun, sideA: Rulebook): Plan {
  const options: StudyOptions = record.options;
  return (record.plan as Plan | undefined) ?? makePlan(scenarioOf(sideA, options.players), options, DEFAULTS_OF_0_1_0);
}

/**
 * Carries out a stored run's plan again. One that was opened to resume plays what it lacks; any other only reads.
 * `changes` are options that change no game, such as `threads` or `fun`.
 */
export async function continueStudy<Result extends Incomplete>(
  kind: StudyKind<StudyOptions, Result>,
  run: OpenRun,
  changes: StudyOptions,
  wanted: ReplaysWanted,
): Promise<Performed<Result>> {
  const { id, command, sideA } = run.record;
  const result = changes.fun === undefined ? (run.record.result as Result | undefined) : undefined;
  // Only judging the games again finds those that a stored result cites.
  if (result && !wanted.evidence) return { result, evidence: new Map(), kept: [] };

  // A report writes only the files that it is asked for.
  const options = {
    ...run.record.options,
    ...changes,
    ...(!run.isResumed && { saveReplays: undefined, save: undefined }),
  };
  const sides = await run.sides();
  const fun = changes.fun === undefined ? run.record.fun : await readFunOption(changes.fun);
  const wasStopped = run.record.result === undefined;
  const services: Services = { openRun: async () => run, wasStopped };
  if (run.isResumed) services.openRunner = (loaded) => openRunner(loaded, options);
  if (wasStopped) changes.onStored?.({ id: String(id), store: run.file });
  const performed = await perform(
    kind,
    { command, options, sides, fun, plan: planOf(run, sides[0]), sideA },
    services,
    wanted,
  );
  return { ...performed, result: result ?? performed.result };
}
