import type { Copier } from '../../engine/copier.js';
import { type Game, hasRivals, type Scenario } from '../../engine/game.js';
import type { Match } from '../../engine/match.js';
import { copyGraph } from '../../engine/plain-data.js';
import type { Position } from '../../engine/position.js';
import type { Stream } from '../../engine/random.js';
import { Simulator, type SimulatorOptions } from '../../engine/simulator.js';

/** Whether the game can say how good an unfinished state is. */
export function canEvaluate(game: Game): boolean {
  return game.evaluate !== undefined || game.scores !== undefined;
}

/** Where search plays: copies of what one seat may know, under the real rules, with the agent's own chance. */
export class SearchContext {
  readonly simulator: Simulator;
  readonly copier: Copier;
  readonly hasRivals: boolean;
  /** The turns left before the cap. */
  turnsLeft = 0;

  /** The game must be one that `canSearch` allows. */
  constructor(
    readonly scenario: Scenario,
    readonly random: Stream,
    options?: SimulatorOptions,
  ) {
    this.simulator = new Simulator(scenario, random, options);
    this.copier = this.simulator.copier as Copier;
    this.hasRivals = hasRivals(scenario);
  }

  /** Takes in what the seat sees now. Returns copies of its actions, which may be parts of the real state. */
  observe(match: Match, seat: number, actions: readonly unknown[]): readonly unknown[] {
    this.turnsLeft = this.simulator.maxTurns - match.turns;
    this.copier.observe(match.view(seat), match.phase, seat);
    return actions.map((action) => (typeof action === 'object' ? copyGraph(action) : action));
  }

  /** The game's `evaluate`; failing that, the seat's lead over its best rival, or the total of seats without rivals. */
  evaluate(position: Position, seat: number): number {
    return this.simulator.evaluate(position, seat) ?? this.lead(position, seat);
  }

  private lead(position: Position, seat: number): number {
    const scores = this.simulator.scores(position);
    if (!scores) return 0;
    if (!this.hasRivals) return scores.reduce((total, score) => total + score, 0);
    let rival = Number.NEGATIVE_INFINITY;
    for (let other = 0; other < scores.length; other++) if (other !== seat) rival = Math.max(rival, scores[other]);
    return scores[seat] - rival;
  }
}
