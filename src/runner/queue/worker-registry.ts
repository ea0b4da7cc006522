import { counted } from '../../analysis/figures.js';
import { VERSION } from '../../input/package-files.js';
import type { Greeting } from './protocol.js';

/** Heartbeats are counted, and not time, so that a coordinator that slept does not find everyone gone. */
const MOST_SILENT_BEATS = 6;

/** The workers that a coordinator has heard from. It tells the user who comes and goes. */
export class WorkerRegistry {
  private readonly workers = new Map<string, { threads: number; silentBeats: number }>();
  private readonly turnedAway = new Set<string>();
  private hasToldOfWaiting = false;

  constructor(
    private readonly address: string,
    private readonly tell: (text: string) => void,
  ) {}

  get threads(): number {
    return [...this.workers.values()].reduce((sum, { threads }) => sum + threads, 0);
  }

  greet({ worker, version, threads }: Greeting): void {
    if (version !== VERSION) {
      if (!this.turnedAway.has(worker))
        this.tell(`Turned away the worker ${worker}: it has Playproof ${version}. Install ${VERSION} there.`);
      this.turnedAway.add(worker);
      return;
    }
    if (!this.workers.has(worker)) this.tell(`The worker ${worker} joined, with ${counted(threads, 'thread')}.`);
    this.workers.set(worker, { threads, silentBeats: 0 });
    this.hasToldOfWaiting = false;
  }

  /** Returns whether it was one of the known workers. */
  dismiss(worker: string): boolean {
    return this.workers.delete(worker);
  }

  beat(): void {
    for (const [name, worker] of this.workers) {
      if (++worker.silentBeats <= MOST_SILENT_BEATS) continue;
      this.dismiss(name);
      this.tell(`The worker ${name} has gone silent. Its batches go to the others.`);
    }
    if (this.workers.size > 0 || this.hasToldOfWaiting) return;
    this.hasToldOfWaiting = true;
    this.tell(`Waiting for a worker. Start one with: playproof worker --queue ${this.address}`);
  }
}
