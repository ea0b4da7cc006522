import type { AgentMaker } from '../../engine/playout.js';

/** Plays as `maker` does, and reports each choice. */
export function watched(
  maker: AgentMaker,
  onChoice: (actions: readonly unknown[], chosen: number, seat: number) => void,
): AgentMaker {
  return (scenario, random, meter) => {
    const agent = maker(scenario, random, meter);
    return (actions, seat, match) => {
      const chosen = agent(actions, seat, match);
      onChoice(actions, chosen, seat);
      return chosen;
    };
  };
}
