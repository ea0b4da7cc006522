import { describe, expect, test } from 'vitest';
import { defaultMatchups, matchupText, parseMatchup, seatingOf, seedOf } from '../../src/agents/matchup.js';
import { parseAgent } from '../../src/agents/registry.js';
import { restrictAgent } from '../../src/agents/restricted.js';
import { agentName } from '../../src/analysis/agent-name.js';
import { InputError } from '../../src/engine/errors.js';
import { classic } from '../classics/classic.js';
import { choicesOf, matchAfter, withMembers } from './play.js';

const pig = await classic('pig', { players: 3 });
const poker = await classic('kuhn-poker');
const unimaginable = withMembers(poker, { imagine: undefined, matchups: undefined });

function expectRefusal(call, message) {
  expect(call).toThrow(InputError);
  expect(call).toThrow(message);
}

describe('an agent', () => {
  test.each([
    ['mtcs', 'Unknown agent "mtcs". Did you mean "mcts"?'],
    ['hold_at_2', 'Did you mean "hold_at_20"?'],
    ['constructor', 'Unknown agent "constructor".'],
    ['minimax:dept=4', 'The agent minimax has no setting "dept". Did you mean "depth"?'],
    ['mcts:copy=2', 'The agent mcts has no setting "copy".'],
    ['random:100', 'The agent random has no setting "100".'],
    ['mcts:0', 'In the agent mcts:0, simulations must be a whole number from 1 to a billion, but is "0".'],
    ['mcts:1.5', 'but is "1.5".'],
    ['mcts:', 'but is "".'],
    ['minimax:depth=deep', 'depth must be a whole number from 1 to a billion, but is "deep".'],
    ['random:never', 'never needs an action, as in random:never=ACTION.'],
  ])('written %s is refused', (agent, message) => {
    expectRefusal(() => parseAgent(pig.game, agent), message);
  });

  test('that searches is refused where a game has a view but no imagine', () => {
    expectRefusal(() => parseAgent(unimaginable.game, 'greedy'), /has a view but no imagine. Add imagine/);
    expect(() => parseAgent(unimaginable.game, 'equilibrium')).not.toThrow();
  });

  test("of the game's own replaces a built-in one of its name", () => {
    expect(choicesOf('random', matchAfter(withMembers(pig, { agents: { random: () => 'hold' } })))).toEqual(['hold']);
  });

  test("of the game's own must choose a legal action", () => {
    const match = matchAfter(withMembers(pig, { agents: { rogue: () => 'steal' } }));
    expect(() => choicesOf('rogue', match)).toThrow(
      'The agent rogue chose "steal", which is not among its legal actions.',
    );
  });

  test.each(['hold', 'take:a,b', ' 100% ', 'a=b', '\ttab\n', 'wide\u3000', '%3A'])(
    'can be denied, or held to, the action %j',
    (action) => {
      const match = matchAfter(withMembers(pig, { actions: () => [action, 'other'] }));
      const [never, always] = ['never', 'always'].map(
        (rule) => parseMatchup(pig, restrictAgent('random', rule, action)).agents[0],
      );
      expect([choicesOf(never, match), choicesOf(always, match)]).toEqual([['other'], [action]]);
    },
  );

  test('with two budgets is described by the last, which is the one that it plays with', () => {
    expect(agentName('mcts:10:simulations=20')).toContain('imagines 20 games');
  });

  test('can be denied an action with a bare per cent sign', () => {
    const match = matchAfter(withMembers(pig, { actions: () => ['bid 50%', 'pass'] }));
    expect(choicesOf('random:never=bid 50%', match)).toEqual(['pass']);
  });
});

describe('a matchup', () => {
  test('gives the seats that are left to the last agent named', () => {
    const matchup = parseMatchup(pig, 'mcts:10, random');
    expect(matchup.agents).toEqual(['mcts:10', 'random', 'random']);
    expect(matchupText(matchup)).toBe('mcts:10,random');
  });

  test('moves unlike agents through every seat on one seed, unless seats are fixed', () => {
    const matchup = parseMatchup(pig, 'mcts,random');
    const games = [0, 1, 2, 3];
    expect(games.map((game) => seatingOf(matchup, game).indexOf('mcts'))).toEqual([0, 1, 2, 0]);
    expect(games.map((game) => seedOf(matchup, 42, game) === seedOf(matchup, 42, 0))).toEqual([
      true,
      true,
      true,
      false,
    ]);
    expect([
      parseMatchup(pig, 'mcts,random', { fixedSeats: true }).rotations,
      parseMatchup(pig, 'mcts').rotations,
    ]).toEqual([1, 1]);
  });

  test.each([
    ['random,random,random,mcts', 'The matchup "random,random,random,mcts" names 4 agents, but the game has 3 seats.'],
    ['random,gredy', 'Unknown agent "gredy". Did you mean "greedy"?'],
    ['random,', 'Unknown agent "".'],
  ])('written %s is refused', (written, message) => {
    expectRefusal(() => parseMatchup(pig, written), message);
  });

  test('by default runs from weak to strong, on a small budget unless thorough', () => {
    const defaults = (scenario, thorough = false) => defaultMatchups(scenario, thorough).map(matchupText);
    expect(defaults(pig)).toEqual(['random', 'mcts:100,random', 'mcts:100']);
    expect(defaults(pig, true)).toEqual(['random', 'mcts,random', 'mcts']);
    expect(defaults({ ...pig, players: 1 })).toEqual(['random', 'mcts:100']);
    expect(defaults(poker)).toEqual(['random', 'equilibrium,random', 'equilibrium']);
    expect(defaults(unimaginable)).toEqual(['random']);
  });
});
