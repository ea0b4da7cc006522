import { hasRivals, playsForScore, type Scenario, type ScriptContext } from '../../engine/game.js';
import { payoffs } from '../../engine/payoffs.js';
import type { Position } from '../../engine/position.js';
import { indexOfChoice, type Script, scriptMemory } from '../script.js';
import type { SearchContext } from './search-context.js';

/** What a guided search knows of a game, in place of random play. */
export interface Guide {
  /** Roughly the work of one call of `weigh`, in turns. */
  readonly cost: number;
  /** Looks at what a seat sees, and gives a chance for each of its actions. */
  weigh(view: unknown, seat: number, actions: readonly unknown[]): ArrayLike<number>;
  /**
   * How good a position is for each seat, on any scale, and the turns that it took to tell. It may play the position on.
   * `seat` is the one that was just weighed there, or -1 if the game is over.
   */
  judge(position: Position, seat: number, turns: number, into: number[]): number;
}

export type GuideMaker = (context: SearchContext) => Guide;

/** The script's own choice gets this chance, and all actions share the rest. */
const TRUST = 0.5;

/** Judges a position by playing it to the end with one of the game's scripts in every seat. */
export function scriptGuide(name: string, script: Script): GuideMaker {
  return ({ scenario, simulator, random }) => {
    const { players, rules } = scenario;
    const contextOf = (seat: number): ScriptContext => ({ players, rules, seat, random, remember: scriptMemory(name) });
    const choose = (view: unknown, actions: readonly unknown[], context: ScriptContext): number =>
      indexOfChoice(name, actions, script(view, actions, context));
    return {
      cost: 1,
      weigh(view, seat, actions) {
        const chosen = choose(view, actions, contextOf(seat));
        return actions.map((_action, at) => (1 - TRUST) / actions.length + (at === chosen ? TRUST : 0));
      },
      judge(position, seat, turns, into) {
        const contexts = Array.from({ length: players }, (_none, each) => contextOf(each));
        let played = 0;
        while (seat >= 0 && !position.outcome && turns + played < simulator.maxTurns) {
          const turn = simulator.turn(position);
          const seats = typeof turn === 'number' ? [turn] : [...turn];
          const legal = seats.map((each) => simulator.actions(position, each));
          if (seats.length === 0 || legal.some(({ length }) => length === 0)) break;
          const actions = seats.map(
            (each, at) => legal[at][choose(simulator.view(position, each), legal[at], contexts[each])],
          );
          if (typeof turn === 'number') simulator.step(position, turn, actions[0]);
          else simulator.stepAtOnce(position, seats, actions);
          played += seats.length;
        }
        if (position.outcome) payoffs(scenario, position.outcome, into);
        else unfinished(scenario, simulator.scores(position), into);
        return played;
      },
    };
  };
}

function unfinished(scenario: Scenario, scores: readonly number[] | undefined, into: number[]): void {
  if (playsForScore(scenario.game) && scores) Object.assign(into, scores);
  else into.fill(hasRivals(scenario) ? 1 / scenario.players : 0);
}
