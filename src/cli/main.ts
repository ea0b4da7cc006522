#!/usr/bin/env node
import { createRequire } from 'node:module';
import { Command } from 'commander';
import { addBroadcast } from './broadcast.js';
import { addCheck } from './check.js';
import { addDiff } from './diff.js';
import { reportFailure } from './exit.js';
import { addInit } from './init.js';
import { checkCommandLine } from './options.js';
import { addReplay } from './replay.js';
import { addRules } from './rules.js';
import { addStudio } from './studio.js';
import { addStoredRuns, addStudies } from './study-flags.js';
import { addWorker } from './worker.js';

// Each command imports its work only when it runs, so that --help is quick.
const program = new Command('playproof')
  .description(
    'A test suite for game design: plays your rules thousands of times, and says what is fun, unfair or broken.',
  )
  .version(createRequire(import.meta.url)('../../package.json').version)
  .exitOverride()
  .allowExcessArguments()
  .hook('preAction', (_program, command) => checkCommandLine(command))
  .showHelpAfterError('Add --help for the options and an example.')
  .addHelpText('after', '\nExample:\n  playproof sweep escalation');

const COMMANDS = [
  addInit,
  addStudies,
  addCheck,
  addRules,
  addReplay,
  addDiff,
  addStudio,
  addBroadcast,
  addStoredRuns,
  addWorker,
];
for (const add of COMMANDS) add(program);

// A reader such as `head` may leave before the end. The files are still written, and the status stays true.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});
process.stderr.on('error', () => {});

await program.parseAsync().catch(reportFailure);
