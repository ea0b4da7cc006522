import { framesOf, type SeatView, seatViewOf } from '../../drawing/frames.js';
import type { GameEvent, Scenario } from '../../engine/game.js';
import { deriveNamedSeed, GAME_SALT, Stream } from '../../engine/random.js';
import type { Replay } from '../../replay/replay.js';
import { LiveMatch, PERSON } from '../live-match.js';
import { type RoundFrames, roundFramesOf } from '../round-frames.js';
import { Ballot } from './ballot.js';
import { Menu } from './menu.js';
import { PlaceTracker } from './place-tracker.js';
import { CROWD, isAway, type Seating } from './seating.js';
import type { ShowSettings } from './settings.js';

interface Drawn {
  seatView: SeatView;
  roundFrames: RoundFrames;
}

/** One game of a show: its match, its input windows, and what the audience sees of it. The game's exceptions pass through. */
export class ShowGame {
  readonly live: LiveMatch;
  readonly places = new PlaceTracker();
  /** Of the open window, or else of the round just played, if it had one. */
  ballot: Ballot | undefined;
  /** The seat that the crowd shares, and whose secrets it may see; -1, a spectator, in seats mode. */
  readonly crowdSeat: number;
  private drawn: Drawn;

  /** Every seat has a bot, which plays whenever no person has chosen. */
  constructor(
    scenario: Scenario,
    { bots, learners }: Pick<ShowSettings, 'bots' | 'learners'>,
    private readonly seating: Seating,
    from?: Replay,
  ) {
    const seats = Array.from({ length: scenario.players }, (_none, seat) => bots[Math.min(seat, bots.length - 1)]);
    this.live = new LiveMatch(scenario, seats, {
      from: from && { replay: from },
      watcher: this.places,
      learners: learners?.inScenario(scenario),
    });
    this.crowdSeat = seating.seatOf(CROWD) ?? -1;
    this.drawn = this.draw(this.look(undefined, from ? [] : this.live.latestEvents));
  }

  get replay(): Replay {
    const { replay } = this.live;
    return { ...replay, agents: replay.agents.map((bot, seat) => (this.seating.seats[seat] ? PERSON : bot)) };
  }

  /** The seats whose people the window waits for. */
  get awaited(): number[] {
    return this.live.waiting.filter((seat) => {
      const player = this.seating.seats[seat];
      return player !== null && !isAway(player);
    });
  }

  /** A bot's seat that still has a part in the game. */
  get freeSeat(): number | undefined {
    const { live, seating } = this;
    if (live.isOver || this.crowdSeat >= 0) return undefined;
    return (live.match.atOnce ? live.waiting : [...seating.seats.keys()]).find((seat) => seating.seats[seat] === null);
  }

  /** Drawn again when a name changes, so that one which a moderator removes leaves the screen. */
  get roundFrames(): RoundFrames {
    const { seatView } = this.drawn;
    if (this.seating.names.some((name, seat) => name !== seatView.names?.[seat])) this.drawn = this.draw(seatView);
    return this.drawn.roundFrames;
  }

  openWindow(now: number): void {
    this.ballot = new Ballot(now);
    // Those who are away are asked too, since a command is one way to come back.
    for (const seat of this.live.waiting) if (this.seating.seats[seat]) this.ask(seat);
  }

  ask(seat: number): void {
    this.ballot?.offer(seat, new Menu(this.live.actionTextsOf(seat)));
  }

  playRound(): void {
    const { live, ballot, seating } = this;
    const { match } = live;
    const ties = new Stream(deriveNamedSeed(match.seed, `ties in round ${match.round}`), GAME_SALT);
    for (const choice of match.choices) {
      const player = seating.seats[choice.seat];
      if (!player) continue;
      const chosen = ballot?.settle(choice.seat, ties);
      if (chosen !== undefined) live.choose(choice.seat, chosen);
      else if (!isAway(player)) player.silences++;
      choice.timedOut = chosen === undefined;
    }
    live.chooseForAgents();
    live.playRound();
    this.drawn = this.draw(this.look(this.drawn.seatView.view, live.latestEvents));
  }

  private draw(seen: SeatView): Drawn {
    const seatView = { ...seen, names: this.seating.names };
    return { seatView, roundFrames: roundFramesOf(() => framesOf(this.live.scenario, seatView)) };
  }

  private look(before: unknown, events: readonly GameEvent[]): SeatView {
    return { ...seatViewOf(this.live.match, this.crowdSeat), before, events };
  }
}
