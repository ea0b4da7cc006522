import { type Learner, parseAgent } from '../agents/registry.js';
import type { Scenario } from '../engine/game.js';
import type { AgentMaker } from '../engine/playout.js';
import { type TrainingCrash, unpackCheckpoint } from './checkpoint.js';
import { Policy } from './policy.js';
import { policyAgent, policyGuide } from './policy-agent.js';

/** The player that a finished training gave. */
export function openLearner(scenario: Scenario, bytes: Uint8Array): Learner {
  const { log, models } = unpackCheckpoint(bytes);
  const policy = new Policy(scenario, log.traits, models[0]);
  // Its search was chosen, and its values were learned, for one number of seats.
  const agent = playerOf(scenario, policy, scenario.players === log.traits.players ? log.search : null);
  return { agent: log.crash ? repeatingCrash(agent, log.crash) : agent, guide: policyGuide(policy) };
}

/** The policy alone, or a searching agent that may use it as its guide. */
export function playerOf({ game }: Scenario, policy: Policy, search: string | null): AgentMaker {
  const alone = { agent: policyAgent(policy), guide: policyGuide(policy) };
  return search === null ? alone.agent : parseAgent({ ...game, agents: undefined }, search, () => alone);
}

/** Plays the one game that threw in training as it was played then, so that it can be reported like any other. */
function repeatingCrash(maker: AgentMaker, crash: TrainingCrash): AgentMaker {
  return (scenario, random, meter) => {
    const agent = maker(scenario, random, meter);
    let made = 0;
    let lastTurn = 0;
    return (actions, seat, match) => {
      if (match.seed !== crash.seed) return agent(actions, seat, match);
      made = match.turns > lastTurn ? made : 0;
      lastTurn = match.turns;
      // Its view may be what threw.
      match.view(seat);
      return crash.choices[seat][made++] ?? 0;
    };
  };
}
