import { type Estimate, estimateOf, rounded } from '../../analysis/estimate.js';
import { ALMOST_NEVER, type Finding } from '../../analysis/finding.js';
import type { ChoiceUse } from '../choices/choice-use.js';
import type { ChoiceExperiments } from '../choices/experiments.js';
import { median } from '../choices/peers.js';
import { type Comparison, largeLoss, leadOf, smallLoss } from '../findings/comparison.js';

export type ChoiceVerdict = 'dominant' | 'must_have' | 'needed' | 'underused' | 'fair' | 'weak' | 'unsure';

export interface ChoiceSummary {
  /** Of the turns that offer it and another kind, the share that take it. */
  take_rate: Estimate;
  offers_a_game: number;
  /** Whether it only uses what another choice has brought, as playing a card follows buying it. */
  is_later_use: boolean;
  /** The change in win rate, or in score, for a player who may not take it; and for one who must take it once. Null if not tried. */
  denied: Estimate | null;
  forced: Estimate | null;
  /** Behind each of the two. */
  games: { denied: number; forced: number };
  verdict: ChoiceVerdict;
  /** For a choice that was tried and is `unsure`: the command that plays its open experiment on more games. */
  command_to_settle: string | null;
}

/** The sizes of a change in win rate, or in score, that verdicts go by. */
export interface Thresholds {
  small: number;
  large: number;
  /** A player's share of the wins between equals. 0 where players are compared by a difference. */
  even: number;
}

const FEWEST_TO_SETTLE = 1000;

const BY_FINDING = new Map<string, ChoiceVerdict>([
  ['dominant_action', 'dominant'],
  ['must_have', 'must_have'],
  ['useless_action', 'weak'],
]);

export function summariseChoices(
  experiments: ChoiceExperiments,
  findings: readonly Finding<unknown>[],
): Record<string, ChoiceSummary> {
  const entries = experiments.uses.map((use): [string, ChoiceSummary] => {
    const [denied, forced] = [experiments.denied(use), experiments.forced(use)];
    const [found] = findings.flatMap(({ kind, subject }) => (subject === use.kind && BY_FINDING.get(kind)) || []);
    const verdict = found ?? (denied && forced ? verdictOn(use, denied, forced) : 'unsure');
    return [
      use.kind,
      {
        take_rate: estimateOf(use.takeRate),
        offers_a_game: rounded(use.offersAGame, 2),
        is_later_use: use.detail?.isLaterUse ?? false,
        denied: denied ? leadOf(denied) : null,
        forced: forced ? leadOf(forced) : null,
        games: { denied: denied?.sample.rows ?? 0, forced: forced?.sample.rows ?? 0 },
        verdict,
        command_to_settle: denied && verdict === 'unsure' ? commandToSettle(experiments, use) : null,
      },
    ];
  });
  return Object.fromEntries(entries);
}

/** For scores, each experiment has thresholds of its own, and these are the typical ones. Null if nothing was tried. */
export function thresholdsOf(experiments: ChoiceExperiments): Thresholds | null {
  const denials = experiments.uses.flatMap((use) => experiments.denied(use) ?? []);
  if (denials.length === 0) return null;
  const [small, large] = [smallLoss, largeLoss].map((lossOf) => rounded(median(denials.map(lossOf))));
  return { small, large, even: rounded(denials[0].even) };
}

/** Running `balance` again may not help, since it gives no more games to an experiment that shows little so far. */
function commandToSettle(experiments: ChoiceExperiments, use: ChoiceUse): string {
  const { duels } = experiments;
  const duel = experiments.duelOf(use.takeRate.value > ALMOST_NEVER ? 'never' : 'once', use.kind);
  return duels.commandOf(duel, Math.max(FEWEST_TO_SETTLE, 4 * duels.gamesOf(duel)));
}

function verdictOn(use: ChoiceUse, denied: Comparison, forced: Comparison): ChoiceVerdict {
  const [small, large] = [smallLoss(denied), largeLoss(denied)];
  const [without, taken] = [leadOf(denied), leadOf(forced)];
  if (without.high < 0 && without.value <= -small) return 'needed';
  if (taken.low > 0 && taken.value >= small) return 'underused';
  // A choice that is often taken can still be wrong at its first chance, so only a shunned one is judged by that.
  if (use.takeRate.value > ALMOST_NEVER) return without.low > -large ? 'fair' : 'unsure';
  if (taken.high < 0 && taken.value <= -small) return 'weak';
  return taken.low > -2 * small && taken.high < large ? 'fair' : 'unsure';
}
