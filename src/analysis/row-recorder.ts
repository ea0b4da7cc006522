import { GameError } from '../engine/errors.js';
import { type GameEvent, hasRivals, type OwnMetrics, type Scenario } from '../engine/game.js';
import type { Choice, Match } from '../engine/match.js';
import { type Column, ColumnWriter } from './column-set.js';
import { COLUMN, ROW_ENDINGS, type RowEnding } from './columns.js';
import { LeadTracker } from './lead.js';

/** Built-in metrics that the reports rest on, so that a game's own may not take their names. */
export const RESERVED =
  /^(turns|fun|game_fun|(draw|stall|dead_end|crash|timeout)_rate|(seat|timeout)_gap|win_rate\.\d+)$/;
const LEAD_CHANGES = COLUMN.metric('lead_changes');
const EARLY_LEADER = COLUMN.metric('early_leader_win_rate');
const COMEBACK = COLUMN.metric('comeback_rate');

/** Follows one stretch of play, a whole game or a phase, and writes it as a row. */
export class RowRecorder {
  readonly writer: ColumnWriter;
  readonly lead: LeadTracker | undefined;
  private turns = 0;
  private eventCount = 0;
  /** The game's own count of turns when this stretch began. */
  private gameTurnsBefore = 0;
  /** Kept only for a game that has `metrics` to read them. */
  private events: GameEvent[] | undefined;
  private readonly seatTurns: number[];
  private readonly timeouts: number[];
  private readonly fixed: Record<'game' | 'ending' | 'turns' | 'eventsPerTurn', Column>;
  private readonly wins: Column[];
  private readonly own = new Map<string, Column>();

  constructor(
    scenario: Scenario,
    private readonly scope: 'game' | 'phase',
    rows: number,
  ) {
    const { game, players } = scenario;
    const writer = new ColumnWriter(rows + 1);
    this.writer = writer;
    this.lead = game.scores && hasRivals(scenario) ? new LeadTracker() : undefined;
    this.events = game.metrics && [];
    this.seatTurns = new Array<number>(game.clock ? players : 0).fill(0);
    this.timeouts = this.seatTurns.slice();
    this.wins = Array.from({ length: players }, (_none, seat) => writer.column(COLUMN.win(seat)));
    this.fixed = {
      game: writer.column(COLUMN.game),
      ending: writer.column(COLUMN.ending),
      turns: writer.column(COLUMN.metric('turns')),
      eventsPerTurn: writer.column(COLUMN.metric('events_per_turn')),
    };
  }

  reset(gameTurns = 0): void {
    this.gameTurnsBefore = gameTurns;
    this.turns = 0;
    this.eventCount = 0;
    this.events &&= [];
    this.lead?.reset();
    if (this.seatTurns.length === 0) return;
    this.seatTurns.fill(0);
    this.timeouts.fill(0);
  }

  noteEvent(event: GameEvent): void {
    if (this.turns > 0) this.eventCount++;
    this.events?.push(event);
  }

  noteTurn({ seat, timedOut }: Choice): void {
    this.turns++;
    if (this.seatTurns.length === 0) return;
    this.seatTurns[seat]++;
    if (timedOut) this.timeouts[seat]++;
  }

  /** Apart from `write`, since the game's code may throw, and half a row must not be left behind. */
  ownMetrics(match: Match): OwnMetrics | undefined {
    const given = match.simulator.metrics(match.position, this.events ?? [], this.scope, this.turns);
    const gameTurns = match.gameTurns();
    const own: OwnMetrics | undefined =
      gameTurns === undefined ? given : { game_turns: gameTurns - this.gameTurnsBefore, ...given };
    for (const name in own) {
      const value: unknown = own[name];
      if (!this.own.has(name) && RESERVED.test(name)) {
        throw new GameError(`metrics returned "${name}", which is built in. Give the game's own another name.`);
      }
      if (value !== undefined && value !== null && typeof value !== 'number' && typeof value !== 'boolean') {
        throw new GameError(`metrics returned a ${typeof value} for "${name}", but it must be a number or undefined.`);
      }
      if (!this.own.has(name)) this.own.set(name, this.writer.column(COLUMN.metric(name)));
    }
    return own;
  }

  /** Fills the row, which the caller then ends. `shares` are the seats' parts of the win, if anybody won. */
  write(index: number, ending: RowEnding, shares: number[] | undefined, own: OwnMetrics | undefined): void {
    const { writer, fixed, wins, turns } = this;
    writer.set(fixed.game, index);
    writer.set(fixed.ending, ROW_ENDINGS.indexOf(ending));
    writer.set(fixed.turns, turns);
    writer.set(fixed.eventsPerTurn, this.eventCount / Math.max(1, turns));
    for (let seat = 0; seat < wins.length; seat++) writer.set(wins[seat], shares ? shares[seat] : 0);
    for (let seat = 0; seat < this.seatTurns.length; seat++) {
      writer.set(writer.column(COLUMN.seatTurns(seat)), this.seatTurns[seat]);
      writer.set(writer.column(COLUMN.timeouts(seat)), this.timeouts[seat]);
    }
    if (this.lead) this.writeLead(this.lead, shares);
    for (const name in own) {
      const value = Number(own[name] ?? Number.NaN);
      writer.set(this.own.get(name) as Column, Number.isFinite(value) ? value : Number.NaN);
    }
  }

  private writeLead(lead: LeadTracker, shares: number[] | undefined): void {
    const { writer } = this;
    writer.set(writer.column(LEAD_CHANGES), lead.changes);
    if (this.scope === 'phase') return;
    const early = lead.leaderAt(1 / 3);
    const halfway = lead.leaderAt(1 / 2);
    writer.set(writer.column(EARLY_LEADER), early === undefined ? Number.NaN : (shares?.[early] ?? 0));
    writer.set(writer.column(COMEBACK), halfway === undefined || !shares ? Number.NaN : Number(shares[halfway] === 0));
  }
}
