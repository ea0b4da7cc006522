import { COLUMN } from '../../analysis/columns.js';
import { type Estimate, estimateOf } from '../../analysis/estimate.js';
import { counted, inHundred, percent, scoreText, signed, withInterval } from '../../analysis/figures.js';
import type { Finding } from '../../analysis/finding.js';
import { partsOfKind } from '../../engine/choice-kind.js';
import { UNFINISHED } from '../../engine/match.js';
import { rowsById } from '../../engine/table-rows.js';
import { SHUNNED } from '../choices/action-tests.js';
import { type ChoiceUse, detailedUses } from '../choices/choice-use.js';
import { type Duel, Duels } from '../choices/duels.js';
import { type EndlessTurn, endlessShare, loopTrial } from '../choices/endless-turn.js';
import type { ChoiceExperiments } from '../choices/experiments.js';
import { peersOf } from '../choices/peers.js';
import { setting, shellWord } from '../command.js';
import { type Comparison, largeLoss, leadOf, smallLoss } from '../findings/comparison.js';
import { FIRST_FRESH_GAME } from '../findings/probes.js';
import type { Study } from '../study.js';
import type { GameRef } from '../variant.js';
import { type Candidate, candidatesOf, changeHalfway, changesEitherWay, changesToward, sizeOf } from './changes.js';

const MOST_CHANGES = 8;
const MOST_HALVINGS = 2;
const TAKE_RATE_GAMES = 100;
const MOST_LOOP_CHANGES = 16;
/** Changes are tried this many at a time, whatever the number of workers. */
const AT_A_TIME = 2;
/** With fewer endless turns than this to begin with, games that have none show little. */
const FEWEST_LOOPS = 4;

interface Cure {
  candidate: Candidate;
  result: Comparison;
  /** Completes "that was tried, and …". */
  effect: string;
}

function withSuggestion(
  finding: Finding<GameRef>,
  { key, before, after }: Candidate,
  estimate: Estimate,
  effect: string,
): Finding<GameRef> {
  const advice = [
    `${finding.advice?.split('. ')[0].replace(/\.$/, '')}.`,
    `Change ${key} from ${scoreText(before)} to ${scoreText(after)}.`,
    `That was tried, and ${effect}.`,
    'Run balance again to see what else it changes.',
  ].join(' ');
  return { ...finding, advice, suggestion: { key, before, after, estimate } };
}

/** The changes that fell short are evidence, and would bury the advice. */
function withFailures(finding: Finding<GameRef>, failures: readonly string[], legend = ''): Finding<GameRef> {
  if (failures.length === 0) return finding;
  const text = `${finding.text} These changes were not shown to be enough: ${failures.join(', ')}.${legend}`;
  return { ...finding, text };
}

const settingOf = ({ key, after }: Candidate): string => shellWord(setting(key, after));

/** The games that show whether a change to a row cures its finding. */
class ChangeTests {
  /** In the order of their first games. */
  readonly tried: Candidate[] = [];
  private readonly duels: Duels;

  constructor(
    private readonly study: Study,
    private readonly experiments: ChoiceExperiments,
    private readonly use: ChoiceUse,
    private readonly isTooStrong: boolean,
  ) {
    this.duels = new Duels(study, experiments.isByScore, FIRST_FRESH_GAME);
  }

  /** Completes "a player who …". */
  private get player(): string {
    return this.isTooStrong ? `may not take ${this.use.thing}` : `must take ${this.use.thing} once`;
  }

  /** Each gets a few games, and only one that may be a cure gets the rest. */
  async firstCure(candidates: readonly Candidate[]): Promise<Cure | undefined> {
    const { stages, retestGames } = this.experiments;
    this.tried.push(...candidates);
    await this.play(candidates, Math.min(stages[1] ?? retestGames, retestGames));
    for (const candidate of candidates) {
      const takeRate = this.isTooStrong ? undefined : await this.takeRateIfWanted(candidate);
      if (!takeRate && !this.resultIf(candidate, ({ high }, most) => high > -most)) continue;
      await this.play([candidate], retestGames);
      const result = this.resultIf(candidate, ({ value, low, high }, most) => {
        const mattersLittle = value > -most && low > -3 * most;
        return this.isTooStrong ? mattersLittle : (mattersLittle || takeRate !== undefined) && high < 6 * most;
      });
      if (!result) continue;
      const effect = takeRate
        ? `it is then taken ${withInterval(takeRate, percent)} of the time that it is on offer`
        : `it then matters little: a player who ${this.player} ${result.instead()}`;
      return { candidate, result, effect };
    }
    return undefined;
  }

  /** Adds what came of each of these changes, and names one that missed only the room to spare. */
  addFailures(finding: Finding<GameRef>, candidates: readonly Candidate[]): Finding<GameRef> {
    const { isByScore } = this.experiments;
    const failures = candidates.flatMap((candidate) => {
      const result = this.duels.resultOf(this.duelOf(candidate));
      if (!result) return [];
      const change = (isByScore ? signed : inHundred)(leadOf(result).value);
      return `${settingOf(candidate)} (${this.isBroken(result) ? 'games broke' : change})`;
    });
    const [near] = candidates
      .filter((each) => this.resultIf(each, ({ value }, most) => Math.abs(value) < 2 * most))
      .sort((a, b) => sizeOf(a) - sizeOf(b));
    const legend = ` Each figure is the change in ${isByScore ? 'score' : 'wins'} for a player who ${this.player}.`;
    const told = withFailures(finding, failures, legend);
    return near ? { ...told, advice: `${told.advice} ${settingOf(near)} came close, and may be enough.` } : told;
  }

