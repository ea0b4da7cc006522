import { parentPort, workerData } from 'node:worker_threads';
import { runBundle } from './game-module.js';

parentPort?.postMessage('started');
// A file that throws has ended too, and the load that follows this one reports it.
await runBundle(workerData).catch(() => {});
parentPort?.postMessage('ended');
