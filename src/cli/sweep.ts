import type { Command } from 'commander';
import type { SweepOptions } from '../studies/sweep/sweep.js';
import { GAME_ARGUMENT, withExamples, withHtmlOption, withStudyOptions } from './options.js';
import type { OutputFlags } from './study-command.js';

export function addSweep(program: Command): void {
  const command = program
    .command('sweep')
    .description('Which modifiers make it better, and which stacks break it?')
    .argument('<game>', GAME_ARGUMENT);
  withHtmlOption(withStudyOptions(command))
    .option('--suite <name>', 'baseline, forced_first, forced_depth, all (those three; the default) or pairs')
    .option('--metric <name>', 'rank by this metric, such as win_rate.0 (default: fun)')
    .action(sweepCommand);
  withExamples(command, 'escalation', 'escalation --until fun:0.3', './game.ts --suite pairs --metric turns');
}

async function sweepCommand(game: string, { json, csv, html, ...options }: SweepOptions & OutputFlags): Promise<void> {
  const [{ playAndReport }, { sweepAndKeep }, { sweepText }, { sweepCsv }, { callOf }] = await Promise.all([
    import('./study-command.js'),
    import('../studies/sweep/sweep.js'),
    import('../report/sweep-text.js'),
    import('../report/csv.js'),
    import('../report/call.js'),
  ]);
  await playAndReport(
    {
      play: (live, evidence) => sweepAndKeep(game, { ...options, ...live }, evidence),
      text: sweepText,
      csv: sweepCsv,
      report: (result) => ({ kind: 'sweep', result, command: callOf('sweep', [game], options) }),
    },
    { json, csv, html },
  );
}
