import { restrictedKinds } from '../agents/restricted.js';
import type { OfferedKindsTasks } from '../check/offered-kinds-tasks.js';
import { GameError } from '../engine/errors.js';
import { suggestName } from '../engine/names.js';
import { DEFAULT_TIMEOUT_SECONDS } from '../input/game-limits.js';
import { scenarioOf } from '../input/rules/rule-options.js';
import type { Rulebook } from '../input/rules/rulebook.js';
import { SupervisedWorker } from '../runner/supervised-worker.js';
import type { StudyOptions } from './options.js';
import type { Plan } from './plan.js';

/**
 * An agent with `never=` and a misspelt kind would play as usual, and the kind would seem not to matter. This is only a
 * notice, since random games may miss a rare kind.
 */
export async function checkRestrictions(
  sides: readonly Rulebook[],
  { matchups }: Plan,
  options: StudyOptions & { only?: number },
): Promise<void> {
  const named = new Set(matchups.flatMap(({ agents }) => agents.flatMap(restrictedKinds)));
  if (named.size === 0 || options.only !== undefined || !options.onNotice) return;
  const offered = (await Promise.all(sides.map((book) => offeredKinds(book, options)))).flat();
  for (const kind of offered.length > 0 ? named : []) {
    if (offered.includes(kind)) continue;
    const doubt = `no random game offered an action of the kind "${kind}", so that setting may change nothing.`;
    options.onNotice(`notice: --agents: ${doubt} ${suggestName(kind, [...new Set(offered)])}`);
  }
}

async function offeredKinds(book: Rulebook, options: StudyOptions): Promise<string[]> {
  const { bundle } = book.loaded;
  if (!bundle) return [];
  const { rules, players } = scenarioOf(book, options.players);
  const worker = new SupervisedWorker<OfferedKindsTasks>({
    module: 'check/offered-kinds-tasks.js',
    data: bundle,
    timeoutSeconds: options.timeout ?? DEFAULT_TIMEOUT_SECONDS,
  });
  try {
    return await worker.run('offeredKinds', JSON.stringify(rules), players);
  } catch (error) {
    // The study meets the same failure, and reports it.
    if (error instanceof GameError) return [];
    throw error;
  } finally {
    void worker.stop();
  }
}
