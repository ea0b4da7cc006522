import { accessSync, constants, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { Finding } from '../analysis/finding.js';
import { InputError, messageOf } from '../engine/errors.js';
import { isReportCsv } from '../report/csv.js';
import type { Report } from '../report/html/document.js';
import type { Evidence } from '../studies/evidence.js';
import { EXIT } from './exit.js';
import { Follower, type Live } from './follower.js';
import { printJson } from './print-json.js';

const PARTIAL = 'PARTIAL REPORT: the run stopped before its end, and these are the games played so far.\n\n';

export interface OutputFlags {
  json?: boolean;
  csv?: string;
  html?: string;
}

/** How a command plays its study and shows the result. */
interface StudyCommand<Result> {
  play(live: Live, evidence: Evidence | undefined): Promise<Result>;
  text(result: Result): string;
  csv(result: Result): string;
  /** For a command that takes `--html`. */
  report?(result: Result): Report;
}

export async function playAndReport<Result extends { findings: Finding[]; partial?: true }>(
  command: StudyCommand<Result>,
  { json, csv, html }: OutputFlags,
): Promise<Result> {
  // Checked first, so that a long run is not lost to a mistyped path.
  if (csv !== undefined) checkWritable(csv, '--csv', isReportCsv);
  if (html !== undefined) checkWritable(html, '--html', (text) => /<title>.*: Playproof /.test(text));
  const evidence: Evidence = new Map();
  const follower = new Follower([
    ...(csv === undefined ? [] : ['--csv', csv]),
    ...(html === undefined ? [] : ['--html', html]),
  ]);
  const result = await follower.follow((live) => command.play(live, html === undefined ? undefined : evidence));

  if (json) printJson(result);
  else process.stdout.write((result.partial ? PARTIAL : '') + command.text(result));
  if (csv !== undefined) attempt(csv, '--csv', () => writeFileSync(csv, command.csv(result)));
  if (html !== undefined && command.report) {
    const { htmlReport } = await import('../report/html/document.js');
    const page = htmlReport(command.report(result), evidence);
    attempt(html, '--html', () => writeFileSync(html, page));
    (json ? process.stderr : process.stdout).write(`\nThe report is in ${resolve(html)}\n`);
  }
  follower.finish(result.partial === true);
  if (result.findings.some(({ kind }) => kind === 'crash')) process.exitCode ??= EXIT.gameAtFault;
  return result;
}

/** A report replaces only another, so that a slip such as `--csv cards.csv` costs nobody their table. */
function checkWritable(file: string, option: string, isReport: (text: string) => boolean): void {
  attempt(file, option, () => {
    const existing = statSync(file, { throwIfNoEntry: false });
    if (existing?.isDirectory()) throw new Error('it is a folder');
    if (existing?.isFile() && existing.size > 0 && !isReport(readFileSync(file, 'utf8')))
      throw new Error('it holds something other than a report, and was left as it is');
    mkdirSync(dirname(file), { recursive: true });
    accessSync(existing ? file : dirname(file), constants.W_OK);
  });
}

function attempt(file: string, option: string, write: () => void): void {
  try {
    write();
  } catch (error) {
    throw new InputError(`${option}: cannot write ${file} (${messageOf(error)}). Name another file.`);
  }
}
