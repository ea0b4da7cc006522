import { randomAgent } from '../agents/simple.js';
import { choiceKind } from '../engine/choice-kind.js';
import { type AgentMaker, Playout } from '../engine/playout.js';
import { actionKind } from '../engine/wording.js';
import { type GameBundle, importGame } from '../input/game-module.js';

const MOST_GAMES = 100;
const MOST_ACTIONS = 200_000;

export interface OfferedKindsTasks {
  /** The kinds of action that are offered in some random games. `rules` is JSON. */
  offeredKinds(rules: string, players: number): string[];
}

export default async function offeredKindsTasks(bundle: GameBundle): Promise<OfferedKindsTasks> {
  const game = await importGame(bundle);
  return {
    offeredKinds(rules, players) {
      const scenario = { game, rules: JSON.parse(rules), players };
      const kinds = new Set<string>();
      let listed = 0;
      const noting: AgentMaker = (...args) => {
        const agent = randomAgent(...args);
        return (actions, seat, match) => {
          for (const action of listed < MOST_ACTIONS ? actions : [])
            kinds.add(actionKind(game, action)).add(choiceKind(scenario, action));
          listed += actions.length;
          return agent(actions, seat, match);
        };
      };
      const playout = new Playout(scenario, new Array(players).fill(noting));
      for (let seed = 0; seed < MOST_GAMES && listed < MOST_ACTIONS; seed++) playout.play(seed);
      return [...kinds];
    },
  };
}
