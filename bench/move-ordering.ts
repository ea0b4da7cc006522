// What move ordering is worth: `minimax` against plain iterative deepening, at the same budget of nodes.

import { parseAgent } from '../src/agents/registry.js';
import { SearchContext } from '../src/agents/search/search-context.js';
import { wilson } from '../src/analysis/estimate.js';
import { percent, withInterval } from '../src/analysis/figures.js';
import { type AgentMaker, Playout } from '../src/engine/playout.js';
import type { Position } from '../src/engine/position.js';
import { deriveSeed } from '../src/engine/random.js';
import { shippedScenario } from './speed/ours.js';

const GAMES = 1000;
const WIN = 1e9;

/** Tries actions in the order listed, and keeps the move of the last depth that it finished. */
function plainAlphaBeta(budget: number): AgentMaker {
  return (scenario, random) => {
    const context = new SearchContext(scenario, random);
    const { simulator, copier } = context;
    let nodes = 0;
    const valueAfter = (
      position: Position,
      seat: number,
      action: unknown,
      depth: number,
      floor: number,
      ceiling: number,
    ): number => {
      const child = copier.copy(position);
      nodes++;
      simulator.step(child, seat, action);
      const { outcome } = child;
      if (outcome) return outcome.winners.length > 0 ? WIN + depth : 0;
      if (depth === 1) return context.evaluate(child, seat);
      let reply = -ceiling;
      for (const next of simulator.actions(child, 1 - seat)) {
        if (reply >= -floor || nodes > budget) break;
        reply = Math.max(reply, valueAfter(child, 1 - seat, next, depth - 1, reply, -floor));
      }
      return -reply;
    };
    return (actions, seat, match) => {
      const order = random.shuffle(actions.map((_action, index) => index));
      let chosen = order[0];
      nodes = 0;
      for (let depth = 1; depth <= 9 && nodes <= budget; depth++) {
        let best = { index: chosen, value: -2 * WIN };
        for (const index of order) {
          const value = valueAfter(match.position, seat, actions[index], depth, best.value, 2 * WIN);
          if (value > best.value) best = { index, value };
        }
        if (nodes <= budget) chosen = best.index;
      }
      return chosen;
    };
  };
}

/** Both agents are nearly deterministic, so each game opens with random moves. */
function afterRandomOpening(maker: AgentMaker): AgentMaker {
  return (scenario, random, meter) => {
    const agent = maker(scenario, random, meter);
    return (actions, seat, match) => (match.turns < 4 ? random.int(actions.length) : agent(actions, seat, match));
  };
}

const scenario = await shippedScenario('connect-four');
console.log('| nodes a move | score of minimax, draws shared | games |\n| --- | --- | --- |');
for (const budget of [500, 2000]) {
  const agents = [parseAgent(scenario.game, `minimax:${budget}`), plainAlphaBeta(budget)].map(afterRandomOpening);
  const playouts = [new Playout(scenario, agents), new Playout(scenario, agents.toReversed())];
  let score = 0;
  for (let game = 0; game < GAMES; game++) {
    const winners = playouts[game % 2].play(deriveSeed(1, game)).outcome?.winners ?? [];
    score += winners.length === 0 ? 0.5 : Number(winners[0] === game % 2);
  }
  console.log(`| ${budget} | ${withInterval(wilson(score / GAMES, GAMES), percent)} | ${GAMES} |`);
}
