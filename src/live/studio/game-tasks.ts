import { loadGame } from '../../input/load-game.js';
import { changeRules, openRulebook } from '../../input/rules/rule-options.js';
import type { TaskContext } from '../../runner/worker-protocol.js';
import { funModelOf } from '../../studies/fun-options.js';
import { Jobs } from './jobs.js';
import type { Subject } from './outline.js';

export default async function gameTasks(subject: Subject, context: TaskContext): Promise<Jobs> {
  const loaded = await loadGame(subject.game);
  context.bundle = loaded.bundle;
  const base = await changeRules(await openRulebook(loaded), { rules: subject.rules });
  return new Jobs(subject, base, funModelOf(loaded.game, {}));
}
