import type { Random } from 'playproof';
import type { Act, Complication } from './complication.js';
import { aftershock } from './complications/aftershock.js';
import { bomb } from './complications/bomb.js';
import { chainReaction } from './complications/chain-reaction.js';
import { crossfire } from './complications/crossfire.js';
import { decay } from './complications/decay.js';
import { doubleMove } from './complications/double-move.js';
import { gravity } from './complications/gravity.js';
import { infection } from './complications/infection.js';
import { mirror } from './complications/mirror.js';
import { rotating } from './complications/rotating.js';
import { shrink } from './complications/shrink.js';
import { steal } from './complications/steal.js';
import { timePressure } from './complications/time-pressure.js';
import { wildcard } from './complications/wildcard.js';
import { COMPLICATION_IDS, type ComplicationId, excludedBy } from './ids.js';
import type { Rules } from './rules.js';

export const COMPLICATIONS: Record<ComplicationId, Complication> = {
  mirror,
  bomb,
  infection,
  crossfire,
  chain_reaction: chainReaction,
  decay,
  shrink,
  rotating,
  aftershock,
  gravity,
  wildcard,
  steal,
  double_move: doubleMove,
  time_pressure: timePressure,
};

const listsByStack = new Array<Complication[] | undefined>(1 << COMPLICATION_IDS.length);

/** In the order in which they act. */
export function inForce(stack: number): readonly Complication[] {
  listsByStack[stack] ??= idsIn(stack).map((id) => COMPLICATIONS[id]);
  return listsByStack[stack];
}

const actsByStack = new Array<Act[] | undefined>(1 << COMPLICATION_IDS.length);

/** Kept apart from `inForce`, since asking objects of fourteen shapes for their `act` is slow. */
export function actsOf(stack: number): readonly Act[] {
  actsByStack[stack] ??= inForce(stack).flatMap(({ act }) => act ?? []);
  return actsByStack[stack];
}

export function idsIn(stack: number): ComplicationId[] {
  return COMPLICATION_IDS.filter((_id, index) => (stack >> index) & 1);
}

export function stackWith(stack: number, id: ComplicationId): number {
  return stack | (1 << COMPLICATION_IDS.indexOf(id));
}

/** The complication that joins at this depth, if any is left. */
export function nextComplication(
  stack: number,
  depth: number,
  rules: Rules,
  random: Random,
): ComplicationId | undefined {
  if (depth <= rules.sequence.length) return rules.sequence[depth - 1];
  const taken = idsIn(stack).flatMap((id) => [id, ...excludedBy(id)]);
  const left = rules.pool.filter((id) => !taken.includes(id));
  return left.length > 0 ? random.stream('pool').pick(left) : undefined;
}
