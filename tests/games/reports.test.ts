import { run } from 'playproof';
import { expect, test } from 'vitest';
import { runText } from '../../src/report/run-text.js';

const kindsOf = ({ findings }) => findings.map(({ kind, subject }) => `${kind} ${subject}`);

test("the deck-builder's report counts the game's own turns, and makes no finding of a script's habits", async () => {
  const result = await run('deck-builder', { agents: ['money', 'money_hex,money'], games: 200 });
  const [money, hex] = result.matchups;
  expect(money.metrics.game_turns.value).toBeCloseTo(17.5, 0);
  expect(hex.agent_win_rates.money_hex.low).toBeGreaterThan(0.8);
  expect(result.findings).toEqual([]);
  expect(runText(result)).toMatch(/^money +200 +17\.\d /m);
});

test('five dice is reported by score, and its flat boxes are found', async () => {
  const sound = await run('five-dice', { agents: 'sensible', games: 400 });
  expect(sound.metrics['score.0'].value).toBeCloseTo(220, -1.3);
  const flat = await run('five-dice', { with: 'flat_boxes', agents: ['random', 'mcts:2'], games: 20 });
  expect(kindsOf(flat)).toContain('no_skill null');
});

test('trick-taking is reported by team, and its fixed trumps are found', async () => {
  const sound = await run('trick-taking', { agents: 'counter', games: 300 });
  expect(runText(sound)).toMatch(/east_west \d\d.*north_south \d\d/);
  expect(sound.findings).toEqual([]);
  const fixed = await run('trick-taking', { agents: 'counter', with: 'fixed_trumps', games: 100 });
  expect(kindsOf(fixed)).toContain('team_advantage north_south');
});
