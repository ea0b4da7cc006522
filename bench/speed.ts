// Playproof beside boardgame.io and beside bare loops, one thread each, in turns. `npm run bench [speed WORD]` runs the
// contests whose name holds WORD.
import { once } from 'node:events';
import { cpus, loadavg } from 'node:os';
import { isMainThread, parentPort, Worker, workerData } from 'node:worker_threads';
import { CONTESTS, type Contest, type Step } from './speed/contenders.js';
import { spread } from './speed/timings.js';

/** Many short turns, so that a shared machine's slow spells fall on all sides alike. */
const ROUNDS = 21;
const ROUND_MS = 100;
const WARM_UP_MS = 1000;

async function rateOf(step: Step, milliseconds: number): Promise<number> {
  const start = performance.now();
  let done = 0;
  while (performance.now() - start < milliseconds) done += await step();
  return (done * 1000) / (performance.now() - start);
}

/** Each side has a thread of its own, as a game has in a real run, so that no side's code shapes how another's is compiled. */
async function hold(contest: Contest): Promise<void> {
  const sides = Object.keys(contest.sides).map((name) => ({
    name,
    thread: new Worker(new URL(import.meta.url), { workerData: [CONTESTS.indexOf(contest), name], execArgv: [] }),
    rates: [] as number[],
  }));
  for (let round = 0; round <= ROUNDS; round++) {
    for (const { thread, rates } of sides) {
      thread.postMessage(round === 0 ? WARM_UP_MS : ROUND_MS);
      const [rate] = await once(thread, 'message');
      if (round > 0) rates.push(rate);
    }
  }
  await Promise.all(sides.map(({ thread }) => thread.terminate()));
  const [ours, ...others] = sides;
  for (const { name, rates } of others) {
    const ratios = ours.rates.map((rate, round) => rate / rates[round]);
    console.log(`| ${contest.work} | ${spread(ours.rates)} | ${name} | ${spread(rates)} | ${spread(ratios)} |`);
  }
}

if (isMainThread) {
  const { checkSameGames } = await import('./speed/same-game.js');
  console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}, load ${loadavg()[0].toFixed(1)}.`);
  console.log(`All sides agree on ${await checkSameGames()} games of each kind.\n`);
  console.log('| work | Playproof, a second | beside | a second | times as fast |\n| --- | --- | --- | --- | --- |');
  for (const contest of CONTESTS) if (contest.work.includes(process.argv[2] ?? '')) await hold(contest);
} else {
  const [contest, name]: [number, string] = workerData;
  const step = await CONTESTS[contest].sides[name]();
  parentPort?.on('message', async (milliseconds: number) => parentPort?.postMessage(await rateOf(step, milliseconds)));
}
