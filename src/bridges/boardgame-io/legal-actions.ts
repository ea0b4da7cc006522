import { canonicalJson } from '../../engine/plain-data.js';
import { GAME_SALT, Stream } from '../../engine/random.js';
import { type Action, nameOf, readActions } from './action.js';
import type { Definition } from './definition.js';
import type { BridgeState, Reducer } from './reducer.js';

/** A move that draws and then declares itself invalid is tried this many times before it is believed. */
const TRIALS_OF_CHANCE = 32;

type LegalActions = (position: BridgeState, seat: number) => readonly Action[];

/**
 * Those of `ai.enumerate`'s actions that the game accepts. Each is tried with fixed dice that are no game's, so the
 * answer neither uses nor reveals what chance has in store.
 */
export function legalActions(definition: Definition, reducer: Reducer): LegalActions {
  const { moveNames, flow } = reducer.game;
  const trial = { random: new Stream(0, GAME_SALT) };

  function isLegal(position: BridgeState, action: Action, playerID: string): boolean {
    const [kind, known] = 'move' in action ? ['move', moveNames] : ['event', flow.eventNames];
    if (!known.includes(nameOf(action))) {
      throw new Error(`ai.enumerate listed the ${kind} "${nameOf(action)}", but the ${kind}s are ${known.join(', ')}.`);
    }
    for (let seed = 0; seed < TRIALS_OF_CHANCE; seed++) {
      trial.random.reseed(seed);
      if (succeeds(position, action, playerID)) return true;
      if (trial.random.draws === 0) break;
    }
    return false;
  }

  function succeeds(position: BridgeState, action: Action, playerID: string): boolean {
    if ('move' in action) return reducer.accepts(position, action, playerID, trial);
    if (!flow.enabledEventNames.includes(action.event)) return false;
    // An event that comes too early, such as endTurn before minMoves, is ignored rather than refused.
    const after = reducer.play(position, action, playerID, trial);
    return after !== undefined && (after.G !== position.G || canonicalJson(after.ctx) !== canonicalJson(position.ctx));
  }

  // `turn` and then `actions` ask the same question.
  let last: { position: BridgeState; seat: number; actions: Action[] } | undefined;
  return (position, seat) => {
    if (last?.position !== position || last.seat !== seat) {
      const playerID = String(seat);
      const listed = readActions(definition.ai.enumerate(position.G, position.ctx, playerID), playerID);
      last = { position, seat, actions: listed.filter((action) => isLegal(position, action, playerID)) };
    }
    return last.actions;
  };
}
