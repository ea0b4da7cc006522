import { type Command, InvalidArgumentError, Option } from 'commander';
import { InputError } from '../engine/errors.js';
import { DEFAULT_STORE } from '../runner/store/location.js';

export const GAME_ARGUMENT = "a path to a game's file, or a shipped game's name";

export const TIMEOUT_HELP = 'stop a game that is stuck for this long';

/** For an option that repeats. */
export function collect(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}

/** Checked here, since the value of `--set target 50` would otherwise be taken for an argument. */
export function collectSetting(value: string, earlier?: readonly string[]): string[] {
  if (!value.includes('=')) throw new InvalidArgumentError('Write it as KEY=VALUE, with no spaces.');
  return collect(value, earlier);
}

export function wholeNumber(text: string): number {
  if (!/^(\d+|\d{1,3}([,_]\d{3})+|\d+e\d+)$/.test(text))
    throw new InvalidArgumentError('It must be a whole number, 0 or more.');
  return Number(text.replace(/[,_]/g, ''));
}

/** A word too many is most often the rest of an option's value. */
export function refuseStrayWords(command: Command): void {
  const [stray] = command.args.slice(command.registeredArguments.length);
  if (stray === undefined) return;
  throw new InputError(
    `${JSON.stringify(stray)} is a word too many for ${command.name()}. An option takes one word: ` +
      'join a list with commas, as in --agents mcts,random, and put quotes around a value with spaces.',
  );
}

export function withExamples(command: Command, ...examples: string[]): Command {
  const lines = examples.map((example) => `  playproof ${command.name()} ${example}`);
  return command.addHelpText('after', `\nExample${examples.length > 1 ? 's' : ''}:\n${lines.join('\n')}`);
}

export function withRuleOptions(command: Command): Command {
  return command
    .optionsGroup('Rules (each repeats; applied in this order):')
    .option('--rules <file>', 'a JSON or YAML file of rules to change', collect)
    .option('--with <id>', 'a modifier to put in force', collect)
    .option('--set <key=value>', 'one rule: target=50, cards.eel.points=6, cards=@cards.csv', collectSetting)
    .optionsGroup('Options:');
}

export function storeOption(): Option {
  return new Option('--store <file>', 'where runs are kept').default(DEFAULT_STORE).env('PLAYPROOF_STORE');
}

export function withRunnerOptions(command: Command): Command {
  return command
    .option('--threads <n>', 'never changes a result (default: all cores)', wholeNumber)
    .option('--timeout <seconds>', `${TIMEOUT_HELP} (default: 10)`, wholeNumber)
    .option('--queue <url>', 'play on the workers at this redis:// address, and not here');
}

/** What `run`, `sweep` and `compare` share. */
export function withStudyOptions(command: Command): Command {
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
    .option('--thorough', 'full search budgets for the default matchups')
    .option('--seed <n>', 'the same seed gives the same result (default: 42)', wholeNumber)
    .option('--fun <file>', 'weights and bands for the fun score')
    .option('--think <key=value>', 'simulated thinking time: base, per_doubling or sigma; repeats', collectSetting);
  return withRunnerOptions(command)
    .addOption(storeOption())
    .option('--no-store', 'keep nothing, so the run cannot be resumed or shown again')
    .optionsGroup('Output:')
    .option('--json', 'the result as JSON, and nothing else, on standard output')
    .option('--csv <file>', 'the main table, for a spreadsheet')
    .option('--save-replays <dir>', 'keep each game that was asked for as a file')
    .optionsGroup('Options:');
}

export function withHtmlOption(command: Command): Command {
  return command
    .optionsGroup('Output:')
    .option('--html <file>', 'a report with charts and replays, as one file for a browser')
    .optionsGroup('Options:');
}
