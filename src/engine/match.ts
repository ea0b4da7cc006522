import { type GameError, wrongAnswer } from './errors.js';
import { type Emit, hasRivals, playsForScore, type Scenario } from './game.js';
import type { Meter } from './meter.js';
import { type FinalOutcome, teamNumbers } from './outcome.js';
import { evenShare } from './payoffs.js';
import { NO_POSITION } from './position.js';
import { GAME_SALT, Stream } from './random.js';
import { Simulator } from './simulator.js';

/** `scored` is the end of a game that is played for score, with no rivals and no winner. */
export const ENDINGS = ['win', 'draw', 'loss', 'no_legal_actions', 'max_turns', 'error', 'scored'] as const;
export type Ending = (typeof ENDINGS)[number];
export const UNFINISHED: readonly Ending[] = ['max_turns', 'no_legal_actions', 'error'];

/** One seat's part in the round that is about to be played. */
export interface Choice {
  seat: number;
  actions: readonly unknown[];
  /** The index in `actions` of the one to play. */
  chosen: number;
  timedOut: boolean;
}

/** Chooses for one seat: the index of one of `actions`. It reads the match only through the game's `view`. */
export type Agent = (actions: readonly unknown[], seat: number, match: Match) => number;

/** From this round on, chance follows another seed. */
export interface NewSeed {
  round: number;
  seed: number;
}

const NO_NEW_SEEDS: readonly NewSeed[] = [];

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
  readonly simulator: Simulator;
  readonly random = new Stream(0, GAME_SALT);
  seed = 0;
  newSeeds = NO_NEW_SEEDS;
  position = NO_POSITION;
  turns = 0;
  /** The number of the round being chosen or played, from 1. */
  round = 0;
  ending: Ending | undefined = undefined;
  outcome: FinalOutcome | undefined = undefined;
  /** Each seat's team when the game began, as a number. Undefined for a game without teams. */
  startingTeams: readonly number[] | undefined = undefined;
  /** What must be chosen before the next round. Stale once the match has ended. */
  choices: readonly Choice[];
  /** Whether `turn` gave a list of seats, however short. */
  atOnce = false;
  /** The choice of every round in which one seat acts. */
  private readonly only: Choice = { seat: 0, actions: [], chosen: 0, timedOut: false };

  constructor(
    readonly scenario: Scenario,
    private readonly watcher: Watcher = {},
  ) {
    const onPhaseEnd = (next: number): void => {
      if (!Number.isFinite(next)) throw wrongAnswer('phase', next, 'a number');
      watcher.onPhaseEnd?.(this);
    };
    this.simulator = new Simulator(scenario, this.random, { emit: watcher.emit, onPhaseEnd });
    this.choices = [this.only];
  }

  get phase(): number {
    return this.position.phase;
  }

  /** Sets up the game that this seed gives. A match can be started again and again. */
  start(seed: number): this {
    this.watcher.onStart?.();
    this.seed = seed;
    this.newSeeds = NO_NEW_SEEDS;
    this.random.reseed(seed);
    this.turns = 0;
    this.round = 0;
    this.ending = undefined;
    this.outcome = undefined;
    // Cleared first, so that a setup which throws leaves nothing of the game before.
    this.position = NO_POSITION;
    this.startingTeams = undefined;
    this.position = this.simulator.start();
    const teams = this.teams();
    if (teams) this.startingTeams = teamNumbers(teams);
    this.endOrOpenRound();
    return this;
  }

  /** Leaves the position as it is, and draws all later chance from this seed. */
  reseed(seed: number): void {
    this.newSeeds = [...this.newSeeds, { round: this.round, seed }];
    this.random.reseed(seed);
  }

  playRound(): void {
    if (this.atOnce) {
      this.playAtOnce();
    } else {
      const { only } = this;
      this.beginTurn(only);
      this.simulator.step(this.position, only.seat, only.actions[only.chosen]);
    }
    this.endOrOpenRound();
    this.watcher.onRound?.(this);
  }

  /** As `playRound`, for as long as one seat acts at a time. One loop with the agents in it plays a quick game up to a fifth faster. */
  playTurns(agents: readonly Agent[], meter: Meter, lastPhase: number): void {
    const { only, simulator, position, watcher } = this;
    while (this.ending === undefined && !this.atOnce && position.phase <= lastPhase) {
      const { seat, actions } = only;
      const chosen = agents[seat](actions, seat, this);
      only.chosen = chosen;
      meter.spend(1);
      this.beginTurn(only);
      simulator.step(position, seat, actions[chosen]);
      this.endOrOpenRound();
      watcher.onRound?.(this);
    }
  }

  /** The seat's view of the game now. It may be the state itself, so copy what you keep. */
  view(seat: number): unknown {
    return this.simulator.view(this.position, seat);
  }

  scores(): readonly number[] | undefined {
    return this.simulator.scores(this.position);
  }

  teams(): readonly string[] | undefined {
    return this.simulator.teams(this.position);
  }

  gameTurns(): number | undefined {
    return this.simulator.gameTurns(this.position);
  }

  /** Ends the game as `error`, for whoever caught what it threw. */
  fail(): void {
    this.ending = 'error';
    this.outcome = undefined;
  }

  private playAtOnce(): void {
    const { choices } = this;
    const seats = choices.map(({ seat }) => seat);
    const actions = choices.map((choice) => choice.actions[choice.chosen]);
    this.simulator.stepAtOnce(this.position, seats, actions, (at) => this.beginTurn(choices[at]));
  }

  private beginTurn(choice: Choice): void {
    this.watcher.onTurn?.(choice, this);
    this.turns++;
  }

  private endOrOpenRound(): void {
    const { outcome } = this.position;
    if (outcome === undefined) this.openRound();
    else this.end(outcome);
  }

  private end(outcome: FinalOutcome): void {
    const { winners } = outcome;
    if (!Array.isArray(winners) || !this.areSeats(winners)) {
      // The simulator has added scores and teams, which the game did not return.
      const given = outcome.scores || outcome.teams ? { winners } : outcome;
      throw this.contractError('outcome', given, 'undefined, or { winners } with an array of different seats');
    }
    this.outcome = outcome;
    if (winners.length > 0) this.ending = 'win';
    else if (playsForScore(this.scenario.game)) this.ending = 'scored';
    else this.ending = hasRivals(this.scenario) && evenShare(this.scenario, outcome) > 0 ? 'draw' : 'loss';
  }

  private openRound(): void {
    if (this.turns >= this.simulator.maxTurns) {
      this.ending = 'max_turns';
      return;
    }
    this.round++;
    const turn = this.simulator.turn(this.position);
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
      throw this.contractError('turn', seats, 'a seat, or an array of one or more different seats');
    }
    // Each list is copied, since it may be part of the state, which the seats before this one will change.
    this.choices = seats.map((seat) => ({ seat, actions: [...this.legalActions(seat)], chosen: 0, timedOut: false }));
    this.atOnce = true;
  }

  private legalActions(seat: number): readonly unknown[] {
    const actions = this.simulator.actions(this.position, seat);
    if (!Array.isArray(actions)) throw wrongAnswer('actions', actions, 'an array');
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

  private contractError(member: string, value: unknown, promise: string): GameError {
    return wrongAnswer(member, value, `${promise}. Seats are numbered from 0 to ${this.scenario.players - 1}`);
  }
}
