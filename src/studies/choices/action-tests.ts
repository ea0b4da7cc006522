import { twinOf } from '../../agents/learner-names.js';
import { type Restriction, restrictAgent } from '../../agents/restricted.js';
import type { Claim } from '../../analysis/claim.js';
import { estimateOf } from '../../analysis/estimate.js';
import { percent, withInterval } from '../../analysis/figures.js';
import { ALMOST_NEVER, type Finding } from '../../analysis/finding.js';
import { isMeasured } from '../../analysis/measure.js';
import { type Comparison, largeLoss, leadOf, losesClaim, smallLoss } from '../findings/comparison.js';
import { type HypothesisTest, retestVerdict } from '../findings/hypothesis-test.js';
import type { Probes } from '../findings/probes.js';
import { comparisonOf } from '../findings/skill.js';
import type { GameRef } from '../variant.js';
import type { ChoiceUse } from './choice-use.js';
import { peersOf } from './peers.js';

const NEARLY_ALWAYS = 0.9;
/** An action that is taken this often is dominant too, if a player who always takes it loses nothing. */
const MOSTLY = 0.6;
const USUALLY_ON_OFFER = 0.8;
/** An action that a strong agent shuns is also taken at most this part as often as by chance, and by at most this part of the seats. */
export const SHUNNED = 1 / 4;
/** An action is often legal if it is offered at least this many times a game. */
const OFTEN = 0.5;
const MOST_ACTIONS_TESTED = 3;
/** A way to do nothing is there to be seldom taken, and so are the ends of a scale, such as the highest bid. */
const DOING_NOTHING = /^(pass|skip|end|done|stop|wait|none|no|decline|resign|concede|forfeit|quit|give.up)(?![a-z])/i;

export function isShunned({ takeRate, byChance, detail }: ChoiceUse): boolean {
  return takeRate.value <= Math.min(ALMOST_NEVER, byChance * SHUNNED) && (detail?.takers ?? 0) <= SHUNNED;
}

/** A card that must be saved up for is meant to be taken whenever it can be. */
function mayBeDominant({ takeRate, thing, detail }: ChoiceUse): boolean {
  if (!detail) return takeRate.value >= NEARLY_ALWAYS;
  if (detail.isLaterUse) return false;
  if (detail.availability >= USUALLY_ON_OFFER) return takeRate.value >= MOSTLY;
  return thing === undefined && !detail.scores && takeRate.value >= NEARLY_ALWAYS;
}

/** Where most of its peers are shunned too, the cause is the better choice, or the player. */
function mayBeUseless(use: ChoiceUse, all: readonly ChoiceUse[]): boolean {
  if (!isShunned(use) || !use.detail) return isShunned(use);
  const isOnScale = !use.row && /^\W*\d/.test(use.thing ?? use.kind);
  if (use.detail.isLaterUse || isOnScale || DOING_NOTHING.test(use.kind)) return false;
  const peers = peersOf(use, all);
  return peers.filter((peer) => !isShunned(peer)).length > peers.length / 2;
}

/** Actions that the strong agent mostly or almost never takes, tried by forcing its hand. */
export async function actionTests(
  probes: Probes,
  strong: string,
  uses: readonly ChoiceUse[],
): Promise<HypothesisTest[]> {
  const often = uses.filter(({ offersAGame }) => offersAGame >= OFTEN);
  const tests: HypothesisTest[] = [];
  for (const suspects of [often.filter(mayBeDominant), often.filter((use) => mayBeUseless(use, uses))]) {
    for (const { kind } of suspects.slice(MOST_ACTIONS_TESTED))
      probes.leftOut.push(`the test of the action "${kind}": too many like it`);
    for (const use of suspects.slice(0, MOST_ACTIONS_TESTED)) tests.push(...(await testOf(probes, strong, use)));
  }
  return tests;
}

async function testOf(probes: Probes, strong: string, use: ChoiceUse): Promise<HypothesisTest[]> {
  const { kind, takeRate } = use;
  const tryWith = async (agent: string, rule: Restriction): Promise<Comparison | undefined> => {
    const purpose = `the ${agent === strong ? 'test' : 'retest'} of the action "${kind}"`;
    const comparison = await comparisonOf(probes, restrictAgent(agent, rule, kind), agent, purpose);
    return isMeasured(comparison?.measure) ? comparison : undefined;
  };
  // Any card is bad if nothing else is ever bought, so a card is forced only once.
  const rule = !isShunned(use) ? 'never' : use.row && use.detail ? 'once' : 'always';
  // However often an action is taken, there is a real choice if a player who takes nothing else loses.
  if (rule === 'never' && use.detail) {
    const always = await tryWith(strong, 'always');
    const allowed = takeRate.value < NEARLY_ALWAYS ? smallLoss : largeLoss;
    if (!always || leadOf(always).low < -allowed(always)) return [];
  }
  const comparison = await tryWith(strong, rule);
  if (!comparison) return [];
  const { column, sample, instead } = comparison;
  // Any card that is taken pushes out the best one on offer, which is a small loss by itself.
  const claimOf = (result: Comparison): Claim => losesClaim(result, smallLoss(result) * (rule === 'once' ? 2 : 1));
  const player = { never: 'may not take it', once: 'must take it once', always: 'must take it' }[rule];
  const describe = (): Finding<GameRef> => ({
    kind: rule === 'never' ? 'dominant_action' : 'useless_action',
    subject: kind,
    text: `"${kind}" is taken ${withInterval(estimateOf(takeRate), percent)} of the time that there is a choice. A player who ${player} ${instead()}.`,
    advice:
      rule === 'never'
        ? `"${kind}" is nearly always the right move. Weaken it, or make the other actions worth more.`
        : `"${kind}" is never worth taking. Make it worth more, or remove it.`,
    estimate: estimateOf(takeRate),
    replay: probes.trial.variant.gameOf(sample.example(column, 'least')),
  });
  const twin = twinOf(probes.scenario.game, strong);
  const confirm = async (agent: string): Promise<Finding<GameRef>> => {
    const again = await tryWith(agent, rule);
    if (!again) return describe();
    return {
      ...describe(),
      retest: { agent, verdict: retestVerdict(claimOf(again)), estimate: estimateOf(again.measure) },
    };
  };
  return [{ claim: claimOf(comparison), describe, ...(twin && { confirm: () => confirm(twin), mustHold: true }) }];
}
