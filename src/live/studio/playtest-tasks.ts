import { htmlReport } from '../../report/html/document.js';
import { runText } from '../../report/run-text.js';
import type { TaskContext } from '../../runner/worker-protocol.js';
import { startStudy } from '../../studies/new-study.js';
import type { Progress } from '../../studies/options.js';
import { RUN, type RunOptions, type RunResult } from '../../studies/run/run.js';

const MS_BETWEEN_NEWS = 100;

export interface PlaytestOrder {
  game: string;
  options: RunOptions;
  /** What does the same in a terminal. */
  command: string;
}

export interface PlaytestTasks {
  run(order: PlaytestOrder): Promise<{ result: RunResult; text: string; html: string }>;
}

export default function playtestTasks(_data: undefined, { tell }: TaskContext<Progress>): PlaytestTasks {
  let toldAt = Number.NEGATIVE_INFINITY;
  function onProgress(progress: Progress): void {
    if (progress.done > 0 && performance.now() - toldAt < MS_BETWEEN_NEWS) return;
    toldAt = performance.now();
    tell(progress);
  }
  return {
    async run({ game, options, command }) {
      const { result, evidence } = await startStudy(RUN, [game], { ...options, onProgress }, { evidence: true });
      return { result, text: runText(result), html: htmlReport({ kind: 'run', result, command }, evidence) };
    },
  };
}
