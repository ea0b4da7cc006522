import { hasRivals, playsForScore, type Scenario } from '../engine/game.js';
import type { Match } from '../engine/match.js';
import { isReason } from '../engine/outcome.js';
import { deriveNamedSeed } from '../engine/random.js';
import type { ColumnWriter } from './column-set.js';
import { COLUMN } from './columns.js';

/** What a game's own code says of its end. It is all asked before any is written, since that code may throw. */
export interface GameEnd {
  scores?: readonly number[];
  teams?: readonly string[];
  tags?: (readonly string[])[];
}

/** Final scores are figures of their own where seats play for them, or have no rivals to measure them against. */
export function reportsScores(scenario: Scenario): boolean {
  const { game } = scenario;
  return playsForScore(game) || (game.scores !== undefined && !hasRivals(scenario));
}

/** Writes how a whole game ended: its reason, and the scores, teams and tags of its seats. */
export class OutcomeRecorder {
  constructor(
    private readonly scenario: Scenario,
    private readonly writer: ColumnWriter,
  ) {}

  /** `shares` are the seats' parts of the win, if anybody won. */
  write({ outcome, startingTeams }: Match, { scores, teams, tags }: GameEnd, shares: number[] | undefined): void {
    if (isReason(outcome?.reason)) this.writer.note(COLUMN.reason(outcome.reason), 1);
    if (scores) for (let seat = 0; seat < scores.length; seat++) this.set(COLUMN.score(seat), scores[seat]);
    if (startingTeams) for (const [seat, team] of startingTeams.entries()) this.set(COLUMN.startingTeam(seat), team);
    if (teams) this.writeTeams(teams, shares);
    if (tags) this.writeTags(tags, shares, playsForScore(this.scenario.game) ? scores : undefined);
  }

  private writeTeams(teams: readonly string[], shares: number[] | undefined): void {
    const names = new Set(teams);
    this.set(COLUMN.teamCount, names.size);
    this.set(COLUMN.teamSeats, deriveNamedSeed(0, teams.join('\n')) % 2 ** 24);
    for (const name of names) {
      const share = shares?.[teams.indexOf(name)];
      this.set(COLUMN.teamWin(name), share ?? 0);
      this.set(COLUMN.teamShare(name), share ?? Number.NaN);
    }
  }

  private writeTags(tags: (readonly string[])[], shares: number[] | undefined, scores: GameEnd['scores']): void {
    const { writer } = this;
    for (const [seat, own] of tags.entries()) {
      const share = shares?.[seat] ?? 0;
      for (const tag of new Set(own)) {
        writer.add(writer.sparseColumn(COLUMN.had(tag)), 1);
        writer.add(writer.sparseColumn(COLUMN.won(tag)), share);
        if (share > 0 && share < 1) writer.add(writer.sparseColumn(COLUMN.wonRest(tag)), 1 - share);
        if (scores) writer.add(writer.sparseColumn(COLUMN.scored(tag)), scores[seat]);
      }
    }
  }

  private set(column: string, value: number): void {
    this.writer.set(this.writer.column(column), value);
  }
}
