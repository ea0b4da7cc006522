import { once } from 'node:events';
import type { Command } from 'commander';
import type { StudioOptions } from '../live/studio/site.js';
import { GAME_ARGUMENT, TIMEOUT_HELP, wholeNumber, withExamples, withRuleOptions } from './options.js';

const PORT = 4747;
const TIMEOUT_SECONDS = 30;

export function addStudio(program: Command): void {
  const command = program
    .command('studio')
    .description('Play it, watch replays and rate them, in a browser')
    .argument('<game>', GAME_ARGUMENT);
  withRuleOptions(command)
    .option('--players <n>', 'the number of seats', wholeNumber)
    .option('--port <n>', '0 takes any free one', wholeNumber, PORT)
    .option('--host <address>', 'the address to listen on (default: this machine only)')
    .option('--timeout <seconds>', TIMEOUT_HELP, wholeNumber, TIMEOUT_SECONDS)
    .action(studioCommand);
  withExamples(command, 'escalation', 'pig --players 3 --set target=50');
}

async function studioCommand(game: string, options: Omit<StudioOptions, 'game'>): Promise<void> {
  const { serveStudio } = await import('../live/studio/site.js');
  const { isLoopback } = await import('../live/own-request.js');
  const server = await serveStudio({ game, ...options });
  const interrupted = once(process, 'SIGINT');
  if (options.host !== undefined && !isLoopback(options.host)) {
    process.stderr.write('Anyone who can reach this address can play, and shares your screen and its secrets.\n');
  }
  process.stdout.write(`The studio is at ${server.url}/ (Ctrl-C stops it).\n`);
  await interrupted;
  await server.close();
}
