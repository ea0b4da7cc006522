import type { Command } from 'commander';
import type { CompareOptions } from '../studies/compare/compare.js';
import { collect, collectSetting, GAME_ARGUMENT, withExamples, withHtmlOption, withStudyOptions } from './options.js';
import type { OutputFlags } from './study-command.js';

export function addCompare(program: Command): void {
  const command = program
    .command('compare')
    .description('Did my change help?')
    .argument('<game>', `${GAME_ARGUMENT}; or a stored run's id, to compare with the game as it is now`)
    .argument('[game2]', "side B's game, if it is another version of the code")
    .optionsGroup('Side B, on top of side A (each repeats):')
    .option('--vs-rules <file>', 'as --rules', collect)
    .option('--vs-with <id>', 'as --with', collect)
    .option('--vs <key=value>', 'as --set', collectSetting);
  withHtmlOption(withStudyOptions(command))
    .option('--decide <metric>', 'stop as soon as the sign of this difference is known')
    .action(compareCommand);
  withExamples(command, 'pig --vs target=50', 'life-road --vs-with placeholder --decide lead_changes', 'old.ts new.ts');
}

async function compareCommand(
  game: string,
  other: string | undefined,
  flags: CompareOptions & OutputFlags,
): Promise<void> {
  const { json, csv, html, ...options } = flags;
  const [{ playAndReport }, { compareAndKeep }, { compareText }, { compareCsv }, { callOf }] = await Promise.all([
    import('./study-command.js'),
    import('../studies/compare/compare.js'),
    import('../report/compare-text.js'),
    import('../report/csv.js'),
    import('../report/call.js'),
  ]);
  const command = callOf('compare', other === undefined ? [game] : [game, other], options);
  await playAndReport(
    {
      play: (live, evidence) => compareAndKeep(game, other ?? game, { ...options, ...live }, evidence),
      text: compareText,
      csv: compareCsv,
      report: (result) => ({ kind: 'compare', result, command }),
    },
    { json, csv, html },
  );
}
