import { parseAgent } from '../../src/agents/registry.js';
import type { Scenario } from '../../src/engine/game.js';
import { Match } from '../../src/engine/match.js';
import { Playout } from '../../src/engine/playout.js';
import { AgentStream, deriveSeed } from '../../src/engine/random.js';
import { loadGame } from '../../src/input/load-game.js';
import { openRulebook, scenarioOf } from '../../src/input/rules/rule-options.js';

/** Loaded by path, as a user's game is. */
export async function shippedScenario(name: string, players?: number): Promise<Scenario> {
  return scenarioOf(await openRulebook(await loadGame(name)), players);
}

/** Plays a few whole games each time that it is called, each from its own seed, and returns how many games or turns. */
export function playouts(scenario: Scenario, games: number, count: 'games' | 'turns' = 'games'): () => number {
  const playout = new Playout(scenario, new Array(scenario.players).fill(parseAgent(scenario.game, 'random')));
  let index = 0;
  return () => {
    let turns = 0;
    for (let game = 0; game < games; game++) turns += playout.play(deriveSeed(1, index++)).turns;
    return count === 'games' ? games : turns;
  };
}

/** Searches the first move each time that it is called, and returns the turns that the agent imagined. */
export function firstMoves(scenario: Scenario, agent: string): () => number {
  let imagined = 0;
  const meter = {
    spend(turns: number): void {
      imagined += turns;
    },
  };
  const choose = parseAgent(scenario.game, agent)(scenario, new AgentStream(1, 0), meter);
  const match = new Match(scenario).start(1);
  return () => {
    imagined = 0;
    choose(match.choices[0].actions, 0, match);
    return imagined;
  };
}

/** As `firstMoves`, but counts simulations, which all go to the end of the game, as the peer's do. */
export function simulations(scenario: Scenario, count: number): () => number {
  const { evaluate: _cutsRolloutsShort, ...game } = scenario.game;
  const search = firstMoves({ ...scenario, game }, `mcts:${count}`);
  return () => search() && count;
}
