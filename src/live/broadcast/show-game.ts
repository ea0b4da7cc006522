import { framesOf, type SeatView, seatViewOf } from '../../drawing/frames.js';
import type { GameEvent, Scenario } from '../../engine/game.js';
import { bothWatchers, type Choice, type Match } from '../../engine/match.js';
import { deriveNamedSeed, GAME_SALT, Stream } from '../../engine/random.js';
import { actionHelp, gameTurnsIn } from '../../engine/wording.js';
import type { Replay } from '../../replay/replay.js';
import { LiveMatch, PERSON } from '../live-match.js';
import { type RoundFrames, roundFramesOf } from '../round-frames.js';
import { Ballot } from './ballot.js';
import { Menu } from './menu.js';
import { PlaceTracker } from './place-tracker.js';
import { CROWD, isAway, type Player, type Seating } from './seating.js';
import type { ShowSettings } from './settings.js';
import { standingsOf, standingText } from './standings.js';
import { CommandWords } from './typing.js';
import type { Standing } from './view.js';

interface Drawn {
  seatView: SeatView;
  roundFrames: RoundFrames;
}

/** One game of a show: its match, its input windows, and what the audience sees of it. The game's exceptions pass through. */
export class ShowGame {
  readonly live: LiveMatch;
  readonly places = new PlaceTracker();
  readonly commandWords = new CommandWords();
  /** Of the open window, or else of the round just played, if it had one. */
  ballot: Ballot | undefined;
  /** The seat that the crowd shares, and whose secrets it may see; -1, a spectator, in seats mode. */
  readonly crowdSeat: number;
  /** These two stay as they were while a round is shown, so that they do not run ahead of the board. */
  standings: Standing[] = [];
  turn: number | undefined;
  private drawn: Drawn;
  /** Once the game is over: the seats whose people chose fewer than half of their moves. */
  private playedByBots = new Set<number>();

  /** Every seat has a bot, which plays whenever no person has chosen. */
  constructor(
    scenario: Scenario,
    { bots, learners }: Pick<ShowSettings, 'bots' | 'learners'>,
    private readonly seating: Seating,
    from?: Replay,
  ) {
    const seats = Array.from({ length: scenario.players }, (_none, seat) => bots[Math.min(seat, bots.length - 1)]);
    this.crowdSeat = seating.seatOf(CROWD) ?? -1;
    // The last round of a finished game is drawn again, as its finale may not have been seen.
    const finalRound = from?.ending ? from.turns.at(-1)?.round : undefined;
    let before: unknown;
    const onTurn = (choice: Choice, match: Match): void => {
      if (match.round !== finalRound || choice !== match.choices[0]) return;
      before = seatViewOf(match, this.crowdSeat).view;
      this.catchUp(match);
    };
    this.live = new LiveMatch(scenario, seats, {
      from: from && { replay: from },
      watcher: bothWatchers(this.places, { onTurn }),
      learners: learners?.inScenario(scenario),
    });
    this.noteWhoPlayed();
    this.drawn = this.draw(this.look(before, from && !finalRound ? [] : this.live.latestEvents));
  }

  get replay(): Replay {
    const { replay } = this.live;
    return { ...replay, agents: replay.agents.map((bot, seat) => (this.seating.seats[seat] ? PERSON : bot)) };
  }

  /** What each seat is called. Nobody is given the credit for what a bot did. */
  get names(): string[] {
    const { seats, names } = this.seating;
    const isCrowdAway = (player: Player | null): boolean =>
      player?.person === CROWD && isAway(player) && !this.live.isOver;
    return names.map((name, seat) =>
      seats[seat] && (this.playedByBots.has(seat) || isCrowdAway(seats[seat])) ? `Bot for ${name}` : name,
    );
  }

  /** Undefined unless the game has been won. */
  get winningSide(): 'people' | 'bots' | undefined {
    const winners = this.live.match.outcome?.winners ?? [];
    if (winners.length === 0) return undefined;
    return winners.some((seat) => this.seating.seats[seat] && !this.playedByBots.has(seat)) ? 'people' : 'bots';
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
    if (this.names.some((name, seat) => name !== seatView.names?.[seat])) this.drawn = this.draw(seatView);
    return this.drawn.roundFrames;
  }

  /** The seat's standing in words, for its player. */
  resultOf(seat: number): string {
    const standing = standingText(this.standings, seat);
    return standing && this.playedByBots.has(seat) ? `${standing}, played mostly by a bot` : standing;
  }

  /** The audience has seen the last round. */
  catchUp(match = this.live.match): void {
    this.standings = standingsOf(match);
    this.turn = gameTurnsIn(match);
  }

  openWindow(now: number): void {
    this.ballot = new Ballot(now);
    // Those who are away are asked too, since a command is one way to come back.
    for (const seat of this.live.waiting) if (this.seating.seats[seat]) this.ask(seat);
  }

  ask(seat: number): void {
    const { live } = this;
    const [actions, view] = [live.actionsOf(seat), live.match.view(seat)];
    if (actions.length === 0) return;
    const menu = new Menu(
      live
        .actionTextsOf(seat)
        .map((command, at) => ({ command, ...actionHelp(live.scenario, actions[at], view, seat) })),
    );
    for (const { command, name } of menu.offers)
      for (const text of [command, name]) if (text) this.commandWords.add(text);
    this.ballot?.offer(seat, menu);
  }

  playRound(isExcused: (player: Player) => boolean): void {
    const { live, ballot, seating } = this;
    const { match } = live;
    const ties = new Stream(deriveNamedSeed(match.seed, `ties in round ${match.round}`), GAME_SALT);
    for (const choice of match.choices) {
      const player = seating.seats[choice.seat];
      if (!player) continue;
      const chosen = ballot?.settle(choice.seat, ties);
      if (chosen !== undefined) live.choose(choice.seat, chosen);
      else if (!isAway(player) && !isExcused(player)) player.silences++;
      choice.timedOut = chosen === undefined;
    }
    live.chooseForAgents();
    live.playRound();
    this.noteWhoPlayed();
    this.drawn = this.draw(this.look(this.drawn.seatView.view, live.latestEvents));
  }

  private noteWhoPlayed(): void {
    if (!this.live.isOver) return;
    const { seats } = this.seating;
    const leadOverBot = seats.map(() => 0);
    for (const { seat, round, timed_out } of this.live.replay.turns)
      leadOverBot[seat] += timed_out || round < (seats[seat]?.since_round ?? 0) ? -1 : 1;
    this.playedByBots = new Set([...seats.keys()].filter((seat) => leadOverBot[seat] < 0));
  }

  private draw(seen: SeatView): Drawn {
    const seatView = { ...seen, names: this.names };
    return { seatView, roundFrames: roundFramesOf(() => framesOf(this.live.scenario, seatView)) };
  }

  private look(before: unknown, events: readonly GameEvent[]): SeatView {
    return { ...seatViewOf(this.live.match, this.crowdSeat), before, events };
  }
}
