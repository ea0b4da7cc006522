import { InputError } from '../engine/errors.js';
import { COMPONENTS, type Component } from '../engine/fun-settings.js';
import { ENDINGS, type Ending } from '../engine/match.js';
import { suggestName } from '../engine/names.js';
import { agentMetric } from './agent-metric.js';
import { COLUMN } from './columns.js';
import { ALPHA, type Estimate, estimateIfAny, estimateOf, roundedEstimate } from './estimate.js';
import { GAPS } from './fairness.js';
import { type Components, componentsOf, type FunModel, funOf } from './fun-model.js';
import { differenceOf, isMeasured, type Measure, total, UNMEASURED } from './measure.js';
import type { Sample } from './sample.js';
import { amongWinnersRate, hasSplitWins } from './standings.js';
import { tagWinRate } from './tags.js';
import { byLearnerCopy, withTrainingLuck } from './training-luck.js';

const FUN_DECIMALS = 3;

const ENDING_RATES: Record<string, Ending> = {
  draw_rate: 'draw',
  stall_rate: 'max_turns',
  dead_end_rate: 'no_legal_actions',
  crash_rate: 'error',
};

/** The built-in metrics that each game has a figure for: by their whole names, and by how their names start. */
export const RECORDED = [
  'turns',
  'game_turns',
  'events_per_turn',
  'lead_changes',
  'comeback_rate',
  'early_leader_win_rate',
];
export const RECORDED_FAMILIES = /^(score|team_win_rate)\./;
/** These are built in, but the game's own code gives their figures. */
const FROM_THE_GAME = /^(game_turns$|score\.)/;
/** These only repeat `win_rate.N` and `seat_gap` unless rivals have split a win. */
const AMONG_WINNERS = /^among_winners_(rate\.\d+|gap)$/;
const REASON_RATE = 'reason_rate.';
/** These are measured only when they are named, since a game may have thousands of tags. */
const ON_REQUEST = /^(agent|tag)_win_rate\./;

/** Whether a metric is built in, and lies from 0 to 1. */
export function isShare(name: string): boolean {
  return (
    Object.hasOwn(ENDING_RATES, name) ||
    GAPS.has(name) ||
    /^((win|among_winners)_rate\.\d+|((team|agent|tag)_win|reason)_rate\..+|(timeout|comeback|early_leader_win)_rate)$/.test(
      name,
    )
  );
}

/** `scored` is there only if some game ended so. */
export type EndingCounts = Record<Exclude<Ending, 'scored'>, number> & { scored?: number };

/** The named figures of a sample of games. */
export class Metrics {
  private readonly formulas = new Map<string, () => Measure>();
  private copies: Metrics[] | undefined;
  private knownComponents: Components | undefined;

  /** `scenario` holds all the matchups of which `sample` is a part, whose fairness each of them takes. */
  constructor(
    readonly sample: Sample,
    private readonly model: FunModel,
    private readonly scenario: Sample = sample,
  ) {
    const define = this.formulas.set.bind(this.formulas);
    define('turns', () => sample.mean(COLUMN.metric('turns')));
    define('fun', () => funOf(this.components, model));
    for (const [name, ending] of Object.entries(ENDING_RATES)) define(name, () => endingRate(sample, [ending]));
    for (let seat = 0; seat < sample.players; seat++) define(`win_rate.${seat}`, () => sample.rate(COLUMN.win(seat)));
    for (let seat = 0; seat < sample.players; seat++)
      define(`among_winners_rate.${seat}`, () => amongWinnersRate(sample, seat));
    for (const reason of sample.namesIn(COLUMN.reason)) define(REASON_RATE + reason, () => reasonRate(sample, reason));
    for (const agent of sample.namesIn(COLUMN.agentWin))
      define(agentMetric(agent), () => sample.rate(COLUMN.agentWin(agent)));
    for (const tag of sample.namesIn(COLUMN.had)) define(`tag_win_rate.${tag}`, () => tagWinRate(sample, tag));
    for (const [name, gap] of GAPS) define(name, () => gap(sample));
    if (sample.has(COLUMN.timeouts(0))) define('timeout_rate', () => timeoutRate(sample));
    for (const name of sample.namesIn(COLUMN.metric)) define(name, () => sample.mean(COLUMN.metric(name)));
  }

  /** Those worth reporting. */
  get names(): string[] {
    const isSplit = hasSplitWins(this.sample);
    return [...this.formulas.keys()].filter(
      (name) =>
        ((isSplit || !AMONG_WINNERS.test(name)) && !ON_REQUEST.test(name)) || this.sample.has(COLUMN.metric(name)),
    );
  }

  get ownNames(): string[] {
    const isRecorded = (name: string): boolean => RECORDED.includes(name) || RECORDED_FAMILIES.test(name);
    return this.sample.namesIn(COLUMN.metric).filter((name) => FROM_THE_GAME.test(name) || !isRecorded(name));
  }

