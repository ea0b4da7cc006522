import type { Scenario } from '../../engine/game.js';
import { type FinalOutcome, leadersBy } from '../../engine/outcome.js';
import { payoffs } from '../../engine/payoffs.js';
import { copyGraph } from '../../engine/plain-data.js';
import { NO_POSITION } from '../../engine/position.js';
import { canEvaluate, type SearchContext } from './search-context.js';

/** In a game that can judge a state, random play stops after this many turns, or this many for each seat. */
const HORIZON_TURNS = 24;
const HORIZON_TURNS_A_SEAT = 4;
const FADE_A_TURN = 0.002;
const MOST_FADE = 0.1;

export function horizonOf({ game, players }: Scenario): number {
  return canEvaluate(game) ? Math.max(HORIZON_TURNS, HORIZON_TURNS_A_SEAT * players) : Number.POSITIVE_INFINITY;
}

/** One imagined game, from the searched position to a reward for each seat. */
export class Rollout {
  position = NO_POSITION;
  /** Turns imagined since `begin`. */
  turns = 0;
  /** From 0 to 1 for each seat, once `finish` has run. */
  readonly rewards: number[];
  /** For each seat, while `goesByScore`: what the scores were worth to it. */
  readonly scores: number[];
  /** Whether scores decide this move: the game is played for them, or every rollout so far has ended alike. */
  goesByScore = false;
  /** The first rollout's payoff, for this move. */
  private firstPayoff: number | undefined = undefined;

  private stuck = false;
  private readonly horizon: number;
  // With no rival to compare with, a value is judged against the range of those seen for this move.
  private lowest = 0;
  private highest = 0;

  constructor(private readonly context: SearchContext) {
    this.rewards = new Array<number>(context.scenario.players).fill(0.5);
    this.scores = this.rewards.slice();
    this.horizon = horizonOf(context.scenario);
  }

  get isOver(): boolean {
    return this.position.outcome !== undefined || this.stuck || this.turns >= this.context.turnsLeft;
  }

  forgetValues(): void {
    this.goesByScore = this.context.scenario.game.scores !== undefined;
    this.firstPayoff = undefined;
    this.lowest = Number.POSITIVE_INFINITY;
    this.highest = Number.NEGATIVE_INFINITY;
  }

  begin(): void {
    this.position = this.context.copier.sample();
    this.turns = 0;
    this.stuck = false;
  }

  /** The legal actions of a seat. If there are none, the game is over. */
  actions(seat: number): readonly unknown[] {
    const actions = this.context.simulator.actions(this.position, seat);
    if (actions.length === 0) this.stuck = true;
    return actions;
  }

  /** The index of an action that wins alone, at once and without chance, or -1. Where there are secrets, none is sure. */
  sureWin(seat: number, actions: readonly unknown[]): number {
    const { simulator, copier, random, scenario, playsForScore } = this.context;
    if (scenario.game.view || playsForScore || this.goesByScore) return -1;
    copier.inspect(this.position);
    return actions.findIndex((action) => {
      const after = copier.copy(this.position);
      const draws = random.draws;
      simulator.step(after, seat, copyGraph(action));
      return after.outcome && random.draws === draws && payoffs(scenario, after.outcome, [])[seat] === 1;
    });
  }

  playTurn(seat: number, action: unknown): void {
    this.context.simulator.step(this.position, seat, action);
    this.turns++;
  }

  playAtOnce(seats: readonly number[], actions: readonly unknown[]): void {
    this.context.simulator.stepAtOnce(this.position, seats, actions);
    this.turns += seats.length;
  }

  /** Plays on at random, and fills in `rewards`. */
  finish(seat: number): void {
    const { simulator, random } = this.context;
    const last = this.turns + this.horizon;
    while (!this.isOver && this.turns < last) {
      const turn = simulator.turn(this.position);
      if (typeof turn === 'number') {
        const actions = this.actions(turn);
        if (!this.stuck) this.playTurn(turn, actions[random.int(actions.length)]);
      } else {
        this.playRandomRound(turn);
      }
    }
    if (this.context.playsForScore) this.rewardScores();
    else this.rewardResult(seat);
  }

  private rewardScores(): void {
    const { position, scores, context } = this;
    if (position.outcome) payoffs(context.scenario, position.outcome, scores);
    else for (let seat = 0; seat < scores.length; seat++) scores[seat] = context.evaluate(position, seat);
  }

  private rewardResult(seat: number): void {
    const { position, rewards, context } = this;
    const outcome = position.outcome ?? (context.hasRivals ? this.leaders() : undefined);
    if (outcome) payoffs(context.scenario, outcome, rewards);
    else rewards.fill(this.rewardWithoutRivals(seat));
    if (this.goesByScore) this.noteTie(rewards[seat]);
    this.fade();
  }

  private noteTie(payoff: number): void {
    const { position, scores, context } = this;
    this.firstPayoff ??= payoff;
    this.goesByScore = payoff === this.firstPayoff && !!position.outcome && context.breaksTiesByScore(position.outcome);
    if (this.goesByScore)
      for (let seat = 0; seat < scores.length; seat++) scores[seat] = context.standing(position, seat);
  }

  private playRandomRound(seats: readonly number[]): void {
    const choices = seats.map((seat) => this.actions(seat));
    if (seats.length === 0) this.stuck = true;
    if (this.stuck) return;
    const actions = choices.map((legal) => this.context.random.pick(legal));
    this.playAtOnce([...seats], actions);
  }

  /** A far-off result is pulled a little toward even, so that a quicker win and a later loss are better. */
  private fade(): void {
    const { rewards } = this;
    const fade = Math.min(MOST_FADE, this.turns * FADE_A_TURN);
    const even = this.context.hasRivals ? 1 / rewards.length : 0.5;
    for (let seat = 0; seat < rewards.length; seat++) rewards[seat] += (even - rewards[seat]) * fade;
  }

  /** Whoever stands best is taken to win, which needs no knowledge of the scale of `evaluate`. */
  private leaders(): FinalOutcome {
    const { rewards, context, position } = this;
    const scores = context.scenario.game.evaluate ? undefined : context.simulator.scores(position);
    for (let seat = 0; seat < rewards.length; seat++)
      rewards[seat] = scores ? scores[seat] : context.evaluate(position, seat);
    const teams = context.simulator.teams(position);
    return { winners: leadersBy(rewards, teams), teams };
  }

  /** Between a loss and a win, however good or bad the value. */
  private rewardWithoutRivals(seat: number): number {
    if (this.isOver) return 0;
    const value = this.context.evaluate(this.position, seat);
    this.lowest = Math.min(this.lowest, value);
    this.highest = Math.max(this.highest, value);
    const range = this.highest - this.lowest;
    return range > 0 ? 0.1 + (0.8 * (value - this.lowest)) / range : 0.5;
  }
}
