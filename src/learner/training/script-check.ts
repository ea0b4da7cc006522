import { scriptAgent } from '../../agents/script.js';
import type { AgentMaker } from '../../engine/playout.js';
import { duel, isAhead } from './duel.js';
import type { TrainingGames } from './training-games.js';

const MOST_SCRIPTS = 16;
const CLEARLY = { margin: 0.01, errors: 2.5 };

/** Whether the agent clearly beats every script of the game. It only measures: nothing is learned from these games. */
export function beatsScripts(games: TrainingGames, agent: AgentMaker, work: number): boolean {
  const scripts = Object.entries(games.scenario.game.agents ?? {})
    .slice(0, MOST_SCRIPTS)
    .map(([name, script]) => scriptAgent(name, script));
  const beats = (script: AgentMaker, share: number): boolean =>
    isAhead(duel(games, agent, script, share * work), CLEARLY.margin, CLEARLY.errors);
  // A few games settle most of them, and leave the work for those that are close.
  return scripts.filter((script) => !beats(script, 0.5 / scripts.length)).every((script) => beats(script, 0.5));
}
