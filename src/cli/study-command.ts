import { accessSync, constants, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { InputError, messageOf } from '../engine/errors.js';
import { callOf } from '../report/call.js';
import { isReportCsv } from '../report/csv.js';
import type { Report } from '../report/html/document.js';
import { printable } from '../report/terminal.js';
import { startStudy } from '../studies/new-study.js';
import type { StudyOptions } from '../studies/options.js';
import type { Performed, Wanted } from '../studies/perform.js';
import { EXIT } from './exit.js';
import { Follower, type Live } from './follower.js';
import { printJson } from './print-json.js';
import { type AnyResult, type ShownKind, STUDY_KINDS } from './study-kinds.js';

const PARTIAL = 'PARTIAL REPORT: the run stopped before its end, and these are the games played so far.\n\n';

export interface OutputFlags {
  json?: boolean;
  csv?: string;
  html?: string;
}

type CommandOptions = StudyOptions & { only?: number; save?: string };

export type Play = (live: Live, wanted: Wanted) => Promise<Performed<AnyResult>>;

/** One call of a study, new or stored. */
interface StudyCall {
  kind: ShownKind;
  games: readonly string[];
  options: CommandOptions;
  play: Play;
}

/** The action of `run`, `sweep`, `compare` and `tune`. */
export function studyCommand(
  name: string,
  games: readonly string[],
  flags: CommandOptions & OutputFlags,
): Promise<void> {
  const { json, csv, html, ...options } = flags;
  const kind = STUDY_KINDS[name];
  const play: Play = (live, wanted) => startStudy(kind, games, { ...options, ...live }, wanted);
  return playAndReport({ kind, games, options, play }, { json, csv, html });
}

export async function playAndReport(
  { kind, games, options, play }: StudyCall,
  { json, csv, html }: OutputFlags,
): Promise<void> {
  // Checked first, so that a long run is not lost to a mistyped path.
  if (csv !== undefined) checkWritable(csv, '--csv', isReportCsv);
  if (html !== undefined) checkWritable(html, '--html', (text) => /<title>.*: Playproof /.test(text));

  const follower = new Follower([
    ...(csv === undefined ? [] : ['--csv', csv]),
    ...(html === undefined ? [] : ['--html', html]),
  ]);
  const wanted = { evidence: html !== undefined && kind.hasReplays, kept: options.only !== undefined };
  const { result, evidence, kept } = await follower.follow((live) => play(live, wanted));

  if (json) printJson(result);
  else process.stdout.write((result.partial ? PARTIAL : '') + kind.text(result, kept));
  if (csv !== undefined) attempt(csv, '--csv', () => writeFileSync(csv, kind.csv(result)));
  if (html !== undefined) {
    const { htmlReport } = await import('../report/html/document.js');
    const page = htmlReport(
      { kind: kind.command, result, command: callOf(kind.command, games, options) } as Report,
      evidence,
    );
    attempt(html, '--html', () => writeFileSync(html, page));
    (json ? process.stderr : process.stdout).write(`\nThe report is in ${resolve(html)}\n`);
  }
  follower.finish(result.partial === true);
  if (options.save !== undefined && !result.partial)
    process.stderr.write(`The rules are in ${printable(resolve(options.save))}\n`);

  const verdicts = kind.verdicts?.(result) ?? [];
  if (verdicts.includes('missed') || result.findings.some((finding) => finding.kind === 'crash'))
    process.exitCode ??= EXIT.gameAtFault;
  else if (verdicts.includes('unsettled')) process.exitCode ??= EXIT.unsettled;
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
