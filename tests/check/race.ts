import { join } from 'node:path';
import { type CheckOptions, check } from '../../src/studies/check.js';
import { folderWith } from '../harness/command.js';

/** A sound race to 12, with `members` in place of its own, and `above` before it. Line 1 is `above`, line 2 `members`. */
export function race(members = '', above = '') {
  return `${above}
const changes = { ${members.replaceAll('\n', ' ')} };
const first = (players) => ({ seat: 0, at: new Array(players).fill(0) });
function move(state, steps, { players, seat }) {
  state.at[seat] += steps;
  state.seat = (seat + 1) % players;
}
export default {
  name: 'race',
  players: 2,
  rules: { goal: 12, cards: [{ id: 'b', steps: 2 }, { id: 'a', steps: 1 }] },
  setup: ({ players }) => first(players),
  turn: (state) => state.seat,
  actions: () => [1, 2],
  apply: (state, steps, ctx) => move(state, steps + ctx.random.int(2), ctx),
  outcome: ({ at }, { rules }) => (Math.max(...at) < rules.goal ? undefined : { winners: [at.indexOf(Math.max(...at))] }),
  ...changes,
};`;
}

export function checkRace(members = '', above = '', options: CheckOptions = {}) {
  return check(join(folderWith({ 'race.mjs': race(members, above) }), 'race.mjs'), { games: 4, ...options });
}
