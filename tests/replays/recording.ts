import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parseAgent } from '../../src/agents/registry.js';
import { Playout } from '../../src/engine/playout.js';
import { formatReplay, ReplayRecorder } from '../../src/replay/replay.js';
import { saved } from '../data-files/saved.js';

export { default as toll } from '../fixtures/replays/format-1/toll.mjs';

export const fixture = (name) => fileURLToPath(new URL(`../fixtures/replays/${name}`, import.meta.url));
export const TOLL_FILE = fixture('format-1/toll.json');
export const read = (path) => JSON.parse(readFileSync(path, 'utf8'));

export function record(scenario, seed = 1) {
  const agents = new Array(scenario.players).fill('random');
  const recorder = new ReplayRecorder();
  const seats = agents.map((agent) => parseAgent(scenario.game, agent));
  return recorder.replayOf(new Playout(scenario, seats, { watcher: recorder }).play(seed), agents);
}

let files = 0;
export const fileOf = (replay) => saved(`replay-${++files}.json`, formatReplay(replay));

/** A copy of a replay file, changed in place by `edit`. */
export function edited(edit, path = TOLL_FILE) {
  const replay = read(path);
  edit(replay);
  return fileOf(replay);
}
