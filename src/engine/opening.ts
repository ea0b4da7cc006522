import { GameError } from './errors.js';
import type { Match, NewSeed } from './match.js';
import { indexOfValue } from './plain-data.js';

/** The first rounds of a recorded game, from whose end a study plays on. */
export interface Opening {
  seed: number;
  newSeeds: readonly NewSeed[];
  /** One for each turn. */
  actions: readonly unknown[];
}

export function playOpening(match: Match, { seed, newSeeds, actions }: Opening): void {
  match.start(seed);
  while (match.turns < actions.length && match.ending === undefined) {
    for (const each of newSeeds) if (each.round === match.round) match.reseed(each.seed);
    for (const [at, choice] of match.choices.entries()) {
      choice.chosen = indexOfValue(choice.actions, actions[match.turns + at]);
      if (choice.chosen < 0) throw new GameError(`The choice at turn ${match.turns + at + 1} is not legal.`);
    }
    match.playRound();
  }
}
