import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { InputError } from '../engine/errors.js';
import { portablePath } from '../input/portable-path.js';
import type { RunnerOptions } from '../runner/open-runner.js';
import { OpenRun } from '../store/open-run.js';
import type { KeptOptions } from '../studies/compare/compare.js';
import { continueStudy } from '../studies/stored-study.js';
import { type OutputFlags, type Play, playAndReport } from './study-command.js';
import { STUDY_KINDS } from './study-kinds.js';

interface StoredRunFlags extends OutputFlags, RunnerOptions {
  store: string;
  fun?: string;
}

/** The action of `resume` and `report`. Its formats and exit status are those of the command that made the run. */
export async function storedRunCommand(action: string, name: string, flags: StoredRunFlags): Promise<void> {
  const { store, json, csv, html, fun, failOnFindings, ...running } = flags;
  const run = await (action === 'resume' ? OpenRun.resume(store, name) : OpenRun.read(store, name));
  try {
    const { id, command, options, version, sideA } = run.record;
    if (!Object.hasOwn(STUDY_KINDS, command))
      throw new InputError(
        `Run ${id} was made by "${command}" in Playproof ${version}, which this one lacks. Use that version.`,
      );
    const kind = STUDY_KINDS[command];
    const [csvFile, htmlFile, funFile] = enterFolder(run.folder, [csv, html, fun]);
    const changes = { ...running, ...(funFile !== undefined && { fun: portablePath(funFile) }) };
    const [first, second = first] = run.snapshots.map(({ reference }) => reference);
    const { storedB }: KeptOptions = options;
    const games = [String(sideA ?? first), ...(storedB ? [String(storedB.id)] : second === first ? [] : [second])];
    const shown = { ...options, ...changes, ...(!run.isResumed && { save: undefined }) };
    const play: Play = (live, wanted) => continueStudy(kind, run, { ...changes, ...live }, wanted);
    await playAndReport(kind, games, { ...shown, failOnFindings, json, csv: csvFile, html: htmlFile }, play);
  } finally {
    run.close();
  }
}

/** The paths in a run's options start in its own folder. Returns the user's `files`, as they are reached from there. */
function enterFolder(folder: string, files: readonly (string | undefined)[]): readonly (string | undefined)[] {
  if (folder === resolve() || !existsSync(folder)) return files;
  const absolute = files.map((file) => file && resolve(file));
  process.chdir(folder);
  return absolute;
}
