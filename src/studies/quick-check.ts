import { planOf } from '../check/plan.js';
import type { CheckTasks } from '../check/tasks.js';
import type { Occurrence } from '../check/violation.js';
import { GameError } from '../engine/errors.js';
import { shippedGames } from '../input/package-files.js';
import { scenarioOf } from '../input/rules/rule-options.js';
import type { Rulebook } from '../input/rules/rulebook.js';
import { SupervisedWorker } from '../runner/supervised-worker.js';
import { commandLine, scenarioWords } from './command.js';
import { DEFAULT_SEED, type StudyOptions } from './options.js';
import { Variant } from './variant.js';

/** Work is counted in the values of the states played. */
const MOST = { games: 6, work: 20_000 };
/** The study waits its own time for a game that never returns, so the check does not wait as long. */
const MOST_SECONDS_A_CALL = 2;

/** Plays a few checked games of each side, and one for each modifier if `triesModifiers`. Throws if the study's figures could not be trusted. */
export async function checkQuickly(
  sides: readonly Rulebook[],
  options: StudyOptions & { only?: number },
  triesModifiers: boolean,
): Promise<void> {
  if (options.check === false || options.only !== undefined) return;
  for (const book of sides) {
    const { game, reference } = book.loaded;
    // The shipped games are checked in full by the tests.
    const found = shippedGames().has(reference) ? undefined : await spoilerOf(book, options, triesModifiers);
    if (!found) continue;
    const { rules, with: modifiers, set, players } = options;
    const command = commandLine(['check', reference, ...scenarioWords({ rules, with: modifiers, set, players }, book)]);
    throw new GameError(
      [
        `${game.name} breaks the contract, so its figures could not be trusted.`,
        `${found.modifier ? `With ${found.modifier}, seed` : 'Seed'} ${found.seed}, ${found.turn === 0 ? 'in setup' : `turn ${found.turn}`}: ${found.cause} ${found.fix}`,
        ...(found.trace ?? []).slice(0, 1).map((frame) => `    ${frame}`),
        `For the full check: ${command}`,
        'To play it anyway, add --no-check.',
      ].join('\n'),
    );
  }
}

async function spoilerOf(
  book: Rulebook,
  options: StudyOptions,
  triesModifiers: boolean,
): Promise<(Occurrence & { modifier?: string }) | undefined> {
  const { bundle } = book.loaded;
  if (!bundle) return undefined;
  const { players } = scenarioOf(book, options.players);
  const planned = planOf(book, { players }).filter(({ modifier }) => triesModifiers || modifier === undefined);
  const timeoutSeconds = Math.min(MOST_SECONDS_A_CALL, options.timeout ?? MOST_SECONDS_A_CALL);
  const checker = new SupervisedWorker<CheckTasks>({ module: 'check/tasks.js', data: bundle, bundle, timeoutSeconds });
  try {
    for (const { modifier } of planned) {
      const stacking = modifier === undefined ? undefined : { stack: [modifier], depth: 1 };
      const { rules } = new Variant(book, options, stacking).scenario;
      const most = stacking ? { ...MOST, games: 1 } : MOST;
      const order = { rules: JSON.stringify(rules), players, seed: DEFAULT_SEED, most, isQuick: true };
      const found = (await checker.run('checkGames', order)).occurrences.find(({ spoilsFigures }) => spoilsFigures);
      if (found) return { ...found, modifier };
    }
    return undefined;
  } catch (error) {
    // The study meets the same failure, and gives the command that plays that game again.
    if (error instanceof GameError) return undefined;
    throw error;
  } finally {
    void checker.stop();
  }
}
