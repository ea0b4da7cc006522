import type { Scenario } from './game.js';
import { copyGraph, copyTree, isTree } from './plain-data.js';
import type { Position } from './position.js';
import type { Random } from './random.js';

/** Makes the positions that search plays on, from what one seat may know. */
export class Copier {
  private seat = 0;
  private phase = 0;
  private known: unknown = undefined;
  /** Whether the quick copy is faithful: for what is known, and for the states that are played on. */
  private knowsTree = true;
  private playsOnTrees = true;

  constructor(
    private readonly scenario: Scenario,

    private readonly random: Random,
  ) {}

  /** Takes in what the seat sees of a real position, and its phase. */
  observe(seen: unknown, phase: number, seat: number): void {
    const { view, copy } = this.scenario.game;
    this.seat = seat;
    this.phase = phase;

    // A view often holds parts of the real state, which `imagine` must be free to change.
    this.known = view ? copyGraph(seen) : seen;
    if (view || !copy) this.knowsTree = isTree(this.known);
    this.playsOnTrees = this.knowsTree;
  }

  /** A copy of the position observed or, where there are secrets, a fresh guess at it. */
  sample(): Position {
    const { game, players, rules } = this.scenario;
    const { known, seat, random, phase } = this;
    if (!game.view || !game.imagine) return this.copy({ state: known, phase, outcome: undefined });
    const view = this.knowsTree ? copyTree(known) : copyGraph(known);
    return { state: game.imagine(view, { players, rules, seat, random }), phase, outcome: undefined };
  }

  copy({ state, phase, outcome }: Position): Position {
    const { game } = this.scenario;
    return { state: game.copy ? game.copy(state) : this.copyData(state), phase, outcome };
  }

  /** Looks at a position that will be copied again, since a turn can make one object of what were two. */
  inspect({ state }: Position): void {
    if (!this.scenario.game.copy) this.playsOnTrees &&= isTree(state);
  }

  private copyData(state: unknown): unknown {
    return this.playsOnTrees ? copyTree(state) : copyGraph(state);
  }
}
