import { copyTree, type Fields, freezeDeeply, isFields } from '../../engine/plain-data.js';
import { type Action, textOf } from './action.js';
import { type Chance, randomApi } from './chance.js';
import type { Definition, Flow, GameContext } from './definition.js';

/** A game in progress, without boardgame.io's generator, log and undo stack. Frozen, so that copies can share it. */
export interface BridgeState extends GameContext {
  /** The data of the game's own plugins, by name. */
  plugins: Fields;
}

interface StoreState extends GameContext {
  plugins: Record<string, { data?: unknown; api?: unknown }>;
  _stateID?: number;
  transients?: { error: { payload?: { plugin: string; message: string } } };
}

interface Payload {
  type: string;
  args: unknown[];
  playerID: string;
}

type Move = (context: Fields, ...args: unknown[]) => unknown;

interface ProcessedGame {
  moveNames: string[];
  flow: {
    eventNames: string[];
    enabledEventNames: string[];
    getMove(ctx: Flow, name: string, playerID: string): Move | { move: Move } | null;
  };
}

/** What the bridge needs of `boardgame.io/internal` and `boardgame.io/core`. */
export interface BoardgamePackage {
  INVALID_MOVE: unknown;
  ProcessGameConfig(game: Fields): ProcessedGame;
  InitializeGame(options: { game: ProcessedGame; numPlayers: number; setupData: unknown }): StoreState;
  CreateGameReducer(options: {
    game: ProcessedGame;
  }): (state: StoreState, action: { type: string; payload: Payload }) => StoreState;
}

const ignore = (): void => {};

/** Plays a game through boardgame.io's own reducer, as its server does, but with the chance that each call is given. */
export class Reducer {
  readonly game: ProcessedGame;
  private readonly reduce: ReturnType<BoardgamePackage['CreateGameReducer']>;
  private readonly ownPlugins: string[];
  /** The built-in plugins, for a move that is only tried: its events and its log go nowhere. */
  private readonly idlePlugins: Record<'random' | 'events' | 'log', object>;
  private chance: Chance | undefined;

  constructor(
    private readonly library: BoardgamePackage,
    definition: Definition,
  ) {
    const { plugins = [] } = definition;
    const random = randomApi(() => this.chance as Chance);
    this.ownPlugins = plugins.map(({ name }) => name);
    this.game = library.ProcessGameConfig({
      ...definition,
      name: undefined,
      // Never drawn from, but without one the package reads the clock.
      seed: 0,
      disableUndo: true,
      plugins: [{ name: 'random', api: () => random }, ...plugins],
    });
    this.reduce = library.CreateGameReducer({ game: this.game });
    const events = Object.fromEntries(this.game.flow.eventNames.map((name) => [name, ignore]));
    this.idlePlugins = { random, events, log: { setMetadata: ignore } };
  }

  start(numPlayers: number, setupData: unknown, chance: Chance): BridgeState {
    this.chance = chance;
    const state = this.library.InitializeGame({ game: this.game, numPlayers, setupData });
    // The package gives no error here: it only skips the step that takes the plugins' APIs out of the state.
    if (state.plugins.events?.api) {
      throw new Error(
        'boardgame.io refused the start of the game: setup or the first onBegin calls an event that it may not, ' +
          'or a plugin objects. Start the game in its own client, which logs the reason.',
      );
    }
    requirePlain(state.G, 'G');
    for (const name of this.ownPlugins) requirePlain(state.plugins[name]?.data, `plugins.${name}.data`);
    return this.positionOf(state);
  }

  /** The position after the action, or undefined if the game declares it invalid. */
  play({ G, ctx, plugins }: BridgeState, action: Action, playerID: string, chance: Chance): BridgeState | undefined {
    this.chance = chance;
    // Only G is immutable: the package changes parts of ctx in place, and a plugin may do so with its data.
    const before: StoreState = { G, ctx: copyTree(ctx), plugins: { log: { data: {} } }, _stateID: 0 };
    for (const name in plugins) before.plugins[name] = { data: copyTree(plugins[name]) };
    const [kind, type] = 'move' in action ? ['MAKE_MOVE', action.move] : ['GAME_EVENT', action.event];
    const after = this.reduce(before, { type: kind, payload: { type, args: copyTree(action.args), playerID } });
    if (!after.transients) return this.positionOf(after);
    const { plugin, message = '' } = after.transients.error.payload ?? {};
    if (plugin !== 'events') return undefined;
    const [reason, stack] = message.split(/\nError: Events Plugin Error/);
    const error = new Error(`boardgame.io refused an event during "${textOf(action)}": ${reason.replace(/\s+/g, ' ')}`);
    throw Object.assign(error, { stack });
  }

  /**
   * Whether `play` would accept the move. Unless a plugin could object, only the move's own function need run, and on a
   * plain copy that takes a small part of the reducer's time.
   */
  accepts(position: BridgeState, action: Action & { move: string }, playerID: string, chance: Chance): boolean {
    const found = this.game.flow.getMove(position.ctx, action.move, playerID);
    if (found === null) return false;
    if (this.ownPlugins.length === 0) {
      const move = typeof found === 'function' ? found : found.move;
      const { random, events, log } = this.idlePlugins;
      const context = { G: copyTree(position.G), ctx: copyTree(position.ctx), playerID, random, events, log };
      this.chance = chance;
      try {
        return move(context, ...copyTree(action.args)) !== this.library.INVALID_MOVE;
      } catch {
        // The move may need a real draft, as Immer's `current` does. A true fault is thrown again below.
      }
    }
    return this.play(position, action, playerID, chance) !== undefined;
  }

  private positionOf({ G, ctx, plugins }: StoreState): BridgeState {
    const data: Fields = {};
    for (const name of this.ownPlugins) if (plugins[name]?.data !== undefined) data[name] = plugins[name].data;
    return freezeDeeply({ G, ctx: copyTree(ctx), plugins: copyTree(data) });
  }
}

/** Anything else would be changed in place by a move that is only tried. */
function requirePlain(value: unknown, path: string): void {
  if (Array.isArray(value) || isFields(value)) {
    for (const [key, item] of Object.entries(value)) requirePlain(item, `${path}.${key}`);
  } else if (Object(value) === value) {
    throw new Error(
      `${path} is a ${(value as object).constructor?.name}, but boardgame.io's state must be JSON. ` +
        'Use plain objects and lists.',
    );
  }
}
