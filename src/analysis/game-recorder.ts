import { GameError } from '../engine/errors.js';
import type { EventHead, GameEvent, OwnMetrics, Scenario } from '../engine/game.js';
import type { Choice, Match, Watcher } from '../engine/match.js';
import { winShares } from '../engine/payoffs.js';
import { fold, mix } from '../engine/random.js';
import { ActionUse } from './action-use.js';
import type { Column, ColumnSet, ColumnWriter } from './column-set.js';
import { COLUMN, type RowEnding } from './columns.js';
import { type GameEnd, OutcomeRecorder, reportsScores } from './outcome-recorder.js';
import { RowRecorder } from './row-recorder.js';

/** Counting actions costs more than playing a quick game, so only the first games of a matchup are counted. */
const GAMES_WITH_ACTION_USE = 2000;

export interface RecordedColumns {
  games: ColumnSet;
  /** Only for a game that has phases. */
  phases: ColumnSet | undefined;
}

/** What the game's own code says of a finished game. */
interface GameFacts extends GameEnd {
  game?: OwnMetrics;
  phase?: OwnMetrics;
}

const NO_FACTS: GameFacts = {};

/** Watches games, and writes a row of figures for each game and each phase. */
export class GameRecorder implements Watcher {
  /** The number of the game being played, which the caller sets. */
  index = 0;
  private readonly whole: RowRecorder;
  private readonly part: RowRecorder | undefined;
  private readonly actionUse: ActionUse;
  private readonly outcomes: OutcomeRecorder;
  /** Whether the game has anything of its own to say when it ends. */
  private readonly hasAccount: boolean;
  private readonly fixed: Record<'fingerprint' | 'choices', Column>;
  /** Each seat's share of the win. */
  private readonly shares: number[] = [];
  private choices = 0;
  private turns = 0;
  private listedActions = 0;
  private builtActions = 0;
  private scores: readonly number[] | undefined = undefined;
  /** Whether the round being played ended a phase, and so belongs to that one. */
  private phaseJustEnded = false;
  // Two lanes, since 32 bits would collide within 100,000 games.
  private hashLow = 0;
  private hashHigh = 0;

  constructor(
    private readonly scenario: Scenario,
    games: number,
  ) {
    this.whole = new RowRecorder(scenario, 'game', games);
    this.part = scenario.game.phase && new RowRecorder(scenario, 'phase', games);
    const { writer } = this.whole;

    const { game } = scenario;
    this.actionUse = new ActionUse(game, writer);
    this.outcomes = new OutcomeRecorder(scenario, writer);
    this.hasAccount = Boolean(game.metrics || game.tags || game.teams || game.gameTurns || reportsScores(scenario));
    this.fixed = { fingerprint: writer.column(COLUMN.fingerprint), choices: writer.column(COLUMN.choices) };
  }

  readonly emit = (event: EventHead): void => {
    this.whole.noteEvent(event as GameEvent);
    this.part?.noteEvent(event as GameEvent);
  };

  /** Of the games' rows. */
  get writer(): ColumnWriter {
    return this.whole.writer;
  }

  /** In the last game: the mean number of legal actions, and of those that were objects. */
  get actionsATurn(): { listed: number; built: number } {
    const turns = Math.max(1, this.turns);
    return { listed: this.listedActions / turns, built: this.builtActions / turns };
  }

  onStart(): void {
    this.whole.reset();
    this.part?.reset();
    this.choices = 0;
    this.turns = 0;
    this.listedActions = 0;
    this.builtActions = 0;
    this.scores = undefined;
    this.phaseJustEnded = false;
    this.hashLow = 0;
    this.hashHigh = 0;
  }

  onTurn(choice: Choice): void {
    this.whole.noteTurn(choice);
    this.part?.noteTurn(choice);
    if (choice.actions.length > 1) this.choices++;
    this.turns++;
    this.listedActions += choice.actions.length;
    if (typeof choice.actions[0] === 'object') this.builtActions += choice.actions.length;
    this.hashLow = fold(this.hashLow, choice.chosen);
    this.hashHigh = (Math.imul(this.hashHigh, 31) + this.hashLow) | 0;
    if (this.index < GAMES_WITH_ACTION_USE) this.actionUse.note(choice);
  }

  onPhaseEnd(match: Match): void {
    const { part } = this;
    if (!part) return;
    part.lead?.note(this.scoresOf(match), match.teams());
    this.writePhase(part, match, 'next_phase', undefined, part.ownMetrics(match));
    part.reset(match.gameTurns());
    this.phaseJustEnded = true;
  }

  onRound(match: Match): void {
    if (this.scenario.game.scores === undefined) return;
    this.scores = this.scoresOf(match);
    const teams = match.teams();
    this.whole.lead?.note(this.scores, teams);
    if (!this.phaseJustEnded) this.part?.lead?.note(this.scores, teams);
    this.phaseJustEnded = false;
  }

  /** Writes the game that has just stopped. If the game's own code throws, call `writeError` instead. */
  writeGame(match: Match): void {
    const { game, players } = this.scenario;
    if (!this.hasAccount) {
      this.write(match, match.ending ?? 'next_phase', NO_FACTS);
      return;
    }
    this.write(match, match.ending ?? 'next_phase', {
      game: this.whole.ownMetrics(match),
      phase: match.ending && this.part?.ownMetrics(match),
      scores: reportsScores(this.scenario) ? this.scoresOf(match) : undefined,
      teams: match.teams(),
      tags: game.tags && Array.from({ length: players }, (_none, seat) => this.tagsOf(match, seat)),
    });
  }

  writeError(match: Match): void {
    this.write(match, 'error', NO_FACTS);
  }

  finish(): RecordedColumns {
    return { games: this.whole.writer.finish(), phases: this.part?.writer.finish() };
  }

  private write(match: Match, ending: RowEnding, facts: GameFacts): void {
    const { whole, part, fixed } = this;
    const { writer } = whole;
    const shares = ending === 'win' && match.outcome ? winShares(this.scenario, match.outcome, this.shares) : undefined;
    if (part && ending !== 'next_phase') this.writePhase(part, match, ending, shares, facts.phase);
    // First, so that a game's own metric of the same name takes its place.
    this.outcomes.write(match, facts, shares);
    whole.write(this.index, ending, shares, facts.game);
    const low = mix(this.hashLow ^ mix(match.random.digest)) >>> 0;
    writer.set(fixed.fingerprint, (mix(this.hashHigh + match.random.digest * 3) >>> 12) * 4294967296 + low);
    writer.set(fixed.choices, this.choices);
    if (this.scores)
      writer.set(
        writer.column(COLUMN.standing),
        this.scores.reduce((hash, score) => mix(hash + score * 1024), 1),
      );
    writer.endRow();
  }

  private writePhase(
    part: RowRecorder,
    match: Match,
    ending: RowEnding,
    shares: number[] | undefined,
    own?: OwnMetrics,
  ): void {
    part.write(this.index, ending, shares, own);
    part.writer.set(part.writer.column(COLUMN.phase), match.phase);
    part.writer.endRow();
  }

  private scoresOf({ position, simulator }: Match): readonly number[] {
    return simulator.finiteScores(position);
  }

  private tagsOf({ position, simulator }: Match, seat: number): readonly string[] {
    const tags = simulator.tags(position, seat);
    if (Array.isArray(tags)) return tags;
    throw new GameError('tags must return an array of strings.');
  }
}
