import type { Command } from 'commander';
import { printJson } from '../report/printable.js';
import { EXIT } from './exit.js';
import { withExamples } from './options.js';

export function addDiff(program: Command): void {
  const command = program
    .command('diff')
    .description('Where and how do two games differ?')
    .argument('<a>', 'a replay')
    .argument('<b>', 'another replay')
    .option('--json', 'every difference as JSON, and nothing else, on standard output')
    .action(diffCommand);
  withExamples(command, 'pig-game.json twin.json');
}

async function diffCommand(fileA: string, fileB: string, { json }: { json?: boolean }): Promise<void> {
  const { diff } = await import('../replay/files/diff-files.js');
  const { diffText } = await import('../report/diff-text.js');
  const result = await diff(fileA, fileB);
  if (!result.identical) process.exitCode = EXIT.gameAtFault;
  if (json) printJson(result);
  else process.stdout.write(diffText(result, fileA, fileB));
}
