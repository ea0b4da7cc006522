import { choiceKind } from '../../engine/choice-kind.js';
import { hasRivals } from '../../engine/game.js';
import type { Choice, Match, Watcher } from '../../engine/match.js';
import type { ColumnWriter } from '../column-set.js';
import { ChoiceRecorder } from './choice-recorder.js';
import { CurveRecorder } from './curve-recorder.js';
import { DETAIL } from './detail-columns.js';
import { TagRecorder } from './tag-recorder.js';

/** A game that hits its cap is stuck in one turn if that turn took this many decisions, or half of all that it had. */
const ENDLESS_DECISIONS = 100;
const LOOP_DECISIONS = 24;

/** Adds to each game's row what costs too much to note in every game: choices, curves, tags and endless turns. */
export class DetailRecorder implements Watcher {
  private readonly choices = new ChoiceRecorder();
  private readonly curves = new CurveRecorder();
  private readonly tags = new TagRecorder();
  /** The actions in a row of one seat, within one of the game's own turns. */
  private streak = { seat: -1, turn: -1, actions: [] as unknown[] };
  private longestTurn = 0;
  private turn = 0;

  constructor(private readonly writer: ColumnWriter) {}

  onStart(): void {
    this.choices.reset();
    this.curves.reset();
    this.tags.reset();
    this.longestTurn = 0;
    this.streak = { seat: -1, turn: -1, actions: [] };
  }

  onTurn(choice: Choice, match: Match): void {
    if (match.turns === 0) this.tags.noteSetup(match);
    const { seat, actions, chosen } = choice;
    const ownTurn = match.gameTurns();
    this.turn = ownTurn ?? match.round;
    this.choices.noteChoice(choice, match, this.turn);
    // A solo game that does not count its turns has only decisions.
    const turn = ownTurn ?? (hasRivals(match.scenario) ? 0 : match.round);
    if (seat !== this.streak.seat || turn !== this.streak.turn) this.streak = { seat, turn, actions: [] };
    this.longestTurn = Math.max(this.longestTurn, this.streak.actions.push(actions[chosen]));
  }

  onRound(match: Match): void {
    this.choices.noteRound(match);
    this.curves.note(match, Math.floor(this.turn));
  }

  /** Fills in the row of a game that has stopped, before that row is ended. */
  write(match: Match, index: number): void {
    const { writer } = this;
    this.choices.write(writer);
    this.curves.write(writer, match, index);
    this.tags.write(writer, match);
    writer.set(writer.column(DETAIL.longestTurn), this.longestTurn);
    const { actions } = this.streak;
    if (match.ending !== 'max_turns' || actions.length < Math.min(ENDLESS_DECISIONS, match.turns / 2)) return;
    writer.set(writer.column(DETAIL.endlessTurn), actions.length);
    for (const action of actions.slice(-LOOP_DECISIONS))
      writer.note(DETAIL.inLoop(choiceKind(match.scenario, action)), 1);
  }
}
