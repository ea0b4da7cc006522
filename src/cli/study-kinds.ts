import type { Finding } from '../analysis/finding.js';
import { balanceText } from '../report/balance-text.js';
import { compareText } from '../report/compare-text.js';
import { balanceCsv, compareCsv, runCsv, sweepCsv, tuneCsv } from '../report/csv.js';
import { onlyText, runText } from '../report/run-text.js';
import { sweepText } from '../report/sweep-text.js';
import { tuneText } from '../report/tune-text.js';
import { BALANCE } from '../studies/balance/balance.js';
import { COMPARE } from '../studies/compare/compare.js';
import type { Incomplete } from '../studies/missing-games.js';
import type { StudyOptions } from '../studies/options.js';
import type { StudyKind } from '../studies/perform.js';
import { RUN } from '../studies/run/run.js';
import type { KeptGame } from '../studies/session.js';
import { SWEEP } from '../studies/sweep/sweep.js';
import { TUNE } from '../studies/tune/tune.js';

export interface AnyResult extends Incomplete {
  findings: Finding[];
  games?: number;
}

/** A kind of study, and how a command shows its result. */
export interface ShownKind<Options extends StudyOptions = StudyOptions, Result extends AnyResult = AnyResult>
  extends StudyKind<Options, Result> {
  text(result: Result, kept: readonly KeptGame[]): string;
  csv(result: Result): string;
  /** Those that are `missed` or `unsettled` set the exit status. */
  verdicts?(result: Result): string[];
  /** Whether its page shows replays. */
  hasReplays: boolean;
  /** The games that it plays beyond the count that its report leads with. */
  alsoPlayed?: string;
}

const shown = <Options extends StudyOptions, Result extends AnyResult>(kind: ShownKind<Options, Result>): ShownKind =>
  kind;

export const STUDY_KINDS: Record<string, ShownKind> = {
  run: shown({
    ...RUN,
    text: (result, kept) => (kept.length > 0 ? onlyText(result, kept) : runText(result)),
    csv: runCsv,
    verdicts: (result) =>
      (result.by_players ?? [result]).flatMap(({ expectations }) => expectations.map(({ verdict }) => verdict)),
    hasReplays: true,
    alsoPlayed: 'the control games, which rank agents and test findings',
  }),
  balance: shown({ ...BALANCE, text: balanceText, csv: balanceCsv, hasReplays: true }),
  sweep: shown({
    ...SWEEP,
    text: sweepText,
    csv: sweepCsv,
    hasReplays: true,
    alsoPlayed: "the control games, which tell each modifier's part from the rest",
  }),
  compare: shown({
    ...COMPARE,
    text: compareText,
    csv: compareCsv,
    hasReplays: true,
    alsoPlayed: 'both sides, and any games that chose the agents',
  }),
  tune: shown({
    ...TUNE,
    text: tuneText,
    csv: tuneCsv,
    verdicts: ({ verdict }) => [verdict],
    hasReplays: false,
    alsoPlayed: 'the search, the fresh games, and any games that chose the agents',
  }),
};
