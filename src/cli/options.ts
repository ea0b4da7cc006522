import { type Command, InvalidArgumentError, Option } from 'commander';
import { InputError } from '../engine/errors.js';
import { DEFAULT_TIMEOUT_SECONDS } from '../input/game-limits.js';
import { DEFAULT_STORE } from '../store/location.js';

export const GAME_ARGUMENT = "a path to a game's file, or a shipped game's name";

export const TIMEOUT_HELP = 'stop a game that is stuck for this long';

export function timeoutOption(usualSeconds = DEFAULT_TIMEOUT_SECONDS): Option {
  return new Option('--timeout <seconds>', `${TIMEOUT_HELP} (default: ${usualSeconds})`).argParser(wholeNumber);
}

/** For an option that repeats. */
export function collect(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}

/** Checked here, since the value of `--set target 50` would otherwise be taken for an argument. */
export function collectSetting(value: string, earlier?: readonly string[]): string[] {
  if (!value.includes('='))
    throw new InvalidArgumentError('Write it as KEY=VALUE. If it has a space, put quotes around it.');
  return collect(value, earlier);
}

export function wholeNumber(text: string): number {
  if (!/^(\d+|\d{1,3}([,_ ]\d{3})+|\d+e\d+)$/.test(text))
    throw new InvalidArgumentError('It must be a whole number, 0 or more.');
  return Number(text.replace(/[,_ ]/g, ''));
}

/** What every command checks before it runs. */
export async function checkCommandLine(command: Command): Promise<void> {
  const { threads, timeout } = command.opts();
  if ((threads ?? timeout) !== undefined) {
    const { checkOptions, STUDY_OPTIONS } = await import('../studies/options.js');
    checkOptions({ threads, timeout }, STUDY_OPTIONS);
  }
  // A word too many is most often the rest of an option's value.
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
