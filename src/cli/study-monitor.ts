import { printable } from '../report/printable.js';
import { usualStore } from '../store/location.js';
import { commandLine } from '../studies/command.js';
import type { StudyOptions } from '../studies/options.js';
import { EXIT } from './exit.js';
import { onInterrupt } from './interrupt.js';
import { ProgressBar } from './progress-bar.js';
import type { AnyResult } from './study-kinds.js';

/** What a command hands its study so as to follow it, and to stop it. */
export type Live = Pick<StudyOptions, 'onProgress' | 'onNotice' | 'onStored' | 'interrupt'>;

/** Follows a study on standard error, hears Ctrl-C, and says how to come back to the run. */
export class StudyMonitor {
  private readonly bar = new ProgressBar();
  private readonly interrupt = new AbortController();
  /** One for each number of seats. */
  private readonly stored: { id: string; store: string }[] = [];
  /** Not so for a report, whose games are only read. */
  private hasPlayed = false;

  /** `outputs` are the options, as words, that write this command's files. */
  constructor(private readonly outputs: readonly string[]) {}

  async follow<Result>(play: (live: Live) => Promise<Result>): Promise<Result> {
    const { bar, interrupt } = this;
    let stopListening: (() => void) | undefined;
    try {
      return await play({
        interrupt: interrupt.signal,
        onProgress: (progress) => {
          // Not before play starts: a game that hangs this thread while it loads could otherwise not be stopped.
          stopListening ??= onInterrupt(() => interrupt.abort());
          this.hasPlayed = true;
          bar.update(progress);
        },
        onNotice: (text) => this.tell(text),
        onStored: (run) => this.stored.push(run),
      });
    } catch (error) {
      if (interrupt.signal.aborted) this.tellHowToResume();
      throw error;
    } finally {
      stopListening?.();
      bar.clear();
    }
  }

  /** `alsoPlayed` names the games that are not in the result's own count. */
  finish({ partial: isPartial, games }: AnyResult, alsoPlayed: string | undefined): void {
    if (this.hasPlayed && !isPartial)
      this.bar.finish((played) => (alsoPlayed && played !== games ? `, counting ${alsoPlayed}` : ''));
    if (isPartial) this.tellHowToResume();
    else if (this.stored.length > 0)
      this.tell(`Stored as run${this.stored.length > 1 ? 's' : ''} ${this.stored.map(({ id }) => id).join(', ')}.`);
    if (isPartial && this.interrupt.signal.aborted) process.exitCode = EXIT.interrupted;
  }

  private tellHowToResume(): void {
    const last = this.stored.at(-1);
    if (!last) return;
    const { id, store } = last;
    const isUsual = store === usualStore();
    this.tell(`To go on: ${commandLine(['resume', id, ...(isUsual ? [] : ['--store', store]), ...this.outputs])}`);
  }

  private tell(text: string): void {
    this.bar.clear();
    process.stderr.write(`${printable(text)}\n`);
  }
}
