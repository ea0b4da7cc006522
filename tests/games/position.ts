import { expect } from 'vitest';

/**
 * A game just set up, with its own functions called directly and no luck: a shuffle changes nothing, a pick takes the
 * first item, and dice show what `dice` holds, or else 1.
 */
export function positionOf({ game, rules, players }, dice = []) {
  const random = {
    int: () => 0,
    roll: () => dice.shift() ?? 1,
    pick: (list) => list[0],
    shuffle: (list) => list,
    stream: () => random,
  };
  const ctx = (seat = -1) => ({ players, rules, seat, random });
  const state = game.setup(ctx());
  const turn = () => game.turn(state, ctx());
  const view = (seat) => game.view?.(state, ctx(seat)) ?? state;
  const actions = () => game.actions(state, ctx(turn()));
  const choices = () => actions().map((action) => game.actionText(action, view(turn()), ctx(turn())));
  return {
    state,
    turn,
    view,
    actions,
    choices,
    scores: () => game.scores(state, ctx()),
    outcome: () => game.outcome(state, ctx()),
    /** Plays each action, named as a person would type it. */
    play(...texts) {
      for (const text of texts) {
        expect(choices()).toContain(text);
        game.apply(state, actions()[choices().indexOf(text)], ctx(turn()));
      }
    },
  };
}

export const mean = (sample) => sample.reduce((sum, each) => sum + Number(each), 0) / sample.length;

/** Plays at random, and checks that each decision offers two or more actions with different names. */
export function carefulRandom({ game }) {
  return (view, actions, ctx) => {
    const texts = new Set(actions.map((action) => game.actionText(action, view, ctx)));
    if (actions.length < 2 || texts.size < actions.length) throw new Error(`A poor choice: ${JSON.stringify(actions)}`);
    return ctx.random.pick(actions);
  };
}

/** The scenario with more scripts, which `measure` can then name. */
export function withScripts(scenario, scripts) {
  return { ...scenario, game: { ...scenario.game, agents: { ...scenario.game.agents, ...scripts } } };
}
