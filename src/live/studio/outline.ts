import { defaultOpponent } from '../../agents/matchup.js';
import { agentNames, searches } from '../../agents/registry.js';
import { canSearch, type PlayerRange } from '../../engine/game.js';
import { seatName } from '../../engine/wording.js';
import { filesRead } from '../../input/files-read.js';
import { playerRange } from '../../input/game-members.js';
import { packagePath } from '../../input/package-files.js';
import { modifierIds, scenarioOf, settingsOf } from '../../input/rules/rule-options.js';
import type { Rulebook } from '../../input/rules/rulebook.js';
import type { Setup } from './setup.js';

/** The game that the studio was started on, and the command's options for it. */
export interface StudioGame {
  game: string;
  rules?: string[];
  with?: string[];
  set?: string[];
  players?: number;
}

/** What a page needs to know of a game in order to set one up. */
export interface Outline {
  name: string;
  players: PlayerRange;
  /** For as many seats as it can have. */
  seatNames: string[];
  agents: string[];
  /** The agent that fills a new seat. */
  opponent: string;
  hasDepth: boolean;
  hasView: boolean;
  hasGameTurns: boolean;
  /** As the command's options ask. */
  setup: Setup;
}

export function outlineOf(base: Rulebook, target: StudioGame): Outline {
  const { game } = base;
  const scenario = scenarioOf(base, target.players);
  const { min, max } = playerRange(game);
  const opponent = defaultOpponent(scenario, true);
  const playable = agentNames(game).filter((agent) => canSearch(game) || !searches(game, agent));
  const ids = modifierIds(target.with, base);
  const hasDepth = game.atDepth !== undefined;
  return {
    name: game.name,
    players: { min, max },
    seatNames: Array.from({ length: max }, (_none, seat) => seatName(game, seat)),
    agents: [...new Set([...playable, opponent])],
    opponent,
    hasDepth,
    hasView: game.view !== undefined,
    hasGameTurns: game.gameTurns !== undefined,
    setup: {
      with: ids,
      stacked: hasDepth && ids.length === 0,
      set: Object.fromEntries(settingsOf(target.set).map(([key, value]) => [key, String(value)])),
      seats: Array.from({ length: scenario.players }, (_none, seat) => ({
        agent: seat === 0 ? null : opponent,
        name: '',
      })),
    },
  };
}

/** The files of the designer's that the game and its rules are made of. */
export async function filesOf({ loaded }: Rulebook, target: StudioGame): Promise<string[]> {
  const files = await filesRead([loaded], target);
  return files.filter((file) => !/[\\/]node_modules[\\/]/.test(file) && !file.startsWith(packagePath('dist')));
}
