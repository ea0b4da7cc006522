import type { Command } from 'commander';
import type { RuleOptions } from '../input/rules/rule-options.js';
import { printJson } from '../report/printable.js';
import { GAME_ARGUMENT, timeoutOption, withExamples, withRuleOptions } from './options.js';

interface RulesFlags extends RuleOptions {
  timeout?: number;
  json?: boolean;
}

export function addRules(program: Command): void {
  const command = program
    .command('rules')
    .description('Which rules, tables and modifiers does my game get?')
    .argument('<game>', GAME_ARGUMENT)
    .argument('[key]', 'one rule, table or row, as --set names it');
  withRuleOptions(command)
    .addOption(timeoutOption())
    .option('--json', 'the rules as JSON, and nothing else, on standard output')
    .action(rulesCommand);
  withExamples(command, 'deck-builder', './game.ts cards --set cards=@new-cards.xlsx');
}

async function rulesCommand(game: string, key: string | undefined, { json, ...options }: RulesFlags): Promise<void> {
  const { loadWatched } = await import('../runner/trial-load.js');
  const { changeRules, openRulebook } = await import('../input/rules/rule-options.js');
  const { listRules } = await import('../input/rules/rules-listing.js');
  const book = await changeRules(await openRulebook(await loadWatched(game, options.timeout)), options);
  const listing = listRules(book, key);
  if (json) printJson(listing);
  else process.stdout.write((await import('../report/rules-text.js')).rulesText(listing, book));
}
