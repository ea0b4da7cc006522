import { basename, dirname } from 'node:path';
import { expect, test } from 'vitest';
import { actionText, eventText, seatNames } from '../../src/engine/wording.js';
import { shippedGames } from '../../src/input/package-files.js';
import { choicesOf, errorsAbove, matchAfter, measure, replayOf, SEARCHERS, winShare } from '../agents/play.js';
import { classic } from './classic.js';

const CLASSICS = [...shippedGames()].filter(([, path]) => basename(dirname(path)) === 'classics').map(([name]) => name);

test.each(CLASSICS)('%s ends under each modifier, and can be told in words', async (name) => {
  const { game } = await classic(name);
  expect(game.name).toBe(name);
  for (const modifier of [[], ...Object.keys(game.modifiers ?? {})]) {
    const scenario = await classic(name, { with: modifier });
    for (let index = 0; index < 10; index++) {
      const { ending, setup_events, turns } = replayOf(scenario, ['random'], index);
      const events = [...setup_events, ...turns.flatMap((turn) => turn.events)];
      const words = [
        ...turns.map(({ action, seat }) => actionText(scenario, action, undefined, seat)),
        ...events.map((event) => eventText(scenario, event, seatNames(scenario))),
      ];
      expect(['win', 'draw', 'loss']).toContain(ending);
      expect(words.map(String).join('\n')).not.toMatch(/undefined|NaN|object/);
    }
  }
});

test.each(CLASSICS)('search leaves the live game of %s, and its dice, as they were', async (name) => {
  const match = matchAfter(await classic(name));
  const snapshot = () => structuredClone([match.position.state, match.random, match.choices]);
  const before = snapshot();
  for (const agent of SEARCHERS) {
    choicesOf(agent, match, 2);
    expect(snapshot(), agent).toEqual(before);
  }
});

test.each([
  { name: 'tic-tac-toe', players: 2, games: 30 },
  { name: 'connect-four', players: 2, games: 10 },
  { name: 'pig', players: 2, games: 12 },
  { name: 'pig', players: 4, games: 6 },
  { name: 'kuhn-poker', players: 2, games: 200 },
  { name: 'card-draft', players: 2, games: 30 },
  { name: 'card-draft', players: 4, games: 15 },
])('mcts beats random in $name at $players seats', async ({ name, players, games }) => {
  const scenario = await classic(name, { players });
  const seats = [...new Array(players).keys()];
  const bySeat = seats.map((strong) => {
    const agents = seats.map((seat) => (seat === strong ? 'mcts:50' : 'random'));
    return measure(scenario, agents, games, winShare(strong));
  });
  // It takes every seat on each seed, and the seed is the observation.
  const bySeed = bySeat[0].map((_share, game) => bySeat.reduce((sum, shares) => sum + shares[game], 0) / players);
  expect(errorsAbove(bySeed, 1 / players)).toBeGreaterThan(3);
});
