import { copyTree, type Fields, freezeDeeply, isFields } from '../../engine/plain-data.js';
import { type Action, actionLabel, type MoveAction } from './action.js';
import { type Chance, randomApi } from './chance.js';
import { withMathRandom } from './math-random.js';
import type { Style } from './old-style.js';
import type { Definition, Flow, GameContext } from './types.js';

/** A game in progress, without boardgame.io's generator, log and undo stack. Frozen, so that copies can share it. */
export interface BridgeState extends GameContext {
  /** The data of the game's own plugins, by name. */
  plugins: Fields;
}

interface StoreState extends GameContext {
  plugins: Record<string, { data?: unknown; api?: unknown }>;
  _stateID?: number;
  _undo?: unknown[];
  transients?: { error: { payload?: { plugin: string; message: string } } };
}

interface Payload {
  type: string;
  args: unknown[];
  playerID: string;
}

type Move = (...args: unknown[]) => unknown;

export interface Attempt {
  position: GameContext;
  action: MoveAction;
  playerID: string;
  chance: Chance;
}

interface MoveCall {
  returned: unknown;
  isInvalid: boolean;
  calledEvent: boolean;
}

interface TurnLimits {
  minMoves?: number;
  maxMoves?: number;
  moveLimit?: number;
}

interface ProcessedGame {
  turn?: TurnLimits;
  phases?: Record<string, { turn?: TurnLimits }>;
  moveNames: string[];
  flow: {
    eventNames: string[];
    enabledEventNames: string[];
    getMove(ctx: Flow, name: string, playerID: string): Move | { move: Move } | null;
  };
}

/** What the bridge needs of `boardgame.io/internal` and `boardgame.io/core`. */
export interface BoardgamePackage {
  /** How this version calls hooks. */
  style: Style;
  INVALID_MOVE: unknown;
  ProcessGameConfig(game: Fields): ProcessedGame;
  InitializeGame(options: { game: ProcessedGame; numPlayers: number; setupData: unknown }): StoreState;
  CreateGameReducer(options: {
    game: ProcessedGame;
  }): (state: StoreState, action: { type: string; payload: Payload }) => StoreState;
}

const IDLE_LOG = { setMetadata(): void {} };

/** Plays a game through boardgame.io's own reducer, as its server does, but with the chance that each call is given. */
export class Reducer {
  readonly game: ProcessedGame;
  private readonly reduce: ReturnType<BoardgamePackage['CreateGameReducer']>;
  private readonly ownPlugins: string[];
  private readonly random = randomApi(() => this.chance as Chance);
  /** Stands for `events` where they are only to be noted, in `noted`. */
  private readonly notingEvents: Fields = {};
  private noted: Action[] = [];
  private chance: Chance | undefined;

  constructor(
    private readonly library: BoardgamePackage,
    definition: Definition,
    isOldGame: boolean,
    private readonly endTurnAfter: readonly string[],
  ) {
    const { plugins = [], setup } = definition;
    this.ownPlugins = plugins.map(({ name }) => name);
    this.game = library.ProcessGameConfig({
      ...definition,
      name: undefined,
      // Older versions let setup call events, and ran them once the game had begun.
      setup:
        setup && isOldGame && library.style === 'new'
          ? (context: { ctx: Flow }, data: unknown) => setup({ ...context, events: this.notingEvents }, data)
          : setup,
      // Never drawn from, but without one the package reads the clock.
      seed: 0,
      disableUndo: true,
      plugins: [{ name: 'random', api: () => this.random }, ...plugins],
    });
    this.reduce = library.CreateGameReducer({ game: this.game });
    for (const event of this.game.flow.eventNames) {
      this.notingEvents[event] = (...args: unknown[]): void => void this.noted.push({ event, args });
    }
  }

  get hasPlugins(): boolean {
    return this.ownPlugins.length > 0;
  }

  start(numPlayers: number, setupData: unknown, chance: Chance): BridgeState {
    this.chance = chance;
    this.noted = [];
    const state = withMathRandom(chance, () => this.library.InitializeGame({ game: this.game, numPlayers, setupData }));
    // The package gives no error here: it only skips the step that takes the plugins' APIs out of the state.
    if (state.plugins.events?.api) {
      throw new Error(
        'boardgame.io refused the start of the game: setup or the first onBegin calls an event that it may not, ' +
          'or a plugin objects. Start the game in its own client, which logs the reason.',
      );
    }
    requirePlain(state.G, 'G');
    for (const name of this.ownPlugins) requirePlain(state.plugins[name]?.data, `plugins.${name}.data`);
    return this.noted.reduce(
      (position, event) => this.play(position, event, position.ctx.currentPlayer, chance) ?? position,
      this.positionOf(state),
    );
  }

  /** The position after the action, or undefined if the game declares it invalid. */
  play(position: BridgeState, action: Action, playerID: string, chance: Chance): BridgeState | undefined {
    const after = this.dispatch(position, action, playerID, chance);
    if (!after || !('move' in action) || !this.endTurnAfter.includes(action.move)) return after;
    if (after.ctx.gameover !== undefined || after.ctx.turn !== position.ctx.turn) return after;
    return this.dispatch(after, { event: 'endTurn', args: [] }, playerID, chance) ?? after;
  }

  private dispatch(
    { G, ctx, plugins }: BridgeState,
    action: Action,
    playerID: string,
    chance: Chance,
  ): BridgeState | undefined {
    this.chance = chance;
    // Only G is immutable: the package changes parts of ctx in place, and a plugin may do so with its data.
    const before: StoreState = { G, ctx: copyTree(ctx), plugins: { log: { data: {} } }, _stateID: 0, _undo: [] };
    for (const name in plugins) before.plugins[name] = { data: copyTree(plugins[name]) };
    const [kind, type] = 'move' in action ? ['MAKE_MOVE', action.move] : ['GAME_EVENT', action.event];
    const payload = { type, args: copyTree(action.args), playerID };
    const after = withMathRandom(chance, () => this.reduce(before, { type: kind, payload }));
    // Older versions give no error, and only leave the state as it was.
    if (!after.transients) return after._stateID === before._stateID ? undefined : this.positionOf(after);
    const { plugin, message = '' } = after.transients.error.payload ?? {};
    if (plugin !== 'events') return undefined;
    const [reason, stack] = message.split(/\nError: Events Plugin Error/);
    const error = new Error(
      `boardgame.io refused an event during "${actionLabel(action)}": ${reason.replace(/\s+/g, ' ')}`,
    );
    throw Object.assign(error, { stack });
  }

  /** Calls the function of a move that the player has, on this `G`. No hook runs, and no event. */
  callMove(G: unknown, { position: { ctx }, action, playerID, chance }: Attempt): MoveCall {
    const found = this.game.flow.getMove(ctx, action.move, playerID);
    const move = typeof found === 'function' ? found : found?.move;
    const rest = { playerID, random: this.random, events: this.notingEvents, log: IDLE_LOG };
    const context =
      this.library.style === 'old' ? [G, { ...copyTree(ctx), ...rest }] : [{ G, ctx: copyTree(ctx), ...rest }];
    this.chance = chance;
    this.noted = [];
    const returned = withMathRandom(chance, () => move?.(...context, ...copyTree(action.args)));
    return { returned, isInvalid: returned === this.library.INVALID_MOVE, calledEvent: this.noted.length > 0 };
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
