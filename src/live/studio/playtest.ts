import { messageOf } from '../../engine/errors.js';
import { SupervisedWorker } from '../../runner/supervised-worker.js';
import type { Progress } from '../../studies/options.js';
import type { Playtested, PlaytestOrder, PlaytestTasks } from './playtest-tasks.js';

export type PlaytestState =
  | { status: 'running'; progress?: Progress }
  | ({ status: 'done' } & Playtested)
  | { status: 'failed'; fault: string }
  | { status: 'cancelled' };

/** One `run` or `balance`, on a thread of its own, so that play goes on beside it and it can be cancelled wherever it is. */
export class Playtest {
  state: PlaytestState = { status: 'running' };
  /** The HTML report, once it is done. */
  html: string | undefined;
  private readonly worker: SupervisedWorker<PlaytestTasks, Progress>;

  constructor(
    order: PlaytestOrder,
    private readonly onChange: () => void,
  ) {
    this.worker = new SupervisedWorker({
      module: 'live/studio/playtest-tasks.js',
      // The games have threads of their own, which are watched.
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

  private hear(state: PlaytestState, html?: string): void {
    if (this.state.status !== 'running') return;
    this.state = state;
    this.html = html;
    if (state.status !== 'running') void this.worker.stop();
    this.onChange();
  }
}
