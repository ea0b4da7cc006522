import { randomBytes } from 'node:crypto';
import { isScript, type Learners, parseAgent } from '../agents/registry.js';

import { InputError } from '../engine/errors.js';
import type { GameEvent, Scenario } from '../engine/game.js';
import { type Agent, bothWatchers, type Choice, Match, type Watcher } from '../engine/match.js';
import { AgentStream } from '../engine/random.js';
import { actionText, maySee, seatName, worded } from '../engine/wording.js';
import { Playback } from '../replay/playback.js';
import { type Replay, ReplayRecorder, type ReplayTurn } from '../replay/replay.js';

/** What a replay's `agents` calls a seat that a person played. */
export const PERSON = 'person';

export interface LiveMatchOptions {
  /** Fresh and secret unless given. */
  seed?: number;
  /** Goes on from this replay, on its seed, after its first `rounds` rounds (all of them, unless given). */
  from?: { replay: Replay; rounds?: number };
  /** Also sees the rounds that are resumed. */
  watcher?: Watcher;
  /** Each is asked for only when it first moves. */
  learners?: Learners;
}

/** A turn as one seat may know it: with no `action`, if that was another's secret. */
type SeenTurn = Omit<ReplayTurn, 'action'> & { action?: unknown };

function freshSeed(): number {
  return Number(randomBytes(8).readBigUInt64BE() >> 11n);
}

/**
 * One game in progress between people and agents. Each round, every `waiting` seat gets its choice, by `choose`,
 * `timeOut` or `chooseForAgents`, and then `playRound` plays them. It keeps no clock. If the game throws, it ends as
 * `error` and the exception is thrown on.
 */
export class LiveMatch {
  /** Holds the real state and the seed, which no player may be sent. */
  readonly match: Match;
  private readonly recorder = new ReplayRecorder();
  private readonly streams: readonly AgentStream[];
  private readonly agents: readonly (Agent | undefined)[];
  private readonly chosen = new Set<number>();
  /** The seats whose agents have been asked in this round. */
  private readonly asked = new Set<number>();

  /** `seats` holds an agent for each seat, written as for `--agents`, or null for a person. */
  constructor(
    readonly scenario: Scenario,
    readonly seats: readonly (string | null)[],
    { seed = freshSeed(), from, watcher = {}, learners }: LiveMatchOptions = {},
  ) {
    if (seats.length !== scenario.players) {
      throw new InputError(`The game has ${scenario.players} seats, but ${seats.length} are filled. Fill each once.`);
    }
    this.streams = seats.map((_agent, seat) => new AgentStream(from?.replay.seed ?? seed, seat));
    this.agents = seats.map((written, seat) => {
      if (written === null) return undefined;
      const make = parseAgent(scenario.game, written, learners);
      let agent: Agent | undefined;
      return (...args) => {
        agent ??= make(scenario, this.streams[seat], { spend() {} });
        return agent(...args);
      };
    });
    const onTurn = (choice: Choice, match: Match): void => {
      if (choice === match.choices[0]) this.showRoundToScripts(match);
    };
    const watchers = bothWatchers(this.recorder, bothWatchers({ onTurn }, watcher));
    this.match = from ? resume(scenario, from, watchers) : new Match(scenario, watchers).start(seed);
  }

  get isOver(): boolean {
    return this.match.ending !== undefined;
  }

  /** The seats that have yet to choose in this round. */
  get waiting(): number[] {
    return this.isOver ? [] : this.match.choices.map(({ seat }) => seat).filter((seat) => !this.chosen.has(seat));
  }

  /** Holds the seed and every secret: no player may be sent it before the end. */
  get replay(): Replay {
    const agents = this.seats.map((agent) => agent ?? PERSON);
    const replay = this.recorder.replayOf(this.match, agents);
    return { ...replay, turns: [...replay.turns] };
  }

