// A show under the load of a large stream, all on loopback: `npm run bench broadcast`, with `-- --quick` for a glance.
// The show runs in a process of its own. This one is its Twitch, its overlays and its host.
import { loadavg } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { Audience, CHATTERS, MESSAGES_A_SECOND } from './broadcast/audience.js';
import { hostShow, type Studio, startShow } from './broadcast/show-process.js';

const isQuick = process.argv.includes('--quick');
const SEATS = 100;
const ROUNDS = isQuick ? { seats: 3, vote: 2 } : { seats: 20, vote: 8 };
const WINDOW_MS = 600;
const GAMES = isQuick ? 10 : 100;
const MEMORY_MS = 55_000;
/** A road of five tiles, so that a hundred games take seconds. It has a job stop, a routed tax and the finale. */
const SHORT_ROAD = [
  { id: 1, type: 'START', next: [2, 3] },
  { id: 2, type: 'LIFE', next: [3] },
  { id: 3, type: 'JOB', next: [4] },
  { id: 4, type: 'TAXES_DUE', amount: 'tax_table[salary]', career_routing: 'accountant', next: [5] },
  { id: 5, type: 'RETIREMENT' },
];

function percentiles(ms: readonly number[]): string {
  const sorted = [...ms].sort((a, b) => a - b);
  const at = (share: number): string => sorted[Math.ceil(share * sorted.length) - 1].toFixed(0);
  return `median ${at(0.5)} ms, 99th percentile ${at(0.99)} ms, most ${at(1)} ms`;
}

/** The host holds the clock, so that each command is known to be in time, and each that is not counted is lost. */
async function measureCommands(title: string, studio: Studio, rounds: number): Promise<void> {
  const audience = new Audience(studio);
  const roundMs: number[] = [];
  let lost = 0;
  let wrong = 0;
  await audience.fillLobby();
  while (roundMs.length < rounds) {
    if (studio.view.act !== 'choosing') {
      await studio.skip();
      continue;
    }
    const { round } = studio.view;
    audience.startCommands();
    await sleep(WINDOW_MS);
    lost += await audience.stopCommands();
    const expected = audience.lastCommands();
    if (studio.view.mode === 'vote') wrong += Math.abs(studio.view.voters - expected.size);
    const closedAt = performance.now();
    await studio.skip();
    roundMs.push(performance.now() - closedAt);
    if (studio.view.mode !== 'seats') continue;
    const played = await studio.actionsIn(round);
    wrong += [...expected].filter(([seat, command]) => played[seat] !== command).length;
  }
  console.log(`${title}: ${audience.stop()}`);
  console.log(`  ${audience.delays.length + lost} commands in ${rounds} rounds: ${lost} lost, ${wrong} miscounted`);
  console.log(`  command to overlay: ${percentiles(audience.delays)}`);
  console.log(`  window's end to the played round on the overlay: ${percentiles(roundMs)}`);
  if (lost + wrong > 0) process.exitCode = 1;
  await studio.close();
}

async function measureMemory(studio: Studio): Promise<void> {
  const audience = new Audience(studio);
  const deadline = performance.now() + MEMORY_MS;
  const samples: string[] = [];
  let games = 0;
  while (games < GAMES && performance.now() < deadline) {
    await audience.fillLobby();
    do await studio.skip();
    while (studio.view.act !== 'lobby');
    if (++games % 10 === 0) samples.push(`  after ${games} games: ${await studio.memory()}`);
  }
  const cutShort = games < GAMES ? ` (out of time before ${GAMES})` : '';
  console.log(`Memory, ${games} games${cutShort} of ${SEATS} seats on a short road: ${audience.stop()}`);
  console.log(samples.join('\n'));
  await studio.close();
}

if (process.send) await hostShow();
else {
  console.log(`${CHATTERS} chatters, ${MESSAGES_A_SECOND} messages a second, and a second overlay that never reads.`);
  await measureCommands(`Life Road, ${SEATS} seats`, await startShow('life-road', { players: SEATS }), ROUNDS.seats);
  await measureCommands('Escalation, by vote', await startShow('escalation', {}), ROUNDS.vote);
  await measureMemory(await startShow('life-road', { players: SEATS, rules: { board: SHORT_ROAD } }));
  console.log(`Load average: ${loadavg()[0].toFixed(1)}`);
}
