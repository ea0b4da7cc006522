import { ALPHA, estimateIfAny } from '../../analysis/estimate.js';
import { firstSeatAdvantage } from '../../analysis/fairness.js';
import type { GameSource } from '../../input/load-game.js';
import { breakdowns, repetitions } from '../findings/breakdowns.js';
import { healthTests } from '../findings/health.js';
import { type HypothesisTest, settle } from '../findings/hypothesis-test.js';
import { Probes } from '../findings/probes.js';
import { reportFindings } from '../findings/reported.js';
import { startStudy } from '../new-study.js';
import { STRING, STUDY_OPTIONS, type StudyOptions } from '../options.js';
import type { StudyKind } from '../perform.js';
import { choosePlayers } from '../players/choose-players.js';
import type { Session } from '../session.js';
import { Study } from '../study.js';
import { headOf, summariseLengths } from '../summaries.js';
import type { GameRef } from '../variant.js';
import { awardsOf } from './awards.js';
import { type BrokenStacks, brokenStacks, type ForbiddenStack } from './broken-stacks.js';
import { confirmVerdicts } from './fresh-training.js';
import { inertModifiers } from './inert.js';
import { interactions } from './interactions.js';
import type { ModifierEffects, ModifierSummary } from './modifier-effects.js';
import { newFaultsBeside } from './new-faults.js';
import { parseSuite, Stacks, type Suite } from './stacks.js';
import { plannedScenarios, SweepGames } from './sweep-games.js';
import { averages, type SweepResult, summariseStack } from './sweep-result.js';

export interface SweepOptions extends StudyOptions {
  /** `all` unless given. */
  suite?: Suite;
  /** What to rank the modifiers by. `fun` unless given. */
  metric?: string;
}

export const SWEEP: StudyKind<SweepOptions, SweepResult> = {
  command: 'sweep',
  options: STUDY_OPTIONS.extend({ suite: STRING, metric: STRING }),
  study: sweepStudy,
};

/** Which modifiers make it better, and which stacks break it? */
export async function sweep(game: GameSource, options: SweepOptions = {}): Promise<SweepResult> {
  return (await startStudy(SWEEP, [game], options)).result;
}

async function sweepStudy(session: Session<SweepOptions>): Promise<SweepResult> {
  const { options } = session.request;
  const study = new Study(session);
  // A mistyped suite, or a game with nothing to sweep, is refused before any training.
  plannedScenarios(new Stacks(study), parseSuite(options.suite));
  await choosePlayers(study, study.base);
  const played = new SweepGames(study, options.suite, options.metric);
  const { suite, metric, scenarios, baseline } = played;
  const { effects, stopped } = await played.play();
  const pairs = interactions(played.controls, scenarios, metric);
  const pairTests = pairs.map(({ test }) => test);
  const probes = new Probes(study, baseline);
  const found = await findingsOf(played, probes, pairTests);
  const modifiers = rankModifiers(played, effects, found.forbidden);
  if (study.canJudgeFun) await confirmVerdicts(study, modifiers, probes.leftOut);
  // A verdict is advice, which neither a score that means little nor a part of the games can carry.
  const canAdvise = study.canJudgeFun && !session.missing.isPartial;
  for (const modifier of canAdvise ? [] : modifiers)
    Object.assign(modifier, { verdict: 'unsure', games_to_settle: null });
  const advantage = estimateIfAny(firstSeatAdvantage(baseline.sample()));
  return {
    ...headOf(study),
    suite,
    metric,
    summary: {
      total_games: study.played.asked,
      control_games: study.played.controls,
      ...averages(scenarios),
      baseline_first_seat_advantage: advantage,
      top_modifiers: modifiers,
    },
    scenarios: scenarios.map((scenario) => summariseStack(scenario, advantage)),
    ...summariseLengths(scenarios.flatMap(({ trial }) => trial.matchupStats)),
    skipped: played.skipped,
    pairs: pairs.map(({ pair }) => pair),
    awards: awardsOf(session, canAdvise ? modifiers : [], scenarios),
    stacks_to_forbid: found.forbidden.map(session.cite),
    ...reportFindings(session, found),
    stopped,
    left_out: probes.leftOut,
  };
}

async function findingsOf(played: SweepGames, probes: Probes, tests: readonly HypothesisTest[]): Promise<BrokenStacks> {
  const { study, scenarios } = played;
  const hasBaseline = scenarios[0].suite === 'baseline';
  if (!hasBaseline)
    probes.leftOut.push('the tests of balance and skill, which need the baseline suite, or the command run');
  const judged = await settle([...(hasBaseline ? await healthTests(study, probes) : []), ...tests], ALPHA);
  const broken = await brokenStacks(played);
  const inert = inertModifiers(played.controls, played.ids, scenarios);
  const trials = scenarios.map(({ trial }) => trial);
  const certain = [...breakdowns(study, trials), ...(hasBaseline ? repetitions(played.baseline) : [])];
  return {
    forbidden: broken.forbidden,
    findings: [...certain, ...broken.findings, ...judged.findings, ...inert.findings],
    unsettled: [...broken.unsettled, ...judged.unsettled, ...inert.unsettled],
  };
}

function rankModifiers(
  played: SweepGames,
  effects: ModifierEffects,
  forbidden: readonly ForbiddenStack<GameRef>[],
): ModifierSummary[] {
  const { modifiers } = played.study.book;
  const heightOf = ({ own_delta }: ModifierSummary): number => own_delta?.value ?? -Number.MAX_VALUE;
  const newFaults = newFaultsBeside(played.baseline);
  const faultsOf = (id: string): string[] => {
    const alone = played.scenarios.find(({ stack }) => stack.length === 1 && stack[0] === id);
    const isBroken = forbidden.some(({ stack, depth }) => depth === 1 && stack[0] === id);
    return [
      ...(isBroken ? ['broken_stack'] : []),
      ...(alone && played.baseline.games > 0 ? newFaults(alone.trial) : []),
    ];
  };
  return played.ids
    .map((id) => ({
      ...effects.summarise(id, modifiers.get(id)?.text ?? '', played.metric, played.gamesBehind(id)),
      new_findings: faultsOf(id),
    }))
    .sort((a, b) => heightOf(b) - heightOf(a));
}
