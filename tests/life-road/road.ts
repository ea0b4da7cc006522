import { parseAgent } from '../../src/agents/registry.js';
import { Match } from '../../src/engine/match.js';
import { Playout } from '../../src/engine/playout.js';
import { deriveSeed } from '../../src/engine/random.js';
import { loadGame } from '../../src/input/load-game.js';
import { changeRules, openRulebook, scenarioOf } from '../../src/input/rules/rule-options.js';

// Loaded as a user's game is, but once, since each test only changes its rules.
const book = await openRulebook(await loadGame('life-road'));

export async function lifeRoad(options = {}) {
  return scenarioOf(await changeRules(book, options), options.players);
}

/** Seeded games with one agent in every seat, each as its finished match and its events. */
export function* gamesOf(scenario, agent, count) {
  let events = [];
  const seats = new Array(scenario.players).fill(parseAgent(scenario.game, agent));
  const playout = new Playout(scenario, seats, { watcher: { emit: (event) => events.push(event) } });
  for (let index = 0; index < count; index++) {
    events = [];
    const match = playout.play(deriveSeed(42, index));
    if (match.ending === 'error') throw playout.error;
    yield { match, events };
  }
}

/** A START (tile 0), these tiles in a line, and a RETIREMENT. A tile is a row, or just its type. */
export function boardOf(tiles, start = {}) {
  const rows = [{ type: 'START', ...start }, ...tiles, { type: 'RETIREMENT' }];
  return rows.map((tile, id) => {
    const row = typeof tile === 'string' ? { type: tile } : tile;
    return { id, next: row.type === 'RETIREMENT' ? null : [id + 1], ...row };
  });
}

/** A game on a small board where every spin is 1, every job and house is offered, and nobody needs a loan. */
export async function driveOn(tiles, { start, rules, seed = 1, ...options } = {}) {
  const fixed = { board: boardOf(tiles, start), spinner: 1, offers: 9, starting_cash: 500_000 };
  const scenario = await lifeRoad({ players: 2, ...options, rules: [fixed, rules ?? {}] });
  let events = [];
  const match = new Match(scenario, { emit: (event) => events.push(event) }).start(seed);

  /** A job or a house may be asked for by its id. */
  function actionFor(seat, wish) {
    const { jobOffers, houseOffers } = match.position.state.players[seat];
    const house = houseOffers.findIndex((index) => scenario.rules.houses[index].id === wish);
    if (house >= 0) return `house ${house + 1}`;
    return jobOffers.includes(wish) ? `job ${jobOffers.indexOf(wish) + 1}` : wish;
  }

  /** Plays a round, with a wish for each seat. A seat without one takes its first action. */
  function round(...wishes) {
    events = [];
    for (const choice of match.choices) {
      const wish = wishes[choice.seat];
      choice.chosen = wish === undefined ? 0 : choice.actions.indexOf(actionFor(choice.seat, wish));
      if (choice.chosen < 0) throw new Error(`Seat ${choice.seat} may not play ${wish}.`);
    }
    match.playRound();
    return events;
  }

  return { match, round, actionsOf: (seat) => match.choices.find((choice) => choice.seat === seat).actions };
}

/** The money that a seat paid or got, as [from, to, amount, reason]. */
export function moneyOf(seat, events) {
  return events
    .filter(({ type, from, to }) => type === 'money' && (from === seat || to === seat))
    .map(({ from, to, amount, reason }) => [from, to, amount, reason]);
}

export function cardOf(seat, events) {
  return events.find((event) => event.type === 'card' && event.seat === seat);
}
