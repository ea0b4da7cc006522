import { balanceText } from '../../report/balance-text.js';
import { htmlReport } from '../../report/html/document.js';
import { runText } from '../../report/run-text.js';
import type { TaskContext } from '../../runner/worker-protocol.js';
import { BALANCE, type BalanceResult } from '../../studies/balance/balance.js';
import { startStudy } from '../../studies/new-study.js';
import type { Progress } from '../../studies/options.js';
import { RUN, type RunOptions, type RunResult } from '../../studies/run/run.js';

const MS_BETWEEN_NEWS = 100;

export type PlaytestKind = 'run' | 'balance';

export interface PlaytestOrder {
  kind: PlaytestKind;
  game: string;
  options: RunOptions;
  /** What does the same in a terminal. */
  command: string;
}

export type Playtested = { text: string } & (
  | { kind: 'run'; result: RunResult }
  | { kind: 'balance'; result: BalanceResult }
);

export interface PlaytestTasks {
  run(order: PlaytestOrder): Promise<Playtested & { html: string }>;
}

export default function playtestTasks(_data: undefined, { tell }: TaskContext<Progress>): PlaytestTasks {
  let toldAt = Number.NEGATIVE_INFINITY;
  function onProgress(progress: Progress): void {
    if (progress.done > 0 && performance.now() - toldAt < MS_BETWEEN_NEWS) return;
    toldAt = performance.now();
    tell(progress);
  }
  return {
    async run({ kind, game, options, command }) {
      if (kind === 'balance') {
        const { result, evidence } = await startStudy(BALANCE, [game], { ...options, onProgress }, { evidence: true });
        return { kind, result, text: balanceText(result), html: htmlReport({ kind, result, command }, evidence) };
      }
      const { result, evidence } = await startStudy(RUN, [game], { ...options, onProgress }, { evidence: true });
      return { kind, result, text: runText(result), html: htmlReport({ kind, result, command }, evidence) };
    },
  };
}
