import { COLUMN } from '../../analysis/columns.js';
import type { Estimate } from '../../analysis/estimate.js';
import { counted, scoreText } from '../../analysis/figures.js';
import type { Finding } from '../../analysis/finding.js';
import type { Sample } from '../../analysis/sample.js';
import { partsOfKind } from '../../engine/choice-kind.js';
import { rowsById } from '../../engine/table-rows.js';
import type { ChoiceUse } from '../choices/choice-use.js';
import { type Duel, Duels } from '../choices/duels.js';
import { type EndlessTurn, endlessShare, loopTrial } from '../choices/endless-turn.js';
import type { ChoiceExperiments } from '../choices/experiments.js';
import { peersOf } from '../choices/peers.js';
import { type Comparison, largeLoss, leadOf, smallLoss } from '../findings/comparison.js';
import { FIRST_FRESH_GAME } from '../findings/probes.js';
import { Study } from '../study.js';
import type { GameRef } from '../variant.js';
import { type Candidate, candidatesOf, changesEitherWay, changesToward } from './changes.js';

const MOST_CHANGES = 8;
const MOST_LOOP_CHANGES = 16;
/** Changes are tried this many at a time, whatever the number of workers. */
const AT_A_TIME = 2;
/** With fewer endless turns than this to begin with, games that have none show little. */
const FEWEST_LOOPS = 4;

/** A crash under rules that Playproof made up is no finding about the game, so changes are played in a study of their own. */
function studyOfChanges({ session, book, options }: Study): Study {
  return new Study(session, book, options);
}

/** Whether games fail in a way that they did not before. */
function isBroken(sample: Sample, before: Sample): boolean {
  const failures = (['error', 'max_turns', 'no_legal_actions'] as const).map(COLUMN.ended);
  return failures.some((column) => sample.has(column) && !before.has(column));
}

function withSuggestion(
  finding: Finding<GameRef>,
  { key, before, after }: Candidate,
  estimate: Estimate,
  effect: string,
): Finding<GameRef> {
  const advice = `${finding.advice?.split('. ')[0].replace(/\.$/, '')}. Change ${key} from ${scoreText(before)} to ${scoreText(after)}. That was tried, and ${effect}. Run balance again to see what else it changes.`;
  return { ...finding, advice, suggestion: { key, before, after, estimate } };
}

function withoutSuggestion(finding: Finding<GameRef>, tried: number): Finding<GameRef> {
  return tried === 0
    ? finding
    : {
        ...finding,
        advice: `${finding.advice} Of ${counted(tried, 'small change')} to its numbers, none was shown to be enough.`,
      };
}

/** The smallest change to a row that is too strong or too weak, after which the experiment behind the finding shows little. */
export async function suggestForChoice(
  experiments: ChoiceExperiments,
  use: ChoiceUse,
  finding: Finding<GameRef>,
): Promise<Finding<GameRef>> {
  if (!use.row) return finding;
  const study = studyOfChanges(experiments.probes.study);
  const usual = experiments.probes.trial.sample();
  const isTooStrong = finding.kind !== 'useless_action';
  const peers = peersOf(use, experiments.uses).flatMap(({ row }) => row ?? []);
  const candidates = await candidatesOf(study, changesToward(use.row, peers, isTooStrong).slice(0, MOST_CHANGES));
  const duels = new Duels(study, experiments.isByScore, FIRST_FRESH_GAME);
  const duelOf = ({ variant }: Candidate): Duel =>
    isTooStrong ? experiments.withoutDuel(use.kind, variant) : experiments.duelOf('once', use.kind, variant);
  // An adapted learner may misjudge what a card is now worth, so a cure must leave room to spare.
  const allowed = (result: Comparison): number => (isTooStrong ? largeLoss(result) : smallLoss(result)) / 2;
  const resultIf = (
    candidate: Candidate,
    isGood: (lead: Estimate, most: number) => boolean,
  ): Comparison | undefined => {
    const result = duels.resultOf(duelOf(candidate));
    return result && !isBroken(result.sample, usual) && isGood(leadOf(result), allowed(result)) ? result : undefined;
  };
  const stage = `Trying changes to ${use.thing}`;
  for (let from = 0; from < candidates.length; from += AT_A_TIME) {
    const some = candidates.slice(from, from + AT_A_TIME);
    await duels.play(
      stage,
      some.map(duelOf),
      Math.min(experiments.stages[1] ?? experiments.retestGames, experiments.retestGames),
    );
    for (const candidate of some.filter((each) => resultIf(each, ({ high }, most) => high > -most))) {
      await duels.play(stage, [duelOf(candidate)], experiments.retestGames);
      const cured = resultIf(
        candidate,
        ({ value, low, high }, most) => value > -most && low > -3 * most && (isTooStrong || high < 6 * most),
      );
      const player = isTooStrong ? `may not take ${use.thing}` : `must take ${use.thing} once`;
      if (cured)
        return withSuggestion(
          finding,
          candidate,
          leadOf(cured),
          `it then matters little: a player who ${player} ${cured.instead()}`,
        );
    }
  }
  return withoutSuggestion(finding, candidates.length);
}

/** One step in a number of the loop's rows, after which the same seeds have no endless turn. */
export async function suggestForLoop(
  main: Study,
  { finding, kinds, games, endless }: EndlessTurn,
): Promise<Finding<GameRef>> {
  if (endless < FEWEST_LOOPS) return finding;
  const study = studyOfChanges(main);
  const { scenario } = study.base;
  const rows = [...new Set(kinds.flatMap((kind) => partsOfKind(scenario, kind).row ?? []))];
  const changes = changesEitherWay(rows, [...rowsById(scenario.rules).values()]);
  const candidates = await candidatesOf(study, changes.slice(0, MOST_LOOP_CHANGES));
  for (const candidate of candidates) {
    const trial = loopTrial(study, candidate.variant);
    await study.play('Trying changes to the loop', trial.upTo(games));
    const sample = trial.sample();
    const share = endlessShare(sample);
    if (sample.rows === games && share.value === 0 && !sample.has(COLUMN.ended('error')))
      return withSuggestion(finding, candidate, share, `none of ${counted(games, 'game')} then had an endless turn`);
  }
  return withoutSuggestion(finding, candidates.length);
}
