import { budgetOf } from '../../agents/roster.js';
import { hasRivals } from '../../engine/game.js';
import type { Study } from '../study.js';
import { balanceSuspicions } from './balance.js';
import type { Probes } from './probes.js';
import { actionSuspicions, skillSuspicions } from './skill.js';
import type { Suspicion } from './suspicion.js';

/** Every test of one scenario's health that its matchups allow. */
export async function healthSuspicions(study: Study, probes: Probes): Promise<Suspicion[]> {
  const all = probes.trial.sample();
  if (!all.hasSoundGames) return [];
  const { game } = probes.scenario;
  // The game's own word is taken for its strongest default agent. Of those that a user names, only search counts.
  const isStrong = (agent: string): boolean =>
    study.options.agents === undefined
      ? agent !== 'random'
      : (budgetOf(game, agent, study.plan.budgets) ?? 0) > 0 && !agent.startsWith('easy');
  const strong = all.tallies.map(({ matchup }) => matchup.agents[0]).findLast(isStrong);
  const mirror = all.mirrors().where(({ matchup }) => matchup.agents[0] === strong);
  const meetsRandom = all.tallies.some(
    ({ matchup }) => matchup.agents.includes('random') && (matchup.agents[0] === strong || !hasRivals(probes.scenario)),
  );
  const testsSkill = strong !== undefined && (study.options.agents === undefined || meetsRandom);
  return [
    ...balanceSuspicions(study, probes),
    ...(testsSkill ? await skillSuspicions(probes, strong) : []),
    ...(mirror.rows > 0 ? await actionSuspicions(probes, mirror) : []),
  ];
}
