import { ALPHA, type Estimate, estimateIfAny } from '../../analysis/estimate.js';
import { firstSeatAdvantage } from '../../analysis/fairness.js';
import { type Findings, worstFirst } from '../../analysis/finding.js';
import { turnsHistogram } from '../../analysis/histogram.js';
import { InputError } from '../../engine/errors.js';
import type { GameSource } from '../../input/load-game.js';
import { workBudget } from '../budget.js';
import { type Evidence, gatherEvidence } from '../evidence.js';
import { breakdowns, repetitions } from '../findings/breakdowns.js';
import { healthSuspicions } from '../findings/health.js';
import { Probes } from '../findings/probes.js';
import { type Suspicion, settle } from '../findings/suspicion.js';
import { isNarrowEnough, Looks, type Precision, parsePrecisions, type Stop } from '../looks.js';
import { checkOptions, STUDY_OPTIONS, type StudyOptions } from '../options.js';
import type { Trial } from '../results.js';
import { journalFor } from '../stored/new-run.js';
import { Study } from '../study.js';
import { headOf } from '../summaries.js';
import { awardsOf } from './awards.js';
import { brokenStacks } from './broken-stacks.js';
import { Controls } from './controls.js';
import { inertModifiers } from './inert.js';
import { interactions, preparePairs } from './interactions.js';
import { depthsOf, parseSuite, type Skipped, Stacks, type Suite } from './stacks.js';
import { averages, type SweepResult, summariseStack } from './sweep-result.js';
import { isPremature, type ModifierSummary, type PlayedScenario, verdictOn, Worth } from './worth.js';

export interface SweepOptions extends StudyOptions {
  /** `all` unless given. */
  suite?: Suite;
  /** What to rank the modifiers by. `fun` unless given. */
  metric?: string;
}

/** The games a matchup of a sweep that is sized by its work. */
const FEWEST_GAMES = 10;
const MOST_GAMES = 1000;

/** Which modifiers make it better, and which stacks break it? */
export function sweep(game: GameSource, options: SweepOptions = {}): Promise<SweepResult> {
  return sweepAndKeep(game, options);
}

/** As `sweep`, and adds the games behind its awards and findings to `evidence`. */
export async function sweepAndKeep(game: GameSource, options: SweepOptions, evidence?: Evidence): Promise<SweepResult> {
  checkOptions(options, [...STUDY_OPTIONS, 'suite', 'metric']);
  return Study.with(journalFor('sweep', options), game, options, async (study) => {
    const result = await new Sweep(study, options).play();
    const awards = Object.values(result.awards).flatMap((award) => award ?? []);
    await gatherEvidence(study, [...awards, ...result.findings, ...result.unsettled], evidence);
    return result;
  });
}

class Sweep {
  private readonly suite: Suite;
  private readonly metric: string;
  private readonly precisions: Precision[];
  private readonly stacks: Stacks;
  private readonly controls: Controls;
  private readonly scenarios: PlayedScenario[];
  private readonly skipped: Skipped[];
  private readonly baseline: Trial;
  /** The modifiers that the suite ranks. */
  private readonly ids: readonly string[];
  /** Games a matchup: in each scenario, and behind each modifier's own delta. */
  private games = 0;
  private readonly gamesOf = new Map<string, number>();

  constructor(
    private readonly study: Study,
    private readonly options: SweepOptions,
  ) {
    this.suite = parseSuite(options.suite);
    this.precisions = parsePrecisions(options.until);
    this.metric = options.metric ?? this.precisions[0]?.metric ?? 'fun';
    this.stacks = new Stacks(study);
    const { scenarios, skipped } = this.stacks.plan(this.suite);
    if (scenarios.length === 0) {
      const count = this.stacks.ids.length;
      throw new InputError(
        `${study.game.name} has ${count || 'no'} modifiers that can be stacked, too few for the ${this.suite} suite. Try run instead.`,
      );
    }
    const matchups = study.matchups('all');
    this.ids = this.suite === 'baseline' ? [] : this.stacks.ids;
    this.skipped = skipped;
    this.scenarios = scenarios.map((each) => ({
      ...each,
      trial: study.trial(each.variant, matchups, { label: each.label }),
    }));
    this.controls = new Controls(study, this.stacks, matchups, depthsOf(this.suite));
    for (const { target, stack } of scenarios) if (target !== null) this.controls.reference([], stack.length);
    preparePairs(this.controls, this.scenarios);
    this.baseline = this.scenarios.find(({ suite }) => suite === 'baseline')?.trial ?? this.controls.reference([], 0);
  }

