import { type Fields, isFields } from '../../engine/plain-data.js';

/** boardgame.io's `ctx`, as far as the bridge reads it. Player ids are '0', '1' and so on. */
export interface Flow {
  numPlayers: number;
  turn: number;
  currentPlayer: string;
  activePlayers: Record<string, string | null> | null;
  gameover?: unknown;
}

/** What a boardgame.io function is told about a game in progress. */
export interface GameContext {
  G: unknown;
  ctx: Flow;
}

export interface Plugin {
  name: string;
  api?(): unknown;
  playerView?(context: Partial<GameContext> & { game: Definition; data: unknown; playerID: string | null }): unknown;
}

/** A game as boardgame.io has it, as far as the bridge reads it. */
export interface Definition extends Fields {
  name?: string;
  minPlayers?: number;
  maxPlayers?: number;
  plugins?: Plugin[];
  ai: { enumerate(G: unknown, ctx: Flow, playerID: string): unknown };
  playerView?(context: GameContext & { playerID: string | null }): unknown;
  validateSetupData?(setupData: unknown, numPlayers: number): string | undefined;
}

/** What a file may export as `playproof`, beside its game. docs/boardgame-io.md explains each member. */
export interface Additions {
  setupData?: Fields;
  imagine?(context: GameContext & { playerID: string; plugins: Fields; random: unknown }): unknown;
  scores?(context: GameContext): readonly number[];
  result?(context: GameContext): unknown;
  maxTurns?: number;
  turnCost?: number;
}

export function isDefinition(value: unknown): value is Definition {
  if (!isFields(value) || 'apply' in value || 'actions' in value) return false;
  return [value.moves, value.phases, value.turn, value.ai].some((member) => typeof member === 'object');
}

/** What a module exports, by name. CommonJS holds it all under `default`. */
function exportsOf(module: Fields): Fields {
  const inner = module.default;
  return isFields(inner) && !('setup' in inner) && !isDefinition(inner) ? inner : module;
}

/** The boardgame.io games that a module exports, by export name. A default export is the only one considered. */
export function definitionsIn(module: Fields): [name: string, definition: Definition][] {
  const exported = exportsOf(module);
  const entries = exported.default === undefined ? Object.entries(exported) : [['default', exported.default]];
  const found = entries.filter((entry): entry is [string, Definition] => isDefinition(entry[1]));
  // A phase or a stage that is exported by itself has moves too.
  const having = (member: string): typeof found => found.filter(([, definition]) => member in definition);
  const likeliest = [having('ai'), having('setup'), found].find((games) => games.length > 0) ?? [];
  return likeliest.filter(([, game], at) => likeliest.findIndex(([, other]) => other === game) === at);
}

export function additionsIn(module: Fields): Additions {
  return exportsOf(module).playproof ?? definitionsIn(module)[0][1].playproof ?? {};
}
