import { run } from 'playproof';
import { describe, expect, it } from 'vitest';
import { randomAgent } from '../../src/agents/simple.js';
import { copyGraph, copyTree, isTree } from '../../src/engine/plain-data.js';
import { Playout } from '../../src/engine/playout.js';
import { ReplayRecorder } from '../../src/replay/replay.js';
import { walk } from '../harness/games.js';

function play(members, { players = 2, rules = {}, seed = 1 } = {}) {
  const recorder = new ReplayRecorder();
  const scenario = { game: { ...walk, ...members }, rules: { ...walk.rules, ...rules }, players };
  const playout = new Playout(scenario, new Array(players).fill(randomAgent), { watcher: recorder });
  const match = playout.play(seed);
  return { match, error: playout.error, replay: recorder.replayOf(match, []) };
}

describe('a match ends as', () => {
  it.each([
    ['win', {}, 2],
    ['draw', { outcome: () => ({ winners: [] }) }, 2],
    ['loss', { outcome: () => ({ winners: [] }) }, 1],
    ['loss', { outcome: () => ({ winners: [] }), cooperative: true }, 3],
    ['no_legal_actions', { actions: (state) => (state.turn < 3 ? [1] : []) }, 2],
    ['max_turns', { outcome: () => undefined }, 2],
    ['error', { apply: () => JSON.parse('{') }, 2],
  ])('%s', (ending, members, players) => {
    expect(play(members, { players }).match.ending).toBe(ending);
  });

  it('a win, not the cap, on the very last turn', () => {
    expect(play({ maxTurns: 12 }).match).toMatchObject({ ending: 'win', turns: 12 });
    expect(play({ maxTurns: ({ players }) => players + 9 }).match).toMatchObject({ ending: 'max_turns', turns: 11 });
    expect(play({ maxTurns: undefined, outcome: () => undefined }).match.turns).toBe(1000);
  });

  it.each([
    [{ turn: () => 2 }, /turn returned 2.*0 to 1/],
    [{ turn: () => [0, 0] }, /different seats/],
    [{ turn: () => undefined }, /turn returned undefined/],
    [{ actions: () => 'left' }, /actions returned "left"/],
    [{ outcome: () => ({ winner: 0 }) }, /outcome returned {"winner":0}/],
    [{ outcome: () => ({ winners: [5] }) }, /outcome returned/],
  ])('an error that names a broken promise', (members, message) => {
    expect(play(members).error.message).toMatch(message);
  });
});

describe('a match', () => {
  it('gives chance and events only to the functions that may change the state', () => {
    const keys = {};
    const spy =
      (name) =>
      (...given) => {
        keys[name] = 'random' in given.at(-1);
        return walk[name](...given);
      };
    play(Object.fromEntries(['setup', 'turn', 'actions', 'apply', 'outcome'].map((name) => [name, spy(name)])));
    expect(keys).toEqual({ setup: true, turn: false, actions: false, apply: true, outcome: false });
  });

  it('asks seats that choose at once from one state, applies them in order, and then resolves', () => {
    const calls = [];
    const noting = (call, result?) => {
      calls.push(call);
      return result;
    };
    const { replay } = play(
      {
        turn: () => noting('turn', [2, 0]),
        actions: (state, { seat }) => noting(`actions ${seat} at ${state.turn}`, ['go']),
        apply: (state, _action, { seat }) => noting(`apply ${seat} at ${state.turn++}`),
        resolve: (_state, { seat, emit }) => noting(`resolve ${seat}`, emit({ type: 'resolved' })),
        outcome: (state) => noting('outcome', state.turn > 0 ? { winners: [0] } : undefined),
      },
      { players: 3 },
    );
    expect(calls).toEqual([
      'outcome',
      'turn',
      'actions 2 at 0',
      'actions 0 at 0',
      'apply 2 at 0',
      'apply 0 at 1',
      'resolve -1',
      'outcome',
    ]);
    expect(replay.turns).toEqual([
      { round: 1, seat: 2, action: 'go', events: [] },
      { round: 1, seat: 0, action: 'go', events: [{ type: 'resolved' }] },
    ]);
  });

  it('starts a phase after each turn that changed it, unless the game is over', () => {
    const started = [];
    play({ phase: (state) => Math.floor(state.turn / 4), startPhase: (state) => void started.push(state.turn) });
    expect(started).toEqual([4, 8]);
  });

  it('keeps an event as it was when it was emitted', () => {
    const apply = (state, _action, { emit }) => {
      emit({ type: 'seen', state });
      state.turn++;
    };
    const { replay } = play({ apply, maxTurns: 2 });
    expect(replay.turns.map(({ events }) => events[0].state.turn)).toEqual([0, 1]);
  });
});

describe('the simulated clock', () => {
  const timeoutRate = async (seconds, think?) =>
    (await run({ ...walk, clock: () => seconds }, { agents: 'random', games: 1000, think })).metrics.timeout_rate.value;

  it('runs out half the time at the median, and 16% of the time a sigma above it', async () => {
    expect(await timeoutRate(1.8)).toBeCloseTo(0.5, 1.5);
    expect(await timeoutRate(1.8 * Math.exp(0.5))).toBeCloseTo(0.1587, 1.5);
  });

  it('is off at 0, and can be set', async () => {
    expect(await timeoutRate(0)).toBe(0);
    expect(await timeoutRate(5, ['base=6', 'sigma=0'])).toBe(1);
  });

  it("marks a timed-out turn, and leaves the game's dice alone", () => {
    const [late, prompt] = [0.001, 0].map((seconds) => play({ clock: () => seconds }));
    expect(late.replay.turns.every((turn) => turn.timed_out)).toBe(true);
    expect(late.match.random.digest).toBe(prompt.match.random.digest);
  });
});

describe('a copy of a state', () => {
  it('is deep, through every kind of plain data', () => {
    const state = {
      list: [{ n: 1 }],
      bytes: new Uint8Array([1]),
      map: new Map([['a', [1]]]),
      set: new Set([1]),
      none: null,
    };
    for (const copy of [copyTree(state), copyGraph(state)]) {
      expect(copy).toEqual(state);
      expect([
        copy.list[0] === state.list[0],
        copy.bytes === state.bytes,
        copy.map.get('a') === state.map.get('a'),
        copy.set === state.set,
      ]).not.toContain(true);
    }
    expect(isTree(state)).toBe(true);
  });

  it('keeps one object one, and a card from the rules itself', () => {
    const [hero, card] = [{ hp: 3 }, Object.freeze({ id: 'eel' })];
    const state = { party: [hero], active: hero, hand: [card] };
    const copy = copyGraph(state);
    expect(isTree(state)).toBe(false);
    expect([copy.active === copy.party[0], copy.active === hero, copy.hand[0] === card]).toEqual([true, false, true]);
  });
});
