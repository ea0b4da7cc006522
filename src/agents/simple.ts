import type { AgentMaker } from '../engine/playout.js';

export const randomAgent: AgentMaker = (_scenario, random) => (actions) => random.int(actions.length);

/** Moves at random this share of the time, and otherwise as `maker` does. */
export function careless(maker: AgentMaker, share: number): AgentMaker {
  return (scenario, random, meter) => {
    const agent = maker(scenario, random, meter);
    return (actions, seat, match) =>
      random.float() < share ? random.int(actions.length) : agent(actions, seat, match);
  };
}

/** Plays each seat as the agent of its team does. Teams are known only once a game is set up. */
export function byTeam(makers: readonly AgentMaker[]): AgentMaker {
  return (scenario, random, meter) => {
    const agents = makers.map((make) => make(scenario, random, meter));
    return (actions, seat, match) => agents[(match.startingTeams?.[seat] ?? 0) % agents.length](actions, seat, match);
  };
}
