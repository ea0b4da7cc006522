import { describe, expect, test } from 'vitest';
import { parseAgent } from '../../src/agents/registry.js';
import { Playout } from '../../src/engine/playout.js';
import { LiveMatch } from '../../src/live/live-match.js';
import { scenarioOf } from '../harness/scenario.js';

const pig = await scenarioOf('pig', { set: 'target=20' });
const vault = await scenarioOf('tests/fixtures/studio/vault.ts');

function playedOut(live: LiveMatch) {
  do live.chooseForAgents();
  while (live.playRound());
  return live;
}

describe('a table', () => {
  test('deals each game a seed of its own', () => {
    expect(new LiveMatch(pig, [null, null]).match.seed).not.toBe(new LiveMatch(pig, [null, null]).match.seed);
  });

  test('lets agents play as they do in a simulation of the same seed', () => {
    const { match } = playedOut(new LiveMatch(pig, ['random', 'random'], { seed: 7 }));
    const simulated = new Playout(pig, [parseAgent(pig.game, 'random'), parseAgent(pig.game, 'random')]).play(7);
    expect([match.turns, match.position.state]).toEqual([simulated.turns, simulated.position.state]);
  });

  test('refuses a seat out of turn, and an action that is not legal', () => {
    const live = new LiveMatch(pig, [null, null]);
    expect(() => live.choose(1, 0)).toThrow("It is not Player 2's turn.");
    for (const index of [-1, 2, 0.5]) expect(() => live.choose(0, index)).toThrow('has no action');
    expect(live.playRound()).toBe(false);
  });

  test('waits for all who choose at once, and tells each only its own part', () => {
    const live = new LiveMatch(vault, [null, null]);
    live.choose(0, 1);
    expect([live.playRound(), live.waiting, live.historyOf(1).turns]).toEqual([false, [1], []]);
    live.timeOut(0);
    live.timeOut(1);
    live.playRound();
    expect(live.replay.turns.map((turn) => turn.timed_out)).toEqual([undefined, true]);
    expect(JSON.stringify(live.historyOf(0))).toContain('secret0-right');
    expect(JSON.stringify([live.historyOf(1), live.match.view(1)])).not.toContain('secret0');
    expect(JSON.stringify([live.historyOf(-1), live.match.view(-1)])).not.toContain('secret');
  });

  test('goes on from the first rounds of a replay', () => {
    const { replay } = playedOut(new LiveMatch(pig, ['random', 'random'], { seed: 7 }));
    const resumed = new LiveMatch(pig, [null, null], { from: { replay, rounds: 3 } }).replay;
    expect(resumed).toMatchObject({ seed: 7, turns: replay.turns.slice(0, 3), ending: null });
    const edited = { ...replay, turns: replay.turns.with(1, { ...replay.turns[1], action: 'cheat' }) };
    expect(() => new LiveMatch(pig, [null, null], { from: { replay: edited } })).toThrow('at turn 2');
  });
});
