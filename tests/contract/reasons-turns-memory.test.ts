import { compare, run } from 'playproof';
import { expect, test } from 'vitest';
import { LiveMatch } from '../../src/live/live-match.js';
import { Playback } from '../../src/replay/playback.js';
import { tellReplay } from '../../src/report/replay-text.js';
import { runText } from '../../src/report/run-text.js';
import { check } from '../../src/studies/check.js';
import { folderWith } from '../harness/command.js';
import { gameFile } from '../harness/games.js';
import { scenarioOf } from '../harness/scenario.js';
import { adding, boxing, covers } from './small-games.js';

async function playedLive(game, agent, options = {}) {
  const scenario = await scenarioOf(game);
  const live = new LiveMatch(scenario, new Array(scenario.players).fill(agent), { seed: 1, ...options });
  while (!live.isOver) {
    live.chooseForAgents();
    live.playRound();
  }
  return live;
}

test('reasons are counted, and each has a rate', async () => {
  const result = await run(boxing, { agents: 'random', games: 20_000 });
  expect(result.ending_reasons.knockout + result.ending_reasons.points).toBe(20_000);
  expect(covers(result.metrics['reason_rate.knockout'], 1 - 0.9 ** 4)).toBe(true);
  expect(runText(result)).toMatch(/Reasons +points 6\d\.\d%.*knockout 3\d\.\d%/);
});

test('a comparison shows a reason that only side B has', async () => {
  const result = await compare(boxing, { agents: 'random', set: { chance: 0 }, vs: { chance: 0.1 }, games: 200 });
  expect(result.ending_reasons.a).toEqual({ points: 200 });
  expect(result.metrics['reason_rate.knockout']).toMatchObject({ a: { value: 0 }, verdict: 'higher' });
});

test('a replay holds the reason, and one recorded without it still matches', async () => {
  const { replay, scenario } = await playedLive(boxing, 'random');
  const mismatchWith = (outcome) => new Playback(scenario, { ...replay, outcome }).seek().mismatch?.kind;
  expect(tellReplay(boxing, replay)).toContain(`(${replay.outcome.reason})`);
  expect(mismatchWith({ winners: replay.outcome.winners })).toBeUndefined();
  expect(mismatchWith({ ...replay.outcome, reason: 'forfeit' })).toBe('ending');
});

test("the game's own turns are reported beside its decisions, and head the parts of a replay", async () => {
  const result = await run(adding, { agents: 'random', games: 10 });
  expect([result.metrics.game_turns.value, result.metrics.turns.value]).toEqual([4, 8]);
  expect(result.game_turns_histogram).toEqual([{ from: 4, to: 4, games: 10 }]);
  const told = tellReplay(adding, (await playedLive(adding, 'greedy')).replay);
  expect(told).toMatch(/Turn 2\n3\. .*\n.*score of 9.*\n4\. .*\n.*score of 12.*\nTurn 3/);
  expect(told).toContain('After 4 turns and 8 decisions: a score of 24.');
});

test('each phase counts its own part of those turns', async () => {
  const game = { ...adding, phase: ({ step }) => (step < 2 ? 1 : 2), gameTurns: ({ step }) => step / 2 };
  const { phases } = await run(game, { agents: 'random', games: 4 });
  expect(phases.map(({ metrics }) => metrics.game_turns.value)).toEqual([1, 3]);
});

/** Its script takes 0, 1, 2, 0 and so on, which it can do only by counting its own turns. */
const counting = {
  ...adding,
  agents: { counter: (_view, _actions, { remember }) => remember(() => ({ turns: 0 })).turns++ % 3 },
};

test("a script's memory belongs to one seat and one game", async () => {
  const { matchups } = await run(counting, { players: 3, agents: 'counter', games: 5 });
  for (const spread of matchups[0].score_distributions) expect(spread).toMatchObject({ min: 7, max: 7 });
});

test('a script that takes over a resumed game remembers its earlier turns', async () => {
  const { replay } = await playedLive(counting, 'counter');
  const resumed = await playedLive(counting, 'counter', { from: { replay, rounds: 4 } });
  expect(resumed.replay).toEqual(replay);
});

test.each([
  ['teams: () => [0, 1]', 'teams returned [0,1]'],
  ["gameTurns: () => 'three'", 'gameTurns returned "three"'],
  ['outcome: (state) => (state.turn < 2 ? undefined : { winners: [0], reason: 7 })', 'as its reason'],
])('check names the cause in %s', async (members, cause) => {
  const { problems } = await check(`${folderWith({ 'game.ts': gameFile(members) })}/game.ts`, { games: 3 });
  expect(problems).toMatchObject([{ kind: 'bad_outcome', text: expect.stringContaining(cause) }]);
});

test('a reason that no game ends for has a rate of 0, and the report says to check its spelling', async () => {
  const result = await run(boxing, { agents: 'random', set: { chance: 0 }, expect: 'reason_rate.knockout < 0.2' });
  expect(result.expectations[0]).toMatchObject({ verdict: 'met', estimate: { value: 0 } });
  expect(result.left_out.join()).toMatch(/reason_rate\.knockout.*spelling.*points/);
});
