import { GAME_SALT, Stream } from '../../engine/random.js';
import { type Action, actionName, type MoveAction } from './action.js';
import type { ListActions } from './listed-actions.js';
import { effectOf, isSameData, onlyReads } from './move-trial.js';
import type { BridgeState, Reducer } from './reducer.js';
import type { Flow } from './types.js';

/** A move that draws and then declares itself invalid is tried this many times before it is believed. */
const TRIALS_OF_CHANCE = 32;

/** An `idle` move is one that the game accepts, but that does nothing. */
type Legality = 'legal' | 'idle' | 'illegal';

export interface SeatActions {
  actions: readonly Action[];
  /** The player has nothing but idle moves, which are offered so that the game can go on. */
  isIdle: boolean;
}

/**
 * Those of the listed actions that the game accepts and that do something. Each is tried with fixed dice that are no
 * game's, so the answer neither uses nor reveals what chance has in store.
 */
export class LegalActions {
  private readonly chance = { random: new Stream(0, GAME_SALT) };
  /** `turn` and then `actions` ask the same question. */
  private last: { position: BridgeState; offers: SeatActions[] } | undefined;

  constructor(
    private readonly reducer: Reducer,
    private readonly list: ListActions,
    private readonly passes: readonly string[] = [],
  ) {}

  offer(position: BridgeState, seat: number): SeatActions {
    if (this.last?.position !== position) this.last = { position, offers: [] };
    this.last.offers[seat] ??= this.findOffer(position, String(seat));
    return this.last.offers[seat];
  }

  /** The position after the action, with the dice of a trial. */
  preview(position: BridgeState, action: Action, playerID: string): BridgeState | undefined {
    this.chance.random.reseed(0);
    return this.reducer.play(position, action, playerID, this.chance);
  }

  private findOffer(position: BridgeState, playerID: string): SeatActions {
    const found: Record<Legality, Action[]> = { legal: [], idle: [], illegal: [] };
    for (const action of this.list(position, playerID)) found[this.judge(position, action, playerID)].push(action);
    if (found.legal.length > 0) return { actions: found.legal, isIdle: false };
    const actions = found.idle.filter((action) => {
      const after = this.preview(position, action, playerID);
      if (!after) return false;
      // An empty move may be counted by a hook. A move that said no would only say no again.
      const attempt = { position, action: action as MoveAction, playerID, chance: this.chance };
      return this.advances(position, after, playerID) || !onlyReads(this.reducer, attempt);
    });
    return { actions, isIdle: true };
  }

  private judge(position: BridgeState, action: Action, playerID: string): Legality {
    const { moveNames, flow } = this.reducer.game;
    const [kind, known] = 'move' in action ? ['move', moveNames] : ['event', flow.eventNames];
    if (!known.includes(actionName(action))) {
      throw new Error(
        `ai.enumerate listed the ${kind} "${actionName(action)}", but the ${kind}s are ${known.join(', ')}.`,
      );
    }
    let best: Legality = 'illegal';
    for (let seed = 0; seed < TRIALS_OF_CHANCE; seed++) {
      this.chance.random.reseed(seed);
      const legality =
        'move' in action ? this.judgeMove(position, action, playerID) : this.judgeEvent(position, action, playerID);
      if (legality !== 'illegal') best = legality;
      if (legality === 'legal' || this.chance.random.draws === 0) break;
    }
    return best;
  }

  private judgeMove(position: BridgeState, action: MoveAction, playerID: string): Legality {
    const { reducer, chance } = this;
    if (reducer.game.flow.getMove(position.ctx, action.move, playerID) === null) return 'illegal';
    const attempt = { position, action, playerID, chance };
    const effect = effectOf(reducer, attempt);
    const isEnough = effect === 'changes' || this.passes.includes(action.move);
    // Only the reducer knows whether a plugin objects.
    if (!reducer.hasPlugins && effect === 'invalid') return 'illegal';
    if (!reducer.hasPlugins && effect !== 'unknown' && isEnough) return 'legal';
    // A click on a taken cell is no pass, although maxMoves would end the turn. A pass has no target.
    const hasTarget = action.args.some((value) => value !== null && value !== undefined);
    if (effect === 'none' && !isEnough && hasTarget && chance.random.draws === 0 && onlyReads(reducer, attempt)) {
      return 'idle';
    }
    const after = reducer.play(position, action, playerID, chance);
    if (!after) return 'illegal';
    return isEnough || this.advances(position, after, playerID) ? 'legal' : 'idle';
  }

  private judgeEvent(position: BridgeState, action: Action, playerID: string): Legality {
    if (!this.reducer.game.flow.enabledEventNames.includes(actionName(action))) return 'illegal';
    // An event that comes too early, such as endTurn before minMoves, is ignored rather than refused.
    const after = this.reducer.play(position, action, playerID, this.chance);
    return after && (after.G !== position.G || !isSameData(after.ctx, position.ctx)) ? 'legal' : 'illegal';
  }

  /** Whether anything has changed, but for counts of moves that lead to no limit. */
  private advances(before: BridgeState, after: BridgeState, playerID: string): boolean {
    if (this.countsMoves(before.ctx, playerID)) return !isSameData(before, after);
    const { numMoves, _activePlayersNumMoves } = before.ctx;
    return !isSameData(before, { ...after, ctx: { ...before.ctx, ...after.ctx, numMoves, _activePlayersNumMoves } });
  }

  private countsMoves(ctx: Flow, playerID: string): boolean {
    const { phases, turn } = this.reducer.game;
    const { minMoves = 0, moveLimit, maxMoves = moveLimit } = phases?.[ctx.phase ?? '']?.turn ?? turn ?? {};
    if (playerID === ctx.currentPlayer && (maxMoves || ctx.numMoves < minMoves)) return true;
    const made = ctx._activePlayersNumMoves?.[playerID] ?? 0;
    const limits = ctx._activePlayersMaxMoves ?? ctx._activePlayersMoveLimit;
    return Boolean(limits?.[playerID]) || made < (ctx._activePlayersMinMoves?.[playerID] ?? 0);
  }
}
