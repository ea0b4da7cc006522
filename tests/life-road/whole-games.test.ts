import { beforeAll, describe, expect, test } from 'vitest';
import { Match } from '../../src/engine/match.js';
import { eventText, seatNames } from '../../src/engine/wording.js';
import { gamesOf, lifeRoad } from './road.js';

/** Each seat's cash by the money events alone, and any event that was not a sound payment. */
function check(events, players) {
  const balances = new Array(players).fill(0);
  const unsound = [];
  for (const event of events) {
    if (event.type !== 'money') continue;
    const { from, to, amount, reason } = event;
    if (from !== 'bank') balances[from] -= amount;
    if (to !== 'bank') balances[to] += amount;
    const overdrawn = from !== 'bank' && balances[from] < 0 && reason !== 'loan_repayment';
    if (!Number.isInteger(amount) || amount <= 0 || from === to || overdrawn) unsound.push(event);
  }
  return { balances, unsound };
}

describe.each([
  ['random', 2, 1_000],
  ['random', 4, 1_000],
  ['random', 50, 1_000],
  ['careful', 4, 250],
  ['careful', 50, 50],
])('%s play at %i seats, over %i games', (agent, players, games) => {
  const seen = { misaudited: [], holes: [], millionaire_estates: 0, countryside_acres: 0, lifeTiles: 0 };

  beforeAll(async () => {
    const scenario = await lifeRoad({ players });
    const names = seatNames(scenario);
    const worded = new Set();
    for (const { match, events } of gamesOf(scenario, agent, games)) {
      const { balances, unsound } = check(events, players);
      const scores = match.scores();
      if (match.ending !== 'win' || unsound.length > 0 || String(balances) !== String(scores)) {
        seen.misaudited.push({ ending: match.ending, balances, scores, unsound });
      }
      for (const event of events) {
        if (event.reason === 'millionaire_estates' || event.reason === 'countryside_acres') seen[event.reason]++;
        // These three are over half of the events and differ only in their numbers, so one of each a game will do.
        const routine = event.type === 'spin' || event.type === 'move' || event.reason === 'dividend';
        if (routine && worded.has(event.type)) continue;
        if (routine) worded.add(event.type);
        const text = eventText(scenario, event, names);
        if (!text || /null|undefined|NaN/.test(text)) seen.holes.push(event);
      }
      worded.clear();
      for (const player of match.position.state.players) seen.lifeTiles += player.lifeTiles;
    }
  });

  test('the money events alone give every final balance', () => {
    expect(seen.misaudited).toEqual([]);
  });

  test('no text holds "null", "undefined" or "NaN"', () => {
    expect(seen.holes).toEqual([]);
  });

  test('a quarter or more reach each retirement, with about six LIFE tiles', () => {
    const retired = players * games;
    expect(seen.millionaire_estates + seen.countryside_acres).toBe(retired);
    expect(Math.min(seen.millionaire_estates, seen.countryside_acres) / retired).toBeGreaterThanOrEqual(0.25);
    expect(seen.lifeTiles / retired).toBeCloseTo(6, 0);
  });
});

describe('the placeholder twin', async () => {
  const { game, rules } = await lifeRoad();
  const parts = Object.keys(game.modifiers).filter((id) => id !== 'placeholder');

  /** Plays the same choices whatever the rules, and keeps apart the money and all the rest. */
  function record(scenario, seed) {
    const kept = { money: [], rest: [] };
    const match = new Match(scenario, { emit: (event) => kept[event.type === 'money' ? 'money' : 'rest'].push(event) });
    match.start(seed);
    while (match.ending === undefined) {
      for (const choice of match.choices) {
        choice.chosen = (seed + choice.seat * match.round) % choice.actions.length;
        kept.rest.push(choice.actions);
      }
      match.playRound();
    }
    return { money: JSON.stringify(kept.money), rest: JSON.stringify(kept.rest) };
  }

  test.each(['placeholder', ...parts])('under %s differs in money alone', async (id) => {
    const real = await lifeRoad({ players: 8 });
    const twin = await lifeRoad({ players: 8, with: id });
    const pairs = Array.from({ length: 10 }, (_none, seed) => [record(real, seed), record(twin, seed)]);
    for (const [a, b] of pairs) expect(b.rest).toBe(a.rest);
    expect(pairs.some(([a, b]) => a.money !== b.money)).toBe(true);
  });

  test('is all of its parts together, and stacks with none of them', async () => {
    const whole = await lifeRoad({ with: 'placeholder' });
    expect(whole.rules).not.toEqual(rules);
    expect((await lifeRoad({ with: parts })).rules).toEqual(whole.rules);
    for (const id of parts) await expect(lifeRoad({ with: ['placeholder', id] })).rejects.toThrow(/cannot be stacked/);
  });
});

test('search plays the same game without copy', async () => {
  const scenario = await lifeRoad({ players: 3 });
  const [copied] = gamesOf(scenario, 'mcts:10', 1);
  const [plain] = gamesOf({ ...scenario, game: { ...scenario.game, copy: undefined } }, 'mcts:10', 1);
  expect(plain.events).toEqual(copied.events);
});

test('careful studies and insures; reckless does neither, and always buys stock', async () => {
  const scenario = await lifeRoad({ players: 20 });
  const playersUnder = (agent) => [...gamesOf(scenario, agent, 1)][0].match.position.state.players;
  expect(playersUnder('careful').every(({ opening }) => opening === 'college')).toBe(true);
  expect(playersUnder('careful').some(({ homeInsured, carInsured }) => homeInsured && carInsured)).toBe(true);
  for (const player of playersUnder('reckless')) {
    expect(player).toMatchObject({ opening: 'work', carInsured: false, homeInsured: false, boughtStock: true });
  }
});

test('undecided takes either opening, and then insures as careful does', async () => {
  const [{ match }] = gamesOf(await lifeRoad({ players: 20 }), 'undecided', 1);
  for (const opening of ['college', 'work'])
    expect(match.position.state.players.some((player) => player.opening === opening && player.carInsured)).toBe(true);
});
