// Records each shipped game's golden replay again. After a change of rules, read the result with `git diff`.
import { writeFileSync } from 'node:fs';
import { parseAgent } from '../dist/agents/registry.js';
import { Playout } from '../dist/engine/playout.js';
import { loadGame } from '../dist/input/load-game.js';
import { packagePath, shippedGames } from '../dist/input/package-files.js';
import { openRulebook, scenarioOf } from '../dist/input/rules/rule-options.js';
import { formatReplay, ReplayRecorder } from '../dist/replay/replay.js';

// The longest of some games is kept, since it reaches the most rules.
const SEEDS = 100;

for (const name of shippedGames().keys()) {
  const scenario = scenarioOf(await openRulebook(await loadGame(name)));
  // Random play loses a solo game early, so the game's first script plays it.
  const [script = 'random'] = scenario.players === 1 ? Object.keys(scenario.game.agents ?? {}) : [];
  const agents = new Array(scenario.players).fill(script);
  const recorder = new ReplayRecorder();
  const seats = agents.map((agent) => parseAgent(scenario.game, agent));
  const playout = new Playout(scenario, seats, { watcher: recorder });
  let longest;
  for (let seed = 0; seed < SEEDS; seed++) {
    const replay = recorder.replayOf(playout.play(seed), agents);
    if (replay.ending === 'error') throw playout.error;
    if (!longest || replay.turns.length > longest.turns.length) longest = replay;
  }
  writeFileSync(packagePath('tests', 'fixtures', 'replays', `${name}.json`), formatReplay(longest));
  console.log(`${name}: seed ${longest.seed}, ${longest.turns.length} turns`);
}
