import { restrictAgent } from '../../agents/registry.js';
import { COLUMN } from '../../analysis/columns.js';
import { estimateOf } from '../../analysis/estimate.js';
import { figure, percent, points, signed, withInterval } from '../../analysis/figures.js';
import { combine, differenceOf, type Measure } from '../../analysis/measure.js';
import { Sample } from '../../analysis/sample.js';
import { hasScores, scoreMargin, useOfAction, winShareOf } from '../../analysis/standings.js';
import { hasRivals, playsForScore } from '../../engine/game.js';
import type { HypothesisTest } from './hypothesis-test.js';
import type { Probes } from './probes.js';

/** A gain or a loss of fewer points of win rate than this is no difference to speak of. */
const MARGIN = 0.05;
/** The same for scores, in standard deviations of a seat's score. */
const SCORE_MARGIN = 0.2;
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
  /** The least distance from `even` that matters. */
  margin: number;
  /** The column in which the agent's worst game can be found. */
  column: string;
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
  const { scenario } = probes;
  const isDirect = hasRivals(scenario);
  const sample = await probes.play(isDirect ? [agent, other] : [agent], purpose);
  const beside = isDirect ? sample : await probes.play([other], purpose);
  if (!sample || !beside) return undefined;
  const both = new Sample([...sample.tallies, ...beside.tallies], sample.players, 'game');
  const endsAlike = hasScores(both) && both.isConstant(COLUMN.win(0));
  if (playsForScore(scenario.game) || endsAlike) return byScore(sample, agent, beside, other);
  const rest = { margin: MARGIN, column: COLUMN.agentWin(agent), sample };
  if (isDirect) {
    const [measure, even] = [winShareOf(sample, agent), 1 / sample.sides];
    const words = `gets ${withInterval(estimateOf(measure), percent)} of the wins against ${other}, where ${percent(even)} is even`;
    return { ...rest, measure, even, words };
  }
  const measure = differenceOf(sample.rate(COLUMN.win(0)), beside.rate(COLUMN.win(0)));
  const [own, others] = [sample, beside].map((each) => percent(each.rate(COLUMN.win(0)).value));
  const words = `wins ${own} of games where ${other} wins ${others}, a difference of ${withInterval(estimateOf(measure), points)}`;
  return { ...rest, measure, even: 0, words };
}

function byScore(sample: Sample, agent: string, beside: Sample, other: string): Comparison {
  const column = COLUMN.agentScore(agent);
  const [own, others] = [sample.mean(column), beside.mean(COLUMN.agentScore(other))];
  const measure = combine([own, others], ([a, b]) => a - b);
  const words = `scores ${figure(own.value)} where ${other} scores ${figure(others.value)}, a difference of ${withInterval(estimateOf(measure), signed)}`;
  return { measure, even: 0, margin: scoreMargin(beside, SCORE_MARGIN), column, sample, words };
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
        text: `Choices hardly matter: ${strong} ${words}. Let a choice change what happens later, or lessen the luck.`,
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
      const { measure, even, margin, column, sample, words } = comparison;
      const taken = `"${kind}" is taken ${withInterval(estimateOf(use), percent)} of the time that there is a choice`;
      const text =
        rule === 'never'
          ? `${taken}, and an agent denied it ${words}. Weaken it, or make the other actions worth more.`
          : `${taken}, and an agent made to take it ${words}. Make it worth more, or remove it.`;
      tests.push({
        claim: { measure, side: 'below', sound: even, matters: even - Math.min(margin, even / 4 || margin) },
        describe: () => ({
          kind: rule === 'never' ? 'dominant_action' : 'useless_action',
          subject: kind,
          text,
          estimate: estimateOf(use),
          replay: probes.trial.variant.gameOf(sample.example(column, 'least')),
        }),
      });
    }
  }
  return tests;
}
