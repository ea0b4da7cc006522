// What a turn of a GDScript game costs through Playproof, beside the same game in a bare loop inside Godot.
// `npm run bench godot`. It needs Godot 4.5 or later, on the PATH or in GODOT.

import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseMatchup } from '../src/agents/matchup.js';
import { DEFAULT_THINKING } from '../src/engine/clock.js';
import { godot } from '../src/input/external/godot.js';
import { loadGame } from '../src/input/load-game.js';
import { logOf } from '../src/learner/checkpoint.js';
import { type Attachment, attach } from '../src/runner/attachment.js';
import { playBatch } from '../src/runner/batch.js';
import { trainStep } from '../src/runner/training-order.js';
import { median } from '../src/studies/choices/peers.js';

const ROUNDS = 5;
/** Action counts are kept only for the first games, so the timed ones come after those. */
const FIRST_GAME = 2000;

const folder = mkdtempSync(join(tmpdir(), 'playproof-'));
cpSync('bench/godot', folder, { recursive: true });
cpSync('engines/godot', folder, { recursive: true });
writeFileSync(join(folder, 'project.godot'), 'config_version=5\n');
const entry = join(folder, 'connect_four.gd');
const loaded = await loadGame(entry);
const shared = { players: 2, thinking: DEFAULT_THINKING, seed: 1 };
const rules = attach('{}');

let learner: Attachment | undefined;
while (!learner || !logOf(learner.bytes).isFinished)
  learner = attach(
    trainStep(loaded.game, {
      ...shared,
      attachments: { rules, ...(learner && { from: learner }) },
      copy: 1,
      work: 3e6,
    }),
  );
const attachments = { rules, learner };

function bareLoop(): number {
  const [program] = godot.launch(entry).command;
  const words = ['--headless', '--no-header', '--script', 'bare_loop.gd'];
  return Number(execFileSync(program, words, { cwd: folder, encoding: 'utf8' }));
}

function throughPlayproof(agent: string, games: number): number {
  const matchup = parseMatchup({ game: loaded.game, rules: {}, players: 2 }, [agent]);
  const order = { ...shared, attachments, matchup, games: { from: FIRST_GAME, to: FIRST_GAME + games } };
  const { replays = [] } = playBatch(loaded, { ...order, keepReplays: true });
  const start = performance.now();
  playBatch(loaded, order);
  return (1000 * (performance.now() - start)) / replays.reduce((sum, { turns }) => sum + turns.length, 0);
}

const rounds = Array.from({ length: ROUNDS }, () => [
  bareLoop(),
  throughPlayproof('random', 3000),
  throughPlayproof('learner', 200),
]);
console.log('| play | microseconds a turn | times the bare loop |\n| --- | --- | --- |');
for (const [at, name] of ['a bare loop in Godot', 'random play', 'the learner'].entries()) {
  const [cost, ratio] = [median(rounds.map((round) => round[at])), median(rounds.map((round) => round[at] / round[0]))];
  console.log(`| ${name} | ${cost.toFixed(1)} | ${ratio.toFixed(2)} |`);
}
rmSync(folder, { recursive: true, force: true });
