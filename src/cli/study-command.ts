import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { checkWritable, type OutputFile, writeOutput } from '../input/files/output-file.js';
import { callOf } from '../report/call.js';
import { isReportCsv } from '../report/csv.js';
import type { Report } from '../report/html/document.js';
import { printable, printJson } from '../report/printable.js';
import { startStudy } from '../studies/new-study.js';
import type { StudyOptions } from '../studies/options.js';
import type { Performed, ReplaysWanted } from '../studies/perform.js';
import { runEachCount } from '../studies/run/seat-counts.js';
import { EXIT } from './exit.js';
import { type AnyResult, type ShownKind, STUDY_KINDS } from './study-kinds.js';
import { type Live, StudyMonitor } from './study-monitor.js';

const PARTIAL = 'PARTIAL REPORT: the run stopped before its end, and these are the games played so far.\n\n';

export interface OutputFlags {
  json?: boolean;
  csv?: string;
  html?: string;
  failOnFindings?: boolean;
}

type Flags = StudyOptions & OutputFlags & { only?: number; save?: string };

export type Play = (live: Live, wanted: ReplaysWanted) => Promise<Performed<AnyResult>>;

/** The action of each command that starts a study. */
export function studyCommand(name: string, games: readonly string[], flags: Flags): Promise<void> {
  const { json, csv, html, failOnFindings, ...options } = flags;
  const kind = STUDY_KINDS[name];
  return playAndReport(kind, games, flags, (live, wanted) =>
    name === 'run'
      ? runEachCount(games[0], { ...options, ...live }, wanted)
      : startStudy(kind, games, { ...options, ...live }, wanted),
  );
}

/** For a study that is new or stored. */
export async function playAndReport(
  kind: ShownKind,
  games: readonly string[],
  flags: Flags,
  play: Play,
): Promise<void> {
  const { json, csv, html, ...options } = flags;
  const csvFile = csv !== undefined && reportFile('--csv', csv, isReportCsv);
  const htmlFile = html !== undefined && reportFile('--html', html, (text) => /<title>.*: Playproof /.test(text));
  const files = [csvFile, htmlFile].filter((file) => file !== false);
  for (const file of files) await checkWritable(file);
  const monitor = new StudyMonitor(files.flatMap(({ option, path }) => [option, path]));
  const wanted = { evidence: html !== undefined && kind.hasReplays, kept: options.only !== undefined };
  const { result, evidence, kept } = await monitor.follow((live) => play(live, wanted));

  if (json) printJson(result);
  else process.stdout.write((result.partial ? PARTIAL : '') + kind.text(result, kept));
  if (csvFile) await writeOutput(csvFile, kind.csv(result));
  if (htmlFile) {
    const { htmlReport } = await import('../report/html/document.js');
    const report = { kind: kind.command, result, command: callOf(kind.command, games, options) } as Report;
    await writeOutput(htmlFile, htmlReport(report, evidence));
    (json ? process.stderr : process.stdout).write(`\nThe report is in ${resolve(htmlFile.path)}\n`);
  }
  monitor.finish(result, kind.alsoPlayed);
  if (options.save !== undefined && !result.partial)
    process.stderr.write(`The rules are in ${printable(resolve(options.save))}\n`);

  const verdicts = kind.verdicts?.(result) ?? [];
  if (
    verdicts.includes('missed') ||
    result.findings.some((finding) => flags.failOnFindings || finding.kind === 'crash')
  )
    process.exitCode ??= EXIT.gameAtFault;
  else if (verdicts.includes('unsettled')) process.exitCode ??= EXIT.unsettled;
}

function reportFile(option: string, path: string, isReport: (text: string) => boolean): OutputFile {
  return { option, path, whyKeep: () => !isReport(readFileSync(path, 'utf8')) && 'is not a report' };
}
