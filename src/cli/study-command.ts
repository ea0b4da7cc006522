import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { checkWritable, type OutputFile, writeOutput } from '../input/files/output-file.js';
import { callOf } from '../report/call.js';
import { isReportCsv } from '../report/csv.js';
import type { Report } from '../report/html/document.js';
import { printable, printJson } from '../report/printable.js';
import { startStudy } from '../studies/new-study.js';
import type { StudyOptions } from '../studies/options.js';
import type { Performed, Wanted } from '../studies/perform.js';
import { EXIT } from './exit.js';
import { Follower, type Live } from './follower.js';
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
  const csvFile = reportFile('--csv', csv, isReportCsv);
  const htmlFile = reportFile('--html', html, (text) => /<title>.*: Playproof /.test(text));
  const files = [csvFile, htmlFile].filter((file) => file !== undefined);
  for (const file of files) await checkWritable(file);
  const follower = new Follower(files.flatMap(({ option, path }) => [option, path]));
  const wanted = { evidence: html !== undefined && kind.hasReplays, kept: options.only !== undefined };
  const { result, evidence, kept } = await follower.follow((live) => play(live, wanted));

  if (json) printJson(result);
  else process.stdout.write((result.partial ? PARTIAL : '') + kind.text(result, kept));
  if (csvFile) await writeOutput(csvFile, kind.csv(result));
  if (htmlFile) {
    const { htmlReport } = await import('../report/html/document.js');
    const report = { kind: kind.command, result, command: callOf(kind.command, games, options) } as Report;
    await writeOutput(htmlFile, htmlReport(report, evidence));
    (json ? process.stderr : process.stdout).write(`\nThe report is in ${resolve(htmlFile.path)}\n`);
  }
  follower.finish(result.partial === true);
  if (options.save !== undefined && !result.partial)
    process.stderr.write(`The rules are in ${printable(resolve(options.save))}\n`);

  const verdicts = kind.verdicts?.(result) ?? [];
  if (verdicts.includes('missed') || result.findings.some((finding) => finding.kind === 'crash'))
    process.exitCode ??= EXIT.gameAtFault;
  else if (verdicts.includes('unsettled')) process.exitCode ??= EXIT.unsettled;
}

function reportFile(
  option: string,
  path: string | undefined,
  isReport: (text: string) => boolean,
): OutputFile | undefined {
  return path === undefined
    ? undefined
    : { option, path, whyKeep: () => !isReport(readFileSync(path, 'utf8')) && 'is not a report' };
}
