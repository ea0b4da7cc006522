import { ALPHA, type Estimate } from '../../analysis/estimate.js';
import { InputError } from '../../engine/errors.js';
import type { Trial } from '../results.js';
import { isNarrowEnough, type Precision, parsePrecisions, type Stop, StoppingSchedule } from '../stopping-schedule.js';
import type { Study } from '../study.js';
import { Controls } from './controls.js';
import { preparePairs } from './interactions.js';
import { isPremature, ModifierEffects, type PlayedScenario, verdictOn } from './modifier-effects.js';
import { depthsOf, parseSuite, type Skipped, Stacks, type Suite } from './stacks.js';

export function plannedScenarios(stacks: Stacks, suite: Suite): ReturnType<Stacks['plan']> {
  const planned = stacks.plan(suite);
  if (planned.scenarios.length > 0) return planned;
  throw new InputError(
    `${stacks.study.game.name} has ${stacks.ids.length || 'no'} modifiers that can be stacked, too few for the ${suite} suite. Try run instead.`,
  );
}

/** A sweep's scenarios and controls, and how many games each of them gets. */
export class SweepGames {
  readonly suite: Suite;
  readonly metric: string;
  readonly stacks: Stacks;
  readonly controls: Controls;
  readonly scenarios: PlayedScenario[];
  readonly skipped: Skipped[];
  readonly baseline: Trial;
  /** The modifiers that the suite ranks. */
  readonly ids: readonly string[];
  /** Games a matchup in each scenario. */
  games = 0;
  private readonly gamesOf = new Map<string, number>();
  private readonly precisions: Precision[];

  constructor(
    readonly study: Study,
    suite: string | undefined,
    metric: string | undefined,
  ) {
    this.suite = parseSuite(suite);
    this.precisions = parsePrecisions(study.options.until);
    this.metric = metric ?? this.precisions[0]?.metric ?? 'fun';
    this.stacks = new Stacks(study);
    const { scenarios, skipped } = plannedScenarios(this.stacks, this.suite);
    const { matchups } = study.plan;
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

  /** `effects` has intervals that hold however early `until` stopped play. */
  async play(): Promise<{ effects: ModifierEffects; stopped: Stop | null }> {
    await this.playScenarios();
    const schedule = this.precisions.length > 0 ? new StoppingSchedule(this.study, this.games) : undefined;
    const effects = new ModifierEffects(this.controls, this.scenarios, schedule?.alpha ?? ALPHA);
    return { effects, stopped: schedule ? await this.playUnsure(schedule, effects) : null };
  }

  /** Games a matchup behind the modifier's own delta. */
  gamesBehind(id: string): number {
    const asked = this.gamesOf.get(id) ?? 0;
    if (!this.study.isCutShort) return asked;
    return Math.min(asked, Math.max(0, ...this.controls.contrastsOf(id).map((each) => each.with.fewestGames)));
  }

  private async playScenarios(): Promise<void> {
    const { study } = this;
    const { options, game } = study;
    const { fewestSweepGames: fewest, mostSweepGames: most, work } = study.plan.limits;
    // With `until`, `games` is the cap on what follows.
    const asked = this.precisions.length > 0 ? undefined : options.games;
    const cap = options.games ?? most;
    const stated = asked ?? (game.sweepGames && Math.min(game.sweepGames, options.games ?? Number.POSITIVE_INFINITY));
    await this.extendTo(stated ?? Math.min(fewest, cap));
    this.checkNames();
    if (stated !== undefined || study.isCutShort) return;
    const times = Math.floor(work / study.played.work);
    await this.extendTo(Math.min(cap, most, fewest * Math.max(1, times)));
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
  private playUnsure(schedule: StoppingSchedule, effects: ModifierEffects): Promise<Stop> {
    const isOpen = (id: string, games: number): boolean =>
      this.precisions.some((precision) => {
        const delta = effects.ownDelta(id, precision.metric);
        return isPremature(delta, games) || (!isNarrowEnough(delta, precision) && isUnsure(precision.metric, delta));
      });
    let open = this.ids;
    let played = this.games;
    return schedule.take(async (games) => {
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
}

/** Only fun has verdicts; for another metric, the question is the sign. */
function isUnsure(metric: string, delta: Estimate | null): boolean {
  return metric === 'fun' ? verdictOn(delta) === 'unsure' : !delta || (delta.low <= 0 && delta.high >= 0);
}
