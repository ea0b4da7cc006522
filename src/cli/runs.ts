import type { Command } from 'commander';
import { counted, figure } from '../analysis/figures.js';
import { printable, printJson } from '../report/printable.js';
import { cut } from '../report/replay-values.js';
import type { RunListing } from '../store/runs.js';
import { storeOption, withExamples } from './options.js';

const LONGEST_STUDY = 80;
const GAMES_NOTE = '"games" counts all that a run played: its control games too, and both sides of a comparison.';

interface RunsFlags {
  store: string;
  remove?: string[];
  json?: boolean;
}

export function addRuns(program: Command): void {
  const command = program
    .command('runs')
    .description('List the stored runs, newest first, or remove some')
    .addOption(storeOption())
    .option('--remove <run...>', 'remove these runs and their games')
    .option('--json', 'the list as JSON, and nothing else, on standard output')
    .action(runsCommand);
  withExamples(command, '--json', '--remove 3 4');
}

async function runsCommand({ store, remove, json }: RunsFlags): Promise<void> {
  const { listRuns, removeRuns } = await import('../store/runs.js');
  if (remove) {
    await removeRuns(store, remove);
    process.stderr.write(`Removed ${counted(new Set(remove).size, 'run')}.\n`);
  }
  if (json) printJson({ format: 1, runs: await listRuns(store) });
  else if (!remove) process.stdout.write(await runsText(await listRuns(store), store));
}

async function runsText(runs: readonly RunListing[], store: string): Promise<string> {
  if (runs.length === 0) return `There are no runs in ${printable(store)}.\n`;
  const { page, table } = await import('../report/terminal.js');
  const { callOf } = await import('../report/call.js');
  const rows = runs.map(({ id, started_at, status, games, command, game, options }) => {
    const study = cut(callOf(command, [game], options).replace(/^playproof /, ''), LONGEST_STUDY);
    return [id, new Date(started_at).toLocaleString('sv').slice(0, 16), status, figure(games, 0), study];
  });
  return page([table([['run', 'started', 'status', 'games', 'study'], ...rows], 'rllrl'), [GAMES_NOTE]]);
}
