import { learnerOf } from '../../agents/learner-names.js';
import { isMirror } from '../../agents/matchup.js';
import { budgetOf, isScript } from '../../agents/registry.js';
import type { MatchupStats } from '../../analysis/matchup-stats.js';
import { hasRivals } from '../../engine/game.js';
import { actionTests } from '../choices/action-tests.js';
import { surveyChoices } from '../choices/choice-use.js';
import { ChoiceExperiments } from '../choices/experiments.js';
import { mustHaveTests, suspectsOf } from '../choices/must-have.js';
import type { Study } from '../study.js';
import { balanceTests } from './balance.js';
import type { HypothesisTest } from './hypothesis-test.js';
import { lopsidedTests, mayHavePairs, surveyOfPairs } from './lopsided.js';
import type { Probes } from './probes.js';
import { skillTests } from './skill.js';
import { wallTests } from './walls.js';

export interface Known {
  /** Whether some agent was seen to beat another. */
  showsSkill?: boolean;
  /** From `balance`, which has tried every choice. Without them, only a few suspects are tried. */
  experiments?: ChoiceExperiments;
}

/** The last matchup of equal agents, which is the strongest unless the user named them. */
export function lastMirror({ trial }: Pick<Probes, 'trial'>): MatchupStats | undefined {
  return trial.matchupStats.findLast(({ matchup, games }) => isMirror(matchup) && games.rows > 0);
}

/** Every test of one scenario's health that its matchups allow. */
export async function healthTests(study: Study, probes: Probes, known: Known = {}): Promise<HypothesisTest[]> {
  const { trial, scenario } = probes;
  const all = trial.sample();
  if (!all.hasSoundGames) return [];
  const mirror = lastMirror(probes);
  const walls = mirror ? wallTests(trial.variant, mirror) : [];
  if (study.session.bestAgent?.plays_poorly) {
    probes.leftOut.push('every test of balance and skill: no agent was found that plays well enough');
    // An agent that gets past the first phase knows enough to show a wall after it.
    return walls[0]?.claim.measure.value < 0.5 ? walls : [];
  }
  const strong =
    known.experiments?.agent ??
    all.tallies.map(({ matchup }) => matchup.agents[0]).findLast((agent) => isStrong(study, agent));
  const meetsRandom = all.tallies.some(
    ({ matchup }) => matchup.agents.includes('random') && (matchup.agents[0] === strong || !hasRivals(scenario)),
  );
  // A script that does no better than random play may just be a bad one.
  const isExcused = strong !== undefined && isScript(study.game, strong) && known.showsSkill;
  const testsSkill = strong !== undefined && !isExcused && (study.options.agents === undefined || meetsRandom);
  const pairs = mirror && mayHavePairs(probes) && (await surveyOfPairs(probes, mirror.matchup.agents[0]));
  return [
    ...walls,
    ...(await balanceTests(study, probes)),
    ...(pairs ? lopsidedTests(pairs) : []),
    ...(testsSkill ? await skillTests(probes, strong) : []),
    ...(strong === undefined ? [] : await choiceTests(probes, strong, known.experiments)),
  ];
}

/** The game's own word is taken for its strongest default agent. Of those that a user names, only search and the learner count. */
function isStrong({ options, game, plan }: Study, agent: string): boolean {
  if (options.agents === undefined) return agent !== 'random';
  return (
    learnerOf(game, agent) !== undefined ||
    ((budgetOf(game, agent, plan.budgets) ?? 0) > 0 && !agent.startsWith('easy'))
  );
}

async function choiceTests(
  probes: Probes,
  strong: string,
  done: ChoiceExperiments | undefined,
): Promise<HypothesisTest[]> {
  const mirror = probes.trial
    .sample()
    .mirrors()
    .where(({ matchup }) => matchup.agents[0] === strong);
  if (mirror.rows === 0) return [];
  if (isScript(probes.scenario.game, strong)) {
    probes.leftOut.push(`the tests of actions: ${strong} is a script, so its choices say nothing of the game`);
    return [];
  }
  const uses = done?.uses ?? (await surveyChoices(probes, mirror));
  const experiments = done ?? new ChoiceExperiments(probes, mirror, uses);
  if (!done) await experiments.denyEach(suspectsOf(uses));
  return [...(await actionTests(probes, strong, uses)), ...mustHaveTests(experiments)];
}
