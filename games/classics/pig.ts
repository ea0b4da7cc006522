// Dice, modifiers and an agent of the game's own. Roll to add to what you hold, or hold to bank it; a 1 loses it.
import { defineGame } from 'playproof';

const ACTIONS = ['roll', 'hold'] as const;
const HOLD_AT = 20;

export default defineGame({
  name: 'pig',
  version: 1,
  players: { min: 2, max: 6, default: 2 },
  rules: { target: 100, sides: 6 },
  modifiers: {
    sprint: { text: 'First to 50.', rules: { target: 50 } },
    d8: { text: 'Roll an eight-sided die.', rules: { sides: 8 } },
  },

  setup: ({ players }) => ({ seat: 0, held: 0, banked: new Array<number>(players).fill(0) }),
  turn: (state) => state.seat,
  actions: () => ACTIONS,
  apply(state, action, { players, rules, random, emit, seat }): void {
    if (action === 'roll') {
      const face = random.roll(rules.sides);
      if (face > 1) {
        state.held += face;
        emit?.({ type: 'roll', seat, face, held: state.held });
        return;
      }
      emit?.({ type: 'bust', seat, lost: state.held });
    } else {
      state.banked[seat] += state.held;
    }
    state.held = 0;
    state.seat = (seat + 1) % players;
  },
  outcome(state, { rules }) {
    const winner = state.banked.findIndex((points) => points >= rules.target);
    return winner < 0 ? undefined : { winners: [winner] };
  },

  scores: (state) => state.banked,
  agents: {
    hold_at_20: ({ held, banked }, _actions, { rules, seat }) =>
      held >= HOLD_AT || banked[seat] + held >= rules.target ? 'hold' : 'roll',
  },
  turnCost: 0.075,

  eventText(event, { names }): string {
    const name = names[event.seat as number];
    return event.type === 'bust'
      ? `${name} rolls a 1 and loses ${event.lost}.`
      : `${name} rolls a ${event.face} and has ${event.held} at stake.`;
  },
});
