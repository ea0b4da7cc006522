import { parentPort } from 'node:worker_threads';
import { type GameBundle, runBundle } from './game-module.js';

parentPort?.once('message', async (bundle: GameBundle) => {
  parentPort?.postMessage('started');
  // A file that throws has ended too, and the load that follows this one reports it.
  await runBundle(bundle).catch(() => {});
  parentPort?.postMessage('ended');
});
