// The commands that play or show a study. Their work is imported only when one runs, so that --help is quick.

import { type Command, InvalidArgumentError } from 'commander';
import { itemsOf } from '../engine/lists.js';
import {
  collect,
  collectSetting,
  GAME_ARGUMENT,
  storeOption,
  timeoutOption,
  wholeNumber,
  withExamples,
  withRuleOptions,
} from './options.js';
import { addRuns } from './runs.js';

const RUN_ARGUMENT = 'the id of a stored run, as "playproof runs" lists it';

export function addStudies(program: Command): void {
  for (const add of [addRun, addBalance, addSweep, addCompare, addTune]) add(program);
}

function addRun(program: Command): void {
  const command = program.command('run').description('Is this game healthy?').argument('<game>', GAME_ARGUMENT);
  withFromOptions(withStudyOptions(command))
    .option(
      '--expect <claim>',
      'play until settled: "win_rate.0 < 0.55", "turns in 40..60" or "@FILE"; repeats',
      collect,
    )
    .option(
      '--only <index>',
      'play just the game with this number (from 0) of each matchup, and print its turns',
      wholeNumber,
    )
    .option('--stack <a,b>', "modifiers on top of all else, as in a sweep's scenario; repeats", collect)
    .option('--depth <n>', 'the depth at which to play that stack (default: its length)', wholeNumber)
    .action(studyAction);
  const players = command.options.find(({ long }) => long === '--players');
  if (players)
    players.argParser((text) => itemsOf(text, (item) => !/\s/.test(item)).map(wholeNumber)).description =
      'the number of seats, or several to play side by side: 2,3,4';
  withExamples(command, 'pig', './game.ts', 'pig --players 2,4 --set target=50', 'pig --expect "win_rate.0 < 0.6"');
}

function addBalance(program: Command): void {
  const command = program
    .command('balance')
    .description('What is too strong, and what is never worth taking?')
    .argument('<game>', GAME_ARGUMENT);
  withStudyOptions(command, ['--until', '--fixed-seats', '--fun']).action(studyAction);
  for (const option of command.options) {
    if (option.long === '--agents')
      option.description = 'the agent whose choices are tried (default: the best that is not a script)';
    if (option.long === '--games')
      option.description = 'the most games for any one experiment (default: by a count of work)';
  }
  withExamples(
    command,
    'deck-builder --html balance.html',
    './game.ts --intended must_have:buy:hex --fail-on-findings',
  );
}

function addSweep(program: Command): void {
  const command = program
    .command('sweep')
    .description('Which modifiers make it better, and which stacks break it?')
    .argument('<game>', GAME_ARGUMENT);
  withStudyOptions(command)
    .option('--suite <name>', 'baseline, forced_first, forced_depth, all (those three; the default) or pairs')
    .option('--metric <name>', 'rank by this metric, such as win_rate.0 (default: fun)')
    .action(studyAction);
  withExamples(command, 'escalation', 'escalation --until fun:0.3', './game.ts --suite pairs --metric turns');
}

function addCompare(program: Command): void {
  const command = program
    .command('compare')
    .description('Did my change help?')
    .argument('<game>', `${GAME_ARGUMENT}; or a stored run's id, to compare with the game as it is now`)
    .argument('[game2]', "side B's game, if it is another version of the code; or a second stored run's id")
    .optionsGroup('Side B, on top of side A (each repeats):')
    .option('--vs-rules <file>', 'as --rules', collect)
    .option('--vs-with <id>', 'as --with', collect)
    .option('--vs <key=value>', 'as --set', collectSetting);
  withFromOptions(withStudyOptions(command))
    .option('--decide <metric>', 'stop as soon as the sign of this difference is known')
    .action(studyAction);
  withExamples(command, 'pig --vs target=50', 'life-road --vs-with placeholder --decide lead_changes', 'old.ts new.ts');
}

