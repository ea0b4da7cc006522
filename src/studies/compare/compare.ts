import { isDeepStrictEqual } from 'node:util';
import { isMirror, parseMatchup } from '../../agents/matchup.js';
import { agentMetric } from '../../analysis/agent-metric.js';
import { ALPHA } from '../../analysis/estimate.js';
import type { Finding } from '../../analysis/finding.js';
import { type EndingCounts, Metrics } from '../../analysis/metrics.js';
import { Sample } from '../../analysis/sample.js';
import { InputError } from '../../engine/errors.js';
import { hasRivals } from '../../engine/game.js';
import { listOf } from '../../engine/lists.js';
import type { GameSource } from '../../input/load-game.js';
import { changeRules, type RuleOptions, settingsOf } from '../../input/rules/rule-options.js';
import { isRunId } from '../../store/runs.js';
import { playAffordable } from '../budget.js';
import { valueIn } from '../command.js';
import { crashes } from '../findings/breakdowns.js';
import { reportFinding } from '../findings/reported.js';
import { FROM_OPTIONS, type FromOptions } from '../from-replay.js';
import type { Incomplete } from '../missing-games.js';
import { loadOneSide, loadSide, startStudy } from '../new-study.js';
import { STRING, STRINGS, STUDY_OPTIONS, type StudyOptions, UNCHECKED } from '../options.js';
import type { Loaded, StudyKind } from '../perform.js';
import { matchupsWithCopies } from '../plan.js';
import { choosePlayers } from '../players/choose-players.js';
import type { Trial } from '../results.js';
import type { Session } from '../session.js';
import { parsePrecisions, type Stop, StoppingSchedule } from '../stopping-schedule.js';
import { Study } from '../study.js';
import { headOf, type MatchupHead, matchupHead, type ResultHead } from '../summaries.js';
import { changeIn, type MetricChange } from './change.js';
import { type SideBOptions, sideNames } from './side-names.js';
import { loadStoredSide, loadStoredSideB, type StoredSideB } from './stored-side.js';

export interface CompareOptions extends StudyOptions, FromOptions, SideBOptions {
  /** Stops as soon as the sign of this metric's difference is known. */
  decide?: string;
}

/** As the store keeps them. */
export type KeptOptions = CompareOptions & { storedB?: StoredSideB };

export interface CompareResult extends ResultHead, Incomplete {
  /** On each side. */
  games: number;
  matchups: MatchupHead[];
  endings: { a: EndingCounts; b: EndingCounts };
  ending_reasons: { a: Record<string, number>; b: Record<string, number> };
  metrics: Record<string, MetricChange>;
  /** What to call each side: what differs, where that is known. A result that Playproof 0.1.0 stored has no names. */
  side_names?: { a: string; b: string };
  /** Only crashes: `run` has the rest. */
  findings: Finding[];
  /** With `until` or `decide`: why play stopped. */
  stopped: Stop | null;
}

/** Each part of a comparison leaves a side with this many times the games that it had. */
const GROWTH = 4;
const FEWEST_IN_A_PART = 16;

interface Side {
  study: Study;
  trial: Trial;
  /** Its games when both sides last had the same ones. They are all that a partial report compares. */
  shared: Sample;
}

function noteShared(a: Side, b: Side): void {
  if (a.study.isCutShort) return;
  for (const side of [a, b]) {
    const { tallies, players } = side.trial.sample();
    side.shared = new Sample(
      tallies.map((tally) => tally.copy()),
      players,
      'game',
    );
  }
}

export const COMPARE: StudyKind<CompareOptions, CompareResult> = {
  command: 'compare',
  options: STUDY_OPTIONS.extend({
    ...FROM_OPTIONS,
    vsRules: UNCHECKED,
    vsWith: STRINGS,
    vs: UNCHECKED,
    decide: STRING,
  }),
  load: loadSides,
  study: compareStudy,
};

/** Did my change help? Both sides play the same seeds, so luck cancels. */
export function compare(game: GameSource, options?: CompareOptions): Promise<CompareResult>;
export function compare(game: GameSource, other: GameSource, options?: CompareOptions): Promise<CompareResult>;
export async function compare(
  game: GameSource,
  second: GameSource | CompareOptions = {},
  third: CompareOptions = {},
): Promise<CompareResult> {
  const [other, options] = isGameSource(second) ? [second, third] : [game, second];
  return (await startStudy(COMPARE, [game, other], options)).result;
}

function isGameSource(value: GameSource | CompareOptions): value is GameSource {
  return typeof value === 'string' || value instanceof URL || 'setup' in value;
}

async function loadSides(
  [game, other = game]: readonly GameSource[],
  given: CompareOptions,
): Promise<Loaded<CompareOptions>> {
  const loaded = isRunId(game) ? await loadStoredSide(game, given) : await loadOneSide([game], given);
  const {
    options,
    sides: [a],
    sideA,
  } = loaded;
  if (other !== game && isRunId(other)) {
    const { book, ...storedB } = await loadStoredSideB(other, given);
    const b = await changeRules(book, sideBRules(options), '--vs');
    return { ...loaded, options: { ...options, storedB } as KeptOptions, sides: [a, b] };
  }
  // Beside a stored run, the same game means its files as they are now.
  const source = other === game ? a.loaded.reference : other;
  const start = other === game && sideA === null ? a : await loadSide(source, options);
  return {
    ...loaded,
    sides: [a, await changeRules(start, sideBRules(options), '--vs')],
  };
}

function sideBRules({ vsRules, vsWith, vs }: CompareOptions): RuleOptions {
  return { rules: vsRules, with: vsWith, set: vs };
}

