import { compare } from 'playproof';
import { describe, expect, it } from 'vitest';
import { compareText } from '../../src/report/compare-text.js';
import { folderWith, playproof } from '../harness/command.js';
import { gameFile, walk } from '../harness/games.js';

const compared = (options) => compare(walk, { agents: 'random', set: 'turns=6', games: 400, ...options });

describe('compare', () => {
  it('gives exactly zero for a game against itself', async () => {
    const { metrics } = await compare('life-road', { games: 30 });
    expect(Object.keys(metrics)).toEqual(expect.arrayContaining(['fun', 'turns', 'lead_changes', 'win_rate.3']));
    for (const { a, b, delta, verdict } of Object.values(metrics))
      expect([b, delta, verdict]).toEqual([a, { value: 0, low: 0, high: 0 }, 'same']);
  });

  it('calls a change better or worse where it knows which way is up, and otherwise higher or lower', async () => {
    const { metrics } = await compared({ set: 'edge=0.9', vs: ['edge=0.5', 'turns=8'] });
    const verdicts = ['fun', 'seat_gap', 'win_rate.0', 'win_rate.1', 'turns'].map((name) => metrics[name].verdict);
    expect(verdicts).toEqual(['better', 'better', 'better', 'better', 'lower']);
    expect((await compared({ vs: 'turns=99' })).metrics.stall_rate.verdict).toBe('worse');
  });

  it('does not call it better or worse when an edge only moves to the other seat', async () => {
    const verdictsOf = async (before, after) => {
      const { metrics } = await compared({ set: ['turns=2', `edge=${before}`], vs: `edge=${after}`, games: 1000 });
      return [metrics['win_rate.0'].verdict, metrics['win_rate.1'].verdict];
    };
    expect(await verdictsOf(0.6, 0.4)).toEqual(['lower', 'higher']);
    expect(await verdictsOf(0.8, 0.45)).toEqual(['better', 'better']);
    expect(await verdictsOf(0.55, 0.2)).toEqual(['worse', 'worse']);
  });

  it('does not call it better or worse when draws take wins from both seats alike', async () => {
    const drawn = {
      ...walk,
      rules: { ...walk.rules, draws: 0 },
      apply(state, action, context) {
        walk.apply(state, action, context);
        if (state.winners && context.random.float() < context.rules.draws) state.winners = [];
      },
    };
    const { metrics } = await compare(drawn, { agents: 'random', vs: 'draws=0.5', games: 1000 });
    expect([metrics['win_rate.0'].verdict, metrics['win_rate.1'].verdict]).toEqual(['lower', 'lower']);
  });

  it('writes a small change with enough decimals to show it, and says when it pools matchups', async () => {
    const result = await compare('pig', { agents: ['random', 'hold_at_20'], vsWith: 'sprint', games: 20 });
    const range = (value) => ({ value, low: value - 0.001, high: value + 0.001 });
    const small = { ...result.metrics.turns, a: range(0.703), b: range(0.696), delta: range(-0.007), verdict: 'lower' };
    const text = compareText({ ...result, metrics: { jumps: small } });
    expect(text).toContain('jumps goes from 0.703 to 0.696');
    expect(text).toMatch(/jumps +0.703 +0.696 +-0.0070 +\(-0.0080 to -0.0060\)/);
    expect(text).toContain('These figures pool all the matchups.');
    expect(compareText({ ...result, matchups: result.matchups.slice(1) })).not.toContain('pool');
  });

  it('lets luck cancel, and says how many games would settle what is left', async () => {
    const { a, delta, verdict, games_to_settle, pairing_gain } = (await compared({ vs: 'edge=0.51', games: 200 }))
      .metrics['win_rate.0'];
    expect(verdict).toBe('unsettled');
    expect(delta.high - delta.low).toBeLessThan((a.high - a.low) / 2);
    expect([games_to_settle > 200, pairing_gain > 10]).toEqual([true, true]);
  });

  it('stops as soon as the sign is known, or at the cap', async () => {
    expect((await compared({ vs: 'edge=0.9', decide: 'win_rate.0', games: 5000 })).stopped).toEqual({
      reason: 'settled',
      games: 100,
    });
    expect((await compared({ vs: 'edge=0.5001', decide: 'win_rate.0', games: 300 })).stopped).toEqual({
      reason: 'cap',
      games: 300,
    });
  });

  it('plays until the difference is narrow enough', async () => {
    const { metrics, games } = await compared({ vs: 'edge=0.6', until: 'win_rate.0:0.05', games: undefined });
    expect(metrics['win_rate.0'].delta.high - metrics['win_rate.0'].delta.low).toBeLessThanOrEqual(0.05);
    expect(games).toBeLessThanOrEqual(3200);
  });

  it('lets side B take away a row that side A has set', async () => {
    const game = { ...walk, rules: { ...walk.rules, cards: [{ id: 'eel', points: 1 }] } };
    const options = {
      agents: 'random',
      games: 2,
      set: 'cards.eel.points=6',
      vs: { cards: [{ id: 'cod', points: 2 }] },
    };
    expect((await compare(game, options)).games).toBe(2);
  });

  it('leads with the win rates of unlike agents, though they have not changed, and accounts for its games', async () => {
    const folder = folderWith();
    const call = 'compare pig --agents hold_at_20,random --set target=20 --vs target=21 --games 20 --threads 1';
    const { stdout, stderr } = await playproof(call, folder);
    expect(stdout).toMatch(/What to do\n {2}1\. hold_at_20 wins [\d.]+% of games before and [\d.]+% after/);
    expect(stdout).toMatch(/^metric .*\nagent_win_rate\.hold_at_20 /m);
    expect(stderr).toMatch(/Played 40 games in .*, counting both sides/);
  });

  it("compares two versions of a game's code", async () => {
    const folder = folderWith({ 'old.ts': gameFile(), 'new.ts': gameFile('apply: (state) => void (state.turn += 2)') });
    const { status, stdout } = await playproof('compare old.ts new.ts --games 20 --agents random', folder);
    expect([status, stdout]).toEqual([0, expect.stringMatching(/turns +6\.00 +3\.00 +-3\.00 .* lower/)]);
  });
});
