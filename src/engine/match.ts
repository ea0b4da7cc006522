import { GameError } from './errors.js';
import { type Emit, hasRivals, type Outcome, type Scenario } from './game.js';
import { GAME_SALT, Stream } from './random.js';
import { Referee } from './referee.js';

export const ENDINGS = ['win', 'draw', 'loss', 'no_legal_actions', 'max_turns', 'error'] as const;
export type Ending = (typeof ENDINGS)[number];

/** One seat's part in the round that is about to be played. */
export interface Choice {
  seat: number;
  actions: readonly unknown[];
  /** The index in `actions` of the one to play. */
  chosen: number;
  timedOut: boolean;
}

/** Follows a match, and may not change it. */
export interface Watcher {
  emit?: Emit;
  /** Just before `setup`. */
  onStart?(): void;
  /** Just before the choice is applied. */
  onTurn?(choice: Choice, match: Match): void;
  /** A phase has given way to another, whose `startPhase` has not yet run. */
  onPhaseEnd?(match: Match): void;
  /** The round is over, and the match has ended or waits for the next. */
  onRound?(match: Match): void;
}

export function bothWatchers(first: Watcher, second: Watcher): Watcher {
  const both = (tell: (watcher: Watcher) => void): void => [first, second].forEach(tell);
  return {
    emit: (event) => both((watcher) => watcher.emit?.(event)),
    onStart: () => both((watcher) => watcher.onStart?.()),
    onTurn: (choice, match) => both((watcher) => watcher.onTurn?.(choice, match)),
    onPhaseEnd: (match) => both((watcher) => watcher.onPhaseEnd?.(match)),
    onRound: (match) => both((watcher) => watcher.onRound?.(match)),
  };
}

/**
 * One game in progress, played a round at a time: fill in `choices`, then call `playRound`. A round is one turn, or
 * the turns of seats that choose at once. Simulation, replay and live play all drive this class.
 */
export class Match {
  readonly referee: Referee;
  readonly random = new Stream(0, GAME_SALT);
  seed = 0;
  state: unknown = undefined;
  turns = 0;
  /** The number of the round being chosen or played, from 1. */
  round = 0;
  phase = 0;
  ending: Ending | undefined = undefined;
  outcome: Outcome | undefined = undefined;
  /** What must be chosen before the next round. Stale once the match has ended. */
  choices: readonly Choice[];
  /** Whether `turn` gave a list of seats, however short. */
  atOnce = false;
  /** The choice of every round in which one seat acts. */
  private readonly only: Choice = { seat: 0, actions: [], chosen: 0, timedOut: false };
  private readonly hasPhases: boolean;

  constructor(
    readonly scenario: Scenario,
    private readonly watcher: Watcher = {},
  ) {
    this.referee = new Referee(scenario, this.random, watcher.emit);
    this.choices = [this.only];
    this.hasPhases = scenario.game.phase !== undefined;
  }

  /** Sets up the game that this seed gives. A match can be started again and again. */
  start(seed: number): this {
    this.watcher.onStart?.();
    this.seed = seed;
    this.random.reseed(seed);
    this.turns = 0;
    this.round = 0;
    this.ending = undefined;
    this.outcome = undefined;
    // Cleared first, so that a setup which throws leaves nothing of the game before.
    this.state = undefined;
    this.phase = 0;
    this.state = this.referee.setup();
    this.phase = this.referee.phase(this.state);
    if (!this.settleOutcome()) this.openRound();
    return this;
  }

  playRound(): void {
    if (this.atOnce) {
      for (const choice of this.choices) this.playTurn(choice);
      this.referee.resolve(this.state);
    } else {
      this.playTurn(this.only);
    }
    if (!this.settleOutcome() && !(this.hasPhases && this.settlePhase())) this.openRound();
    this.watcher.onRound?.(this);
  }

  private playTurn(choice: Choice): void {
    this.watcher.onTurn?.(choice, this);
    this.turns++;
    this.referee.apply(this.state, choice.seat, choice.actions[choice.chosen]);
  }

  /** Returns whether the game is over. */
  private settleOutcome(): boolean {
    const outcome = this.referee.outcome(this.state);
    if (outcome === undefined) return false;
    this.end(outcome);
    return true;
  }

  private end(outcome: Outcome): void {
    const { winners } = outcome;
    if (!Array.isArray(winners) || !this.areSeats(winners)) {
      throw this.brokenPromise('outcome', outcome, 'undefined, or { winners } with a list of different seats');
    }
    this.outcome = outcome;
    if (winners.length > 0) this.ending = 'win';
    else this.ending = hasRivals(this.scenario) ? 'draw' : 'loss';
  }

  /** Returns whether a new phase ended the game as it started. */
  private settlePhase(): boolean {
    const phase = this.referee.phase(this.state);
    if (phase === this.phase) return false;
    if (!Number.isFinite(phase)) throw wrongKind('phase', phase, 'a number');
    this.watcher.onPhaseEnd?.(this);
    this.phase = phase;
    this.referee.startPhase(this.state);
    return this.settleOutcome();
  }

  private openRound(): void {
    if (this.turns >= this.referee.maxTurns) {
      this.ending = 'max_turns';
      return;
    }
    this.round++;
    const turn = this.referee.turn(this.state);
    if (typeof turn !== 'number' || !this.isSeat(turn)) {
      this.openSharedRound(turn);
      return;
    }
    const { only } = this;
    only.seat = turn;
    only.actions = this.legalActions(turn);
    only.timedOut = false;
    if (!this.atOnce) return;
    this.choices = [only];
    this.atOnce = false;
  }

  private openSharedRound(seats: unknown): void {
    if (!Array.isArray(seats) || seats.length === 0 || !this.areSeats(seats)) {
      throw this.brokenPromise('turn', seats, 'a seat, or a list of one or more different seats');
    }
    // Each list is copied, since it may be part of the state, which the seats before this one will change.
    this.choices = seats.map((seat) => ({ seat, actions: [...this.legalActions(seat)], chosen: 0, timedOut: false }));
    this.atOnce = true;
  }

  private legalActions(seat: number): readonly unknown[] {
    const actions = this.referee.actions(this.state, seat);
    if (!Array.isArray(actions)) throw wrongKind('actions', actions, 'a list');
    if (actions.length === 0) this.ending = 'no_legal_actions';
    return actions;
  }

  private isSeat(seat: number): boolean {
    return (seat | 0) === seat && seat >= 0 && seat < this.scenario.players;
  }

  private areSeats(seats: readonly number[]): boolean {
    for (let at = 0; at < seats.length; at++) if (!this.isSeat(seats[at])) return false;
    return seats.length < 2 || new Set(seats).size === seats.length;
  }

  private brokenPromise(member: string, value: unknown, promise: string): GameError {
    const seats = `Seats are numbered from 0 to ${this.scenario.players - 1}.`;
    return new GameError(`${member} returned ${describe(value)}, but it must return ${promise}. ${seats}`);
  }
}

function wrongKind(member: string, value: unknown, kind: string): GameError {
  return new GameError(`${member} returned ${describe(value)}, but it must return ${kind}.`);
}

function describe(value: unknown): string {
  return (typeof value === 'object' || typeof value === 'string' ? JSON.stringify(value) : String(value)).slice(0, 80);
}
