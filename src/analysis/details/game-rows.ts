import { type ColumnSet, valuesOf } from '../column-set.js';

/** The rows of a few hundred games, kept whole, for what running totals cannot give. */
export class GameRows {
  private readonly parts: ColumnSet[] = [];

  add(games: ColumnSet): void {
    this.parts.push(games);
  }

  /** In the order of play. NaN is a figure that the game does not have. */
  values(column: string): number[] {
    return this.parts.flatMap((part) => [...valuesOf(part, column)]);
  }
}
