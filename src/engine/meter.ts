/** Counts work in turns played, real or imagined. Budgets rest on it, since they may not rest on the clock. */
export interface Meter {
  spend(turns: number): void;
}
