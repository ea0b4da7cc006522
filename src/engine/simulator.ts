import { Copier } from './copier.js';
import { wrongAnswer } from './errors.js';
import { type External, externalOf } from './external.js';
import {
  type Context,
  canSearch,
  type Emit,
  type Game,
  type GameEvent,
  type Outcome,
  type OwnMetrics,
  type PlayContext,
  playsForScore,
  type Scenario,
} from './game.js';
import { completeOutcome, type FinalOutcome } from './outcome.js';
import type { Position } from './position.js';
import type { Random } from './random.js';

export const DEFAULT_MAX_TURNS = 1000;

type Mutable<T> = { -readonly [Key in keyof T]: T[Key] };

export interface SimulatorOptions {
  emit?: Emit;
  /** A round has changed the phase. The position still has the old number, and `startPhase` has not yet run. */
  onPhaseEnd?(next: number): void;
  /** Leaves a new phase unstarted, for a search that goes no further. */
  stopsAtPhaseEnd?: boolean;
}

/** Runs a scenario's rules. Matches, search and `check` all play through one, each with its own chance. */
export class Simulator {
  /** Undefined if the game cannot be copied, and so cannot be searched. */
  readonly copier: Copier | undefined;
  private readonly game: Game;
  private readonly external: External | undefined;
  /** Whether the game's own outcome is all that payoffs need. */
  private readonly hasPlainOutcome: boolean;
  private cap: number | undefined = undefined;
  // Two contexts are reused, since building one for each call would cost more than most calls.
  private readonly looking: Mutable<Context>;
  private readonly changing: Mutable<PlayContext>;

  constructor(
    private readonly scenario: Scenario,
    random: Random,
    private readonly options: SimulatorOptions = {},
  ) {
    const { game, rules, players } = scenario;
    this.game = game;
    this.external = externalOf(game);
    this.hasPlainOutcome = !game.teams && !playsForScore(game);
    this.copier = canSearch(game) ? new Copier(scenario, random) : undefined;
    this.looking = { players, rules, seat: -1 };
    this.changing = { players, rules, seat: -1, random, emit: options.emit };
  }

  /** Asked for in play, so that a `maxTurns` which throws ends a game, as any other member does. */
  get maxTurns(): number {
    if (this.cap === undefined) {
      const { maxTurns = DEFAULT_MAX_TURNS } = this.game;
      this.cap = typeof maxTurns === 'function' ? maxTurns(this.look(-1)) : maxTurns;
    }
    return this.cap;
  }

  start(): Position {
    const state = this.game.setup(this.change(-1));
    return { state, phase: this.phaseOf(state), outcome: this.outcomeOf(state) };
  }

  /** Plays a round of one turn. */
  step(position: Position, seat: number, action: unknown): void {
    this.game.apply(position.state, action, this.change(seat));
    this.endRound(position);
  }

  /** Plays a round of seats that chose at once. `beforeTurn` gets the index of each as its turn comes. */
  stepAtOnce(
    position: Position,
    seats: readonly number[],
    actions: readonly unknown[],
    beforeTurn?: (at: number) => void,
  ): void {
    for (let at = 0; at < seats.length; at++) {
      beforeTurn?.(at);
      this.game.apply(position.state, actions[at], this.change(seats[at]));
    }
    this.game.resolve?.(position.state, this.change(-1));
    this.endRound(position);
  }

  turn({ state }: Position): number | readonly number[] {
    return this.game.turn(state, this.look(-1));
  }

  actions({ state }: Position, seat: number): readonly unknown[] {
    return this.game.actions(state, this.look(seat));
  }

  /** It may be the state itself, so copy what you keep. */
  view({ state }: Position, seat: number): unknown {
    if (this.game.view) return this.game.view(state, this.look(seat));
    return this.external ? this.external.view(state, seat) : state;
  }

  scores({ state }: Pick<Position, 'state'>): readonly number[] | undefined {
    return this.game.scores?.(state, this.look(-1));
  }

