import { resolve } from 'node:path';
import { type Command, InvalidArgumentError } from 'commander';
import { printable } from '../report/terminal.js';
import type { TuneOptions } from '../studies/tune/tune.js';
import { EXIT } from './exit.js';
import { collect, GAME_ARGUMENT, withExamples, withHtmlOption, withStudyOptions } from './options.js';
import type { OutputFlags } from './study-command.js';

export function addTune(program: Command): void {
  const command = program
    .command('tune')
    .description('Which numbers hit my targets?')
    .argument('<game>', GAME_ARGUMENT)
    .optionsGroup('Tuning:')
    .option(
      '--vary <key=values>',
      'what may change: target=30..200, prize=0..9000/500, sides=4,6,8 or with:ID; repeats',
      collect,
    )
    .option(
      '--goal <claim>',
      "what you want: 'turns in 40..60', 'win_rate.0 < 0.53', 'max fun' or @FILE; repeats",
      collect,
    )
    .option('--save <file>', 'write the tuned rules as a file for --rules');
  withHtmlOption(withStudyOptions(command)).action(tuneCommand);
  for (const option of command.options) {
    if (option.long === '--until') option.hideHelp().argParser(refuseUntil);
    if (option.long === '--games') option.description = 'the whole budget: every candidate, and the fresh measurement';
  }
  withExamples(
    command,
    "pig --agents hold_at_20 --vary target=30..200 --vary sides=4,6,8 --goal 'turns in 40..60' --save tuned.json",
    "life-road --agents random --vary board.4.amount=0..100000/5000 --vary with:flat_tax --goal 'max lead_changes'",
  );
}

function refuseUntil(): never {
  throw new InvalidArgumentError('tune has a budget instead: give --games.');
}

async function tuneCommand(game: string, { json, csv, html, ...options }: TuneOptions & OutputFlags): Promise<void> {
  const [{ playAndReport }, { tune }, { tuneText }, { tuneCsv }, { callOf }] = await Promise.all([
    import('./study-command.js'),
    import('../studies/tune/tune.js'),
    import('../report/tune-text.js'),
    import('../report/csv.js'),
    import('../report/call.js'),
  ]);
  const command = callOf('tune', [game], options);
  const { verdict, partial } = await playAndReport(
    {
      play: (live) => tune(game, { ...options, ...live }),
      text: tuneText,
      csv: tuneCsv,
      report: (result) => ({ kind: 'tune', result, command }),
    },
    { json, csv, html },
  );
  if (options.save !== undefined && !partial)
    process.stderr.write(`The rules are in ${printable(resolve(options.save))}\n`);
  if (verdict === 'missed') process.exitCode = EXIT.gameAtFault;
  else if (verdict === 'unsettled') process.exitCode ??= EXIT.unsettled;
}
