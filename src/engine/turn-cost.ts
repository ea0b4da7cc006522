const MOST_COUNTED = 100_000;
/** A game that does not state its cost was probably not tuned for speed either. */
const COST_OF_ANY_TURN = 0.45;
/** What an object and a plain value in the state are each taken to add to a turn, in microseconds. */
const COST_OF_OBJECT = 0.05;
const COST_OF_VALUE = 0.005;
/** Any turn's cost covers this many actions, and each further one adds to it. */
const USUAL_ACTIONS = 100;
const COST_OF_ACTION = 0.05;
/** An action that is an object has to be built, and has usually taken some searching of the state. */
const COST_OF_BUILT_ACTION = 0.7;

/** A turn's cost, for a game that does not state it. A timer would know better, but may not decide what is played. */
export function guessTurnCost(state: unknown, actionsATurn: { listed: number; built: number }): number {
  const seen = new Set<unknown>([state]);
  let values = 0;
  for (const holder of seen) {
    if (typeof holder !== 'object' || holder === null || seen.size > MOST_COUNTED) break;
    const isCollection = holder instanceof Map || holder instanceof Set;
    for (const item of isCollection ? holder.values() : Object.values(holder)) {
      if (typeof item === 'object' && item !== null && !Object.isFrozen(item)) seen.add(item);
      else values++;
    }
  }
  return (
    COST_OF_ANY_TURN +
    seen.size * COST_OF_OBJECT +
    values * COST_OF_VALUE +
    Math.max(0, actionsATurn.listed - USUAL_ACTIONS) * COST_OF_ACTION +
    actionsATurn.built * COST_OF_BUILT_ACTION
  );
}