  /** For scores that a result rests on. Search leaves out the check. */
  finiteScores(position: Pick<Position, 'state'>): readonly number[] {
    const scores = this.scores(position);
    const { players } = this.scenario;
    if (scores?.length === players && scores.every(Number.isFinite)) return scores;
    throw wrongAnswer('scores', scores, `an array with a finite number for each of the ${players} seats`);
  }

  teams({ state }: Pick<Position, 'state'>): readonly string[] | undefined {
    if (!this.game.teams) return undefined;
    const teams = this.game.teams(state, this.look(-1));
    const { players } = this.scenario;
    if (Array.isArray(teams) && teams.length === players && teams.every((team) => typeof team === 'string' && team))
      return teams;
    throw wrongAnswer('teams', teams, `an array with the name of a team for each of the ${players} seats`);
  }

  gameTurns({ state }: Position): number | undefined {
    if (!this.game.gameTurns) return undefined;
    const turns = this.game.gameTurns(state, this.look(-1));
    if (Number.isFinite(turns) && turns >= 0) return turns;
    throw wrongAnswer('gameTurns', turns, 'a number, 0 or more');
  }

  clock({ state }: Position, seat: number): number {
    return this.game.clock?.(state, this.look(seat)) ?? 0;
  }

  evaluate({ state }: Position, seat: number): number | undefined {
    return this.game.evaluate?.(state, this.look(seat));
  }

  searchDepth({ state }: Position, seat: number): number | undefined {
    return this.game.searchDepth?.(state, this.look(seat));
  }

  tags({ state }: Position, seat: number): readonly string[] | undefined {
    return this.game.tags?.(state, this.look(seat));
  }

  curves({ state }: Position, seat: number): Record<string, number> | undefined {
    // A game may have data of its own by this name.
    return typeof this.game.curves === 'function' ? this.game.curves(state, this.look(seat)) : undefined;
  }

  metrics(
    { state }: Position,
    events: readonly GameEvent[],
    scope: 'game' | 'phase',
    turns: number,
  ): OwnMetrics | undefined {
    return this.game.metrics?.(state, events, { ...this.look(-1), scope, turns });
  }

  /** Kept short, so that search can inline it. */
  private endRound(position: Position): void {
    const outcome = this.game.outcome(position.state, this.look(-1));
    if (outcome) position.outcome = this.hasPlainOutcome ? outcome : this.complete(position.state, outcome);
    else if (this.game.phase) this.enterPhase(position);
  }

  private enterPhase(position: Position): void {
    const phase = this.phaseOf(position.state);
    if (phase === position.phase) return;
    this.options.onPhaseEnd?.(phase);
    position.phase = phase;
    if (this.options.stopsAtPhaseEnd) return;
    this.game.startPhase?.(position.state, this.change(-1));
    position.outcome = this.outcomeOf(position.state);
  }

  private phaseOf(state: unknown): number {
    return this.game.phase ? this.game.phase(state, this.look(-1)) : 0;
  }

  private outcomeOf(state: unknown): FinalOutcome | undefined {
    // Plain JavaScript often says "not yet" with null or false.
    const outcome = this.game.outcome(state, this.look(-1)) || undefined;
    return !outcome || this.hasPlainOutcome ? outcome : this.complete(state, outcome);
  }

  private complete(state: unknown, outcome: Outcome): FinalOutcome {
    const { game, scenario } = this;
    const teams = this.teams({ state });
    if (!playsForScore(game)) return completeOutcome(scenario, outcome, undefined, teams);
    return completeOutcome(scenario, outcome, this.finiteScores({ state }), teams);
  }

  /** The context for a function that only looks. It holds until the next call. */
  private look(seat: number): Context {
    this.looking.seat = seat;
    return this.looking;
  }

  private change(seat: number): PlayContext {
    this.changing.seat = seat;
    return this.changing;
  }
}
