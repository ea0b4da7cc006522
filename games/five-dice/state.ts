// Nothing is secret, since a die is rolled only when it is needed. So the game has no `view`: a player sees all this.

export interface State {
  /** From 1. Each turn fills one box. */
  turn: number;
  /** Lowest first. */
  dice: number[];
  rerolls: number;
  /** The points in each box, or null while it is open. */
  boxes: Record<string, number | null>;
  upper_total: number;
  upper_bonus: number;
  extra_bonus: number;
}

/** `keep` rerolls the other dice. It names faces and not positions, since two dice that show one face are the same. */
export type Action = { type: 'keep'; dice: number[] } | { type: 'score'; box: string };

export function isOver({ boxes }: State): boolean {
  return !Object.values(boxes).includes(null);
}

export function totalOf({ boxes, upper_bonus, extra_bonus }: State): number {
  return Object.values(boxes).reduce((total: number, points) => total + (points ?? 0), upper_bonus + extra_bonus);
}
