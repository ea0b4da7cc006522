import { twinOf } from '../../agents/learner-names.js';
import { parseMatchup } from '../../agents/matchup.js';
import { isScript } from '../../agents/registry.js';
import { summariseTagMatchups, type TagMatchups } from '../../analysis/details/tag-matchups.js';
import { ALPHA } from '../../analysis/estimate.js';
import type { Finding, ReportedFindings } from '../../analysis/finding.js';
import { InputError } from '../../engine/errors.js';
import type { GameSource } from '../../input/load-game.js';
import { playAffordable } from '../budget.js';
import { FEWEST_FOR_CHOICES, surveyChoices } from '../choices/choice-use.js';
import { comboTests } from '../choices/combos.js';
import { findEndlessTurn } from '../choices/endless-turn.js';
import { ChoiceExperiments } from '../choices/experiments.js';
import { breakdowns } from '../findings/breakdowns.js';
import { healthTests } from '../findings/health.js';
import { settle } from '../findings/hypothesis-test.js';
import { Probes } from '../findings/probes.js';
import { isIntended, reportFindings } from '../findings/reported.js';
import type { Incomplete } from '../missing-games.js';
import { startStudy } from '../new-study.js';
import { STUDY_OPTIONS, type StudyOptions } from '../options.js';
import type { StudyKind } from '../perform.js';
import { choosePlayers } from '../players/choose-players.js';
import { type CrossTable, playCrossTable } from '../players/cross-table.js';
import type { Session } from '../session.js';
import { Study } from '../study.js';
import { headOf, type ResultHead } from '../summaries.js';
import type { GameRef } from '../variant.js';
import { type ChoiceSummary, summariseChoices, type Thresholds, thresholdsOf } from './choice-summary.js';
import { type Strategy, strategiesOf } from './strategies.js';
import { suggestForChoice, suggestForLoop } from './suggestions.js';

const TABLE_EFFORT = 4;
const MOST_SUGGESTIONS = 3;
/** Of the work for all experiments. */
const COMBO_SHARE = 0.2;
const ABOUT_A_CHOICE = ['must_have', 'dominant_action', 'useless_action'];

export type BalanceOptions = Omit<StudyOptions, 'until' | 'fixedSeats' | 'fun'>;

export interface BalanceResult extends ResultHead, ReportedFindings, Incomplete {
  /** All that were played, but for the learner's training. */
  games: number;
  /** The agent whose choices were tried. */
  agent: string;
  /** What `denied` and `forced` are changes in. */
  metric: 'win_rate' | 'score';
  /** Null if no choice was tried. */
  thresholds: Thresholds | null;
  choices: Record<string, ChoiceSummary>;
  strategies: Strategy[];
  /** Null where seats have no rivals, or there are no two strategies to set against each other. */
  cross_table: CrossTable | null;
  tag_matchups: TagMatchups;
}

export const BALANCE: StudyKind<BalanceOptions, BalanceResult> = {
  command: 'balance',
  options: STUDY_OPTIONS.omit({ until: true, fixedSeats: true, fun: true }),
  study: balanceStudy,
};

/** What is too strong, and what is never worth taking? */
export async function balance(game: GameSource, options: BalanceOptions = {}): Promise<BalanceResult> {
  return (await startStudy(BALANCE, [game], options)).result;
}

