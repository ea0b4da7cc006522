import { restrictAgent } from '../../agents/registry.js';
import { COLUMN } from '../../analysis/columns.js';
import { estimateOf } from '../../analysis/estimate.js';
import { percent, points, withInterval } from '../../analysis/figures.js';
import { differenceOf, type Measure } from '../../analysis/measure.js';
import type { Sample } from '../../analysis/sample.js';
import { scoreOf, useOfAction } from '../../analysis/standings.js';
import { hasRivals } from '../../engine/game.js';
import type { HypothesisTest } from './hypothesis-test.js';
import type { Probes } from './probes.js';

/** A gain or a loss of fewer points of win rate than this is no difference to speak of. */
const MARGIN = 0.05;
const NEARLY_ALWAYS = 0.9;
const ALMOST_NEVER = 0.05;
/** An action that a strong agent shuns is also taken at most this part as often as by chance. */
const SHUNNED = 1 / 4;
/** An action is often legal if it is offered at least this many times a game. */
const OFTEN = 0.5;
const FEWEST_GAMES = 30;
const MOST_ACTIONS_TESTED = 3;

/** How an agent does beside another. */
interface Comparison {
  measure: Measure;
  /** What the measure would be if the two were equal. */
  even: number;
  /** The agent's own games. */
  sample: Sample;
  /** Completes "the agent …". */
  words: string;
}

/** Against the other agent in every other seat; or, where seats have no rivals, beside it on the same seeds. */
async function comparisonOf(
  probes: Probes,
  agent: string,
  other: string,
  purpose: string,
): Promise<Comparison | undefined> {
  if (hasRivals(probes.scenario)) {
    const sample = await probes.play([agent, other], purpose);
    if (!sample) return undefined;
    const [measure, even] = [scoreOf(sample, agent), 1 / sample.players];
    const words = `scores ${withInterval(estimateOf(measure), percent)} against ${other}, where ${percent(even)} is even`;
    return { measure, even, sample, words };
  }
  const [sample, beside] = [await probes.play([agent], purpose), await probes.play([other], purpose)];
  if (!sample || !beside) return undefined;
  const measure = differenceOf(sample.rate(COLUMN.win(0)), beside.rate(COLUMN.win(0)));
  return {
    measure,
    even: 0,
    sample,
    words: `has a win rate ${withInterval(estimateOf(measure), points)} from that of ${other}`,
  };
}

/** Whether a strong agent does any better than random play. */
export async function skillTests(probes: Probes, strong: string): Promise<HypothesisTest[]> {
  if (probes.trial.sample().sum(COLUMN.choices).value === 0) return [];
  const comparison = await comparisonOf(probes, strong, 'random', 'the test of skill');
  if (!comparison) return [];
  const { measure, even, sample, words } = comparison;
  if (estimateOf(measure).high < even - MARGIN) {
    // It takes choices that matter to do so much worse than chance.
    probes.leftOut.push(`the test of skill: ${strong} plays worse than random`);
    return [];
  }
  return [
    {
      claim: { measure, side: 'below', sound: even + MARGIN, matters: even + MARGIN },
      describe: () => ({
        kind: 'no_skill',
        subject: null,
        text: `Choices hardly matter: ${strong} ${words}. Let a choice change what happens later, or lessen the luck.`,
        estimate: estimateOf(measure),
        replay: probes.trial.variant.gameOf(sample.example(COLUMN.agentWin(strong), 'least')),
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
      const { measure, even, sample, words } = comparison;
      const taken = `"${kind}" is taken ${withInterval(estimateOf(use), percent)} of the time that there is a choice`;
      const text =
        rule === 'never'
          ? `${taken}, and an agent denied it ${words}. Weaken it, or make the other actions worth more.`
          : `${taken}, and an agent made to take it ${words}. Make it worth more, or remove it.`;
      tests.push({
        claim: { measure, side: 'below', sound: even, matters: even - Math.min(MARGIN, even / 4 || MARGIN) },
        describe: () => ({
          kind: rule === 'never' ? 'dominant_action' : 'useless_action',
          subject: kind,
          text,
          estimate: estimateOf(use),
          replay: probes.trial.variant.gameOf(sample.example(COLUMN.agentWin(forced), 'least')),
        }),
      });
    }
  }
  return tests;
}
