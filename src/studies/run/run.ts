import { isMirror, matchupText } from '../../agents/matchup.js';
import { ALPHA } from '../../analysis/estimate.js';
import { figure } from '../../analysis/figures.js';
import type { Findings } from '../../analysis/finding.js';
import type { MatchupStats } from '../../analysis/matchup-stats.js';
import { InputError } from '../../engine/errors.js';
import { canSearch } from '../../engine/game.js';
import { readClaims } from '../../input/claims-file.js';
import type { GameSource } from '../../input/load-game.js';
import { modifierIds, type OneOrMore } from '../../input/rules/rule-options.js';
import { playAffordable } from '../budget.js';
import { type Expectation, type ExpectationResult, parseExpectation } from '../expectation.js';
import { judgedMirrors } from '../findings/balance.js';
import { breakdowns, repetitions } from '../findings/breakdowns.js';
import { healthTests } from '../findings/health.js';
import { settle } from '../findings/hypothesis-test.js';
import { Probes } from '../findings/probes.js';
import type { Incomplete } from '../missing-games.js';
import { startStudy } from '../new-study.js';
import { STRINGS, STUDY_OPTIONS, type StudyOptions, wholeNumber } from '../options.js';
import type { StudyKind } from '../perform.js';
import { strongestMatchups } from '../plan.js';
import { choosePlayers } from '../players/choose-players.js';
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
import { type GateResult, playUntilSettled } from './gate.js';
import { climbLadder, type Rung } from './ladder.js';
import { type ActionSummary, summariseActions, summariseTags, type TagSummary } from './usage.js';

export interface RunOptions extends StudyOptions {
  /** Plays just the game with this number, from 0, of each matchup. */
  only?: number;
  /** Modifiers on top of all other changes, as a sweep's scenario has them. */
  stack?: OneOrMore<string>;
  /** What the game's `atDepth` is given: the length of the stack, unless given. */
  depth?: number;
  /** Such as `'win_rate.0 < 0.55'`, or `@FILE`. Games are played until each is settled. */
  expect?: OneOrMore<string>;
}

export interface RunResult extends ResultHead, ScenarioSummary, Lengths, Findings, Incomplete {
  distinct_games: number;
  /** Games played beside those asked for, for the ladder and to test findings. */
  control_games: number;
  tags: Record<string, TagSummary>;
  /** By matchup, and then by kind of action. */
  actions: Record<string, Record<string, ActionSummary>>;
  ladder: Rung[];
  expectations: ExpectationResult[];
  /** Whether no game threw and every expectation was met. */
  passed: boolean;
  /** With `until` or `expect`: why play stopped. */
  stopped: Stop | null;
}

export const RUN: StudyKind<RunOptions, RunResult> = {
  command: 'run',
  options: STUDY_OPTIONS.extend({
    only: wholeNumber(0, 1e9),
    stack: STRINGS,
    depth: wholeNumber(0, 1000),
    expect: STRINGS,
  }),
  study: runStudy,
};

/** Is this game healthy? */
export async function run(game: GameSource, options: RunOptions = {}): Promise<RunResult> {
  return (await startStudy(RUN, [game], options)).result;
}

async function runStudy(session: Session<RunOptions>): Promise<RunResult> {
  const { options } = session.request;
  const study = new Study(session);
  const expectations = await readClaims(options.expect, '--expect', parseExpectation);
  const precisions = parsePrecisions(options.until);
  const isGated = expectations.length + precisions.length > 0;
  if (isGated && options.only !== undefined)
    throw new InputError('--only plays one game, so it cannot go with --expect or --until.');
  const isFullReport = options.only === undefined && expectations.length === 0;
  const variant = variantOf(study, options);
  await choosePlayers(study, variant, isFullReport);
  const matchups = expectations.length > 0 ? strongestMatchups(study.plan) : study.plan.matchups;

  // Play the games that were asked for.
  const trial = study.trial(variant, matchups, { label: '' });
  const gate = isGated ? await playUntilSettled(study, trial, expectations, precisions) : undefined;
  const cutShort = gate ? [] : await playFixed(study, trial, options);
  if (options.only === undefined) study.checkBands([trial]);

  // Judge them. A question that they cannot answer gets further games.
  const probes = new Probes(study, trial);
  const tests = isFullReport ? await healthTests(study, probes) : [];
  const judged = await settle(tests, gate?.alpha ?? ALPHA);
  const ladder = isFullReport && options.agents === undefined ? await climbLadder(probes.forLadder()) : [];
  const findings = [...breakdowns(study, [trial]), ...judged.findings, ...repetitions(trial)];
  const blind =
    options.agents === undefined && !canSearch(study.game)
      ? ['every agent that searches: the game has a view but no imagine']
      : [];
  return {
    ...headOf(study, variant),
    ...summariseScenario(trial, gate?.alpha),
    distinct_games: trial.distinctGames,
    control_games: study.played.controls,
    ...summariseLengths(trial.matchupStats),
    tags: summariseTags(trial.sample(), judgedMirrors(study.plan, trial.sample())),
    actions: summariseActions(trial.sample()),
    ladder,
    findings: findings.map(session.cite),
    unsettled: judged.unsettled.map(session.cite),
    ...verdictsOf(study, gate),
    left_out: [...blind, ...cutShort, ...probes.leftOut, ...unseenReasons(trial, expectations)],
  };
}

function variantOf(study: Study, { stack: written, depth }: RunOptions): Variant {
  const stack = modifierIds(written);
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
