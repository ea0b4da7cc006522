import { isFields } from '../../engine/plain-data.js';
import { valueText } from '../../engine/wording.js';

export type MoveAction = { move: string; args: unknown[] };
export type Action = MoveAction | { event: string; args: unknown[] };

export function actionName(action: Action): string {
  return 'move' in action ? action.move : action.event;
}

export function actionLabel(action: Action): string {
  return [actionName(action), ...action.args.map(valueText)].join(' ');
}

/** What `ai.enumerate` returned for a player, in one form and with nothing twice. */
export function readActions(listed: unknown, playerID: string): Action[] {
  if (!Array.isArray(listed)) {
    throw new Error(
      `ai.enumerate returned ${JSON.stringify(listed)}, but it must return an array, which may be empty.`,
    );
  }
  const actions = listed.filter((item) => String(item?.payload?.playerID ?? playerID) === playerID).map(readAction);
  return [...new Map(actions.map((action) => [JSON.stringify(action), action])).values()];
}

function readAction(item: unknown): Action {
  const { move, event, args, type, payload } = isFields(item) ? item : ({} as Record<string, undefined>);
  if (isFields(payload) && type === 'MAKE_MOVE') return readAction({ move: payload.type, args: payload.args });
  if (isFields(payload) && type === 'GAME_EVENT') return readAction({ event: payload.type, args: payload.args });
  const list = args === undefined ? [] : Array.isArray(args) ? args : [args];
  if (typeof move === 'string') return { move, args: list };
  if (typeof event === 'string') return { event, args: list };
  throw new Error(
    `ai.enumerate listed ${JSON.stringify(item)}, which is neither a move nor an event. ` +
      "List { move: 'name', args: […] } or { event: 'endTurn' }.",
  );
}
