import { agentName } from '../../analysis/agent-name.js';
import { COLUMN } from '../../analysis/columns.js';
import { estimateOf } from '../../analysis/estimate.js';
import { hasRivals } from '../../engine/game.js';
import { type Comparison, compareAgents } from './comparison.js';
import type { HypothesisTest } from './hypothesis-test.js';
import type { Probes } from './probes.js';

/** Against the other agent in every other seat; or, where seats have no rivals, beside it on the same seeds. */
export async function comparisonOf(
  probes: Probes,
  agent: string,
  other: string,
  purpose: string,
): Promise<Comparison | undefined> {
  const isDirect = hasRivals(probes.scenario);
  const sample = await probes.play(isDirect ? [agent, other] : [agent], purpose);
  const beside = isDirect ? sample : await probes.play([other], purpose);
  return sample && beside && compareAgents(probes.scenario, agent, sample, other, beside);
}

/** Whether a strong agent does any better than random play. */
export async function skillTests(probes: Probes, strong: string): Promise<HypothesisTest[]> {
  if (probes.trial.sample().sum(COLUMN.choices).value === 0) return [];
  const comparison = await comparisonOf(probes, strong, 'random', 'the test of skill');
  if (!comparison) return [];
  const { measure, even, margin, column, sample, words } = comparison;
  if (estimateOf(measure).high < even - margin) {
    // It takes choices that matter to do so much worse than chance.
    probes.leftOut.push(`the test of skill: ${strong} plays worse than random`);
    return [];
  }
  return [
    {
      claim: { measure, side: 'below', sound: even + margin, matters: even + margin },
      describe: () => ({
        kind: 'no_skill',
        subject: null,
        text: `Choices hardly matter: ${agentName(strong)} ${words()}.`,
        advice: 'Make choices count: let a choice change what happens later, or reduce the luck.',
        estimate: estimateOf(measure),
        replay: probes.trial.variant.gameOf(sample.example(column, 'least')),
      }),
    },
  ];
}