  async play(): Promise<SweepResult> {
    const { study, scenarios, metric } = this;
    await this.playScenarios();
    const looks = this.precisions.length > 0 ? new Looks(study, this.games) : undefined;
    const worth = new Worth(this.controls, scenarios, looks?.alpha ?? ALPHA);
    const stopped = looks ? await this.playUnsure(looks, worth) : null;
    const pairs = interactions(this.controls, scenarios, metric);
    const probes = new Probes(study, this.baseline);
    const found = await this.find(
      probes,
      pairs.map(({ suspicion }) => suspicion),
    );
    const modifiers = this.rank(worth);
    const advantage = estimateIfAny(firstSeatAdvantage(this.baseline.sample()));
    return {
      ...headOf(study),
      suite: this.suite,
      metric,
      summary: {
        total_games: study.played.asked,
        control_games: study.played.controls,
        ...averages(scenarios),
        baseline_first_seat_advantage: advantage,
        top_modifiers: modifiers,
      },
      scenarios: scenarios.map((scenario) => summariseStack(scenario, advantage)),
      turns_histogram: turnsHistogram(scenarios.flatMap(({ trial }) => trial.ledgers.map(({ lengths }) => lengths))),
      skipped: this.skipped,
      pairs: pairs.map(({ pair }) => pair),
      awards: awardsOf(modifiers, scenarios),
      ...found,
      stopped,
      left_out: probes.leftOut,
    };
  }

  private async playScenarios(): Promise<void> {
    const { study, options } = this;
    // With `until`, `games` is the cap on what follows.
    const asked = this.precisions.length > 0 ? undefined : options.games;
    const cap = options.games ?? MOST_GAMES;
    const stated =
      asked ?? (study.game.sweepGames && Math.min(study.game.sweepGames, options.games ?? Number.POSITIVE_INFINITY));
    await this.extendTo(stated ?? Math.min(FEWEST_GAMES, cap));
    this.checkNames();
    if (stated !== undefined || study.isCutShort) return;
    const times = Math.floor(workBudget(study) / study.played.work);
    await this.extendTo(Math.min(cap, MOST_GAMES, FEWEST_GAMES * Math.max(1, times)));
  }

  private async extendTo(games: number): Promise<void> {
    await this.study.play('Playing the scenarios', [
      ...this.scenarios.flatMap(({ trial }) => trial.upTo(games)),
      ...this.controls.referencesUpTo(games),
      ...this.controls.contrastGames(this.ids, this.games, games),
    ]);
    this.games = games;
    for (const id of this.ids) this.gamesOf.set(id, games);
  }

  private checkNames(): void {
    const trials = this.scenarios.map(({ trial }) => trial);
    this.study.checkBands(trials);
    const named = [...this.precisions.map(({ metric }) => [metric, '--until']), [this.metric, '--metric']];
    for (const [name, option] of this.study.isCutShort ? [] : named) {
      if (!trials.some((trial) => trial.metrics().names.includes(name))) trials[0].metrics().requireName(name, option);
    }
  }

  /** Spends further games only on the modifiers whose verdict is unsure and whose interval is still too wide. */
  private playUnsure(looks: Looks, worth: Worth): Promise<Stop> {
    const isOpen = (id: string, games: number): boolean =>
      this.precisions.some((precision) => {
        const delta = worth.ownDelta(id, precision.metric);
        return isPremature(delta, games) || (!isNarrowEnough(delta, precision) && isUnsure(precision.metric, delta));
      });
    let open = this.ids;
    let played = this.games;
    return looks.take(async (games) => {
      await this.study.play(
        `Playing up to ${games} games for ${open.length} unsure`,
        this.controls.contrastGames(open, played, games),
      );
      for (const id of open) this.gamesOf.set(id, games);
      played = games;
      open = open.filter((id) => isOpen(id, games));
      return open.length === 0;
    });
  }

  private async find(probes: Probes, suspicions: readonly Suspicion[]): Promise<Findings> {
    const { study, scenarios } = this;
    const hasBaseline = scenarios[0].suite === 'baseline';
    const judged = await settle([...(hasBaseline ? await healthSuspicions(study, probes) : []), ...suspicions], ALPHA);
    const broken = await brokenStacks(study, this.stacks, scenarios, this.games);
    const inert = inertModifiers(this.controls, this.ids, scenarios);
    const certain = [
      ...breakdowns(
        study,
        scenarios.map(({ trial }) => trial),
      ),
      ...(hasBaseline ? repetitions(this.baseline) : []),
    ];
    return {
      findings: worstFirst([...certain, ...broken.findings, ...judged.findings, ...inert.findings]),
      unsettled: worstFirst([...broken.unsettled, ...judged.unsettled, ...inert.unsettled]),
    };
  }

  private rank(worth: Worth): ModifierSummary[] {
    const { modifiers } = this.study.book;
    const heightOf = ({ own_delta }: ModifierSummary): number => own_delta?.value ?? -Number.MAX_VALUE;
    const gamesBehind = (id: string): number => {
      const asked = this.gamesOf.get(id) ?? 0;
      if (!this.study.isCutShort) return asked;
      return Math.min(asked, Math.max(0, ...this.controls.contrastsOf(id).map((each) => each.with.fewestGames)));
    };
    return this.ids
      .map((id) => worth.summarise(id, modifiers.get(id)?.text ?? '', this.metric, gamesBehind(id)))
      .sort((a, b) => heightOf(b) - heightOf(a));
  }
}

/** Only fun has verdicts; for another metric, the question is the sign. */
function isUnsure(metric: string, delta: Estimate | null): boolean {
  return metric === 'fun' ? verdictOn(delta) === 'unsure' : !delta || (delta.low <= 0 && delta.high >= 0);
}
