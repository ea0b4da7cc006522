import { messageOf } from '../../engine/errors.js';
import { SupervisedWorker } from '../../runner/supervised-worker.js';
import type { Progress } from '../../studies/options.js';
import type { Playtested, PlaytestKind, PlaytestOrder, PlaytestTasks } from './playtest-tasks.js';
import type { Setup } from './setup.js';

/** What was tested, by which a page tells whether the rules have changed since. */
export interface PlaytestSubject {
  kind: PlaytestKind;
  command: string;
  setup: Setup;
  /** The `number` of the game's code. */
  code: number;
}

export type PlaytestState = PlaytestStatus & { subject: PlaytestSubject };

type PlaytestStatus =
  | { status: 'running'; progress?: Progress }
  | ({ status: 'done' } & Playtested)
  | { status: 'failed'; fault: string }
  | { status: 'cancelled' };

/** One `run` or `balance`, in a worker of its own, so that play goes on beside it and it can be cancelled wherever it is. */
export class Playtest {
  state: PlaytestState;
  /** The HTML report, once it is done. */
  html: string | undefined;
  private readonly worker: SupervisedWorker<PlaytestTasks, Progress>;

  constructor(
    order: PlaytestOrder,
    subject: PlaytestSubject,
    private readonly onChange: () => void,
  ) {
    this.state = { status: 'running', subject };
    this.worker = new SupervisedWorker({
      module: 'live/studio/playtest-tasks.js',
      // The games have workers of their own, which are watched.
      timeoutSeconds: Number.POSITIVE_INFINITY,
      onNews: (progress) => this.hear({ status: 'running', progress }),
    });
    this.worker.run('run', order).then(
      ({ html, ...done }) => this.hear({ status: 'done', ...done }, html),
      (error) => this.hear({ status: 'failed', fault: messageOf(error) }),
    );
  }

  async cancel(): Promise<void> {
    this.hear({ status: 'cancelled' });
    await this.worker.stop();
  }

  private hear(state: PlaytestStatus, html?: string): void {
    if (this.state.status !== 'running') return;
    this.state = { ...state, subject: this.state.subject };
    this.html = html;
    if (state.status !== 'running') void this.worker.stop();
    this.onChange();
  }
}
