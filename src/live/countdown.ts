export interface Clock {
  /** In milliseconds, from any start. */
  now(): number;
  /** Returns a function that calls it off. */
  after(ms: number, then: () => void): () => void;
}

/** The longest delay that `setTimeout` takes. */
const MOST_MS = 2 ** 31 - 1;

export const SYSTEM_CLOCK: Clock = {
  now: () => performance.now(),
  after(ms, then) {
    const timer = setTimeout(then, Math.min(ms, MOST_MS));
    return () => clearTimeout(timer);
  },
};

/** The wait for a next step, which can be held or cut short. */
export class Countdown {
  isPaused = false;
  totalMs = 0;
  /** What was left at `since`. */
  private storedMs = 0;
  private since = 0;
  private next = (): void => {};
  private cancel = (): void => {};

  constructor(private readonly clock: Clock) {}

  get leftMs(): number {
    return this.isPaused ? this.storedMs : Math.max(0, this.storedMs - (this.clock.now() - this.since));
  }

  start(ms: number, next: () => void): void {
    this.totalMs = ms;
    this.next = next;
    this.set(ms, this.isPaused);
  }

  restart(): void {
    this.set(this.totalMs, this.isPaused);
  }

  shorten(ms: number): void {
    if (ms < this.leftMs) this.set(ms, this.isPaused);
  }

  pause(isPaused: boolean): void {
    this.set(this.leftMs, isPaused);
  }

  /** Takes the next step now, even while paused. */
  skip(): void {
    this.cancel();
    this.next();
  }

  private set(ms: number, isPaused: boolean): void {
    this.cancel();
    this.storedMs = ms;
    this.since = this.clock.now();
    this.isPaused = isPaused;
    if (!isPaused) this.cancel = this.clock.after(ms, () => this.next());
  }
}
