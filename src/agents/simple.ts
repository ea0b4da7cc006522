import { GameError } from '../engine/errors.js';
import type { Game } from '../engine/game.js';
import { indexOfValue } from '../engine/plain-data.js';
import type { AgentMaker } from '../engine/playout.js';
import { actionKind } from '../engine/wording.js';

export const randomAgent: AgentMaker = (_scenario, random) => (actions) => random.int(actions.length);

/** Moves at random this share of the time, and otherwise as `maker` does. */
export function careless(maker: AgentMaker, share: number): AgentMaker {
  return (scenario, random, meter) => {
    const agent = maker(scenario, random, meter);
    return (actions, seat, match) =>
      random.float() < share ? random.int(actions.length) : agent(actions, seat, match);
  };
}

/** Wherever there is a choice, takes only actions of this kind (`always`) or none of them (`never`). */
export function restricted(maker: AgentMaker, rule: 'always' | 'never', kind: string): AgentMaker {
  return (scenario, random, meter) => {
    const agent = maker(scenario, random, meter);
    return (actions, seat, match) => {
      const allowed = actions.filter((action) => (actionKind(scenario.game, action) === kind) === (rule === 'always'));
      return allowed.length === 0 ? agent(actions, seat, match) : actions.indexOf(allowed[agent(allowed, seat, match)]);
    };
  };
}

export function ownAgent(name: string, choose: NonNullable<Game['agents']>[string]): AgentMaker {
  return ({ players, rules }, random) =>
    (actions, seat, match) => {
      const action = choose(match.view(seat), actions, { players, rules, seat, random });
      const index = indexOfValue(actions, action);
      if (index >= 0) return index;
      throw new GameError(`The agent ${name} chose ${JSON.stringify(action)}, which is not among its legal actions.`);
    };
}
