import { twinOf } from '../../agents/learner-names.js';
import { restrictAgent } from '../../agents/registry.js';
import type { Claim } from '../../analysis/claim.js';
import { COLUMN } from '../../analysis/columns.js';
import { estimateOf } from '../../analysis/estimate.js';
import { percent, withInterval } from '../../analysis/figures.js';
import type { Finding } from '../../analysis/finding.js';
import { isMeasured } from '../../analysis/measure.js';
import type { Sample } from '../../analysis/sample.js';
import { useOfAction } from '../../analysis/standings.js';
import { hasRivals } from '../../engine/game.js';
import type { GameRef } from '../variant.js';
import { type Comparison, compareAgents } from './comparison.js';
import { type HypothesisTest, retestVerdict } from './hypothesis-test.js';
import type { Probes } from './probes.js';

const NEARLY_ALWAYS = 0.9;
const ALMOST_NEVER = 0.05;
/** An action that a strong agent shuns is also taken at most this part as often as by chance. */
const SHUNNED = 1 / 4;
/** An action is often legal if it is offered at least this many times a game. */
const OFTEN = 0.5;
const FEWEST_GAMES = 30;
const MOST_ACTIONS_TESTED = 3;

/** Against the other agent in every other seat; or, where seats have no rivals, beside it on the same seeds. */
async function comparisonOf(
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
        text: `Choices hardly matter: ${strong} ${words()}. Let a choice change what happens later, or lessen the luck.`,
        estimate: estimateOf(measure),
        replay: probes.trial.variant.gameOf(sample.example(column, 'least')),
      }),
    },
  ];
}

/** Actions that the strong agent of `mirror` nearly always or almost never takes, tried by forcing its hand. */
export async function actionTests(probes: Probes, mirror: Sample): Promise<HypothesisTest[]> {
  if (mirror.rows < FEWEST_GAMES) return [];
  const [strong] = mirror.tallies[0].matchup.agents;
  const gamesCounted = Math.max(
    ...mirror.namesIn(COLUMN.offered).map((kind) => mirror.count(COLUMN.offered(kind)).value),
  );
  const uses = mirror.namesIn(COLUMN.offered).map((kind) => {
    const offered = mirror.sum(COLUMN.offered(kind)).value;
    return {
      kind,
      offered,
      use: useOfAction(mirror, kind),
      byChance: mirror.sum(COLUMN.byChance(kind)).value / offered,
    };
  });
  const often = uses.filter(({ offered }) => offered >= OFTEN * gamesCounted).sort((a, b) => b.offered - a.offered);
  const dominant = often.filter(({ use }) => use.value >= NEARLY_ALWAYS);
  const useless = often.filter(({ use, byChance }) => use.value <= Math.min(ALMOST_NEVER, byChance * SHUNNED));

  const tests: HypothesisTest[] = [];
  for (const [rule, suspects] of [
    ['never', dominant],
    ['always', useless],
  ] as const) {
    for (const { kind } of suspects.slice(MOST_ACTIONS_TESTED))
      probes.leftOut.push(`the test of the action "${kind}": too many like it`);
    for (const { kind, use } of suspects.slice(0, MOST_ACTIONS_TESTED)) {
      const forced = restrictAgent(strong, rule, kind);
      const comparison = await comparisonOf(probes, forced, strong, `the test of the action "${kind}"`);
      if (!comparison) continue;
      const { column, sample, words } = comparison;
      const taken = `"${kind}" is taken ${withInterval(estimateOf(use), percent)} of the time that there is a choice`;
      const text =
        rule === 'never'
          ? `${taken}, and an agent denied it ${words()}. Weaken it, or make the other actions worth more.`
          : `${taken}, and an agent made to take it ${words()}. Make it worth more, or remove it.`;
      const describe = (): Finding<GameRef> => ({
        kind: rule === 'never' ? 'dominant_action' : 'useless_action',
        subject: kind,
        text,
        estimate: estimateOf(use),
        replay: probes.trial.variant.gameOf(sample.example(column, 'least')),
      });
      const twin = twinOf(probes.scenario.game, strong);
      const confirm = async (agent: string): Promise<Finding<GameRef>> => {
        const again = await comparisonOf(
          probes,
          restrictAgent(agent, rule, kind),
          agent,
          `the retest of the action "${kind}"`,
        );
        if (!again || !isMeasured(again.measure)) return describe();
        return {
          ...describe(),
          retest: { agent, verdict: retestVerdict(costsIn(again)), estimate: estimateOf(again.measure) },
        };
      };
      tests.push({
        claim: costsIn(comparison),
        describe,
        ...(twin && { confirm: () => confirm(twin), mustHold: true }),
      });
    }
  }
  return tests;
}

/** That the agent does worse, by enough to matter. */
function costsIn({ measure, even, margin }: Comparison): Claim {
  return { measure, side: 'below', sound: even, matters: even - Math.min(margin, even / 4 || margin) };
}
