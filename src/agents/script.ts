import { GameError } from '../engine/errors.js';
import type { Game, ScriptContext } from '../engine/game.js';
import { indexOfValue } from '../engine/plain-data.js';
import type { AgentMaker } from '../engine/playout.js';
import type { Position } from '../engine/position.js';

/** One of a game's own agents. */
export type Script = NonNullable<Game['agents']>[string];

export function scriptAgent(name: string, script: Script): AgentMaker {
  return ({ players, rules }, random) => {
    let remember = scriptMemory(name);
    let position: Position | undefined;
    return (actions, seat, match) => {
      // Each game has a position of its own.
      if (position !== match.position) [position, remember] = [match.position, scriptMemory(name)];
      return indexOfChoice(
        name,
        actions,
        script(match.view(seat), actions, { players, rules, seat, random, remember }),
      );
    };
  };
}

/** An empty memory, for one seat in one game. */
export function scriptMemory(name: string): ScriptContext['remember'] {
  let memory: { value: unknown } | undefined;
  return <T>(start: () => T): T => {
    if (typeof start !== 'function')
      throw new GameError(`The agent ${name} must give remember a function, as in remember(() => ({ seen: [] })).`);
    memory ??= { value: start() };
    return memory.value as T;
  };
}

export function indexOfChoice(name: string, actions: readonly unknown[], action: unknown): number {
  const index = indexOfValue(actions, action);
  if (index >= 0) return index;
  throw new GameError(`The agent ${name} chose ${JSON.stringify(action)}, which is not among its legal actions.`);
}
