import { type Action, actionName, readActions } from './action.js';
import { combinationsOf } from './argument-ranges.js';
import type { Reducer } from './reducer.js';
import type { Additions, Definition, GameContext } from './types.js';

export type ListActions = (position: GameContext, playerID: string) => Action[];

/**
 * What a player may try: the actions of `enumerate`, with those of `playproof.moves` in place of any of the same name.
 * Without an `enumerate`, a move that has no ranges has no arguments.
 */
export function listedActions(
  definition: Definition,
  additions: Additions,
  { game: { moveNames, flow } }: Reducer,
  endsNoTurn: boolean,
): ListActions {
  const enumerate = additions.enumerate ?? definition.ai?.enumerate?.bind(definition.ai);
  // Such a game leaves endTurn to a button of its client.
  const needsEndTurn = endsNoTurn && !additions.endTurnAfter?.length;
  const implied = enumerate ? [] : [...moveNames, ...(needsEndTurn ? ['endTurn'] : [])];
  const ranges = { ...Object.fromEntries(implied.map((name) => [name, []])), ...additions.moves };
  const entries = Object.entries(ranges);

  return ({ G, ctx }, playerID) => {
    const enumerated = enumerate ? readActions(enumerate(G, ctx, playerID), playerID) : [];
    if (entries.length === 0) return enumerated;
    const ranged = entries.flatMap(([name, ofMove]) => {
      const isMove = moveNames.includes(name);
      // A function for a move of another phase may read what G does not hold yet.
      if (isMove && flow.getMove(ctx, name, playerID) === null) return [];
      const lists = combinationsOf(name, ofMove, { G, ctx, playerID });
      return lists.map((args) => (isMove ? { move: name, args } : { event: name, args }));
    });
    return [
      ...enumerated.filter((action) => !Object.hasOwn(ranges, actionName(action))),
      ...readActions(ranged, playerID),
    ];
  };
}