  /** In some games, any card hurts if it is forced at its first chance. So a card is cured too once the player chooses it. */
  private async takeRateIfWanted({ variant }: Candidate): Promise<Estimate | undefined> {
    const { study, experiments, use } = this;
    const trial = study.controlTrial(variant, [experiments.agent], { firstGame: FIRST_FRESH_GAME, hasDetails: true });
    await study.play(`Trying changes to ${use.thing}`, trial.upTo(Math.min(TAKE_RATE_GAMES, experiments.retestGames)));
    const changed = detailedUses(variant.scenario, trial.sample()).find(({ kind }) => kind === use.kind);
    if (!changed) return undefined;
    const [rate, shunned] = [estimateOf(changed.takeRate), SHUNNED * changed.byChance];
    return rate.low > shunned && rate.value >= 2 * shunned ? rate : undefined;
  }

  private play(candidates: readonly Candidate[], games: number): Promise<void> {
    const duels = candidates.map((candidate) => this.duelOf(candidate));
    return this.duels.play(`Trying changes to ${this.use.thing}`, duels, games);
  }

  private duelOf({ variant }: Candidate): Duel {
    const { experiments, use } = this;
    return this.isTooStrong
      ? experiments.withoutDuel(use.kind, variant)
      : experiments.duelOf('once', use.kind, variant);
  }

  private resultIf(candidate: Candidate, isGood: (lead: Estimate, most: number) => boolean): Comparison | undefined {
    const result = this.duels.resultOf(this.duelOf(candidate));
    if (!result || this.isBroken(result)) return undefined;
    // An adapted learner may misjudge what a card is now worth, so a cure must leave room to spare.
    const most = (this.isTooStrong ? largeLoss(result) : smallLoss(result)) / 2;
    return isGood(leadOf(result), most) ? result : undefined;
  }

  /** Whether games fail in a way that they did not before. */
  private isBroken({ sample }: Comparison): boolean {
    const before = this.experiments.probes.trial.sample();
    return UNFINISHED.map(COLUMN.ended).some((column) => sample.has(column) && !before.has(column));
  }
}

/** A small change to a row that is too strong or too weak, after which it matters little, or a weak one is chosen. */
export async function suggestForChoice(
  study: Study,
  experiments: ChoiceExperiments,
  use: ChoiceUse,
  finding: Finding<GameRef>,
): Promise<Finding<GameRef>> {
  if (!use.row) return finding;
  const isTooStrong = finding.kind !== 'useless_action';
  const peers = peersOf(use, experiments.uses).flatMap(({ row }) => row ?? []);
  const candidates = await candidatesOf(study, changesToward(use.row, peers, isTooStrong).slice(0, MOST_CHANGES));
  const tests = new ChangeTests(study, experiments, use, isTooStrong);
  let cure: Cure | undefined;
  for (let from = 0; !cure && from < candidates.length; from += AT_A_TIME)
    cure = await tests.firstCure(candidates.slice(from, from + AT_A_TIME));
  if (!cure) return tests.addFailures(finding, tests.tried);

  // The steps so far may have passed over a smaller change that is enough.
  for (let round = 0; round < MOST_HALVINGS; round++) {
    const halfway = await candidatesOf(study, changeHalfway(cure.candidate, tests.tried));
    cure = (await tests.firstCure(halfway)) ?? cure;
  }
  const { candidate, result, effect } = cure;
  // A larger change of the same number is of no interest, and one that came after the cure has had few games.
  const others = tests.tried.filter((each) =>
    each.key === candidate.key
      ? sizeOf(each) < sizeOf(candidate)
      : tests.tried.indexOf(each) < tests.tried.indexOf(candidate),
  );
  others.sort((a, b) => a.key.localeCompare(b.key, 'en') || sizeOf(a) - sizeOf(b));
  return tests.addFailures(withSuggestion(finding, candidate, leadOf(result), effect), others);
}

/** One step in a number of the loop's rows, after which the same seeds have no endless turn. */
export async function suggestForLoop(
  study: Study,
  { finding, kinds, games, endless }: EndlessTurn,
): Promise<Finding<GameRef>> {
  if (endless < FEWEST_LOOPS) return finding;
  const { scenario } = study.base;
  const rows = [...new Set(kinds.flatMap((kind) => partsOfKind(scenario, kind).row ?? []))];
  const changes = changesEitherWay(rows, [...rowsById(scenario.rules).values()]);
  const candidates = await candidatesOf(study, changes.slice(0, MOST_LOOP_CHANGES));
  const failed: string[] = [];
  for (const candidate of candidates) {
    const trial = loopTrial(study, candidate.variant);
    await study.play('Trying changes to the loop', trial.upTo(games));
    const sample = trial.sample();
    const share = endlessShare(sample);
    if (sample.rows === games && share.value === 0 && !sample.has(COLUMN.ended('error')))
      return withFailures(
        withSuggestion(finding, candidate, share, `none of ${counted(games, 'game')} then had an endless turn`),
        failed,
      );
    if (sample.rows === games) failed.push(settingOf(candidate));
  }
  return withFailures(finding, failed);
}
