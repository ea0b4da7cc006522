import { choiceKind, partsOfKind } from '../engine/choice-kind.js';
import type { AgentMaker } from '../engine/playout.js';
import type { Position } from '../engine/position.js';

export const STUBBORN = 'stubborn';
/** It moves at random this often, so that it leaves openings that lead nowhere, unless its turn is already long. */
const RANDOM_SHARE = 0.15;
const LONG_TURN = 6;
const MOST_KINDS = 10_000;

/**
 * Ranks the game's cards and other choices by lot, afresh in each game, and takes its favourite whenever it can. Random play
 * soon leaves a loop. This agent collects the parts of one, and then goes round it for ever.
 */
export const stubborn: AgentMaker = (scenario, random) => {
  const things = new Map<string, string>();
  const likings = new Map<string, number>();
  let position: Position | undefined;
  let turn = { number: 0, lastRound: 0, decisions: 0 };
  const likingFor = (action: unknown): number => {
    const kind = choiceKind(scenario, action);
    const thing = things.get(kind) ?? partsOfKind(scenario, kind).thing ?? kind;
    if (things.size < MOST_KINDS) things.set(kind, thing);
    const liking = likings.get(thing) ?? random.float();
    likings.set(thing, liking);
    return liking;
  };
  return (actions, _seat, match) => {
    if (position !== match.position) {
      position = match.position;
      likings.clear();
      turn = { number: -1, lastRound: 0, decisions: 0 };
    }
    const number = match.gameTurns() ?? 0;
    const goesOn = number === turn.number && match.round === turn.lastRound + 1;
    turn = { number, lastRound: match.round, decisions: goesOn ? turn.decisions + 1 : 0 };
    if (actions.length === 1) return 0;
    if (turn.decisions < LONG_TURN && random.float() < RANDOM_SHARE) return random.int(actions.length);
    const liked = actions.map(likingFor);
    const most = liked.reduce((a, b) => Math.max(a, b));
    return random.pick([...liked.keys()].filter((at) => liked[at] === most));
  };
};
