import { type Game, hasRivals, type Outcome, type Scenario } from '../engine/game.js';
import type { Match } from '../engine/match.js';
import { copyGraph, copyTree, isTree } from '../engine/plain-data.js';
import type { Stream } from '../engine/random.js';
import { Referee } from '../engine/referee.js';

/** Whether the game can say how good an unfinished state is. */
export function canEvaluate(game: Game): boolean {
  return game.evaluate !== undefined || game.scores !== undefined;
}

/** Where search plays: copies of what one seat may know, under the real rules, with the agent's own chance. */
export class Imagination {
  readonly referee: Referee;
  readonly hasRivals: boolean;
  readonly hasSecrets: boolean;
  /** The turns left before the cap. */
  turnsLeft = 0;
  private seat = 0;
  private known: unknown = undefined;
  /** Whether the quick copy is faithful: for what is known, and for the states that are played on. */
  private knowsTree = true;
  private playsOnTrees = true;

  constructor(
    readonly scenario: Scenario,
    readonly random: Stream,
  ) {
    const { game } = scenario;
    this.referee = new Referee(scenario, random);
    this.hasRivals = hasRivals(scenario);
    this.hasSecrets = game.view !== undefined;
  }

  /** Takes in what the seat sees now. Returns copies of its actions, which may be parts of the real state. */
  observe(match: Match, seat: number, actions: readonly unknown[]): readonly unknown[] {
    this.seat = seat;
    this.turnsLeft = this.referee.maxTurns - match.turns;
    this.known = match.referee.view(match.state, seat);
    // A view often holds parts of the real state, which `imagine` must be free to change.
    if (this.hasSecrets) this.known = copyGraph(this.known);
    if (this.hasSecrets || !this.scenario.game.copy) this.knowsTree = isTree(this.known);
    this.playsOnTrees = this.knowsTree;
    return actions.map((action) => (typeof action === 'object' ? copyGraph(action) : action));
  }

  /** Looks at a state that will be copied further, since a turn can make one object of what were two. */
  inspect(state: unknown): void {
    if (!this.scenario.game.copy) this.playsOnTrees &&= isTree(state);
  }

  /** A state to play on: a copy of the real one or, where there are secrets, a fresh guess at it. */
  imagine(): unknown {
    const { game, players, rules } = this.scenario;
    if (!this.hasSecrets || !game.imagine) return this.copy(this.known);
    const view = this.knowsTree ? copyTree(this.known) : copyGraph(this.known);
    return game.imagine(view, { players, rules, seat: this.seat, random: this.random });
  }

  copy(state: unknown): unknown {
    const { game } = this.scenario;
    if (game.copy) return game.copy(state);
    return this.playsOnTrees ? copyTree(state) : copyGraph(state);
  }

  /** The game's `evaluate`; failing that, the seat's lead over its best rival, or the team's total. */
  evaluate(state: unknown, seat: number): number {
    const { referee } = this;
    return referee.game.evaluate ? referee.game.evaluate(state, referee.look(seat)) : this.lead(state, seat);
  }

  private lead(state: unknown, seat: number): number {
    const scores = this.referee.scores(state);
    if (!scores) return 0;
    if (!this.hasRivals) return scores.reduce((total, score) => total + score, 0);
    let rival = Number.NEGATIVE_INFINITY;
    for (let other = 0; other < scores.length; other++) if (other !== seat) rival = Math.max(rival, scores[other]);
    return scores[seat] - rival;
  }

  /** The seat's part of the prize, from 0 to 1. A draw is shared by all. */
  share({ winners }: Outcome, seat: number): number {
    if (!this.hasRivals) return winners.length > 0 ? 1 : 0;
    if (winners.length === 0) return 1 / this.scenario.players;
    for (let at = 0; at < winners.length; at++) if (winners[at] === seat) return 1 / winners.length;
    return 0;
  }
}
