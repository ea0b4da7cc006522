import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { compare, run } from 'playproof';
import { expect, test } from 'vitest';
import { tellReplay } from '../../src/report/replay-text.js';
import { runText } from '../../src/report/run-text.js';
import { folderWith } from '../harness/command.js';
import { covers, kindsOf, lone, pairs, wolf } from './small-games.js';

test('partners each count a whole win, and their team is reported', async () => {
  const result = await run(pairs, { agents: 'random' });
  for (const name of ['win_rate.0', 'win_rate.3', 'team_win_rate.red', 'team_win_rate.blue'])
    expect(covers(result.metrics[name], 0.5)).toBe(true);
  expect(result.metrics['win_rate.2']).toEqual(result.metrics['team_win_rate.red']);
  expect(result.findings).toEqual([]);
  expect(runText(result)).toMatch(/blue \d.*, red \d/);
});

test.each(['mcts:50', 'minimax:2000'])('%s helps its partner, and two names seat it by team', async (agent) => {
  const [byTeam] = (await run(pairs, { agents: `${agent},random`, games: 400 })).matchups;
  const [bySeat] = (await run(pairs, { agents: `${agent},random,${agent},random`, games: 400 })).matchups;
  expect(byTeam.agents).toEqual([agent, 'random', agent, 'random']);
  expect(byTeam.agent_win_rates[agent].value).toBeGreaterThan(0.9);
  expect(byTeam.agent_win_rates).toEqual(bySeat.agent_win_rates);
});

test('minimax counts on its partner to finish what it starts', async () => {
  const relay = {
    ...pairs,
    setup: () => ({ moves: [] }),
    turn: ({ moves }) => 2 * moves.length,
    apply: (state, action) => void state.moves.push(action),
    outcome: ({ moves }) =>
      moves[0] === 0 ? { winners: [] } : moves.length < 2 ? undefined : { winners: [1 - moves[1]] },
  };
  expect((await run(relay, { agents: 'minimax', games: 20 })).metrics['team_win_rate.red'].value).toBe(1);
});

test("a team's advantage is one finding, and is not repeated for its seats", async () => {
  expect(kindsOf(await run(pairs, { agents: 'random', set: { head_start: 1 } }))).toEqual(['team_advantage red']);
  const { metrics } = await compare(pairs, { agents: 'random', vs: { head_start: 1 } });
  expect(metrics['team_win_rate.red'].verdict).toBe('worse');
});

test('agents follow roles that are dealt by lot, and replays say who sat where', async () => {
  const folder = folderWith();
  const { matchups } = await run(wolf, { agents: 'yes,no', games: 40, saveReplays: folder });
  // Whichever team says yes wins.
  expect(matchups[0].agent_win_rates).toMatchObject({ yes: { value: 1 }, no: { value: 0 } });
  expect(matchups[0].metrics['team_win_rate.wolf'].value).toBe(0.5);
  const replays = readdirSync(folder).map((file) => JSON.parse(readFileSync(join(folder, file), 'utf8')));
  expect(replays).toHaveLength(40);
  for (const { agents, outcome } of replays)
    expect(outcome.winners).toEqual([...agents.keys()].filter((seat) => agents[seat] === 'yes'));
  expect(tellReplay(wolf, replays[0])).toMatch(/a win for (wolf|village): Player/);
});

test('unlike partners keep all four names in the command that plays their game', async () => {
  const stuck = { ...pairs, maxTurns: 2 };
  const { findings } = await run(stuck, { agents: 'greedy,random,random,random', games: 4 });
  expect(findings[0].replay).toContain('--agents greedy,random,random,random ');
});

test('a matchup that fits neither the teams nor the seats is refused', async () => {
  await expect(run(pairs, { agents: 'random,greedy,mcts' })).rejects.toThrow('2 teams and 4 seats');
});

test('teams of the wrong shape are named as the cause', async () => {
  const { findings } = await run({ ...pairs, teams: () => ['red', 'blue'] }, { agents: 'random', games: 2 });
  expect(findings[0].text).toContain(
    'teams returned ["red","blue"], but it must return an array with the name of a team',
  );
  await expect(run({ ...pairs, teams: ['red', 'blue'] })).rejects.toThrow('"teams" must be a function');
  await expect(run({ ...pairs, cooperative: true })).rejects.toThrow('Remove "teams" or "cooperative"');
});

test('one against three is fair when each seat is among the winners half of the time', async () => {
  const result = await run(lone);
  expect(result.findings).toEqual([]);
  expect(covers(result.metrics['among_winners_rate.1'], 0.5)).toBe(true);
  expect(covers(result.metrics['win_rate.1'], 0.5 / 3)).toBe(true);
  expect(result.components.fairness.value).toBe(1);
});

test('one against three is unfair to the one who wins a quarter of the time', async () => {
  const kinds = kindsOf(await run(lone, { agents: 'random', set: { edge: 0.25 } }));
  expect(kinds).toEqual(expect.arrayContaining(['seat_advantage 1', 'tag_imbalance side:lone']));
  expect(kinds).not.toContain('seat_advantage 0');
});

test('where teams play for score, the report gives their wins, and a seat that outscores its partner', async () => {
  const scores = ({ totals }) => [totals[0] + 5, totals[1], totals[0] - 5, totals[1]];
  const result = await run({ ...pairs, objective: 'score', scores }, { agents: 'random', games: 400 });
  expect(kindsOf(result)).toContain('seat_advantage 0');
  expect(runText(result)).toMatch(/Teams +wins with random: (red|blue) \d/);
});
