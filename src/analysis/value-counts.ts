import { roundStep } from './figures.js';

const MOST_VALUES = 2048;

/** How many games had each value. Past a limit, near values are merged, so that memory stays flat. */
export class ValueCounts {
  counts = new Map<number, number>();
  /** Values are rounded to this step. It is 0 while they are exact. */
  private step = 0;

  add(value: number, games = 1): void {
    if (!Number.isFinite(value)) return;
    const key = this.step > 0 ? Math.round(value / this.step) * this.step : value;
    this.counts.set(key, (this.counts.get(key) ?? 0) + games);
    if (this.counts.size > MOST_VALUES) this.merge();
  }

  private merge(): void {
    const { counts } = this;
    const values = [...counts.keys()].sort((a, b) => a - b);
    // From the middle half, so that a few far values do not blur the rest.
    const span = values[(MOST_VALUES * 3) / 4] - values[MOST_VALUES / 4];
    this.step = Math.max(2 * this.step, roundStep((4 * span) / MOST_VALUES));
    this.counts = new Map();
    for (const [value, games] of counts) this.add(value, games);
  }
}