async function balanceStudy(session: Session<BalanceOptions>): Promise<BalanceResult> {
  const study = new Study(session);
  const agent = await agentFor(study);
  const { limits, learner, teams, choices } = study.plan;
  const trial = study.trial(study.base, [parseMatchup(study.base.scenario, [agent], { teams })], { label: '' });
  const stage = 'Playing with every choice allowed';
  if (study.options.games !== undefined) await study.play(stage, trial.upTo(study.options.games));
  else
    await playAffordable(study, stage, trial, learner?.games ?? limits.games, limits.work * (learner?.mainShare ?? 1));

  const probes = new Probes(study, trial);
  const mirror = trial.sample();
  const work = limits.work * (choices?.balanceFactor ?? 0);
  const canTry = mirror.hasSoundGames && !session.bestAgent?.plays_poorly;
  if (mirror.rows < FEWEST_FOR_CHOICES && !study.isCutShort)
    probes.leftOut.push(`the tests of all choices: they need ${FEWEST_FOR_CHOICES} games or more, so raise --games`);
  if (session.bestAgent?.plays_poorly) probes.leftOut.push('the tests of all choices: the best agent plays poorly');
  const experiments = canTry ? new ChoiceExperiments(probes, mirror, await surveyChoices(probes, mirror)) : undefined;
  await experiments?.tryAll(work * (1 - COMBO_SHARE));
  const combos = experiments ? await comboTests(experiments, work * COMBO_SHARE) : [];
  const judged = await settle([...(await healthTests(study, probes, { experiments })), ...combos], ALPHA);
  const loop = mirror.hasSoundGames ? await findEndlessTurn(probes) : undefined;
  // A crash under rules that Playproof made up is no finding about the game, so changes have a study of their own.
  const changes = new Study(session);
  const findings = [
    ...(experiments ? await withSuggestions(changes, experiments, judged.findings) : judged.findings),
    ...(loop ? [isIntended(session, loop.finding) ? loop.finding : await suggestForLoop(changes, loop)] : []),
  ];

  const players = [...new Set([agent, ...(study.options.agents === undefined ? othersOf(study, agent) : [])])];
  const table = mirror.hasSoundGames ? await playCrossTable(probes, players, TABLE_EFFORT) : undefined;
  const strategies = mirror.hasSoundGames ? await strategiesOf(probes, table?.summary.agents ?? players) : [];
  const survey = mirror.hasSoundGames ? await probes.surveys.of(agent) : undefined;
  return {
    ...headOf(study),
    games: study.played.asked + study.played.controls + changes.played.controls,
    agent,
    metric: experiments?.isByScore ? 'score' : 'win_rate',
    thresholds: experiments ? thresholdsOf(experiments) : null,
    choices: experiments ? summariseChoices(experiments, findings) : {},
    strategies,
    cross_table: table?.summary ?? null,
    tag_matchups: survey ? summariseTagMatchups(survey.sample()) : {},
    ...reportFindings(session, { findings: [...breakdowns(study, [trial]), ...findings], unsettled: judged.unsettled }),
    left_out: [...new Set(probes.leftOut)],
  };
}

/** A script cannot be denied a choice, since it would not know what else to do. */
async function agentFor(study: Study): Promise<string> {
  const named = study.plan.hasNamedAgents ? [...new Set(study.plan.matchups.flatMap(({ agents }) => agents))] : [];
  if (named.length > 1)
    throw new InputError(`balance sets one agent against itself, but --agents names ${named.join(', ')}.`);
  if (named.some((agent) => isScript(study.game, agent)))
    throw new InputError(
      `balance cannot use the script ${named[0]}, which would not know what to do when it is denied a choice. Name learner or a search, or leave out --agents.`,
    );
  await choosePlayers(study, study.base, 'unscripted');
  return study.session.bestAgent?.name ?? 'random';
}

function othersOf({ game, plan, base, learners }: Study, agent: string): string[] {
  const twin = twinOf(game, agent);
  return [...(twin && learners.logOf(base, twin) ? [twin] : []), ...plan.ladder.filter((each) => isScript(game, each))];
}

async function withSuggestions(
  changes: Study,
  experiments: ChoiceExperiments,
  findings: readonly Finding<GameRef>[],
): Promise<Finding<GameRef>[]> {
  const { study, leftOut } = experiments.probes;
  const results: Finding<GameRef>[] = [];
  let tried = 0;
  for (const finding of findings) {
    const isOpen = ABOUT_A_CHOICE.includes(finding.kind) && !isIntended(study.session, finding);
    const use = isOpen ? experiments.uses.find(({ kind, row }) => row && kind === finding.subject) : undefined;
    const isTried = use && tried++ < MOST_SUGGESTIONS;
    if (use && !isTried)
      leftOut.push(`changes to ${use.thing}: fix the worse findings first, or mark them as intended`);
    results.push(isTried ? await suggestForChoice(changes, experiments, use, finding) : finding);
  }
  return results;
}
