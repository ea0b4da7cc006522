import { choiceKind } from '../engine/choice-kind.js';
import type { Scenario } from '../engine/game.js';
import type { AgentMaker } from '../engine/playout.js';
import type { Position } from '../engine/position.js';
import { actionKind } from '../engine/wording.js';
import { escapeKind, splitAgent, unescapeKind, withSetting } from './agent-text.js';

export const RESTRICTIONS = ['always', 'never', 'once'] as const;
export type Restriction = (typeof RESTRICTIONS)[number];

export function isOfKind(scenario: Scenario, action: unknown, kind: string): boolean {
  const { game } = scenario;
  return actionKind(game, action) === kind || (!game.actionKind && choiceKind(scenario, action) === kind);
}

/** Wherever there is a choice, takes only actions of this kind, or none of them, or one the first time that it can. */
export function restricted(maker: AgentMaker, rule: Restriction, kind: string): AgentMaker {
  if (rule !== 'never') return forced(maker, kind, rule === 'once' ? 1 : Number.POSITIVE_INFINITY);
  return (scenario, random, meter) => {
    const agent = maker(scenario, random, meter);
    return (actions, seat, match) => {
      const allowed = actions.filter((action) => !isOfKind(scenario, action, kind));
      return allowed.length === 0 ? agent(actions, seat, match) : actions.indexOf(allowed[agent(allowed, seat, match)]);
    };
  };
}

/** In each game, takes an action of this kind until it has passed over other kinds this many times. */
export function forced(maker: AgentMaker, kind: string, times: number): AgentMaker {
  return (scenario, random, meter) => {
    const agent = maker(scenario, random, meter);
    let position: Position | undefined;
    let left = 0;
    return (actions, seat, match) => {
      // Each game has a position of its own.
      if (position !== match.position) [position, left] = [match.position, times];
      const allowed = left > 0 ? actions.filter((action) => isOfKind(scenario, action, kind)) : [];
      if (allowed.length === 0) return agent(actions, seat, match);
      if (allowed.length < actions.length) left--;
      return actions.indexOf(allowed[agent(allowed, seat, match)]);
    };
  };
}

/** The agent's name with one more setting that names a kind of action. */
export function restrictAgent(agent: string, rule: Restriction | 'without', kind: string): string {
  return withSetting(agent, rule, escapeKind(kind));
}

/** The kinds of action that the agent's settings name. */
export function restrictedKinds(agent: string): string[] {
  return splitAgent(agent)
    .settings.filter(({ key }) => [...RESTRICTIONS, 'without'].some((rule) => rule === key))
    .map(({ value }) => unescapeKind(value));
}