/** Side B, with the options that `run` would need to play it. */
function studyOfSideB(a: Study, { request }: Session<CompareOptions>): Study {
  const [, book] = request.sides;
  const { storedB }: KeptOptions = request.options;
  const options = storedB
    ? { ...request.options, rules: storedB.rules, with: storedB.with, set: storedB.set }
    : request.options;
  const { vsRules, vsWith, vs } = options;
  // A command applies every --set last, so one that side B has overridden must be given its new value.
  const asOnSideB = ([key, written]: [string, unknown]): [string, unknown][] => {
    const [before, after] = [valueIn(a.book, key), valueIn(book, key)];
    if (storedB || isDeepStrictEqual(before, after)) return [[key, written]];
    return after === undefined ? [] : [[key, after]];
  };
  const asRun: StudyOptions = {
    ...options,
    rules: [...listOf(options.rules), ...listOf(vsRules)],
    with: [...listOf(options.with), ...listOf(vsWith)],
    set: Object.fromEntries([...settingsOf(options.set).flatMap(asOnSideB), ...settingsOf(vs)]),
  };
  const b = new Study(a.session, book, asRun);
  const [seatsA, seatsB] = [a.base.scenario.players, b.base.scenario.players];
  if (seatsA !== seatsB) throw new InputError(`Side A has ${seatsA} seats and side B has ${seatsB}. Give --players.`);
  return b;
}

function sideOf(study: Study, label: string): Side {
  const matchups = matchupsWithCopies(study.game, study.plan);
  for (const { agents } of matchups) parseMatchup(study.base.scenario, agents);
  const trial = study.trial(study.base, matchups, { label });
  return { study, trial, shared: trial.sample() };
}

/**
 * The sides take turns at ever more of their games, so that a partial report has differences. Without `games`, side A
 * plays as many as half of the work allows, and side B follows.
 */
async function playInTurns(a: Side, b: Side, games: number | undefined): Promise<void> {
  const most = games ?? a.study.plan.limits.games;
  const shares = [1];
  while ((most * shares[0]) / GROWTH >= FEWEST_IN_A_PART) shares.unshift(shares[0] / GROWTH);
  for (const [at, share] of shares.entries()) {
    const [stageA, stageB] = ['A', 'B'].map((side) => `Playing side ${side}, part ${at + 1} of ${shares.length}`);
    const wanted = Math.ceil(most * share);
    if (games !== undefined) await a.study.play(stageA, a.trial.upTo(wanted));
    else await playAffordable(a.study, stageA, a.trial, wanted, (a.study.plan.limits.work / 2) * share);
    await b.study.play(stageB, b.trial.upTo(a.trial.matchupStats.map((stats) => stats.games.rows)));
    noteShared(a, b);
  }
}

async function compareStudy(session: Session<CompareOptions>): Promise<CompareResult> {
  const { options } = session.request;
  const studyA = new Study(session);
  const studyB = studyOfSideB(studyA, session);
  await choosePlayers(studyA, studyA.base);
  const [a, b] = [sideOf(studyA, 'a'), sideOf(studyB, 'b')];
  const { decide } = options;
  const precisions = parsePrecisions(options.until);
  const schedule = decide !== undefined || precisions.length > 0 ? new StoppingSchedule(a.study) : undefined;
  const rulesDiffer = a.study.base.rulesHash !== b.study.base.rulesHash;
  const metricsOf = ({ shared }: Side): Metrics => new Metrics(shared, session.model);
  const change = (name: string): MetricChange | undefined =>
    changeIn(name, metricsOf(b), metricsOf(a), a.study.model, {
      alpha: schedule?.alpha ?? ALPHA,
      rulesDiffer,
      hasRivals: hasRivals(a.study.base.scenario),
    });
  const playBoth = async (games: number | number[]): Promise<void> => {
    await a.study.play('Playing side A', a.trial.upTo(games));
    await b.study.play('Playing side B', b.trial.upTo(games));
    noteShared(a, b);
  };

  const stopped = await schedule?.take(async (games) => {
    await playBoth(games);
    if (a.study.isCutShort) return false;
    if (decide !== undefined) a.trial.metrics().requireName(decide, '--decide');
    for (const { metric } of precisions) a.trial.metrics().requireName(metric, '--until');
    const decided = decide === undefined ? undefined : change(decide);
    const isDecided =
      decide === undefined ||
      (decided !== undefined && decided.verdict !== 'unsettled' && schedule.trusts(decided.delta, games));
    return (
      isDecided &&
      precisions.every((precision) => schedule.isPrecise(change(precision.metric)?.delta, precision, games))
    );
  });
  if (!schedule) await playInTurns(a, b, options.games);
  a.study.checkBands([a.trial]);

  const [before, after] = [a, b].map(metricsOf);
  const unequal = a.trial.matchupStats.flatMap(({ matchup }) => (isMirror(matchup) ? [] : matchup.agents));
  const named = [...unequal.map(agentMetric), ...listOf(decide), ...precisions.map(({ metric }) => metric)];
  const changes = [...new Set([...before.names, ...after.names, ...named])].map(
    (name) => [name, change(name)] as const,
  );
  return {
    ...headOf(a.study),
    games: a.shared.rows,
    side_names: sideNames(session.request),
    matchups: a.trial.matchupStats.map(({ matchup }) => matchupHead(matchup)),
    left_out: [],
    endings: { a: before.endings(), b: after.endings() },
    ending_reasons: { a: before.endingReasons(), b: after.endingReasons() },
    metrics: Object.fromEntries(changes.flatMap(([name, each]) => (each ? [[name, each]] : []))),
    findings: [a, b].flatMap(({ study }, at) =>
      crashes(study).map((finding) => reportFinding(session, { ...finding, subject: `side ${'AB'[at]}` })),
    ),
    stopped: stopped ?? null,
  };
}
