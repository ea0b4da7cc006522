import { learnerOf } from '../../agents/learner-names.js';
import { budgetOf, isScript } from '../../agents/registry.js';
import { hasRivals } from '../../engine/game.js';
import type { Study } from '../study.js';
import { balanceTests } from './balance.js';
import type { HypothesisTest } from './hypothesis-test.js';
import type { Probes } from './probes.js';
import { actionTests, skillTests } from './skill.js';

/** Every test of one scenario's health that its matchups allow. */
export async function healthTests(study: Study, probes: Probes): Promise<HypothesisTest[]> {
  const all = probes.trial.sample();
  if (!all.hasSoundGames) return [];
  if (study.session.bestAgent?.plays_poorly) {
    probes.leftOut.push('every test of balance and skill: no agent was found that plays well enough');
    return [];
  }
  const { game } = probes.scenario;
  // The game's own word is taken for its strongest default agent. Of those that a user names, only search and the learner count.
  const isStrong = (agent: string): boolean =>
    study.options.agents === undefined
      ? agent !== 'random'
      : learnerOf(game, agent) !== undefined ||
        ((budgetOf(game, agent, study.plan.budgets) ?? 0) > 0 && !agent.startsWith('easy'));
  const strong = all.tallies.map(({ matchup }) => matchup.agents[0]).findLast(isStrong);
  const mirror = all.mirrors().where(({ matchup }) => matchup.agents[0] === strong);
  const meetsRandom = all.tallies.some(
    ({ matchup }) => matchup.agents.includes('random') && (matchup.agents[0] === strong || !hasRivals(probes.scenario)),
  );
  const testsSkill = strong !== undefined && (study.options.agents === undefined || meetsRandom);
  // What a script takes or shuns says how it was written, and nothing of the game.
  const isScripted = strong !== undefined && isScript(game, strong);
  if (isScripted && mirror.rows > 0)
    probes.leftOut.push(`the tests of actions: ${strong} is a script, so its choices say nothing of the game`);
  return [
    ...balanceTests(study, probes),
    ...(testsSkill ? await skillTests(probes, strong) : []),
    ...(mirror.rows > 0 && !isScripted ? await actionTests(probes, mirror) : []),
  ];
}
