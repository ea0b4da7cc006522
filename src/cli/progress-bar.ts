import prettyMs from 'pretty-ms';
import { counted, figure } from '../analysis/figures.js';
import { printable } from '../report/printable.js';
import type { Progress } from '../studies/options.js';

const BAR_CELLS = 24;
const REDRAW_MS = 100;
/** In a log, which cannot be redrawn, a line is added this often. */
const LOG_MS = 10_000;
const CLEAR_LINE = '\r\x1b[K';

const duration = (ms: number): string => prettyMs(ms, { secondsDecimalDigits: ms < 10_000 ? 1 : 0, unitCount: 2 });

/** Shows progress and the time left on standard error. */
export class ProgressBar {
  private readonly startedAt = performance.now();
  private stageStartedAt = this.startedAt;
  private drawnAt = this.startedAt;
  private games = 0;
  private stage = '';
  private readonly stream = process.stderr;

  readonly update = ({ stage, done, total, unit }: Progress): void => {
    const { stream } = this;
    const now = performance.now();
    if (done === 0 || stage !== this.stage) this.stageStartedAt = now;
    this.stage = stage;
    if (done === total && !unit) this.games += total;
    // Training has news only every few seconds, so a terminal shows each piece.
    if (now - this.drawnAt < (!stream.isTTY ? LOG_MS : unit ? 0 : REDRAW_MS)) return;
    this.drawnAt = now;
    const filled = Math.round((BAR_CELLS * done) / total);
    const left = done > 0 ? `, ${duration(((now - this.stageStartedAt) * (total - done)) / done)} left` : '';
    const count = unit ? `${done}%` : `${figure(done, 0)} of ${figure(total, 0)}`;
    const line = `${'█'.repeat(filled)}${'░'.repeat(BAR_CELLS - filled)} ${count}${left}  ${printable(stage)}`;
    stream.write(stream.isTTY ? CLEAR_LINE + line.slice(0, (stream.columns || line.length + 1) - 1) : `${line}\n`);
  };

  clear(): void {
    if (this.stream.isTTY) this.stream.write(CLEAR_LINE);
  }

  /** The one line that says how long it all took. `explain` gives the end of it. */
  finish(explain: (games: number) => string): void {
    const time = duration(performance.now() - this.startedAt);
    this.stream.write(`Played ${counted(this.games, 'game')} in ${time}${explain(this.games)}.\n`);
  }
}
