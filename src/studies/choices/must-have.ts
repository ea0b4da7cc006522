import { twinOf } from '../../agents/learner-names.js';
import { agentName } from '../../analysis/agent-name.js';
import { estimateOf } from '../../analysis/estimate.js';
import type { Finding } from '../../analysis/finding.js';
import { averageOf } from '../../analysis/measure.js';
import { type Comparison, largeLoss, leadOf, losesClaim } from '../findings/comparison.js';
import { type HypothesisTest, retestVerdict } from '../findings/hypothesis-test.js';
import type { GameRef } from '../variant.js';
import type { ChoiceUse } from './choice-use.js';
import type { ChoiceExperiments } from './experiments.js';
import { median, peersOf } from './peers.js';

const FEWEST_PEERS = 2;
/** A must-have is this many times as needed as its peers. */
const TIMES_AS_NEEDED = 2;
const MOST_SUSPECTS = 3;
const MOST_PEERS_NAMED = 4;
/** Shares of the seats that take a choice. What few of them take cannot be much missed. */
const MANY_SEATS = 0.6;
const FEW_SEATS = 0.25;

/** Empty unless the choice gets a row of a table, and has enough peers to be judged by. What scores is held only against what scores. */
function alternativesTo(use: ChoiceUse, all: readonly ChoiceUse[]): ChoiceUse[] {
  const { row, detail } = use;
  const peers =
    row && detail && !detail.isLaterUse
      ? peersOf(use, all).filter((peer) => peer.detail?.scores === detail.scores)
      : [];
  return peers.length >= FEWEST_PEERS ? peers : [];
}

const takersOf = ({ detail }: ChoiceUse): number => detail?.takers ?? 0;

/** For a study that cannot try every choice: those that are taken far more than their peers, and such peers as are taken at all. */
export function suspectsOf(uses: readonly ChoiceUse[]): ChoiceUse[] {
  const standsOut = (use: ChoiceUse): boolean => {
    const rates = alternativesTo(use, uses).map(({ takeRate }) => takeRate.value);
    return takersOf(use) >= MANY_SEATS && use.takeRate.value >= TIMES_AS_NEEDED * median(rates);
  };
  const suspects = uses
    .filter(standsOut)
    .sort((a, b) => b.takeRate.value - a.takeRate.value)
    .slice(0, MOST_SUSPECTS);
  const peers = suspects.flatMap((use) => alternativesTo(use, uses)).filter((peer) => takersOf(peer) > FEW_SEATS);
  return [...new Set([...suspects, ...peers])];
}

/** Each choice that was denied, for whether a player loses badly without it, and much less without its peers. */
export function mustHaveTests(experiments: ChoiceExperiments): HypothesisTest[] {
  const lossWithout = (use: ChoiceUse): number => {
    const denied = experiments.denied(use);
    if (denied) return -leadOf(denied).value;
    return takersOf(use) > FEW_SEATS ? Number.POSITIVE_INFINITY : 0;
  };
  return experiments.uses.flatMap((use) => {
    const denied = experiments.denied(use);
    const peers = denied ? alternativesTo(use, experiments.uses) : [];
    if (!denied || peers.length === 0) return [];
    // Taking what scores is how a game is won, so such a choice must stand out from every peer.
    const usual = use.detail?.scores ? Math.max(...peers.map(lossWithout)) : median(peers.map(lossWithout));
    const claim = losesClaim(denied, Math.max(largeLoss(denied), TIMES_AS_NEEDED * usual));
    const lesser = peers.filter((peer) => lossWithout(peer) * TIMES_AS_NEEDED <= lossWithout(use));
    const describe = (shown = denied, how = ''): Finding<GameRef> => ({
      kind: 'must_have',
      subject: use.kind,
      text:
        `A player who may not take "${use.kind}" ${shown.instead()}${how}. ` +
        `Players miss similar choices far less, such as ${lesser
          .slice(0, MOST_PEERS_NAMED)
          .map(({ thing }) => thing)
          .join(', ')}.`,
      advice: `"${use.thing}" is a must-have. Raise its cost, or weaken it.`,
      estimate: leadOf(shown),
      replay: experiments.probes.trial.variant.gameOf(shown.sample.example(shown.column, 'least')),
    });
    return [{ claim, describe: () => describe(), confirm: () => confirm(experiments, use, describe), mustHold: true }];
  });
}

/** On fresh seeds. A learner and its twin each train to do without, since a player may only have lacked a second plan. */
async function confirm(
  experiments: ChoiceExperiments,
  { kind }: ChoiceUse,
  describe: (shown?: Comparison, how?: string) => Finding<GameRef>,
): Promise<Finding<GameRef>> {
  const { agent, probes, retests, retestGames } = experiments;
  const twin = twinOf(probes.scenario.game, agent);
  const duels = [agent, ...(twin ? [twin] : [])].map((each) => experiments.withoutDuel(kind, undefined, each));
  await retests.play(`Retesting "${kind}"`, duels, retestGames);
  const results = duels.flatMap((duel) => retests.resultOf(duel) ?? []);
  if (results.length < duels.length) return describe();
  const [own, last = own] = results;
  const mean = averageOf(results.map(({ measure }) => measure));
  const bar = own.even - largeLoss(own);
  const isHeld = mean.value <= bar && results.every((result) => retestVerdict(losesClaim(result)) === 'held');
  const verdict = isHeld ? 'held' : estimateOf(mean).low > bar ? 'did_not_hold' : 'unsettled';
  const how = twin ? `, even after it has trained to do without, and ${agentName(twin)} ${last.instead()}` : '';
  return { ...describe(own, how), retest: { agent: twin ?? agent, verdict, estimate: leadOf(last) } };
}
