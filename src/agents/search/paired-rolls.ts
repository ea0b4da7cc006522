/** An action's value under one roll of chance. A result at or below `floor` is only an upper bound. */
export type ValueOfRoll = (roll: number, floor: number) => number;

/**
 * Compares an action with the best so far, which had `best` under the same rolls. Each roll is searched only far enough
 * to tell whether the action is still ahead in total, so alpha-beta cuts most of the work on a worse action.
 * The values are exact if it is better, and otherwise upper bounds.
 */
export function compareByRoll(best: readonly number[], valueAt: ValueOfRoll): { isBetter: boolean; values: number[] } {
  const values = [...best];
  let lead = 0;
  const isExact = (roll: number): boolean => {
    const floor = values[roll] - Math.max(0, lead);
    const value = valueAt(roll, floor);
    // Taken from the floor, so that rounding leaves no lead behind a bound.
    lead = Math.min(0, lead) + (value - floor);
    values[roll] = value;
    return value > floor;
  };
  const bounded = [...best.keys()].filter((roll) => !isExact(roll));
  return { isBetter: lead > 0 && bounded.every(isExact), values };
}
