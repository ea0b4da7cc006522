import type { Outcome } from '../engine/game.js';
import type { Ending } from '../engine/match.js';

export interface Finish {
  ending: Ending | null;
  outcome: Outcome | null;
}

export function finishOf({ ending, outcome }: Finish): Finish {
  return { ending, outcome: outcome && { winners: outcome.winners } };
}

const ENDING_TEXTS: Record<Exclude<Ending, 'win'>, string> = {
  draw: 'a draw',
  loss: 'a loss',
  no_legal_actions: 'a seat with no legal action',
  max_turns: 'the cap on turns',
  error: 'an error in the game',
};

/** Completes "it ends with …". */
export function finishText({ ending, outcome }: Finish, names: readonly string[] = []): string {
  if (ending !== 'win') return ending ? ENDING_TEXTS[ending] : 'no ending yet';
  return `a win for ${outcome?.winners.map((seat) => names[seat] ?? `Seat ${seat}`).join(', ') || 'nobody'}`;
}
