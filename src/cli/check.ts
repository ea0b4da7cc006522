import type { Command } from 'commander';
import { printJson } from '../report/printable.js';
import type { CheckOptions } from '../studies/check.js';
import { EXIT } from './exit.js';
import { GAME_ARGUMENT, timeoutOption, wholeNumber, withExamples, withRuleOptions } from './options.js';

export function addCheck(program: Command): void {
  const command = program
    .command('check')
    .description('Does my code keep the contract?')
    .argument('<game>', GAME_ARGUMENT);
  withRuleOptions(command)
    .option('--players <n>', 'the number of seats (default: the usual, the least and a larger one)', wholeNumber)
    .option('--games <n>', 'games for each number of seats and each modifier', wholeNumber)
    .option('--seed <n>', 'the seed of the first game (default: 42)', wholeNumber)
    .addOption(timeoutOption())
    .option('--schema <file>', "also write the JSON Schema of the game's rules files, for editors")
    .option('--json', 'the result as JSON, and nothing else, on standard output')
    .action(checkCommand);
  withExamples(command, 'pig', './game.ts --schema rules.schema.json');
}

async function checkCommand(game: string, { json, ...options }: CheckOptions & { json?: boolean }): Promise<void> {
  const { check } = await import('../studies/check.js');
  const { checkText } = await import('../report/check-text.js');
  const result = await check(game, options);
  if (result.problems.length > 0) process.exitCode = EXIT.gameAtFault;
  if (json) printJson(result);
  else process.stdout.write(checkText(result));
}
