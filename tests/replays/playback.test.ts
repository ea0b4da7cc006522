import { expect, test } from 'vitest';
import { Playback } from '../../src/replay/playback.js';
import { read, record, TOLL_FILE, toll } from './recording.js';

const scenario = { game: toll, rules: toll.rules, players: 2 };

/** Three seats choose at once, for two rounds. The turn numbered `fails` throws. */
const together = (fails) => ({
  players: 3,
  rules: {},
  game: {
    name: 'together',
    players: 3,
    setup: () => ({ turns: 0 }),
    turn: () => [0, 1, 2],
    actions: () => ['a', 'b'],
    apply(state, _action, { emit }) {
      if (++state.turns === fails) throw new Error('Out of cards.');
      emit?.({ type: 'played' });
    },
    resolve: (_state, { emit }) => emit?.({ type: 'resolved' }),
    outcome: ({ turns }) => (turns === 6 ? { winners: [] } : undefined),
  },
});

test('playing a replay again records the very same replay', () => {
  const playback = new Playback(scenario, read(TOLL_FILE)).seek();
  expect(playback.mismatch).toBeUndefined();
  expect(playback.replay).toEqual(read(TOLL_FILE));
});

test('it steps a round at a time, and seeks backwards and forwards', () => {
  const playback = new Playback(scenario, read(TOLL_FILE));
  const places = () => playback.match.position.state.places;
  expect(places()).toEqual([0, 0]);
  expect(playback.step()).toBe(true);
  expect(places()).toEqual([2, 0]);
  playback.seek(5);
  expect(places()).toEqual([5, 7]);
  playback.seek(3);
  expect(places()).toEqual([2, 3]);
  expect(playback.seek().step()).toBe(false);
  expect(places()).toEqual([11, 7]);
});

test('an unfinished replay resumes with the dice that the game would have had, past its last turn', () => {
  const whole = read(TOLL_FILE);
  const playback = new Playback(scenario, { ...whole, turns: whole.turns.slice(0, 4), ending: null, outcome: null });
  const { match, mismatch } = playback.seek();
  expect([mismatch, match.ending, match.round]).toEqual([undefined, undefined, 5]);
  match.choices[0].chosen = 1;
  match.playRound();
  expect(playback.replay).toEqual(whole);
});

test('a game that is taken over from a round gives a replay that verifies', () => {
  const playback = new Playback(scenario, read(TOLL_FILE)).seek(3);
  const { match } = playback;
  while (!match.ending) {
    match.choices[0].chosen = 0;
    match.playRound();
  }
  expect(playback.replay.turns.length).toBeGreaterThan(5);
  expect(new Playback(scenario, playback.replay).seek().mismatch).toBeUndefined();
});

test('a game that threw in the middle of a round replays to the same error', () => {
  const replay = record(together(5));
  const playback = new Playback(together(5), replay).seek();
  expect([playback.mismatch, playback.error.message]).toEqual([undefined, 'Out of cards.']);
  expect(playback.replay).toEqual(replay);
});

test('once that error is fixed, no turn is made up to finish the round', () => {
  const playback = new Playback(together(0), record(together(5))).seek();
  expect(playback.mismatch).toEqual({ kind: 'no_error', turn: 5 });
  expect(playback.replay.turns).toHaveLength(5);
});

test('an error is new if it comes before the recorded one, or there was none', () => {
  for (const recorded of [together(5), together(0)]) {
    expect(new Playback(together(2), record(recorded)).seek().mismatch).toEqual({ kind: 'new_error', turn: 2 });
  }
});

test('a round that lacks one of its turns is not played', () => {
  const replay = record(together(0));
  replay.turns.pop();
  const { mismatch, match } = new Playback(together(0), replay).seek();
  expect([mismatch, match.turns]).toEqual([{ kind: 'out_of_turns', turn: 6 }, 3]);
});
