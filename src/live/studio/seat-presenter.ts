import { framesOf, seatViewOf } from '../../drawing/frames.js';
import { publicTeamsOf } from '../../drawing/public-teams.js';
import type { ToldTurn } from '../../drawing/render-replay.js';
import type { Frame } from '../../drawing/scene.js';
import type { GameEvent, Scenario } from '../../engine/game.js';
import type { Choice, Match } from '../../engine/match.js';
import { actionTextIn, eventTexts, gameTurnsIn, seatName } from '../../engine/wording.js';
import { finishText } from '../../replay/finish.js';
import type { Replay } from '../../replay/replay.js';
import { LiveMatch, type LiveMatchOptions } from '../live-match.js';
import { type RoundFrames, roundFramesOf } from '../round-frames.js';
import type { Seat } from './setup.js';

export const SPECTATOR = -1;
const MOST_TURNS_TOLD = 200;

/** Where a game stands, for the server's eyes only. */
export interface MatchStatus {
  waiting: number[];
  /** Whether any seat has seen what another may not. */
  hasSecrets: boolean;
  /** Only when a round has just been played. */
  replay?: Replay;
  /** From 0 to 1, while the seat that is to choose is a learner in training. */
  training?: number;
}

/** All that one seat may be shown. */
export interface SeatDisplay {
  names: string[];
  /** The turns played. */
  turns: number;
  /** The game's own count of turns, if it has one. */
  gameTurn?: number;
  /** Unless they may be secret. */
  teams?: readonly string[];
  /** The two counts before the last round, for a page to show while it plays that round. */
  earlier?: { turns: number; gameTurn?: number };
  /** Of the last round. */
  roundFrames: RoundFrames;
  /** The seat's legal actions by name, if it is to choose. */
  actions: string[];
  /** The seconds that it has to choose; 0 for no limit. */
  seconds: number;
  /** The latest turns. The setup is turn 0. */
  log: (ToldTurn & { turn: number })[];
  /** How the game ended, if it has. */
  closing: string;
}

/** Runs a match in the game's worker, and draws and tells it for each person there. */
export class SeatPresenter {
  readonly live: LiveMatch;
  private readonly names: string[];
  private readonly viewers: number[];
  private readonly before = new Map<number, unknown>();
  private earlier: SeatDisplay['earlier'];
  /** By turn. An action is worded as it is played, since that takes the view in which it was chosen. */
  private readonly actionTexts: string[] = [];

  constructor(
    private readonly scenario: Scenario,
    seats: readonly Seat[],
    from?: LiveMatchOptions['from'],
    learners?: LiveMatchOptions['learners'],
  ) {
    this.names = seats.map(({ name }, seat) => name.trim() || seatName(scenario.game, seat));
    const people = [...seats.keys()].filter((seat) => seats[seat].agent === null);
    this.viewers = people.length > 0 ? people : [SPECTATOR];
    const watcher = { onTurn: (choice: Choice, match: Match) => choice === match.choices[0] && this.noteRound(match) };
    const agents = seats.map(({ agent }) => agent);
    this.live = new LiveMatch(scenario, agents, { from, watcher, learners });
  }

  /** Plays the round if it is complete. */
  proceed(): MatchStatus {
    return this.status(this.live.playRound());
  }

  status(withReplay: boolean): MatchStatus {
    const { replay, waiting } = this.live;
    const isSecret = (events: GameEvent[]): boolean => events.some(({ visibleTo }) => visibleTo !== undefined);
    const hasSecrets =
      this.scenario.game.view !== undefined ||
      isSecret(replay.setup_events) ||
      replay.turns.some(({ events }) => isSecret(events));
    return { waiting, hasSecrets, ...(withReplay && { replay }) };
  }

  show(seat: number, isChoosing: boolean): SeatDisplay {
    const { live, names } = this;

    const history = live.historyOf(seat);

    return {
      names,
      turns: history.turns.length,
      gameTurn: gameTurnsIn(live.match),
      teams: publicTeamsOf(live.match),
      earlier: this.earlier,
      roundFrames: roundFramesOf(() => this.draw(seat, isChoosing ? live.actionsOf(seat) : [])),
      actions: isChoosing ? live.actionTextsOf(seat) : [],
      seconds: isChoosing ? live.match.simulator.clock(live.match.position, seat) : 0,
      log: this.tell(history),
      closing: live.isOver ? finishText(live.replay, names) : '',
    };
  }

  private draw(seat: number, actions: readonly unknown[]): Frame[] {
    const { match, latestEvents: events } = this.live;
    const before = this.before.get(seat);
    return framesOf(this.scenario, { ...seatViewOf(match, seat), before, events, actions, names: this.names });
  }

  private tell({ setup_events, turns }: ReturnType<LiveMatch['historyOf']>): SeatDisplay['log'] {
    const { scenario, names } = this;
    const told = (events: GameEvent[]): string[] => eventTexts(scenario, events, names);
    const first = Math.max(0, turns.length - MOST_TURNS_TOLD);
    const lines = turns.slice(first).map((turn, at) => {
      const deed = 'action' in turn ? `: ${this.actionTexts[first + at]}` : ' moves';
      const action = `${names[turn.seat]}${deed}${turn.timed_out ? ' (out of time)' : ''}`;
      return { turn: first + at + 1, action, events: told(turn.events) };
    });
    return first > 0 ? lines : [{ turn: 0, events: told(setup_events) }, ...lines];
  }

  private noteRound(match: Match): void {
    this.earlier = { turns: match.turns, gameTurn: gameTurnsIn(match) };
    for (const seat of this.viewers) this.before.set(seat, seatViewOf(match, seat).view);
    match.choices.forEach(({ seat, actions, chosen }, at) => {
      this.actionTexts[match.turns + at] = actionTextIn(match, actions[chosen], seat);
    });
  }
}
