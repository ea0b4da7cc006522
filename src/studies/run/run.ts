import { isMirror, matchupText } from '../../agents/matchup.js';
import { isScript } from '../../agents/registry.js';
import { ALPHA } from '../../analysis/estimate.js';
import { figure } from '../../analysis/figures.js';
import type { ReportedFindings } from '../../analysis/finding.js';
import type { MatchupStats } from '../../analysis/matchup-stats.js';
import { InputError } from '../../engine/errors.js';
import { canSearch, whyNoSearch } from '../../engine/game.js';
import type { OneOrMore } from '../../engine/lists.js';
import { readClaims } from '../../input/claims-file.js';
import { modifierIds } from '../../input/rules/rule-options.js';
import { playAffordable } from '../budget.js';
import { findEndlessTurn } from '../choices/endless-turn.js';
import { type Expectation, type ExpectationResult, parseExpectation } from '../expectation.js';
import { breakdowns, repetitions } from '../findings/breakdowns.js';
import { healthTests } from '../findings/health.js';
import { settle } from '../findings/hypothesis-test.js';
import { FIRST_FRESH_GAME, Probes } from '../findings/probes.js';
import { reportFindings } from '../findings/reported.js';
import { FROM_OPTIONS, type FromOptions } from '../from-replay.js';
import type { Incomplete } from '../missing-games.js';
import { STRINGS, STUDY_OPTIONS, type StudyOptions, wholeNumber } from '../options.js';
import type { StudyKind } from '../perform.js';
import { strongestMatchups } from '../plan.js';
import { choosePlayers } from '../players/choose-players.js';
import { type CrossTable, playCrossTable } from '../players/cross-table.js';
import type { Trial } from '../results.js';
import type { Session } from '../session.js';
import { parsePrecisions, type Stop } from '../stopping-schedule.js';
import { Study } from '../study.js';
import {
  headOf,
  type Lengths,
  type ResultHead,
  type ScenarioSummary,
  summariseLengths,
  summariseScenario,
} from '../summaries.js';
import type { Variant } from '../variant.js';
import { type GameFlow, summariseFlow } from './flow.js';
import { type GateResult, playUntilSettled } from './gate.js';
import { climbLadder, type Rung } from './ladder.js';
import { type ActionSummary, summariseActions, summariseTags, type TagSummary } from './usage.js';

export interface RunOptions extends StudyOptions, FromOptions {
  /** Plays just the game with this number, from 0, of each matchup. */
  only?: number;
  /** Modifiers on top of all other changes, as a sweep's scenario has them. */
  stack?: OneOrMore<string>;
  /** What the game's `atDepth` is given: the length of the stack, unless given. */
  depth?: number;
  /** Such as `'win_rate.0 < 0.55'`, or `@FILE`. Games are played until each is settled. */
  expect?: OneOrMore<string>;
}

export interface RunResult extends ResultHead, ScenarioSummary, Lengths, ReportedFindings, GameFlow, Incomplete {
  distinct_games: number;
  /** Games played beside those asked for, for the ladder and to test findings. */
  control_games: number;
  /** From the last matchup of equal agents. */
  tags: Record<string, TagSummary>;
  /** By matchup, and then by kind of action. */
  actions: Record<string, Record<string, ActionSummary>>;
  ladder: Rung[];
  /** Of the game's scripts, random play and the best agent. Null if there are no scripts, no rivals, or named agents. */
  cross_table?: CrossTable | null;
  expectations: ExpectationResult[];
  /** Whether no game threw and every expectation was met. */
  passed: boolean;
  /** Only where several numbers of seats were played: the whole result of each. */
  by_players?: RunResult[];
  /** With `until` or `expect`: why play stopped. */
  stopped: Stop | null;
}

export const RUN: StudyKind<RunOptions, RunResult> = {
  command: 'run',
  options: STUDY_OPTIONS.extend({
    ...FROM_OPTIONS,
    only: wholeNumber(0, 2 * FIRST_FRESH_GAME),
    stack: STRINGS,
    depth: wholeNumber(0, 1000),
    expect: STRINGS,
  }),
  study: runStudy,
};

