import type { Command } from 'commander';
import { withExamples } from './options.js';

export function addInit(program: Command): void {
  const command = program
    .command('init')
    .description('Start a project, with a small game to change. It overwrites nothing')
    .argument('[dir]', 'the folder, made if need be', '.')
    .action(initCommand);
  withExamples(command, 'my-game');
}

async function initCommand(folder: string): Promise<void> {
  const { startProject } = await import('./starter.js');
  const { starterText } = await import('./starter-text.js');
  process.stdout.write(starterText(await startProject(folder)));
}
