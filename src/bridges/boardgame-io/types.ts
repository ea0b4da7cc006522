import type { Fields } from '../../engine/plain-data.js';

/** boardgame.io's `ctx`, as far as the bridge reads it. Player ids are '0', '1' and so on. */
export interface Flow {
  numPlayers: number;
  turn: number;
  currentPlayer: string;
  activePlayers: Record<string, string | null> | null;
  phase: string | null;
  numMoves: number;
  gameover?: unknown;
  _activePlayersNumMoves?: Record<string, number>;
  _activePlayersMinMoves?: Record<string, number> | null;
  _activePlayersMaxMoves?: Record<string, number> | null;
  /** The same, in older versions. */
  _activePlayersMoveLimit?: Record<string, number> | null;
}

/** What a boardgame.io function is told about a game in progress. */
export interface GameContext {
  G: unknown;
  ctx: Flow;
}

export interface MoveContext extends GameContext {
  playerID: string;
}

type Enumerate = (G: unknown, ctx: Flow, playerID: string) => unknown;

/** The values of one argument of a move. A function is also given the arguments before it. */
export type Range =
  readonly unknown[] | { from: number; to: number } | ((context: MoveContext, ...earlier: unknown[]) => unknown);

/** One range for each argument of a move, or false if the move is not to be tried. */
export type Ranges = readonly Range[] | false;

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
  ai?: { enumerate?: Enumerate };
  setup?(context: Fields & { ctx: Flow }, setupData: unknown): unknown;
  playerView?(context: GameContext & { playerID: string | null }): unknown;
  validateSetupData?(setupData: unknown, numPlayers: number): string | undefined;
}

/** What a file may export as `playproof`, beside its game. docs/reference/boardgame-io.md explains each member. */
export interface Additions {
  moves?: Record<string, Ranges | ((context: MoveContext) => unknown)>;
  enumerate?: Enumerate;
  passes?: readonly string[];
  /** Null in a written file that is still to be filled in. */
  endTurnAfter?: readonly string[] | null;
  minPlayers?: number;
  maxPlayers?: number;
  setupData?: Fields;
  imagine?(context: MoveContext & { plugins: Fields; random: unknown }): unknown;
  scores?(context: GameContext): readonly number[];
  result?(context: GameContext): unknown;
  maxTurns?: number;
  turnCost?: number;
}
