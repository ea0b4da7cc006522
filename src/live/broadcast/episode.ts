import { framesOf, type Sight, sightOf } from '../../drawing/frames.js';
import type { GameEvent, Scenario } from '../../engine/game.js';
import { deriveNamedSeed, GAME_SALT, Stream } from '../../engine/random.js';
import type { Replay } from '../../replay/replay.js';
import { type Reel, reelOf } from '../reel.js';
import { PERSON, Table } from '../table.js';
import { Ballot } from './ballot.js';
import { type Cast, CROWD, isAway } from './cast.js';
import { Menu } from './menu.js';
import { Race } from './race.js';

interface Drawn {
  sight: Sight;
  reel: Reel;
}

/** One game of a show: its table, its input windows, and what the audience sees of it. The game's exceptions pass through. */
export class Episode {
  readonly table: Table;
  readonly race = new Race();
  /** Of the open window, or else of the round just played, if it had one. */
  ballot: Ballot | undefined;
  /** The seat that the crowd shares, and whose secrets it may see; -1, a spectator, in seats mode. */
  readonly crowdSeat: number;
  private drawn: Drawn;

  /** Every seat has a bot, which plays whenever no person has chosen. */
  constructor(
    scenario: Scenario,
    bots: readonly string[],
    private readonly cast: Cast,
    from?: Replay,
  ) {
    const seats = Array.from({ length: scenario.players }, (_none, seat) => bots[Math.min(seat, bots.length - 1)]);
    this.table = new Table(scenario, seats, { from: from && { replay: from }, watcher: this.race });
    this.crowdSeat = cast.seatOf(CROWD) ?? -1;
    this.drawn = this.draw(this.look(undefined, from ? [] : this.table.latestEvents));
  }

  get replay(): Replay {
    const { replay } = this.table;
    return { ...replay, agents: replay.agents.map((bot, seat) => (this.cast.seats[seat] ? PERSON : bot)) };
  }

  /** The seats whose people the window waits for. */
  get awaited(): number[] {
    return this.table.waiting.filter((seat) => {
      const player = this.cast.seats[seat];
      return player !== null && !isAway(player);
    });
  }

  /** A bot's seat that still has a part in the game. */
  get freeSeat(): number | undefined {
    const { table, cast } = this;
    if (table.isOver || this.crowdSeat >= 0) return undefined;
    return (table.match.atOnce ? table.waiting : [...cast.seats.keys()]).find((seat) => cast.seats[seat] === null);
  }

  /** Drawn again when a name changes, so that one which a moderator removes leaves the screen. */
  get reel(): Reel {
    const { sight } = this.drawn;
    if (this.cast.names.some((name, seat) => name !== sight.names?.[seat])) this.drawn = this.draw(sight);
    return this.drawn.reel;
  }

  openWindow(now: number): void {
    this.ballot = new Ballot(now);
    // Those who are away are asked too, since a command is one way to come back.
    for (const seat of this.table.waiting) if (this.cast.seats[seat]) this.ask(seat);
  }

  ask(seat: number): void {
    this.ballot?.offer(seat, new Menu(this.table.actionTextsOf(seat)));
  }

  playRound(): void {
    const { table, ballot, cast } = this;
    const { match } = table;
    const ties = new Stream(deriveNamedSeed(match.seed, `ties in round ${match.round}`), GAME_SALT);
    for (const choice of match.choices) {
      const player = cast.seats[choice.seat];
      if (!player) continue;
      const chosen = ballot?.settle(choice.seat, ties);
      if (chosen !== undefined) table.choose(choice.seat, chosen);
      else if (!isAway(player)) player.silences++;
      choice.timedOut = chosen === undefined;
    }
    table.chooseForAgents();
    table.playRound();
    this.drawn = this.draw(this.look(this.drawn.sight.view, table.latestEvents));
  }

  private draw(seen: Sight): Drawn {
    const sight = { ...seen, names: this.cast.names };
    return { sight, reel: reelOf(() => framesOf(this.table.scenario, sight)) };
  }

  private look(before: unknown, events: readonly GameEvent[]): Sight {
    return { ...sightOf(this.table.match, this.crowdSeat), before, events };
  }
}