async function runStudy(session: Session<RunOptions>): Promise<RunResult> {
  const { options } = session.request;
  const study = new Study(session);
  const expectations = await readClaims(options.expect, '--expect', parseExpectation);
  const precisions = parsePrecisions(options.until);
  const isGated = expectations.length + precisions.length > 0;
  if (isGated && options.only !== undefined)
    throw new InputError('--only plays one game, so it cannot go with --expect or --until.');
  // One position says nothing of whether the game is balanced.
  const isFullReport = options.only === undefined && expectations.length === 0 && !study.plan.opening;
  const variant = variantOf(study, options);
  await choosePlayers(study, variant, isFullReport ? 'full' : 'quick');
  const matchups = expectations.length > 0 ? strongestMatchups(study.plan) : study.plan.matchups;

  // Play the games that were asked for.
  const trial = study.trial(variant, matchups, { label: '' });
  const gate = isGated ? await playUntilSettled(study, trial, expectations, precisions) : undefined;
  const cutShort = gate ? [] : await playFixed(study, trial, options);
  if (options.only === undefined) study.checkBands([trial]);

  // Judge them. A question that they cannot answer gets further games.
  const probes = new Probes(study, trial);
  const isJudged = isFullReport && trial.sample().hasSoundGames;
  const isRanked = isJudged && options.agents === undefined;
  const table = isRanked ? await playCrossTable(probes, tableAgents(study)) : undefined;
  const showsSkill = table && table.summary.unbeaten.length + table.summary.cycles.length > 0;
  const judged = await settle(isJudged ? await healthTests(study, probes, { showsSkill }) : [], gate?.alpha ?? ALPHA);
  const loop = isRanked ? await findEndlessTurn(probes) : undefined;
  const ladder = isRanked ? await climbLadder(probes.forLadder(), table) : [];
  const flow = isJudged ? await summariseFlow(probes) : {};
  const findings = [
    ...breakdowns(study, [trial]),
    ...(loop ? [loop.finding] : []),
    ...judged.findings,
    ...(study.plan.opening ? [] : repetitions(trial)),
  ];
  const mirror = trial.sample().mirrors().byMatchup().at(-1);
  if (!mirror && study.game.tags && isJudged)
    probes.leftOut.push('the figures of tags: between unequal agents, a tag would get the credit for its agent');
  const summary = summariseScenario(trial, gate?.alpha);
  const played = trial.matchupStats.filter(({ games }) => games.rows > 0);
  const blind =
    options.agents === undefined && !canSearch(study.game)
      ? [`every agent that searches: the game ${whyNoSearch(study.game)}`]
      : [];
  return {
    ...headOf(study, variant),
    ...summary,
    matchups: summary.matchups.map((each, at) => ({ ...each, ...summariseLengths([played[at]]) })),
    distinct_games: trial.distinctGames,
    control_games: study.played.controls,
    ...summariseLengths(trial.matchupStats),
    tags: mirror ? summariseTags(mirror) : {},
    actions: summariseActions(trial.sample()),
    ladder,
    cross_table: table?.summary ?? null,
    ...flow,
    ...reportFindings(session, { findings, unsettled: judged.unsettled }),
    ...verdictsOf(study, gate),
    left_out: [...blind, ...cutShort, ...probes.leftOut, ...unseenReasons(trial, expectations)],
  };
}

/** Empty for a game with no scripts, whose ladder says it all. */
function tableAgents({ game, plan, session }: Study): string[] {
  const scripts = plan.ladder.filter((agent) => isScript(game, agent));
  return scripts.length > 0 ? [...new Set([session.bestAgent?.name ?? 'random', ...scripts, 'random'])] : [];
}

function variantOf(study: Study, { stack: written, depth }: RunOptions): Variant {
  const stack = modifierIds(written, study.book);
  return stack.length > 0 || depth !== undefined ? study.variant({ stack, depth: depth ?? stack.length }) : study.base;
}

/** Returns what was cut short. */
async function playFixed(study: Study, trial: Trial, { only, games }: RunOptions): Promise<string[]> {
  const stage = 'Playing the matchups';
  if (only !== undefined || games !== undefined) {
    await study.play(stage, only === undefined ? trial.upTo(games ?? 0) : trial.only(only));
    return [];
  }
  const { games: usual, work } = study.plan.limits;
  const learner = study.session.bestAgent?.chosen_by === 'tournament' ? study.plan.learner : undefined;
  const wanted = trial.matchupStats.map(({ matchup }) =>
    learner && !isMirror(matchup) ? learner.gamesAgainstRandom : usual,
  );
  await playAffordable(study, stage, trial, wanted, work * (learner?.mainShare ?? 1));
  // Findings rest on the best agent's games with itself, so those may take all of the work.
  const best = trial.matchupStats.at(-1) as MatchupStats;
  if (learner && best.workAGame * learner.games <= work)
    await study.play(stage, trial.upTo(Math.min(usual, learner.games)).slice(-1));
  if (study.isCutShort) return [];
  return trial.matchupStats.flatMap(({ matchup, games }, at) =>
    games.rows < wanted[at]
      ? [
          `${figure(wanted[at] - games.rows, 0)} of the usual ${figure(wanted[at])} games of ${matchupText(matchup)}: too slow`,
        ]
      : [],
  );
}

/** A misspelt reason would meet an expectation in silence. */
function unseenReasons(trial: Trial, expectations: readonly Expectation[]): string[] {
  const metrics = trial.metrics();
  const seen = Object.keys(metrics.endingReasons()).join(', ');
  return expectations
    .filter(({ metric }) => metrics.isUnseenReason(metric))
    .map(({ metric }) => `any game with the reason of ${metric}, so check its spelling: the reasons seen are ${seen}`);
}

function verdictsOf(
  study: Study,
  gate: GateResult | undefined,
): Pick<RunResult, 'expectations' | 'passed' | 'stopped'> {
  const expectations = gate?.expectations ?? [];
  const passed =
    study.played.crashed === 0 &&
    !study.session.missing.isPartial &&
    expectations.every(({ verdict }) => verdict === 'met');
  return { expectations, passed, stopped: gate?.stopped ?? null };
}