  get components(): Components {
    // Crashed games pull a score down, but where there is nothing else there is nothing to score.
    this.knownComponents ??= this.sample.hasSoundGames
      ? componentsOf(this.sample, this.model, this.scenario)
      : componentsOf(
          this.sample.where(() => false),
          this.model,
        );
    return this.knownComponents;
  }

  /** Undefined if there is no such metric, or no game has a figure for it. */
  measure(name: string): Measure | undefined {
    const { sample } = this;
    if (sample.rows === 0) return undefined;
    // A reason that only the other side of a comparison has seen has a rate here too.
    const unseen = (): Measure | undefined =>
      name.startsWith(REASON_RATE) && sample.scope === 'game'
        ? reasonRate(sample, name.slice(REASON_RATE.length))
        : undefined;
    const measure = (this.formulas.get(name) ?? unseen)();
    if (!isMeasured(measure)) return undefined;
    this.copies ??= byLearnerCopy(sample).map((part) => new Metrics(part, this.model));
    return withTrainingLuck(
      measure,
      this.copies.flatMap((copy) => copy.measure(name)?.value ?? []),
    );
  }

  /** The games that have a figure for the metric. */
  gamesWith(name: string): number {
    const column = COLUMN.metric(name);
    return this.sample.has(column) ? this.sample.count(column).value : this.measure(name) ? this.sample.rows : 0;
  }

  /** A game that gives reasons may have one that no game ended for, which is often just what its designer wants. */
  isUnseenReason(name: string): boolean {
    return name.startsWith(REASON_RATE) && !this.formulas.has(name) && this.sample.hasAny(COLUMN.reason);
  }

  /** `option` is where the user named the metric. */
  requireName(name: string, option: string): void {
    if (this.formulas.has(name) || this.isUnseenReason(name) || !this.sample.hasSoundGames) return;
    throw new InputError(
      `${option}: there is no metric ${JSON.stringify(name)}. ${suggestName(name, ON_REQUEST.test(name) ? [...this.formulas.keys()] : this.names)}`,
    );
  }

  estimates(alpha = ALPHA): Record<string, Estimate> {
    const entries = this.names.flatMap((name) => {
      const measure = this.measure(name);
      return measure ? [[name, estimateOfMetric(name, measure, alpha)] as const] : [];
    });
    return Object.fromEntries(entries);
  }

  /** Null for a component that is not set. */
  componentEstimates(): Record<Component, Estimate | null> {
    const entries = COMPONENTS.map((component) => [component, estimateIfAny(this.components[component])]);
    return Object.fromEntries(entries);
  }

  endings(): EndingCounts {
    const entries = ENDINGS.map((ending) => [ending, this.sample.sum(COLUMN.ended(ending)).value]);
    return Object.fromEntries(entries.filter(([ending, games]) => ending !== 'scored' || games));
  }

  /** The games that ended for each reason, commonest first. */
  endingReasons(): Record<string, number> {
    const { sample } = this;
    const counts = sample
      .namesIn(COLUMN.reason)
      .map((reason) => [reason, sample.sum(COLUMN.reason(reason)).value] as const);
    return Object.fromEntries(counts.sort(([, a], [, b]) => b - a));
  }
}

/** Also for a difference in the metric. */
export function estimateOfMetric(name: string, measure: Measure, alpha = ALPHA): Estimate {
  return roundedEstimate(estimateOf(measure, alpha), name === 'fun' ? FUN_DECIMALS : undefined);
}

/** B minus A, paired by seed. Where both played the very same games, it is exactly 0. */
export function metricDelta(name: string, b: Metrics, a: Metrics): Measure {
  const [after, before] = [b.measure(name), a.measure(name)];
  if (!after || !before) return UNMEASURED;
  const delta = differenceOf(after, before);
  const isUnchanged = Math.abs(delta.value) < 1e-9 && b.sample.isSameAs(a.sample);
  return isUnchanged ? { value: 0, without: delta.without.map(() => 0), range: [0, 0] } : delta;
}

/** The share of games that end in one of these ways. */
export function endingRate(sample: Sample, endings: readonly Ending[]): Measure {
  return rateOfGames(sample, endings.map(COLUMN.ended));
}

function reasonRate(sample: Sample, reason: string): Measure {
  return rateOfGames(sample, [COLUMN.reason(reason)]);
}

/** The share of all games that have a 1 in one of these columns. */
function rateOfGames(sample: Sample, columns: readonly string[]): Measure {
  const counts = columns.map((column) => sample.sum(column));
  const rate = sample.asRate([sample.count(COLUMN.win(0)), ...counts], ([games, ...ended]) => total(ended) / games);
  return { ...rate, rate: rate.rate && { ...rate.rate, isExact: rate.rate.seeds === sample.rows } };
}

function timeoutRate(sample: Sample): Measure {
  const [timeouts, turns] = [sample.sumOverSeats(COLUMN.timeouts), sample.sumOverSeats(COLUMN.seatTurns)];
  return sample.asRate([timeouts, turns], ([late, all]) => late / all);
}
