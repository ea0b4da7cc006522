import { availableParallelism } from 'node:os';
import type { Command } from 'commander';
import { printable } from '../report/printable.js';
import { onInterrupt } from './interrupt.js';
import { wholeNumber, withExamples } from './options.js';

export function addWorker(program: Command): void {
  const command = program
    .command('worker')
    .description('Lend this machine to the runs on a queue. It runs whatever code that Redis hands it')
    .requiredOption('--queue <url>', 'a redis:// or rediss:// address; a password can go in PLAYPROOF_REDIS_PASSWORD')
    .option('--threads <n>', 'how many games to play at once (default: one for each core)', wholeNumber)
    .action(workerCommand);
  withExamples(command, '--queue redis://studio-server', '--queue rediss://studio-server:6380 --threads 6');
}

async function workerCommand(flags: { queue: string; threads?: number }): Promise<void> {
  const { runWorker } = await import('../runner/queue/run-worker.js');
  const tell = (text: string): void => void process.stderr.write(`${printable(text)}\n`);
  const leave = new AbortController();
  const stop = (): void => {
    leave.abort();
    tell('Finishing the batches in hand. Ctrl-C again leaves them to other workers.');
  };
  onInterrupt(stop);
  process.once('SIGTERM', stop);
  await runWorker(flags.queue, flags.threads ?? availableParallelism(), tell, leave.signal);
}
