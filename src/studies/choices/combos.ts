import { twinOf } from '../../agents/learner-names.js';
import { type Restriction, restrictAgent } from '../../agents/restricted.js';
import type { Claim } from '../../analysis/claim.js';
import { estimateOf } from '../../analysis/estimate.js';
import type { Finding } from '../../analysis/finding.js';
import { combine } from '../../analysis/measure.js';
import { type Comparison, largeLoss, leadOf, smallLoss } from '../findings/comparison.js';
import { type HypothesisTest, retestVerdict } from '../findings/hypothesis-test.js';
import type { GameRef } from '../variant.js';
import { isShunned } from './action-tests.js';
import type { ChoiceUse } from './choice-use.js';
import type { Duel, Duels } from './duels.js';
import type { ChoiceExperiments } from './experiments.js';
import { isSameSort } from './peers.js';

const MOST_PAIRS = 66;
/** Apart, the two are worth at most this share of what they are worth together. */
const FAR_LESS = 1 / 3;

interface Pair {
  uses: [ChoiceUse, ChoiceUse];
  /** Whether the agent has found the pair by itself. If not, it is made to take both. */
  isFound: boolean;
}

/** Pairs of choices of one sort that are worth far more together than apart. What scores is left out: all else leads to it. */
export async function comboTests(experiments: ChoiceExperiments, work: number): Promise<HypothesisTest[]> {
  const pairs = pairsOf(experiments).slice(0, MOST_PAIRS);
  const { duels, agent, retestGames } = experiments;
  const gainOf = (duel: Duel): number => {
    const result = duels.resultOf(duel);
    return result && leadOf(result).value > smallLoss(result) ? leadOf(result).value : 0;
  };
  const together = (pair: Pair): Duel => duelsOf(experiments, pair, agent)[0];
  await experiments.playWhileOpen(pairs.filter(({ isFound }) => !isFound).map(together), work, gainOf);
  const likely = pairs.filter(
    (pair) => pair.isFound || (gainOf(together(pair)) > 0 && duels.gamesOf(together(pair)) >= experiments.stages[1]),
  );
  await duels.play(
    'Trying pairs of choices',
    likely.flatMap((pair) => duelsOf(experiments, pair, agent)),
    Math.min(retestGames, experiments.stages[2] ?? retestGames),
  );
  return likely.flatMap((pair) => testOf(experiments, pair));
}

function pairsOf(experiments: ChoiceExperiments): Pair[] {
  const plain = experiments.uses.filter(
    (use) =>
      use.thing !== undefined && use.detail && !use.detail.scores && !use.detail.isLaterUse && experiments.denied(use),
  );
  const isNeeded = (use: ChoiceUse): boolean => {
    const denied = experiments.denied(use) as Comparison;
    return leadOf(denied).value <= -largeLoss(denied);
  };
  const among = (some: readonly ChoiceUse[], isFound: boolean): Pair[] =>
    some.flatMap((a, at) =>
      some.slice(at + 1).flatMap((b): Pair[] => (isSameSort(a, b) ? [{ uses: [a, b], isFound }] : [])),
    );
  return [...among(plain.filter(isNeeded), true), ...among(plain.filter(isShunned).slice(0, MOST_PAIRS), false)];
}

/** The first duel shows what the two are worth together, and the others what each is worth alone. */
function duelsOf({ probes }: ChoiceExperiments, { uses, isFound }: Pair, agent: string): Duel[] {
  const { variant } = probes.trial;
  const told = (start: string, rule: Restriction, some: readonly ChoiceUse[]): string =>
    some.reduce((name, { kind }) => restrictAgent(name, rule, kind), start);
  const other = isFound ? told(agent, 'never', uses) : agent;
  return [uses, [uses[0]], [uses[1]]].map((part) => {
    // A player who has one of the two might well go on to take the other.
    const only = told(
      agent,
      'never',
      uses.filter((use) => !part.includes(use)),
    );
    return { variant, agent: isFound ? only : told(only, 'once', part), other };
  });
}

interface Synergy {
  claim: Claim;
  results: Comparison[];
}

function synergyOf(duels: Duels, three: readonly Duel[]): Synergy | undefined {
  const results = three.flatMap((duel) => duels.resultOf(duel) ?? []);
  if (results.length < three.length) return undefined;
  const [{ even }] = results;
  const apart = (values: readonly number[]): number => Math.max(0, values[1] - even) + Math.max(0, values[2] - even);
  const measures = results.map(({ measure }) => measure);
  const measure = combine(measures, (values) => values[0] - even - apart(values));
  const matters = Math.max(largeLoss(results[0]), (1 - FAR_LESS) * (measures[0].value - even));
  return { results, claim: { measure, side: 'above', sound: 0, matters } };
}

function testOf(experiments: ChoiceExperiments, pair: Pair): HypothesisTest[] {
  const { duels, retests, agent, probes, retestGames } = experiments;
  const synergy = synergyOf(duels, duelsOf(experiments, pair, agent));
  if (!synergy) return [];
  const [both, first, second] = synergy.results;
  const [a, b] = pair.uses;
  const describe = (): Finding<GameRef> => ({
    kind: 'combo',
    subject: `${a.kind} + ${b.kind}`,
    text: `Beside a player with neither, one with both ${a.thing} and ${b.thing} ${both.instead()}. With ${a.thing} alone it ${first.instead()}, and with ${b.thing} alone it ${second.instead()}.`,
    advice: `${a.thing} and ${b.thing} are worth far more together than apart. Limit how they work together.`,
    estimate: estimateOf(synergy.claim.measure),
    replay: probes.trial.variant.gameOf(both.sample.example(both.column)),
  });
  const confirm = async (): Promise<Finding<GameRef>> => {
    // A twin need not have found the pair, so it can only be asked about one that it is made to take.
    const other = (pair.isFound ? undefined : twinOf(probes.scenario.game, agent)) ?? agent;
    const three = duelsOf(experiments, pair, other);
    await retests.play('Retesting a pair of choices', three, retestGames);
    const again = synergyOf(retests, three)?.claim;
    return {
      ...describe(),
      retest: again && { agent: other, verdict: retestVerdict(again), estimate: estimateOf(again.measure) },
    };
  };
  return [{ claim: synergy.claim, describe, confirm, mustHold: true }];
}
