import { loadGame } from '../../input/load-game.js';
import { changeRules, openRulebook } from '../../input/rules/rule-options.js';
import type { TaskContext } from '../../runner/worker-protocol.js';
import { funModelOf } from '../../studies/fun-options.js';
import { Jobs } from './jobs.js';
import type { StudioGame } from './outline.js';

export default async function gameTasks(target: StudioGame, context: TaskContext): Promise<Jobs> {
  const loaded = await loadGame(target.game);
  context.bundle = loaded.bundle;
  const base = await changeRules(await openRulebook(loaded), { rules: target.rules });
  return new Jobs(target, base, funModelOf(loaded.game, {}));
}
