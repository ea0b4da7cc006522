import { parentPort, workerData } from 'node:worker_threads';
import { InputError } from '../../engine/errors.js';
import { type LoadedGame, loadGame } from '../../input/load-game.js';
import { changeRules, openRulebook } from '../../input/rules/rule-options.js';
import { funModelOf } from '../../studies/study.js';
import { crashText } from '../crash-text.js';
import type { Order, Report } from './game-thread.js';
import { Jobs } from './jobs.js';
import type { Subject } from './outline.js';

const subject: Subject = workerData;
let loaded: LoadedGame | undefined;
let jobs: Jobs | undefined;

async function openJobs(): Promise<Jobs> {
  loaded = await loadGame(subject.game);
  const base = await changeRules(await openRulebook(loaded), { rules: subject.rules });
  return new Jobs(subject, base, await funModelOf(loaded.game, {}));
}

async function reportOn({ job, args }: Order): Promise<Report> {
  try {
    jobs ??= await openJobs();
    return { result: await Reflect.apply(jobs[job], jobs, args) };
  } catch (error) {
    if (error instanceof InputError) return { fault: error.message, isInput: true };
    return { fault: crashText(error, loaded?.bundle), isInput: false };
  }
}

parentPort?.on('message', async (order: Order) => parentPort?.postMessage(await reportOn(order)));
