import type { Command } from 'commander';
import type { KeptGame } from '../studies/evidence.js';
import type { RunOptions } from '../studies/run/run.js';
import { EXIT } from './exit.js';
import { collect, GAME_ARGUMENT, wholeNumber, withExamples, withHtmlOption, withStudyOptions } from './options.js';
import type { OutputFlags } from './study-command.js';

export function addRun(program: Command): void {
  const command = program.command('run').description('Is this game healthy?').argument('<game>', GAME_ARGUMENT);
  withHtmlOption(withStudyOptions(command))
    .option('--expect <claim>', "play until settled: 'win_rate.0 < 0.55', 'turns in 40..60' or @FILE; repeats", collect)
    .option('--only <index>', 'play just this game of each matchup, and tell it', wholeNumber)
    .option('--stack <a,b>', "modifiers on top of all else, as in a sweep's scenario; repeats", collect)
    .option('--depth <n>', 'the depth at which to play that stack (default: its length)', wholeNumber)
    .action(runCommand);
  withExamples(command, 'pig', './game.ts', 'pig --players 4 --set target=50', "pig --expect 'win_rate.0 < 0.6'");
}

async function runCommand(game: string, { json, csv, html, ...options }: RunOptions & OutputFlags): Promise<void> {
  const [{ playAndReport }, { runAndKeep }, { runText, onlyText }, { runCsv }, { callOf }] = await Promise.all([
    import('./study-command.js'),
    import('../studies/run/run.js'),
    import('../report/run-text.js'),
    import('../report/csv.js'),
    import('../report/call.js'),
  ]);
  const kept: KeptGame[] = [];
  const { expectations } = await playAndReport(
    {
      play: (live, evidence) =>
        runAndKeep(game, { ...options, ...live }, options.only === undefined ? undefined : kept, evidence),
      text: (result) => (kept.length > 0 ? onlyText(result, kept) : runText(result)),
      csv: runCsv,
      report: (result) => ({ kind: 'run', result, command: callOf('run', [game], options) }),
    },
    { json, csv, html },
  );
  const verdicts = expectations.map(({ verdict }) => verdict);
  if (verdicts.includes('missed')) process.exitCode ??= EXIT.gameAtFault;
  else if (verdicts.includes('unsettled')) process.exitCode ??= EXIT.unsettled;
}
