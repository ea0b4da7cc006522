import { run, sweep } from 'playproof';
import { describe, expect, it } from 'vitest';
import { COVERAGE, countHolding, EARLY_COVERAGE, FALSE_ALARMS, FAULTS } from '../../bench/findings/cases.js';
import { regatta } from '../../bench/findings/planted.js';
import { findingsSection } from '../../src/report/findings-text.js';
import { folderWith, playproof, wordsOf } from '../harness/command.js';
import { gameFile, walk } from '../harness/games.js';

const named = (cases, name) => cases.find((each) => each.name === name);

// A slice of the benchmark, on its first seeds. Bounds allow for the small number of them.
describe('the findings', () => {
  it.each([
    'seat_advantage: wins 56%',
    'tag_imbalance: 1 of 12 factions, +15 points',
    'runaway_leader: holds 95%',
    'crash: 0.2% of games',
    'stall: 0.2% of games',
    'dead_end: 0.2% of games',
    'no_skill: the best sail is worth 0 points',
    'dominant_action: worth 40 points',
    'useless_action: costs 20 points',
    'few_distinct_games: one game',
    'inert_modifier: changes nothing',
    'broken_stack: a pair stalls 30%',
    'interaction: a pair adds 8 points',
  ])('catch %s', async (name) => {
    const fault = named(FAULTS, name);
    const seeds = fault.weight === 'heavy' ? 1 : 4;
    expect((await countHolding(fault, seeds)) / seeds).toBeGreaterThanOrEqual(0.75);
  });

  it('are false in at most 5% of reports on a sound game', async () => {
    expect(await countHolding(named(FALSE_ALARMS, '2 seats, all luck, 200 games'), 100)).toBeLessThanOrEqual(5);
  });

  it('have intervals that cover about 95% of the time, and no less when stopping early', async () => {
    const covered = await countHolding(named(COVERAGE, 'a win rate of 0.3, 200 games'), 300);
    expect(Math.abs(covered / 300 - 0.95)).toBeLessThan(0.035);
    expect(await countHolding(EARLY_COVERAGE[1], 40)).toBeGreaterThanOrEqual(37);
  });
});

describe('a finding', () => {
  it('needs to be large enough to matter, however sure it is', async () => {
    const { metrics, findings } = await run(walk, { agents: 'random', games: 40_000, set: { edge: 0.52, turns: 2 } });
    expect([metrics['win_rate.0'].low > 0.5, findings]).toEqual([true, []]);
  });

  it('that could be chance is listed apart', async () => {
    const result = await run(walk, { agents: 'random', games: 4, set: 'edge=1' });
    expect([result.findings, result.unsettled.map(({ kind }) => kind)]).toEqual([[], ['seat_advantage']]);
    expect(findingsSection(result).join(' ')).toMatch(/Too few games.* seat_advantage:0: .*Player 1 wins 100\.0%/);
  });

  it('about balance is dropped unless it holds with a stronger agent', async () => {
    const held = (await run(walk, { agents: 'random', games: 200, set: { edge: 0.8, turns: 2 } })).findings[0];
    expect(held).toMatchObject({ kind: 'seat_advantage', subject: 0, retest: { agent: 'mcts:100', verdict: 'held' } });
    // Good play draws tic-tac-toe.
    const { findings, metrics } = await run('tic-tac-toe', { agents: ['random'], games: 100, thorough: true });
    expect([metrics.seat_gap.value > 0.1, findings]).toEqual([true, []]);
  });

  it('of no skill is not made where there is never a choice', async () => {
    expect((await run(regatta, { set: { choices: false } })).findings).toEqual([]);
  });

  it('comes after worse ones', async () => {
    const { findings } = await run(regatta, {
      agents: 'random',
      set: { choices: false, runaway: 1, first_seat: 0.2, stall: 0.01, crash: 0.01 },
    });
    expect(findings.map(({ kind }) => kind)).toEqual(['crash', 'stall', 'seat_advantage', 'runaway_leader']);
  });

  it('about a dealt tag has a replay that shows it', async () => {
    const members = `rules: { turns: 2, cards: [{ id: 'nuke', damage: 8 }] },
      tags: (state, { seat }) => (state.luck % 2 === seat && state.luck < 6 ? ['card:nuke'] : [])`;
    const folder = folderWith({ 'game.ts': gameFile(members) });
    const { findings, tags } = JSON.parse(
      (await playproof('run game.ts --agents random --games 200 --json', folder)).stdout,
    );
    const [{ text, replay }] = findings;
    expect(tags['card:nuke'].win_rate.value).toBe(1);
    expect(text).toMatch(/players who are dealt "card:nuke" win 100.0%/);
    const shown = JSON.parse((await playproof([...wordsOf(replay), '--json'], folder)).stdout);
    expect(shown.tags['card:nuke']).toMatchObject({ games: 1, win_rate: { value: 1 } });
  });

  it('about a broken stack names the smallest part that breaks it', async () => {
    const { findings } = await sweep(regatta, { games: 20, set: { choices: false, together: { stall: 1 } } });
    const deepest = findings.filter(
      ({ kind, subject }) => kind === 'broken_stack' && subject.startsWith('forced_depth:3'),
    );
    expect(deepest.map(({ smallest_stack }) => smallest_stack.toSorted())).toEqual(new Array(3).fill(['fog', 'reef']));
  });
});
