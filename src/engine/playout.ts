import { DEFAULT_THINKING, type Thinking, thinkingSeconds } from './clock.js';
import { FatalGameError } from './errors.js';
import type { Scenario } from './game.js';
import { type Agent, Match, type Watcher } from './match.js';
import type { Meter } from './meter.js';
import { type Opening, playOpening } from './opening.js';
import { AgentStream, CLOCK_SALT, Stream } from './random.js';

export type AgentMaker = (scenario: Scenario, random: Stream, meter: Meter) => Agent;

interface PlayoutOptions {
  watcher?: Watcher;
  meter?: Meter;
  thinking?: Thinking;
  /** Play stops, with no ending, once the phase is past this one. */
  lastPhase?: number;
  /** Every game starts with it, and has its own seed only from there. */
  opening?: Opening;
}

const NO_METER: Meter = { spend() {} };

/** Plays whole games between agents, one seed after another. */
export class Playout {
  readonly match: Match;
  /** What the last game threw, if it ended as `error`. */
  error: unknown = undefined;
  private readonly agents: readonly Agent[];
  private readonly streams: readonly Stream[];
  private readonly clockStream = new Stream(0, CLOCK_SALT);
  private readonly meter: Meter;
  private readonly thinking: Thinking;
  private readonly lastPhase: number;
  private readonly opening: Opening | undefined;

  /** `seats` holds one agent for each seat. */
  constructor(scenario: Scenario, seats: readonly AgentMaker[], options: PlayoutOptions = {}) {
    this.match = new Match(scenario, options.watcher);
    this.meter = options.meter ?? NO_METER;
    this.thinking = options.thinking ?? DEFAULT_THINKING;
    this.lastPhase = options.lastPhase ?? Number.POSITIVE_INFINITY;
    this.opening = options.opening;
    this.streams = seats.map((_maker, seat) => new AgentStream(0, seat));
    this.agents = seats.map((make, seat) => make(scenario, this.streams[seat], this.meter));
  }

  play(seed: number): Match {
    const { match, streams } = this;
    const hasClock = match.scenario.game.clock !== undefined;
    for (let seat = 0; seat < streams.length; seat++) streams[seat].reseed(seed);
    if (hasClock) this.clockStream.reseed(seed);
    this.error = undefined;
    try {
      this.start(seed);
      while (match.ending === undefined && match.phase <= this.lastPhase) {
        if (hasClock || match.atOnce) this.playRound(hasClock);
        else match.playTurns(this.agents, this.meter, this.lastPhase);
      }
    } catch (error) {
      if (error instanceof FatalGameError) throw error;
      match.fail();
      this.error = error;
    }
    return match;
  }

  private start(seed: number): void {
    if (!this.opening) {
      this.match.start(seed);
      return;
    }
    playOpening(this.match, this.opening);
    this.match.reseed(seed);
  }

  private playRound(hasClock: boolean): void {
    const { match } = this;
    const { choices } = match;
    for (let at = 0; at < choices.length; at++) {
      const choice = choices[at];
      const { seat, actions } = choice;
      if (hasClock && this.runsOutOfTime(seat, actions.length)) {
        choice.timedOut = true;
        choice.chosen = this.streams[seat].int(actions.length);
      } else {
        choice.chosen = this.agents[seat](actions, seat, match);
      }
    }
    this.meter.spend(choices.length);
    match.playRound();
  }

  private runsOutOfTime(seat: number, actions: number): boolean {
    const seconds = thinkingSeconds(this.thinking, actions, this.clockStream);
    const allowed = this.match.simulator.clock(this.match.position, seat);
    return allowed > 0 && seconds > allowed;
  }
}