  /** Of the round just played, or else of the setup. Secrets are among them. */
  get latestEvents(): GameEvent[] {
    const { turns, setupEvents } = this.recorder;
    const last = turns.at(-1);
    return last ? turns.filter(({ round }) => round === last.round).flatMap(({ events }) => events) : setupEvents;
  }

  /** The seat's legal actions in this round; none if it has no part in it. */
  actionsOf(seat: number): readonly unknown[] {
    return this.choiceOf(seat)?.actions ?? [];
  }

  actionTextsOf(seat: number): string[] {
    const view = this.match.view(seat);
    return this.actionsOf(seat).map((action) => worded(() => actionText(this.scenario, action, view, seat), action));
  }

  /** The game so far, as far as the seat may know it. */
  historyOf(seat: number): { setup_events: GameEvent[]; turns: SeenTurn[] } {
    const seen = (events: GameEvent[]): GameEvent[] => events.filter((event) => maySee(event, seat));
    const turns = this.recorder.turns.map(({ action, ...turn }) => ({
      ...turn,
      ...((!this.scenario.game.view || turn.seat === seat) && { action }),
      events: seen(turn.events),
    }));
    return { setup_events: seen(this.recorder.setupEvents), turns };
  }

  /** Takes the seat's action, by its index in `actionsOf`. Until the round is played, the seat may change its mind. */
  choose(seat: number, index: number): void {
    const choice = this.choiceOf(seat);
    const name = seatName(this.scenario.game, seat);
    if (!choice) throw new InputError(this.isOver ? 'The game is over.' : `It is not ${name}'s turn.`);
    if (!Number.isInteger(index) || index < 0 || index >= choice.actions.length) {
      throw new InputError(`${name} has no action ${index}. Choose one from 0 to ${choice.actions.length - 1}.`);
    }
    choice.chosen = index;
    this.chosen.add(seat);
  }

  /** Gives a random legal action, marked `timed_out`, to a seat that has not chosen. */
  timeOut(seat: number): void {
    const choice = this.choiceOf(seat);
    if (!choice || this.chosen.has(seat)) return;
    this.choose(seat, this.streams[seat].int(choice.actions.length));
    choice.timedOut = true;
  }

  /** Lets each waiting agent choose, or only those among `seats`. */
  chooseForAgents(seats: readonly number[] = this.waiting): void {
    for (const seat of seats) {
      const agent = this.agents[seat];
      this.asked.add(seat);
      if (agent) this.guard(() => this.choose(seat, agent(this.actionsOf(seat), seat, this.match)));
    }
  }

  /** Plays the round if every seat has chosen, and says whether it did. */
  playRound(): boolean {
    if (this.isOver || this.waiting.length > 0) return false;
    this.chosen.clear();
    this.guard(() => this.match.playRound());
    return true;
  }

  /** A script may remember what it sees, so it is also shown the turns that a replay or a person played for it. */
  private showRoundToScripts(match: Match): void {
    for (const { seat, actions } of match.choices) {
      if (this.asked.has(seat) || !isScript(this.scenario.game, this.seats[seat] ?? '')) continue;
      try {
        this.agents[seat]?.(actions, seat, match);
      } catch {
        // Its choice is not used, so its error need not end the game.
      }
    }
    this.asked.clear();
  }

  private choiceOf(seat: number): Choice | undefined {
    return this.isOver ? undefined : this.match.choices.find((choice) => choice.seat === seat);
  }

  private guard(play: () => void): void {
    try {
      play();
    } catch (error) {
      this.match.fail();
      throw error;
    }
  }
}

function resume(scenario: Scenario, from: NonNullable<LiveMatchOptions['from']>, watcher: Watcher): Match {
  const { replay, rounds = Number.POSITIVE_INFINITY } = from;
  const playback = new Playback(scenario, replay, { watcher });
  while (playback.match.round <= rounds && playback.step());
  if (playback.match.ending === 'error') throw playback.error;
  if (!playback.mismatch) return playback.match;
  throw new InputError(
    `The replay no longer matches the game at turn ${playback.mismatch.turn}. Go on from before it, or start a new game.`,
  );
}
