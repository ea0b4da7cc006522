/** Calls a game's own functions on any state, with the chance of a match. */
export function rulesOf({ scenario: { game, rules, players }, random }) {
  const look = (seat = -1) => ({ players, rules, seat });
  return {
    game,
    look,
    turn: (state) => game.turn(state, look()),
    actions: (state, seat) => game.actions(state, look(seat)),
    apply: (state, seat, action) => game.apply(state, action, { ...look(seat), random }),
    outcome: (state) => game.outcome(state, look()),
    view: (state, seat) => game.view(state, look(seat)),
    scores: (state) => game.scores(state, look()),
  };
}

export function rulesAndStateOf(match) {
  return { calls: rulesOf(match), state: match.position.state };
}