function addTune(program: Command): void {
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
      'what you want: "turns in 40..60", "win_rate.0 < 0.53", "max fun" or "@FILE"; repeats',
      collect,
    )
    .option('--save <file>', 'write the tuned rules as a file for --rules');
  withStudyOptions(command).action(studyAction);
  for (const option of command.options) {
    if (option.long === '--until') option.hideHelp().argParser(refuseUntil);
    if (option.long === '--games') option.description = 'the whole budget: every candidate, and the fresh measurement';
  }
  withExamples(
    command,
    'pig --agents hold_at_20 --vary target=30..200 --vary "sides=4,6,8" --goal "turns in 40..60" --save tuned.json',
    'life-road --agents random --vary board.4.amount=0..100000/5000 --vary with:flat_tax --goal "max lead_changes"',
  );
}

function refuseUntil(): never {
  throw new InvalidArgumentError('tune has a budget instead: give --games.');
}

export function addStoredRuns(program: Command): void {
  addRuns(program);
  const command = (name: string, description: string): Command =>
    program
      .command(name)
      .description(description)
      .argument('<run>', RUN_ARGUMENT)
      .addOption(storeOption())
      .action(storedRunAction);
  const report = command('report', 'Show a stored run again, without playing');
  report.option('--fun <file>', 'score its games by these weights and bands');
  withExamples(withOutputOptions(report), '7', '7 --fun party.yaml --csv party.csv');
  const resume = command('resume', 'Go on with a run that was stopped');
  withExamples(withOutputOptions(withRunnerOptions(resume)), '7', '7 --queue redis://studio-server');
}

function withFromOptions(command: Command): Command {
  return command
    .option('--from <replay>', 'start every game as this replay did, up to --turn')
    .option('--turn <n>', 'the first turn of that replay to play afresh', wholeNumber);
}

function withRunnerOptions(command: Command): Command {
  return command
    .option(
      '--threads <n>',
      'how many workers play at once; it never changes a result (default: one for each core)',
      wholeNumber,
    )
    .addOption(timeoutOption())
    .option('--queue <url>', 'play on the workers at this redis:// address, and not here');
}

/** What the studies share. */
function withStudyOptions(command: Command, unused: readonly string[] = []): Command {
  withRuleOptions(command)
    .optionsGroup('Play:')
    .option('--players <n>', 'the number of seats', wholeNumber)
    .option('--agents <a,b>', 'one matchup, such as mcts:1000,random; repeats', collect)
    .option('--fixed-seats', 'keep unlike agents in their seats')
    .option(
      '--games <n>',
      'games for each matchup of each scenario; when playing until settled, the most (default: by a count of work)',
      wholeNumber,
    )
    .option('--until <metric:width>', 'play until that interval is that narrow; repeats', collect)
    .option('--no-check', 'skip the quick check of the contract, and play a game that breaks it')
    .option('--thorough', 'stronger default agents, and five times the work')
    .option('--seed <n>', 'the same seed gives the same result (default: 42)', wholeNumber)
    .option('--fun <file>', 'weights and bands for the fun score')
    .option('--think <key=value>', 'simulated thinking time: base, per_doubling or sigma; repeats', collectSetting);
  for (const option of command.options.filter(({ long = '' }) => unused.includes(long))) option.hideHelp();
  withRunnerOptions(command)
    .option('--profile', "say which of the game's functions took the time")
    .addOption(storeOption())
    .option('--no-store', 'keep nothing, so the run cannot be resumed or shown again');
  return withOutputOptions(command)
    .optionsGroup('Output:')
    .option('--intended <id>', 'a finding that the design means to have, or a kind of them; repeats', collect)
    .option('--save-replays <dir>', 'keep each game that was asked for as a file')
    .optionsGroup('Options:');
}

function withOutputOptions(command: Command): Command {
  return command
    .optionsGroup('Output:')
    .option('--json', 'the result as JSON, and nothing else, on standard output')
    .option('--csv <file>', 'the main table, for a spreadsheet')
    .option('--html <file>', 'a report with charts and replays, as one file for a browser')
    .option('--fail-on-findings', 'exit with status 1 if there is a finding that is not intended')
    .optionsGroup('Options:');
}

async function studyAction(this: Command): Promise<void> {
  await (await import('./study-command.js')).studyCommand(this.name(), this.args, this.opts());
}

async function storedRunAction(this: Command, run: string): Promise<void> {
  await (await import('./stored-run.js')).storedRunCommand(this.name(), run, this.opts());
}
