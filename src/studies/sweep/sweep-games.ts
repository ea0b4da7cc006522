import { ALPHA, type Estimate } from '../../analysis/estimate.js';
import { counted } from '../../analysis/figures.js';
import { total } from '../../analysis/measure.js';
import { InputError } from '../../engine/errors.js';
import type { GameRange } from '../../runner/batch.js';
import { isFromFirstRelease } from '../plan.js';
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
  private knownRepeats: readonly number[] | undefined;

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
    if (this.precisions.length === 0) return { effects: await this.playUnsureOnce(), stopped: null };
    const schedule = new StoppingSchedule(this.study, this.games);
    const effects = new ModifierEffects(this.controls, this.scenarios, schedule.alpha);
    return { effects, stopped: await this.playUntilSettled(schedule, effects) };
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
    const { study, controls, ids } = this;
    const range = { from: this.games, to: games };
    const sharesGames = !isFromFirstRelease(study.plan) && this.suite !== 'pairs';
    await study.play('Playing the scenarios', [
      ...this.scenarios.flatMap(({ trial, suite, stack }) =>
        sharesGames && suite === 'forced_first' ? controls.shareGames(stack[0], trial.upTo(games)) : trial.upTo(games),
      ),
      ...controls.referencesUpTo(games),
      ...controls.contrastGames(ids, range, sharesGames),
    ]);
    await study.play('Playing more of the quick matchups', controls.repeatedGames(ids, range, this.repeats()));
    this.games = games;
    for (const id of ids) this.gamesOf.set(id, games);
  }

  /** For each matchup, how many times the games of the slowest. The square root of the saving makes the best use of the work. */
  private repeats(): readonly number[] {
    if (this.knownRepeats) return this.knownRepeats;
    const { matchups, verdicts } = this.study.plan;
    const works = matchups.map((_matchup, at) => total(this.scenarios.map(({ trial }) => trial.matchupStats[at].work)));
    const timesOf = (work: number): number => Math.round(Math.sqrt(Math.max(...works) / work)) || 1;
    this.knownRepeats = works.map((work) => Math.min(verdicts?.mostRepeats ?? 1, timesOf(work)));
    return this.knownRepeats;
  }

  private async playMore(ids: readonly string[], range: GameRange): Promise<void> {
    const { study, controls } = this;
    await study.play(`Playing more games for ${counted(ids.length, 'unsure modifier')}`, [
      ...controls.contrastGames(ids, range),
      ...controls.repeatedGames(ids, range, this.repeats()),
    ]);
    for (const id of ids) this.gamesOf.set(id, range.to);
  }

  /** Unless the user set the games, those that are unsure get more. That is two looks, and each has half of the 5%. */
  private async playUnsureOnce(): Promise<ModifierEffects> {
    const { study, games } = this;
    const factor =
      study.options.games === undefined && study.canJudgeFun ? study.plan.verdicts?.unsureFactor : undefined;
    const effects = new ModifierEffects(this.controls, this.scenarios, factor ? ALPHA / 2 : ALPHA);
    if (!factor || study.isCutShort) return effects;
    const unsure = this.ids.filter((id) => isUnsure('fun', effects.ownDelta(id, 'fun')));
    await this.playMore(unsure, { from: games, to: Math.round(games * factor) });
    return effects;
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
  private playUntilSettled(schedule: StoppingSchedule, effects: ModifierEffects): Promise<Stop> {
    const isOpen = (id: string, games: number): boolean =>
      this.precisions.some((precision) => {
        const delta = effects.ownDelta(id, precision.metric);
        return isPremature(delta, games) || (!isNarrowEnough(delta, precision) && isUnsure(precision.metric, delta));
      });
    let open = this.ids;
    let played = this.games;
    return schedule.take(async (games) => {
      await this.playMore(open, { from: played, to: games });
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
